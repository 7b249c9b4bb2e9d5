import { Button, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { answerTo, api, within } from '../../api/client.js';
import { useAsk } from '../../forms/ask.js';
import { Notice, Refusal } from '../../parts/notice.js';
import { Page, Panel } from '../../parts/page.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted } from '../../words.js';
import { Archiving } from './archiving.js';
import { Invitations } from './invitations.js';
import { TableSettings } from './table-settings.js';

function TheRecord(): ReactNode {
  const { id, overview } = useCampaign();
  const verify = useMutation({ mutationFn: () => answerTo(api.GET('/api/campaigns/{campaign}/verify', within(id))) });
  return (
    <Panel title="The record" lead={`${counted(overview.seq, 'entry', 'entries')}, each sealed to the one before.`}>
      <Stack gap="sm">
        <Group gap="xs">
          <Button variant="default" loading={verify.isPending} onClick={() => verify.mutate()}>
            Verify
          </Button>
        </Group>
        <Refusal problem={verify.error} />
        {verify.data && (
          <Notice tone={verify.data.sound ? 'good' : 'harm'}>
            {verify.data.sound
              ? `Nothing has been altered. The last entry’s hash is ${verify.data.hash}.`
              : `Entry ${verify.data.seq} is not as it was recorded. ${verify.data.reason}`}
          </Notice>
        )}
      </Stack>
    </Panel>
  );
}

export default function Settings(): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const { calendar, date } = campaign.overview;
  if (!campaign.isGm) return <Navigate to={campaign.page()} replace />;
  return (
    <Page title="Campaign" lead={campaign.system.summary}>
      <div className="beside">
        <Stack>
          <Invitations />
          <TableSettings />
        </Stack>
        <Stack>
          <Panel title="Dates">
            <Text size="sm" c="dimmed" mb="sm">
              {date
                ? `Today is ${date}.`
                : 'Game days are only numbered. A calendar gives them dates, in our months or your world’s.'}
            </Text>
            <Button
              variant="default"
              disabled={campaign.isArchived}
              onClick={() => ask({ title: 'Set the calendar', command: { type: 'set-calendar', calendar } })}
            >
              Set the calendar
            </Button>
          </Panel>
          <TheRecord />
          {!campaign.isArchived && <Archiving />}
        </Stack>
      </div>
    </Page>
  );
}
