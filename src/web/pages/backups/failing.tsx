import { Anchor, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useMatch } from 'react-router';
import { answerTo, api } from '../../api/client.js';
import { useMemberships } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { Notice } from '../../parts/notice.js';
import { callerQuery } from '../../shell/caller.js';
import { counted } from '../../words.js';
import { LossNotice } from './loss.js';

/** A backup is no entry, so the feed does not tell of it. */
export const POLL_MS = 30_000;

export const FAILURES = ['backup-failures'];

function Failing({ failure, more }: { failure: Api['BackupFailure']; more: number }): ReactNode {
  const name = useMemberships().data?.find(({ id }) => id === failure.campaign)?.name ?? failure.campaign;
  return (
    <Notice tone="harm">
      <b>
        Backups are failing for {name}
        {more > 0 && ` and ${counted(more, 'other campaign')}`}.
      </b>{' '}
      {failure.detail}{' '}
      <Anchor component={Link} to={`/c/${failure.campaign}/backups`} inherit c="inherit" underline="always">
        See the backups
      </Anchor>
    </Notice>
  );
}

/** Tells a GM of what the store has lost, and of a failing backup in any of their campaigns, the open one first. */
export function FailingBackups({ open }: { open?: string }): ReactNode {
  const memberships = useMemberships().data ?? [];
  const isOwner = useQuery(callerQuery).data?.owner ?? false;
  const onBackupsPage = useMatch('/c/:campaign/backups') !== null;
  const { failures = [], losses = [] } =
    useQuery({
      queryKey: FAILURES,
      queryFn: () => answerTo(api.GET('/api/backup-failures')),
      enabled: isOwner || memberships.some(({ role }) => role === 'gm'),
      refetchInterval: POLL_MS,
    }).data ?? {};
  // The list of campaigns shows every loss, a campaign only its own, and the Backups page tells of that itself.
  const shown = losses.filter(({ campaign }) => open === undefined || (campaign === open && !onBackupsPage));
  const damaged = losses.filter(({ kind, campaign }) => kind === 'damaged' && (open ?? campaign) === campaign);
  const untold = failures.filter((failure) => !damaged.some(({ campaign }) => campaign === failure.campaign));
  const failure = untold.find(({ campaign }) => campaign === open) ?? untold[0];
  if (!failure && shown.length === 0) return null;
  return (
    <Stack mb="md" gap="sm" className="unprinted">
      {shown.map((loss) => (
        <LossNotice key={loss.campaign} loss={loss} />
      ))}
      {failure && <Failing failure={failure} more={untold.length - 1} />}
    </Stack>
  );
}
