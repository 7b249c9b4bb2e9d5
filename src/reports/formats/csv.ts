import { stringify } from 'csv-stringify/sync';
import type { Document } from '../document.js';
import { recordsOf, valueOf } from './cells.js';
import { visible } from './safe-text.js';

/** One table and nothing else, so the entry and hash go in a last column, on the first row. */
export function renderCsv(document: Document): string {
  const { columns, rows } = recordsOf(document)[0]!;
  const head = [...columns.map(({ label }) => label), 'Made at'];
  const body = rows.map((row, index) => [...row.map(valueOf), index === 0 ? document.footer : null]);
  return stringify([head, ...body], {
    escape_formulas: true,
    cast: { string: visible, number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}
