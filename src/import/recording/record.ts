import { counted } from '../../common/words.js';
import type { Recorder } from '../../ledger/commands/request/recorder.js';
import type { Log, Reading } from '../log.js';
import { sameLogs } from './logs.js';
import { earlierRows, markOf, type Earlier, type Mark } from './marks.js';
import { matched, type Matching, type Pair } from './matching.js';
import { RowRecorder } from './row-recorder.js';

/** A row that differs from what an earlier import recorded of it. */
export interface Edit {
  readonly seq: number;
  readonly sheet?: string;
  readonly was: Mark;
  /** Nothing, if the amount was cleared or the row withdrawn. */
  readonly is?: Mark;
}

export interface Tally {
  /** Counts of amounts, skills, notes and commands: a row with xp and gold has two. */
  readonly added: number;
  readonly known: number;
  readonly edits: readonly Edit[];
  /** Why the file is taken for a log that was imported before. */
  readonly sameLog?: string;
}

const subjectOf = ({ mark }: Earlier): string => `${mark.who} ${mark.what}`;

/** What a row buys depends on the earlier rows of its skill, so an edit of one of those is followed through. */
function knockedOn({ known, edited, withdrawn }: Matching, { ledger }: Reading): Pair[] {
  const firstEdit = new Map<string, number>();
  for (const row of [...edited.map(({ earlier }) => earlier), ...withdrawn])
    firstEdit.set(subjectOf(row), Math.min(row.seqs[0]!, firstEdit.get(subjectOf(row)) ?? Infinity));
  const isGmsOwn = (seq: number): boolean => {
    const amendment = ledger.corrections.amendmentOf(seq);
    return amendment !== undefined && !amendment.origin;
  };
  return known.filter(
    ({ item, earlier }) =>
      item.content.kind === 'skill' &&
      (earlier.seqs[0] ?? 0) > (firstEdit.get(subjectOf(earlier)) ?? Infinity) &&
      !earlier.seqs.some(isGmsOwn),
  );
}

function asChosen(matching: Matching, log: Log, { options }: Reading): Matching {
  if ((options.edited ?? 'amend') === 'amend') return matching;
  const added = new Set([
    ...matching.fresh,
    ...(options.edited === 'add' ? matching.edited.map(({ item }) => item) : []),
  ]);
  return { ...matching, edited: [], withdrawn: [], fresh: log.items.filter((item) => added.has(item)) };
}

/** Records what is new in a log, and amends what was edited. */
export async function record(
  log: Log,
  recorder: Recorder,
  reading: Reading,
  progress: (share: number) => void,
): Promise<Tally> {
  const { ledger, options, remarks, names } = reading;
  const before = options.allNew ? [] : earlierRows(ledger);
  const same = sameLogs(reading, log.items, before);
  const found = matched(log, before, same);
  const chosen = asChosen(found, log, reading);
  await reading.pause();

  // An entry cannot come before its character's creation, so a row that has another character now goes to the end.
  const moves = ({ item, earlier }: Pair): boolean =>
    earlier.seqs.length > 0 && (earlier.mark.who !== (item.character ?? '') || names.newcomers.has(earlier.mark.who));
  const moved = [...chosen.edited, ...chosen.known].filter(moves);
  const amended = [...chosen.edited, ...knockedOn(chosen, reading)].filter((pair) => !moves(pair));
  const toAdd = new Set([...chosen.fresh, ...moved.map(({ item }) => item)]);
  const additions = log.items.filter((item) => toAdd.has(item));

  let done = 0;
  const rowRecorder = new RowRecorder(recorder, reading, same, () => {
    if (++done % 256 === 0) progress(done / (amended.length + additions.length));
    return reading.pause();
  });
  rowRecorder.prepare([...additions, ...amended.map(({ item }) => item)]);
  rowRecorder.void([...chosen.withdrawn, ...moved.map(({ earlier }) => earlier)].flatMap(({ seqs }) => seqs));
  rowRecorder.void(await rowRecorder.amend(amended));
  await rowRecorder.add(additions);

  if (found.missing.length > 0) {
    const gone = `The file lacks ${counted(found.missing.length, 'amount')} that an earlier import of this log recorded`;
    remarks.add(`${gone}, such as entry ${found.missing[0]!.seqs[0]}. Those entries stay until you void them.`);
  }
  const edits = [
    ...found.edited.map(({ item, earlier }) => ({
      seq: earlier.seqs[0]!,
      sheet: item.sheet,
      was: earlier.mark,
      is: markOf(item),
    })),
    ...found.withdrawn.map(({ seqs, mark, tab }) => ({ seq: seqs[0]!, sheet: tab || undefined, was: mark })),
  ];
  const alike = [...same.values()].reduce((count, { lookAlikes }) => count + lookAlikes, 0);
  if (alike > 0)
    remarks.add(
      `The file is taken for more history, though ${counted(alike, 'amount has', 'amounts have')} the same date and note in an earlier import.`,
    );
  const reasons = [...same.values()].flatMap(({ reason }) => reason ?? []);
  const sameLog =
    reasons[0] ??
    (edits.length > 0 ? 'This character was imported before, and the file gives each of its rows an id.' : undefined);
  return { added: Math.max(0, rowRecorder.added - moved.length), known: found.known.length, edits, sameLog };
}
