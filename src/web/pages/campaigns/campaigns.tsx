import { Button, Container, Group, Menu, Modal, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconChevronDown, IconPlus } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { cache, MEMBERSHIPS } from '../../api/cache.js';
import { answerTo, api } from '../../api/client.js';
import { useMemberships } from '../../api/reading.js';
import { Loaded } from '../../parts/loaded.js';
import { Refusal, Tag } from '../../parts/notice.js';
import { Empty, Page } from '../../parts/page.js';
import { AccountMenu } from '../../shell/account-menu.js';
import { Wordmark } from '../../shell/sign-in-page.js';
import { callerQuery } from '../../shell/caller.js';
import { humanised, idFor } from '../../words.js';
import { FailingBackups } from '../backups/failing.js';
import { RestoreButton } from '../backups/restore.js';
import { NewCampaign } from './new-campaign.js';

export default function Campaigns(): ReactNode {
  const navigate = useNavigate();
  const memberships = useMemberships();
  const isOwner = useQuery(callerQuery).data?.owner ?? false;
  const systems =
    useQuery({ queryKey: ['systems'], queryFn: () => answerTo(api.GET('/api/systems')) }).data?.systems ?? [];
  const [founding, { open, close }] = useDisclosure();
  const taken = memberships.data?.map(({ id }) => id) ?? [];

  async function enter({ id }: { id: string }): Promise<void> {
    await cache.invalidateQueries({ queryKey: MEMBERSHIPS });
    await navigate(`/c/${id}`);
  }

  const demo = useMutation({
    mutationFn: (system: string) =>
      answerTo(api.POST('/api/demos', { body: { system, id: idFor(`demo-${system}`, taken, 'demo') } })),
    onSuccess: enter,
  });

  const actions = isOwner && (
    <>
      <RestoreButton />
      <Menu>
        <Menu.Target>
          <Button variant="default" loading={demo.isPending} rightSection={<IconChevronDown size={16} />}>
            Open a demo
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {systems.map(({ id, name }) => (
            <Menu.Item key={id} onClick={() => demo.mutate(id)}>
              {name}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      <Button leftSection={<IconPlus size={16} />} onClick={open}>
        New campaign
      </Button>
    </>
  );

  return (
    <Container size="64rem" pb="xl">
      <Group component="header" justify="space-between" py="md" mb="lg">
        <Wordmark />
        <AccountMenu />
      </Group>
      <main>
        <FailingBackups />
        <Page title="Campaigns" actions={actions}>
          <Refusal problem={demo.error} />
          <Loaded query={memberships}>
            {(all) =>
              all.length === 0 ? (
                <div className="panel">
                  <Empty title="The first page is blank">
                    Start a campaign of your own, or open a demo: a party with a long history to read, rebalance and
                    undo.
                  </Empty>
                </div>
              ) : (
                <div className="cards">
                  {all.map(({ id, name, system, role, recoveredAs }) => (
                    <article key={id} className="panel">
                      <Title order={2}>
                        <Link to={`/c/${id}`} className="covering">
                          {name}
                        </Link>
                      </Title>
                      <Group justify="space-between" mt="md">
                        <Text size="sm" c="dimmed">
                          {systems.find((each) => each.id === system)?.name} · {id}
                        </Text>
                        {recoveredAs ? <Tag tone="harm">Damaged</Tag> : <Tag>{humanised(role)}</Tag>}
                      </Group>
                    </article>
                  ))}
                </div>
              )
            }
          </Loaded>
        </Page>
      </main>
      <Modal opened={founding} onClose={close} title="New campaign" size="36rem" xOffset={8}>
        <NewCampaign systems={systems} taken={taken} onMade={enter} />
      </Modal>
    </Container>
  );
}
