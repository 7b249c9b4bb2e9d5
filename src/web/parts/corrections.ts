import type { Command, Row } from '../api/types.js';
import type { Amending, Question } from '../forms/question.js';
import type { Campaign } from '../shell/campaign.js';

/** These are voided, never amended. */
const CORRECTIONS = ['void', 'undo', 'amend', 'waive', 'redact', 'interrupt-training'];

/** Nothing of these but their notes can be amended, and what an approval recorded goes only with its undoing. */
const OF_PROPOSALS = ['propose', 'approve', 'decline', 'withdraw'];

const confirming = (title: string, lead: string, verb: string, command: Command): Question => ({
  title,
  lead,
  command,
  verb,
  without: ['day', 'lastDay', 'session'],
});

export const undoing = (seq: number, title: string, lead: string): Question =>
  confirming(title, lead, 'Undo', { type: 'undo', seq });

export const voiding = (entries: readonly number[], title: string, lead: string, verb: string): Question =>
  confirming(title, lead, verb, { type: 'void', entries });

export const amending = (command: Command, what: Amending, lead: string, title = 'Amend'): Question => ({
  title,
  lead,
  command,
  amending: what,
  verb: 'Amend',
});

function amendmentsOf({ type, character, sentence }: Row, seq: number): Question[] {
  if (CORRECTIONS.includes(type)) return [];
  const command = { type, character };
  if (OF_PROPOSALS.includes(type))
    return [{ ...amending(command, { seq }, sentence, 'Amend the note'), without: ['day', 'session'] }];
  if (type !== 'award') return [amending(command, { seq }, `In place of: ${sentence}`)];
  return [
    amending(command, { seq }, 'This is the whole award, with everyone who shared it.'),
    amending(command, { seq, line: true }, `In place of: ${sentence}`, 'Amend this line alone'),
  ];
}

/** An amendment may have put other days, or another's share, in the same entry's place. */
function voidingAlone({ type, entries, sentence, amendedBy, character, day, lastDay }: Row): Question {
  const title = type === 'transfer' ? 'Void both sides' : 'Void this line alone';
  return confirming(title, sentence, 'Void', { type: 'void', entries, ...(amendedBy && { character, day, lastDay }) });
}

/** What this user can do about a row of history. */
export function correctionsOf(campaign: Campaign, row: Row): Question[] {
  const { seq, type, struckBy, sentence, recorded } = row;
  if (seq === undefined || seq === 1 || campaign.isArchived) return [];
  const hiding = recorded?.note
    ? [confirming('Hide the note from players', recorded.note, 'Hide', { type: 'redact', entries: [recorded.seq] })]
    : [];
  if (struckBy) return campaign.isGm ? [voiding([struckBy.seq], 'Restore', sentence, 'Restore'), ...hiding] : [];
  const undo = undoing(
    row.amendedBy ?? seq,
    row.amendedBy ? 'Undo the amendment' : 'Undo',
    `${sentence} Whatever was recorded with it is undone too.`,
  );
  if (!campaign.isGm) return seq >= (campaign.overview.undoable ?? Infinity) ? [undo] : [];
  return [...amendmentsOf(row, seq), undo, ...(OF_PROPOSALS.includes(type) ? [] : [voidingAlone(row)]), ...hiding];
}
