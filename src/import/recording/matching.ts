// Which of a file's rows are known, which were edited, and which are new.
import type { Item, Log } from '../log.js';
import type { SameLog } from './logs.js';
import { markOf, type Earlier, type Mark } from './marks.js';

export interface Pair {
  readonly item: Item;
  readonly earlier: Earlier;
}

export interface Matching {
  readonly known: readonly Pair[];
  readonly edited: readonly Pair[];
  readonly fresh: readonly Item[];
  /** Rows whose amount was cleared, or that a complete history has dropped. */
  readonly withdrawn: readonly Earlier[];
  /** Other rows of the same log that the file no longer has. They stay. */
  readonly missing: readonly Earlier[];
}

type Field = keyof Mark;
type Test = (was: Mark, is: Mark) => boolean;

const WHEN = ['date', 'day', 'session'] as const;
const ALL: readonly Field[] = ['who', 'what', 'amount', 'note', ...WHEN];
const allBut = (...fields: Field[]): Field[] => ALL.filter((field) => !fields.includes(field));

const keyBy = (fields: readonly Field[], mark: Mark): string => fields.map((field) => mark[field]).join('\0');
const isDated = (mark: Mark): boolean => WHEN.some((field) => mark[field]);
const isSwapped = (a: string, b: string): boolean => a === b.replace(/-(..)-(..)$/, '-$2-$1');
const kindOf = ({ what }: Mark): string => /^\w+:/.exec(what)?.[0] ?? '';

/** Rows by some of their fields. Each queue has its first row last. */
function queuesOf(rows: readonly Earlier[], fields: readonly Field[]): Map<string, Earlier[]> {
  const queues = new Map<string, Earlier[]>();
  for (const row of rows.toReversed()) {
    const key = keyBy(fields, row.mark);
    if (!queues.get(key)?.push(row)) queues.set(key, [row]);
  }
  return queues;
}

/** Pairs off earlier rows and a file's rows, by one likeness after another. Each pass is linear. */
class Pairing {
  readonly pairs: Pair[] = [];
  private unmatched: { item: Item; mark: Mark }[];

  constructor(
    public earlier: readonly Earlier[],
    items: readonly Item[],
  ) {
    this.unmatched = items.map((item) => ({ item, mark: markOf(item) }));
  }

  get fresh(): Item[] {
    return this.unmatched.map(({ item }) => item);
  }

  /** Pairs rows that agree in some fields, in order, so that two equal rows need two earlier ones. */
  by(fields: readonly Field[], may: (row: Earlier) => unknown, test: Test = () => true): Pair[] {
    const waiting = queuesOf(this.unmatched.length > 0 ? this.earlier.filter(may) : [], fields);
    if (waiting.size === 0) return [];
    const found: Pair[] = [];
    this.unmatched = this.unmatched.filter(({ item, mark }) => {
      const queue = waiting.get(keyBy(fields, mark));
      const next = queue?.at(-1);
      return !(next && test(next.mark, mark) && found.push({ item, earlier: queue!.pop()! }));
    });
    const taken = new Set(found.map(({ earlier }) => earlier));
    this.earlier = this.earlier.filter((row) => !taken.has(row));
    for (const pair of found) this.pairs.push(pair);
    return found;
  }
}

/** Whether a row fell off the start of a log that now goes on later, rather than had its date corrected. */
function rolledOff(earlier: readonly Earlier[], items: readonly Item[]): Test {
  const timeOf = ({ date, day, session }: Mark): string => `${day.padStart(7)} ${date} ${session.padStart(7)}`;
  const start = items.reduce((least, item) => [least, timeOf(markOf(item))].sort()[0]!, '~');
  const end = earlier.reduce((most, { mark }) => [most, timeOf(mark)].sort()[1]!, '');
  return (was, is) => timeOf(was) < start && timeOf(is) > end && was.row !== is.row;
}

/** An earlier release read fewer columns, and filled in no dates. */
const saysMore: Test = (was, is) =>
  WHEN.every((field) => !was[field] || was[field] === is[field]) &&
  (was.row === is.row || was.note.split('; ').every((part) => is.note.includes(part)));

const isOld = ({ tab }: Earlier): boolean => tab === undefined;

/**
 * An earlier row that its log has lost and a row that is new to it are one edited row, if they are alike enough. The
 * least alike are paired only if the two also have rows in common.
 */
