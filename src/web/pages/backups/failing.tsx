import { Anchor, Box } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo, api } from '../../api/client.js';
import { useMemberships } from '../../api/reading.js';
import { Notice } from '../../parts/notice.js';
import { counted } from '../../words.js';

/** A backup is no entry, so the feed does not tell of it. */
export const POLL_MS = 30_000;

export const FAILURES = ['backup-failures'];

/** Tells a GM of a failing backup in any of their campaigns, the open one first. */
export function FailingBackups({ open }: { open?: string }): ReactNode {
  const memberships = useMemberships().data ?? [];
  const { data: failures = [] } = useQuery({
    queryKey: FAILURES,
    queryFn: async () => (await answerTo(api.GET('/api/backup-failures'))).failures,
    enabled: memberships.some(({ role }) => role === 'gm'),
    refetchInterval: POLL_MS,
  });
  const failure = failures.find(({ campaign }) => campaign === open) ?? failures[0];
  if (!failure) return null;
  const name = memberships.find(({ id }) => id === failure.campaign)?.name ?? failure.campaign;
  return (
    <Box mb="md" className="unprinted">
      <Notice tone="harm">
        <b>
          Backups are failing for {name}
          {failures.length > 1 && ` and ${counted(failures.length - 1, 'other campaign')}`}.
        </b>{' '}
        {failure.detail}{' '}
        <Anchor component={Link} to={`/c/${failure.campaign}/backups`} inherit c="inherit" underline="always">
          See the backups
        </Anchor>
      </Notice>
    </Box>
  );
}
