// What a cell or a column looks like, before anything is known of its meaning.
import type { Cell, Row } from '../files/grid.js';
import type { Reading } from '../log.js';
import { isNothing, worthsIn } from './amounts.js';
import { isDate } from './dates.js';
import { phraseOf, says } from './phrases.js';
import { CROSSES, SHORT_COINS, TICKS } from './vocabulary.js';

/** A column is judged by this many of its cells. */
const SAMPLE = 300;

export type Kind = 'empty' | 'number' | 'date' | 'text';

const isUnit = (reading: Reading, unit: string): boolean =>
  unit === 'k' || Object.hasOwn(SHORT_COINS, unit) || says(phraseOf(reading, unit), 'pool', 'amount');

/** "12 gp" is a number, and "3 goblins" is text. */
export function kindOf(reading: Reading, cell: Cell | undefined): Kind {
  if (isNothing(cell)) return 'empty';
  const worths = worthsIn(cell!);
  const isNumber = worths.length > 0 && worths.every(({ unit }) => !unit || isUnit(reading, unit));
  if (isNumber && !String(cell).endsWith('.')) return 'number';
  return isDate(String(cell)) ? 'date' : isNumber ? 'number' : 'text';
}

/** Whether a cell says that someone was there, or that they were not. Nothing, if it says neither. */
export function tickIn(cell: Cell | undefined): boolean | undefined {
  const mark = String(cell).toLowerCase().replace('\ufe0f', '');
  return TICKS.has(mark) ? true : isNothing(cell) || CROSSES.has(mark) ? false : undefined;
}

export interface Profile extends Readonly<Record<Exclude<Kind, 'empty'>, number>> {
  /** The first cells that are not empty. */
  readonly cells: readonly Cell[];
  /** What most of them are. */
  readonly kind: Kind;
}

export function profileOf(reading: Reading, rows: readonly Row[], index: number): Profile {
  const counts = { number: 0, date: 0, text: 0 };
  const cells: Cell[] = [];
  for (const row of rows) {
    const kind = kindOf(reading, row.cells[index]);
    if (kind === 'empty') continue;
    counts[kind]++;
    if (cells.push(row.cells[index]!) >= SAMPLE) break;
  }
  const most = (['date', 'number', 'text'] as const).reduce((a, b) => (counts[b] > counts[a] ? b : a));
  return { ...counts, cells, kind: cells.length > 0 ? most : 'empty' };
}
