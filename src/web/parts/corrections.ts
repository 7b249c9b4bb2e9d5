import type { Command, Row } from '../api/types.js';
import type { Question } from '../forms/command-form.js';
import { asGiven, isFilledIn, propertiesOf } from '../forms/schema.js';
import type { Campaign } from '../shell/campaign.js';
import { membersIn } from '../values.js';

export const undoing = (seq: number, title: string, lead: string): Question => ({
  title,
  lead,
  command: { type: 'undo', seq },
  verb: 'Undo',
});

/** An entry can be amended if its data gives back its command. One side of a transfer does not. */
function amending(campaign: Campaign, { type, data, character, entries, seq, sentence }: Row): Question[] {
  const schema = campaign.command(type)?.schema;
  if (!schema || entries.length > 1 || type === 'note') return [];
  const command: Command = { ...membersIn(asGiven(schema, data)), type, ...(character && { character }) };
  if (!isFilledIn(schema, command)) return [];
  const hasFields = propertiesOf(schema).some(([name]) => name in membersIn(data));
  return hasFields ? [{ title: 'Amend', lead: `In place of: ${sentence}`, command, amending: seq, verb: 'Amend' }] : [];
}

/** What this user can do about a row of history. */
export function correctionsOf(campaign: Campaign, row: Row): Question[] {
  const { seq, entries, struckBy, sentence, character } = row;
  if (seq === undefined || seq === 1) return [];
  if (struckBy) {
    const restore = {
      title: 'Restore',
      lead: sentence,
      command: { type: 'void', entries: [struckBy.seq] },
      verb: 'Restore',
    };
    return campaign.isGm ? [restore] : [];
  }
  const undo = undoing(
    row.amendedBy ?? seq,
    row.amendedBy ? 'Undo the amendment' : 'Undo',
    `${sentence} Whatever was recorded with it is undone too.`,
  );
  if (!campaign.isGm) {
    const isOwnLatest =
      entries.includes(campaign.overview.seq) &&
      character !== undefined &&
      campaign.plays(character) &&
      row.recorded?.actor === campaign.actor;
    return isOwnLatest ? [undo] : [];
  }
  return [
    ...amending(campaign, row),
    undo,
    { title: 'Void this line alone', lead: sentence, command: { type: 'void', entries }, verb: 'Void' },
  ];
}
