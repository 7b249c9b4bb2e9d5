// Figures that say what the whole file adds up to.
import { partIn, says, type Part, type Phrase } from '../cells/phrases.js';
import { footingOf } from '../layout/footings.js';
import { agrees, negated, shifted, type Sum } from '../layout/sums.js';
import { isSheet, spotOf, type Line } from '../layout/table.js';
import type { Reading } from '../log.js';
import { sumsOf, type Books, type Claim } from './books.js';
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
export function sumsFor(books: Books, closing: Closing, tables: readonly Logged[]): Sum[] {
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
