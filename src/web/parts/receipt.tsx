import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useBasics, useReport } from '../api/reading.js';
import type { Api, Row } from '../api/types.js';
import { useRecord } from '../api/writing.js';
import { useFormKey } from '../forms/draft.js';
import { CampaignContext, useCampaign, type Campaign } from '../shell/campaign.js';
import { counted } from '../words.js';

const SHOWN_MS = 9_000;

/** The rows of history that a request wrote, dice and all. */
export function useRowsOf({ seq, entries }: Api['Recorded']): Row[] | undefined {
  const from = entries.reduce((least, { day }) => Math.min(least, day), Infinity);
  const rows = useReport('history', { since: seq - entries.length, from, limit: 100 }).data?.rows;
  return rows?.filter((row) => (row.recorded?.seq ?? Infinity) <= seq);
}

function show(message: ReactNode): void {
  notifications.show({
    message,
    role: 'status',
    withBorder: true,
    autoClose: SHOWN_MS,
    closeButtonProps: { 'aria-label': 'Dismiss' },
  });
}

function Recorded({ recorded }: { recorded: Api['Recorded'] }): ReactNode {
  const rows = useRowsOf(recorded) ?? [];
  return rows.length > 2
    ? `Recorded ${counted(rows.length, 'line')}.`
    : rows.map(({ sentence }) => sentence).join(' ') || 'Recorded.';
}

function Receipt({ recorded, words }: { recorded: Api['Recorded']; words?: string }): ReactNode {
  const { seq, proposal } = recorded;
  const { id, isGm } = useCampaign();
  // The notice outlasts the campaign as it was when it appeared.
  const now = useBasics(id).data?.overview;
  const mayUndo = isGm || (now?.seq === seq && now.undoable !== undefined);
  const undo = useRecord(useFormKey()('undo', seq), () => show('Undone.'));
  return (
    <Group justify="space-between" wrap="nowrap" gap="xs" c="var(--mantine-color-text)">
      <span>{undo.refusal?.message ?? words ?? (proposal ? 'Asked the GM.' : <Recorded recorded={recorded} />)}</span>
      {/* With no preview, this is safe only while nothing has come after. */}
      {mayUndo && !proposal && (
        <Button
          variant="subtle"
          size="compact-sm"
          flex="none"
          loading={undo.busy}
          onClick={() => undo.send('Undo', { commands: [{ type: 'undo', seq }], after: seq })}
        >
          Undo
        </Button>
      )}
    </Group>
  );
}

/** Says what was just recorded or asked for, in the history's words unless given others, and offers to undo what can be undone. */
export function announce(campaign: Campaign, recorded: Api['Recorded'], words?: string): void {
  show(
    <CampaignContext value={campaign}>
      <Receipt recorded={recorded} words={words} />
    </CampaignContext>,
  );
}