function pairEdits(pairing: Pairing, items: readonly Item[]): void {
  const counts = (row: Earlier): boolean => row.seqs.length > 0 && !row.mark.key;
  const isDistinct = ({ mark }: Earlier): boolean =>
    (['note', ...WHEN] as const).filter((field) => mark[field]).length > 1;
  let hasCommon = pairing.pairs.length > 0;
  const overlaps = (row: Earlier): boolean => counts(row) && hasCommon;

  const byAmount = [...pairing.by([...allBut('amount'), 'row'], counts), ...pairing.by(allBut('amount'), counts)];
  hasCommon ||= byAmount.some(({ earlier }) => isDistinct(earlier));
  pairing.by(allBut('note'), (row) => overlaps(row) || (counts(row) && isDated(row.mark)));
  // A column was added or dropped, or the dates were read in the other order.
  pairing.by(allBut(...WHEN), counts, (was, is) =>
    WHEN.every((field) => !was[field] || !is[field] || was[field] === is[field] || isSwapped(was[field], is[field])),
  );
  pairing.by([...allBut('what'), 'row'], counts, (was, is) => kindOf(was) === kindOf(is));
  pairing.by(
    ['who', 'what', 'row'],
    (row) => counts(row) && isOld(row),
    (was, is) => saysMore({ ...was, row: 0 }, is),
  );
  // A skill that the rules now have, or a year that was given wrongly.
  pairing.by(['who', 'moved', 'row', ...WHEN], (row) => counts(row) && (hasCommon || isDated(row.mark)));
  pairing.by([...allBut('date'), 'row'], counts, (was, is) => was.date.slice(4) === is.date.slice(4));
  const lost = pairing.earlier.filter(overlaps);
  if (lost.length === 0) return;

  const isRolledOff = rolledOff([...lost, ...pairing.pairs.map(({ earlier }) => earlier)], items);
  const staysInLog: Test = (was, is) => !isRolledOff(was, is);
  pairing.by(allBut(...WHEN), overlaps, staysInLog);
  pairing.by(allBut('who'), overlaps);
  pairing.by(allBut('amount', 'note'), overlaps, (was, is) => isDated(was) || was.row === is.row);
  pairing.by(['who', 'what', 'note'], (row) => overlaps(row) && row.mark.note, staysInLog);
  pairing.by(['who', 'what', 'amount', 'row'], overlaps);
}

function clearedAmong(lost: readonly Earlier[], log: Log, tab: string): Set<Earlier> {
  const cleared = new Set<Earlier>();
  if (lost.length === 0) return cleared;
  const fields = allBut('amount');
  const rows = queuesOf(lost, fields);
  for (const blank of log.blanks?.() ?? []) {
    if ((blank.sheet ?? '') !== tab) continue;
    const mark = markOf(blank);
    const queue = rows.get(keyBy(fields, mark));
    const row = queue?.at(-1);
    // With no date and no note, only its place says that it is the same row.
    if (row && (isDated(mark) || mark.note || mark.row === row.mark.row)) cleared.add(queue!.pop()!);
  }
  return cleared;
}

function matchedIn(log: Log, tab: string, items: readonly Item[], earlier: readonly Earlier[]): Matching {
  if (earlier.length === 0) return { known: [], edited: [], fresh: items, withdrawn: [], missing: [] };
  const pairing = new Pairing(earlier, items);
  pairing.by([...ALL, 'key', 'row'], () => true);
  pairing.by([...ALL, 'key'], () => true);
  for (const fields of [['row'], ['date', 'session'], ['date'], []] as const)
    pairing.by(['who', 'moved', ...fields], (row) => isOld(row) && !row.mark.key, saysMore);
  const known = [...pairing.pairs];
  pairing.by(['who', 'key'], ({ mark, seqs }) => mark.key && seqs.length > 0);
  pairEdits(pairing, items);

  const left = pairing.earlier.filter(({ seqs }) => seqs.length > 0);
  const lost = left.filter((row) => !row.mark.key);
  const cleared = clearedAmong(lost, log, tab);
  return {
    known,
    edited: pairing.pairs.slice(known.length),
    fresh: pairing.fresh,
    withdrawn: [...cleared, ...left.filter(({ mark }) => mark.key && mark.who === log.wholeOf)],
    missing: lost.filter((row) => !cleared.has(row) && kindOf(row.mark) !== 'note:'),
  };
}

/** Each tab is matched with the rows of its own log alone. Rows that have ids of their own match under any name. */
export function matched(log: Log, earlier: readonly Earlier[], same: ReadonlyMap<string, SameLog>): Matching {
  const keyed = log.wholeOf === undefined ? [] : earlier.filter(({ mark }) => mark.key);
  const tabs = Array.from(same, ([tab, { items, rows }]) => matchedIn(log, tab, items, [...keyed, ...rows]));
  const all = <Key extends keyof Matching>(key: Key): Matching[Key][number][] =>
    tabs.flatMap((tab): readonly Matching[Key][number][] => tab[key]);
  return {
    known: all('known'),
    edited: all('edited'),
    fresh: all('fresh'),
    withdrawn: all('withdrawn'),
    missing: all('missing'),
  };
}
