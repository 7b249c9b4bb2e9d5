import { DaybookError, malformed } from '../../common/errors.js';
import { anyObject, characterId, entrySeq, oneOf, Optional } from '../../common/shape/index.js';
import type { Task } from '../../common/task.js';
import { dryRun } from '../../ledger/commands/request/dry-run.js';
import { MODES, type Mode } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import { replaying } from '../../pacing/replaying.js';
import { alarmBlocks, changesTable, outcomeBetween, outcomeRecords, sideOf, type Outcome } from '../changes/outcome.js';
import { orElse, paragraph, section, when } from '../document.js';
import { signatureOf } from '../history/signature.js';
import { AsOf, HandedRound, report, stampOf, type Stamped } from '../report.js';
import { MEANINGS, settingsBetween, settingsBlock, type Setting } from './settings.js';

export interface Handout extends Outcome {
  /** The rules that change for this character. */
  readonly settings: readonly Setting[];
}

export interface Handouts extends Stamped {
  /** The change's entry, unless it is only proposed. */
  readonly entry?: number;
  readonly mode: Mode;
  readonly note?: string;
  readonly gmNote?: string;
  readonly handouts: readonly Handout[];
}

@HandedRound
class HandoutQuery extends AsOf {
  @Optional(entrySeq(), 'The entry of a rule change (default: the latest)') entry?: number;
  @Optional(anyObject(), 'Or a proposed change, as a JSON Merge Patch') patch?: object;
  @Optional(oneOf(MODES), 'The mode of the proposed change') mode?: Mode;
  @Optional(characterId(), 'The one character whom the proposed change is for') character?: string;
}

/** The ledger just before the change, and just after. */
function around(ledger: Ledger, { entry, patch, mode, character }: HandoutQuery): [Ledger, Ledger] {
  if (patch ?? mode ?? character) {
    if (entry) throw malformed('handouts: give an entry or a proposed change, not both.', 'entry');
    const { after, refusal } = dryRun(ledger, { type: 'change-rules', patch, mode, character });
    if (refusal) throw refusal;
    return [ledger, after];
  }
  const latest = ledger.campaign.changes.at(-1);
  const seq = entry ?? latest?.amendedBy ?? latest?.seq;
  if (seq === undefined) throw new DaybookError('not-found', 'no-rule-change', 'The rules have never been changed.');
  return [ledger.until(seq - 1), ledger.until(seq)];
}

export const handouts = report({
  name: 'handouts',
  summary: 'A page for each player on what a rule change does to their character',
  query: HandoutQuery,
  role: 'gm',
  *make(ledger, query, role): Task<Handouts> {
    const [before, after] = around(yield* replaying(ledger), query);
    for (const side of [before, after]) yield* replaying(side);
    const seq = after.head;
    const change = after.campaign.changes.find((each) => (each.amendedBy ?? each.seq) === (query.entry ?? seq));
    if (!change) {
      throw new DaybookError('not-found', 'no-rule-change', `Entry ${query.entry} is no rule change.`);
    }
    const { patch, mode } = change.data;
    const { note, gmNote } = signatureOf(after, change, role);
    const concerned = after.characters().filter((character) => character === (change.character ?? character));
    return {
      stamp: stampOf(ledger),
      entry: query.patch ? undefined : seq,
      mode,
      note,
      gmNote,
      handouts: concerned.map((character) => ({
        ...outcomeBetween(sideOf(before, character), sideOf(after, character))!,
        settings: settingsBetween(patch, before.rules(character), after.rules(character)),
      })),
    };
  },
  document: ({ entry, mode, note, gmNote, handouts: all }) => ({
    title: entry ? 'A change of the rules' : 'A proposed change of the rules',
    blocks: all.map((handout) =>
      section(
        `${entry ? 'What has changed' : 'What would change'} for ${handout.name}`,
        [
          ...when(note, paragraph(`"${note}"`)),
          ...when(gmNote, paragraph(`GM only: "${gmNote}"`)),
          settingsBlock(handout.settings),
          paragraph(MEANINGS[mode]),
          ...alarmBlocks([handout]),
          orElse(changesTable(handout, 'Your sheet'), 'Your sheet stays as it is.'),
        ],
        'page',
      ),
    ),
    records: () => [outcomeRecords(all)],
  }),
});
