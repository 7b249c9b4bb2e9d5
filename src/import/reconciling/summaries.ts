// Tells the tables that only say what the logs add up to.
import { says, type Sense } from '../cells/phrases.js';
import { ask, LEAVE_OUT, mappedTab } from '../layout/mapping.js';
import { agrees } from '../layout/sums.js';
import { isSheet, type Line } from '../layout/table.js';
import type { Reading } from '../log.js';
import { Books } from './books.js';
import { closingsIn, sumsFor } from './closings.js';
import type { Logged } from './logged.js';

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

const headersOf = ({ columns }: Logged): string => columns.map(({ header }) => header).join();

/** Until the GM answers, the table is neither recorded nor checked. */
function asked(reading: Reading, table: Logged): true {
  const answers = [
    { value: 'summary', label: 'A summary: check it' },
    { value: 'log', label: 'A log: record it' },
    LEAVE_OUT,
  ];
  ask(
    reading,
    { sheet: table.grid.sheet },
    'Is this tab a summary of the others, or more amounts? Its figures do not settle it.',
    '',
    answers,
  );
  table.isUnsound = true;
  return true;
}

/** Whether a table only sums up the others: by its name, or because its figures are their sums. */
function isSummary(reading: Reading, table: Logged, others: readonly Logged[]): boolean {
  const { sheet } = table.grid;
  const told = mappedTab(reading, sheet);
  if (told === 'summary' || told === 'log') return told === 'summary';
  const books = new Books(reading, others);
  const closings = closingsIn(table);
  const isTitled = (...senses: Sense[]): boolean =>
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
  const hasTwin = others.some((other) => isSheet(other) && headersOf(other) === headersOf(table));
  // Among tabs of one form, one award that is the sum of the others may be chance.
  if (hasTwin && !isPeriod && telling > 0 && new Set(fits.map(({ amount }) => amount)).size === 1)
    return asked(reading, table);
  if (telling > 0 && fits.length === overlaps.length && (isPeriod ? telling > 2 : isOneEach || telling > 1 || !isDated))
    return true;
  if (!isOneEach || isPeriod || isTitled('source', 'spend', 'outlay')) return false;
  if (telling > 0 && fits.length * 2 >= overlaps.length) return true;
  if (fits.length === overlaps.length && others.every((other) => !isSheet(other))) return true;
  if (hasTwin) return false;
  if (others.every(isSheet) && amountsIn(table) >= Math.max(...others.map(amountsIn))) return false;
  if (sheet === undefined || others.some(({ grid }) => grid === table.grid)) return true;
  return asked(reading, table);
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
