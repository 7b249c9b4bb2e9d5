// A table's rows as whose they are and the amounts that they hold.
import { quoted } from '../errors.js';
import { letterOf, textIn, type Cell, type Row } from '../files/grid.js';
import type { Reading } from '../log.js';
import type { DecimalMark } from '../options.js';
import { defaultPool, noPool, poolNamed } from '../pools.js';
import { Amounts, isBlank, markShownBy } from './amounts.js';
import { columnFor, holdsAmounts, spotOf, type AmountColumn, type Table } from './columns.js';
import { checkTotals, reckoningIn, sumsUp, type Sum, type Tallied } from './totals.js';

function readersFor(reading: Reading, { columns, rows, delimiter }: Table): Map<AmountColumn, Amounts> {
  const amounts = columns.filter(holdsAmounts);
  const cellsOf = ({ index }: AmountColumn): (Cell | undefined)[] => rows.map(({ cells }) => cells[index]);
  const marks = amounts.map(
    (column): DecimalMark | undefined => reading.options.decimal ?? markShownBy(cellsOf(column)),
  );
  // A spreadsheet with a decimal comma saves with semicolons.
  const [shown = delimiter === ',' ? 'point' : undefined, rival] = new Set(marks.filter(Boolean));
  return new Map(amounts.map((column, at) => [column, new Amounts(reading, marks[at], rival ? undefined : shown)]));
}

/** An amount such as 1,250 without quotes falls into two cells, and shifts the rest of its row. */
function fitsHeader({ errors }: Reading, { columns, delimiter }: Table, row: Row, isUsualLength: boolean): boolean {
  if (!delimiter || row.cells.length <= columns.length) return true;
  const isSplit = ({ index }: AmountColumn): boolean =>
    /^[-+]?\d+,\d{1,3}(\.\d+)?$/.test(`${textIn(row, index)}${delimiter}${textIn(row, index + 1)}`);
  const beyond = row.cells.findIndex((cell, index) => index >= columns.length && cell !== '');
  const split = beyond >= 0 || !isUsualLength ? columns.filter(holdsAmounts).find(isSplit) : undefined;
  if (beyond < 0 && !split) return true;
  const cause = `The row has more cells than the header. Put a value that holds a ${quoted(delimiter)} in quotation marks.`;
  errors.add(split ? spotOf(row, split) : { row: row.number, column: letterOf(beyond) }, cause);
  return false;
}

/** The rows that say something, with the totals among them checked and left out. */
export async function talliedRows(reading: Reading, table: Table): Promise<Tallied[]> {
  const { names, errors, options } = reading;
  const readers = [...readersFor(reading, table)];
  const [who, kind, skill] = (['character', 'pool', 'skill'] as const).map((role) => columnFor(table, role));
  const notes = table.columns.filter(({ meaning }) => meaning === 'note');
  const usual = defaultPool(reading);
  const shortest = table.rows.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const faultsBefore = errors.count;

  const sumsIn = (row: Row): Sum[] =>
    readers.flatMap(([column, amounts]) => {
      const cell = row.cells[column.index];
      if (isBlank(cell)) return [];
      const word = textIn(row, kind?.index);
      const pool = column.meaning.pool ?? (word ? poolNamed(reading, word) : usual);
      const amount = pool
        ? amounts.read(cell!, pool, spotOf(row, column))
        : errors.add(spotOf(row, kind!), noPool(reading, word));
      return amount === undefined ? [] : [{ column, pool: pool!, amount }];
    });

  const tallied: Tallied[] = [];
  const nameless: Tallied[] = [];
  for (const row of table.rows) {
    await reading.pause();
    const has = (column: { index: number } | undefined): boolean => !isBlank(row.cells[column?.index ?? -1]);
    const hasAmounts = readers.some(([column]) => has(column));
    const label = hasAmounts ? reckoningIn(reading, table, row) : undefined;
    if (label?.aside) {
      reading.remarks.add(`The row ${quoted(label.aside)} is no event, and is left out.`);
      continue;
    }
    const name = label ? label.of : textIn(row, who?.index) || (who ? undefined : options.character);
    const saysSomething = hasAmounts || has(skill) || (name && notes.some(has));
    if (!fitsHeader(reading, table, row, row.cells.length === shortest) || !saysSomething) continue;
    const character = name ? names.idOf(name, who ? spotOf(row, who) : { row: row.number }) : undefined;
    tallied.push({ row, character, sums: sumsIn(row), isTotal: label !== undefined });
    if (who && !name && !label) nameless.push(tallied.at(-1)!);
  }

  const last = tallied.at(-1);
  const isBare = ({ row }: Tallied): boolean =>
    table.columns.every((column) => holdsAmounts(column) || !textIn(row, column.index));
  const others = tallied.slice(0, -1);
  const unlabelled = last && isBare(last) && !others.some(isBare) && sumsUp(last, others) ? tallied.pop() : undefined;
  // A total cannot be checked against rows that could not be read.
  if (errors.count === faultsBefore) checkTotals(reading, tallied);
  for (const { row } of nameless.filter((each) => each !== unlabelled))
    errors.add(spotOf(row, who!), 'The row names no character.');
  return tallied.filter(({ isTotal }) => !isTotal);
}
