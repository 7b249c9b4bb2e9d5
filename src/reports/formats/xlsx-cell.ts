import type { Cell, Column } from '../document.js';
import { valueOf } from './cells.js';
import { visible } from './safe-text.js';

/** Excel's own limit. */
const LONGEST_CELL = 32_767;

/** Excel has no days before 1900, and takes that year for a leap year. */
const FIRST_DATE = new Date('1900-03-01');

/** An underscore that a reader could take for the start of an `_xHHHH_` escape, and what the library would drop. */
const NEEDS_ESCAPE = /_(?=x[\da-f])|[\ufdd0-\ufdef\ufffd]/gi;

const escaped = (character: string): string =>
  `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;

/** It is stored as text, never as a formula, whatever it starts with. */
export const xlsxText = (text: string): string => visible(text).slice(0, LONGEST_CELL).replace(NEEDS_ESCAPE, escaped);

export function xlsxCell(cell: Cell, { style }: Column): string | number | null | { value: Date; format: string } {
  const value = valueOf(cell);
  if (typeof value !== 'string') return value;
  const date = style === 'date' || style === 'time' ? new Date(value) : undefined;
  if (date && date >= FIRST_DATE)
    return { value: date, format: style === 'date' ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss' };
  return xlsxText(value);
}
