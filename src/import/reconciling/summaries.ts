// Tables and single figures that only say what the logs add up to.
import { partIn, says, type Part, type Phrase } from '../cells/phrases.js';
import { footingOf } from '../layout/footings.js';
import { ask, LEAVE_OUT, mappedTab } from '../layout/mapping.js';
import { isSheet } from '../layout/settling.js';
import { agrees, negated, shifted, type Sum } from '../layout/sums.js';
import { spotOf, type Line } from '../layout/table.js';
import type { Reading } from '../log.js';
import { Books, sumsOf, type Claim } from './books.js';
import type { Logged } from './logged.js';

/** A claim about the whole file. */
export interface Closing extends Claim {
  readonly part?: Part;
  /** "Total" may mean what was earned, as well as what is left. */
  readonly mayBeGains?: boolean;
  /** The table that it stands by, which it may be about alone. */
  readonly table?: Logged;
}

const isVague = (label: Phrase): boolean => says(label, 'total') && !says(label, 'balance', 'closing');

/** What a table would say, as a summary: for each character and column, its figure or the sum of its figures. */
export function closingsIn(
  table: Logged,
  counts: (line: Line) => unknown = (line) => line.role === 'event',
): Closing[] {
  const closings = new Map<string, Closing>();
  const isSplit = table.columns.some(({ part }) => part === 'spend');
  const isOneEach = isSheet(table);
  for (const line of table.lines.filter(counts)) {
    for (const figure of line.figures) {
      const { column, pool } = figure;
      if (column.role !== 'amount' && (column.role !== 'total' || (column.relation && !column.relation.byCharacter)))
        continue;
      const isBeside =
        table.columns.filter(({ role, of, part }) => role === 'amount' && of === column.of && part === column.part)
          .length > 1;
      const isCoin =
        isOneEach &&
        says(column.phrase, 'coin') &&
        table.columns.some(({ worth, role }) => worth && role === column.role);
      const part = line.sumsSpends ? 'spend' : column.part;
      for (const who of table.ownersOf(line, figure)) {
        const key = `${who} ${pool} ${column.role} ${part} ${!isCoin && (column.role === 'total' || isVague(column.phrase)) ? column.index : ''}`;
        const exact =
          figure.exact +
          (isCoin || (column.role === 'amount' && (!isOneEach || isBeside)) ? (closings.get(key)?.exact ?? 0) : 0);
        const mayBeGains = isVague(column.phrase) || (isSplit && column.role === 'amount');
        closings.set(key, { ...figure, exact, who, part, mayBeGains, spot: spotOf(table, line.row, column) });
      }
    }
  }
  return [...closings.values()];
}

export function looseClosingsIn({ names }: Reading, table: Logged): Closing[] {
  return table.loose
    .filter(({ role }) => role === 'total')
    .map((figure) => {
      const who = figure.name === undefined ? table.onlyCharacter : names.idOf(figure.name, figure.spot);
      return { ...figure, who, table, part: partIn(figure.label), mayBeGains: isVague(figure.label) };
    });
}

/** The sums that a closing figure may stand for, the likeliest first. */
function sumsFor(books: Books, closing: Closing, tables: readonly Logged[]): Sum[] {
  const { pool, who, part, exact, table, mayBeGains } = closing;
  const extra = books.extra({ pool, who });
  const of = (each: Part | undefined): Sum[] => {
    const events = books.eventsIn(tables, { pool, who, part: each });
    const whole =
      each === 'spend'
        ? [exact >= 0 ? negated(events) : events]
        : each
          ? [events, shifted(events, extra)]
          : [shifted(events, extra)];
    return [
      ...whole,
      ...(table && table.movements.length > 0 && books.differences.length === 0
        ? [footingOf(sumsOf(table), closing, { pool, who, part: each }).sum]
        : []),
    ];
  };
  return [...of(part), ...(mayBeGains && !part ? of('gain') : [])];
}

export function checkClosings(books: Books, closings: readonly Closing[]): void {
  const last = books.tables
    .flatMap(({ movements, times }) => times.get(movements.at(-1)!) ?? [])
    .findLast(({ date, day, session }) => date ?? day ?? session);
  // A balance has the last word, if totals are trusted and differ among themselves.
  for (const closing of closings.toSorted((a, b) => Number(!a.part) - Number(!b.part))) {
    const sums = sumsFor(books, closing, books.tables);
    const [{ amount }] = sums as [Sum];
    const isRight =
      sums.some((sum) => agrees(closing, sum)) || (!closing.part && books.carries(closing, sums[0]!) !== undefined);
    const sign = closing.part === 'spend' && closing.exact >= 0 ? -1 : 1;
    if (!isRight) books.differ({ ...closing, when: last }, amount, books.parting(closing, amount, books.tables), sign);
    if (!closing.part) books.state(closing, isRight ? closing.exact : amount);
  }
}

