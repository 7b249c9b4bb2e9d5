// How one column of amounts compares with those beside it.
import type { Reading } from '../log.js';
import { decimalsOf } from '../pools.js';
import { isMovement } from './relations.js';
import type { Column, Figure, Table } from './table.js';

/** Columns of spends that are never filled in the same row, so that none repeats another. */
export const areSpendsApart = ({ lines }: Table, ...columns: Column[]): boolean =>
  columns.every(({ part }) => part === 'spend') &&
  !lines.some(
    (line) => isMovement(line) && columns.every((each) => line.figures.some(({ column }) => column === each)),
  );

/** Among characters' columns: it alone has a currency sign, fractions of a whole pool, or no total. */
export function standsApart(
  reading: Reading,
  { columns, lines }: Table,
  column: Column,
  figures: ReadonlyMap<Column, readonly Figure[]>,
): boolean {
  const others = columns.filter((other) => other.role === 'amount' && other !== column);
  const totals = new Set(
    lines.filter(({ role }) => role === 'total').flatMap((line) => line.figures.map((figure) => figure.column)),
  );
  const hasCurrency = ({ header, profile }: Column): boolean => /\p{Sc}/u.test(`${header}${profile.cells[0]}`);
  const hasFractions = (each: Column): boolean =>
    figures.get(each)!.some(({ exact, pool }) => !Number.isInteger(exact) && decimalsOf(reading, pool) === 0);
  const lacksTotal = (each: Column): boolean => !totals.has(each);
  return (
    others.length > 1 && [hasCurrency, hasFractions, lacksTotal].some((test) => test(column) && !others.some(test))
  );
}
