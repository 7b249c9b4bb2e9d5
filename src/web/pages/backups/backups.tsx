import { Button, Code, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { formatDistanceStrict } from 'date-fns/formatDistanceStrict';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { cache } from '../../api/cache.js';
import { answerTo, api, within } from '../../api/client.js';
import type { Api } from '../../api/types.js';
import { Loaded } from '../../parts/loaded.js';
import { Notice, Refusal } from '../../parts/notice.js';
import { Page, Panel } from '../../parts/page.js';
import { useCampaign } from '../../shell/campaign.js';
import { callerQuery } from '../../shell/caller.js';
import { counted } from '../../words.js';
import { Copies } from './copies.js';
import { FAILURES, POLL_MS } from './failing.js';
import { LossNotice } from './loss.js';
import { RestoreButton } from './restore.js';

const ROUTE = '/api/campaigns/{campaign}/backups';
const BACKUPS = 'backups';

const ageOf = (time: string, now: number): string =>
  now - Date.parse(time) < 60_000 ? 'just now' : formatDistanceStrict(time, now, { addSuffix: true });

interface Props {
  backups: Api['KeptBackups'];
  now: number;
}

function Latest({ backups: { copies, upToDate, failure, folder, loss }, now }: Props): ReactNode {
  const { id, overview } = useCampaign();
  const backUp = useMutation({
    mutationFn: () => answerTo(api.POST(ROUTE, within(id))),
    onSuccess: () => Promise.all([[BACKUPS], FAILURES].map((queryKey) => cache.invalidateQueries({ queryKey }))),
  });
  const [latest] = copies;
  const waiting = counted(Math.max(1, overview.seq - (latest?.seq ?? 0)), 'entry is', 'entries are');
  return (
    <Panel
      title={latest ? `Last backup: ${ageOf(latest.madeAt, now)}` : failure ? 'No backup found' : 'No backup yet'}
      actions={
        <Button loading={backUp.isPending} onClick={() => backUp.mutate()}>
          Back up now
        </Button>
      }
    >
      <Stack gap="sm">
        {loss && <LossNotice loss={loss} />}
        {failure && loss?.kind !== 'damaged' && (
          <Notice tone="harm">
            The last attempt failed. {failure.detail} The server will keep trying; the first failure was{' '}
            {ageOf(failure.since, now)}.
          </Notice>
        )}
        {!failure && !loss && (
          <Notice tone={upToDate ? 'good' : 'plain'}>
            {upToDate
              ? 'It holds every entry.'
              : `${waiting} waiting for the next backup, which the server makes by itself.`}
          </Notice>
        )}
        <Refusal problem={backUp.error} />
        {folder && (
          <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
            Backups are in <Code>{folder}</Code>. To outlive this computer, that must be a synced folder or another
            disk: <Code>DAYBOOK_BACKUPS</Code> chooses it.
          </Text>
        )}
      </Stack>
    </Panel>
  );
}

function Kept({ backups, now }: Props): ReactNode {
  const { copies, others } = backups;
  return (
    <>
      <Latest backups={backups} now={now} />
      {others.length > 0 && (
        <Panel
          title="Other backups with this id"
          lead="These hold entries that this campaign lacks, perhaps from another computer. They are never deleted."
        >
          <Copies copies={others} />
        </Panel>
      )}
      {copies.length > 0 && (
        <Panel
          title="Kept"
          lead="The latest few, and the last of recent days and months. Each holds the whole campaign."
        >
          <Copies copies={copies} />
        </Panel>
      )}
    </>
  );
}

export default function Backups(): ReactNode {
  const campaign = useCampaign();
  const { id, isGm, overview } = campaign;
  const isOwner = useQuery(callerQuery).data?.owner;
  const backups = useQuery({
    queryKey: [BACKUPS, id, overview.seq],
    queryFn: async () => ({ status: await answerTo(api.GET(ROUTE, within(id))), now: Date.now() }),
    placeholderData: (earlier, query) => (query?.queryKey[1] === id ? earlier : undefined),
    refetchInterval: POLL_MS,
    enabled: isGm,
  });
  if (!isGm) return <Navigate to={campaign.page()} replace />;
  const actions = (
    <>
      <Button
        component="a"
        href={`/api/campaigns/${id}/export`}
        download
        variant="default"
        leftSection={<IconDownload size={16} />}
      >
        Download an export
      </Button>
      {isOwner && <RestoreButton />}
    </>
  );
  return (
    <Page title="Backups" lead="A backup or an export holds every entry, the GM's notes too." actions={actions}>
      <Loaded query={backups}>
        {({ status, now }) =>
          status.on ? (
            <Kept backups={status} now={now} />
          ) : (
            <>
              {status.loss && <LossNotice loss={status.loss} />}
              <Notice tone="warn">
                This server makes no backups. Download an export after each game, or name a folder in{' '}
                <Code>DAYBOOK_BACKUPS</Code>.
              </Notice>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