const amountsIn = ({ movements }: Logged): number =>
  movements.reduce((count, { figures }) => count + figures.length, 0);

const dated = new WeakMap<Logged, Set<string>>();

/** Each amount with its character and its time, or none if a row has no time. */
function datedIn(table: Logged): Set<string> {
  if (dated.has(table)) return dated.get(table)!;
  const events = table.movements.filter(({ role }) => role === 'event');
  const keysOf = (line: Line): string[] =>
    line.figures
      .filter(({ column, amount }) => column.role === 'amount' && amount !== 0)
      .flatMap((figure) =>
        table
          .ownersOf(line, figure)
          .map((who) => `${who} ${figure.pool} ${figure.amount} ${table.times.get(line)!.date}`),
      );
  dated.set(table, new Set(events.every((line) => table.times.get(line)!.date) ? events.flatMap(keysOf) : []));
  return dated.get(table)!;
}

/** Whether a table is a copy of another, or one character's view of it. */
function repeats(table: Logged, others: readonly Logged[]): boolean {
  const own = [...datedIn(table)];
  return own.length > 1 && others.some((other) => own.every((key) => datedIn(other).has(key)));
}

/** Whether a table only sums up the others: by its name, or because its figures are their sums. */
function isSummary(reading: Reading, table: Logged, others: readonly Logged[]): boolean {
  const { sheet } = table.grid;
  const told = mappedTab(reading, sheet);
  if (told === 'summary' || told === 'log') return told === 'summary';
  const books = new Books(reading, others);
  const closings = closingsIn(table);
  const isTitled = (...senses: Parameters<typeof says>[1][]): boolean =>
    table.titles
      .slice(0, 1)
      .concat(table.titles.slice(-1))
      .some((title) => title.isPlain && says(title, ...senses));
  const overlaps = closings.filter(({ pool, who }) => books.eventsIn(others, { pool, who }).count > 0);
  if (overlaps.length === 0 || isTitled('opening')) return false;
  const isDated = table.movements.some((line) => table.times.get(line)!.date !== undefined);
  if (repeats(table, others)) return true;
  const isOneEach = isSheet(table);
  const isSaid = table.columns.every(({ role, phrase }) => role !== 'amount' || says(phrase, 'total')) && isOneEach;
  if ((isTitled('summary', 'total', 'balance', 'closing') && (isOneEach || !isDated)) || isSaid) return true;

  const fits = overlaps
    .map((closing) => sumsFor(books, closing, others).find((sum) => agrees(closing, sum)))
    .filter((sum) => sum !== undefined);
  const telling = fits.filter(({ count }) => count > 1).length;
  const isPeriod = isTitled('period', 'number', 'date');
  if (
    telling > 0 &&
    fits.length === overlaps.length &&
    (isPeriod ? telling > 2 : isOneEach || telling > 1 || isDated === false)
  )
    return true;
  if (!isOneEach || isPeriod || isTitled('source', 'spend', 'outlay')) return false;
  if (telling > 0 && fits.length * 2 >= overlaps.length) return true;
  if (fits.length === overlaps.length && others.every((other) => !isSheet(other))) return true;
  if (
    others.some(
      (other) =>
        isSheet(other) &&
        other.columns.map(({ header }) => header).join() === table.columns.map(({ header }) => header).join(),
    )
  )
    return false;
  if (others.every(isSheet) && amountsIn(table) >= Math.max(...others.map(amountsIn))) return false;
  if (sheet === undefined || others.some(({ grid }) => grid === table.grid)) return true;
  const answers = [
    { value: 'summary', label: 'A summary: check it' },
    { value: 'log', label: 'A log: record it' },
    LEAVE_OUT,
  ];
  ask(
    reading,
    { sheet },
    'Is this tab a summary of the others, or more amounts? It has one row a character, and its figures are not their sums.',
    '',
    answers,
  );
  table.isUnsound = true;
  return true;
}

/** The smallest tables are tried first, so that of two that agree the fuller is the log. */
export function summariesAmong(reading: Reading, tables: readonly Logged[]): Set<Logged> {
  const summaries = new Set<Logged>();
  const isNamed = (table: Logged): number =>
    Number(table.titles.some((title) => says(title, 'summary', 'total', 'balance')));
  const tried =
    tables.length > 1
      ? tables
          .toReversed()
          .sort(
            (a, b) => isNamed(b) - isNamed(a) || Number(isSheet(b)) - Number(isSheet(a)) || amountsIn(a) - amountsIn(b),
          )
      : [];
  for (const table of tried)
    if (
      isSummary(
        reading,
        table,
        tables.filter((other) => other !== table && !summaries.has(other)),
      )
    )
      summaries.add(table);
  return summaries;
}
