import { Button, Container, Group, Menu, Modal, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconChevronDown, IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { answerTo, api } from '../../api/client.js';
import { useMemberships } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { useWrite } from '../../api/writing.js';
import { useFormKey } from '../../forms/draft.js';
import { Loaded } from '../../parts/loaded.js';
import { Refusal, Tag } from '../../parts/notice.js';
import { Empty, Page } from '../../parts/page.js';
import { AccountMenu } from '../../shell/account-menu.js';
import { ConnectionNotices } from '../../shell/connection-notices.js';
import { Wordmark } from '../../shell/sign-in-page.js';
import { callerQuery } from '../../shell/caller.js';
import { humanised, idFor } from '../../words.js';
import { FailingBackups } from '../backups/failing.js';
import { RestoreButton } from '../backups/restore.js';
import { NewCampaign } from './new-campaign.js';

interface CardsProps {
  memberships: readonly Api['Membership'][];
  systems: readonly Pick<Api['SystemDescription'], 'id' | 'name'>[];
}

const Cards = ({ memberships, systems }: CardsProps): ReactNode => (
  <div className="cards">
    {memberships.map(({ id, name, system, role, recoveredAs }) => (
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
);

export default function Campaigns(): ReactNode {
  const navigate = useNavigate();
  const memberships = useMemberships();
  const isOwner = useQuery(callerQuery).data?.owner ?? false;
  const systems =
    useQuery({ queryKey: ['systems'], queryFn: () => answerTo(api.GET('/api/systems')) }).data?.systems ?? [];
  const [founding, { open, close }] = useDisclosure();
  const taken = memberships.data?.map(({ id }) => id) ?? [];

  const enter = ({ id }: { id: string }): void => void navigate(`/c/${id}`);
  const demo = useWrite('createDemo', useFormKey()('demo'), enter);

  const actions = isOwner && (
    <>
      <RestoreButton />
      <Menu>
        <Menu.Target>
          <Button variant="default" loading={demo.busy} rightSection={<IconChevronDown size={16} />}>
            Open a demo
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {systems.map(({ id, name }) => (
            <Menu.Item
              key={id}
              onClick={() => demo.send(`Demo: ${name}`, { system: id, id: idFor(`demo-${id}`, taken, 'demo') })}
            >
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
        <ConnectionNotices />
        <FailingBackups />
        <Page title="Campaigns" actions={actions}>
          <Refusal problem={demo.refusal} />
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
                <>
                  <Cards memberships={all.filter(({ archived }) => !archived)} systems={systems} />
                  {all.some(({ archived }) => archived) && (
                    <Stack component="section" aria-label="Archived" gap="xs" mt="lg">
                      <Title order={2}>Archived</Title>
                      <Text size="sm" c="dimmed">
                        These can only be read. To play one again, its GM opens it and taps <b>Bring it back</b>.
                      </Text>
                      <Cards memberships={all.filter(({ archived }) => archived)} systems={systems} />
                    </Stack>
                  )}
                </>
              )
            }
          </Loaded>
        </Page>
      </main>
      <Modal opened={founding} onClose={close} title="New campaign" size="50rem" xOffset={8}>
        <NewCampaign systems={systems} taken={taken} />
      </Modal>
    </Container>
  );
}
