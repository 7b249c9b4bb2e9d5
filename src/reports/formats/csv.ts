import { stringify } from 'csv-stringify/sync';
import type { Document, Table } from '../document.js';
import { recordsOf, valueOf } from './cells.js';
import { visible } from './safe-text.js';

const ROWS_AT_ONCE = 200;

const linesOf = (records: unknown[][]): string =>
  stringify(records, {
    escape_formulas: true,
    cast: {
      string: visible,
      number: (value) => (value < 0 ? { value: String(value), escape_formulas: false } : String(value)),
    },
  });

/** One table and nothing else, so the entry and hash go in a last column, on the first row. */
function* piecesOf({ columns, rows }: Table, footer?: string): Generator<string> {
  const records: unknown[][] = [[...columns.map(({ label }) => label), 'Made at']];
  let madeAt = footer;
  for (const row of rows) {
    records.push([...row.map(valueOf), madeAt]);
    madeAt = undefined;
    if (records.length === ROWS_AT_ONCE) yield linesOf(records.splice(0));
  }
  yield linesOf(records);
}

export const renderCsv = (document: Document): Iterable<string> => piecesOf(recordsOf(document)[0]!, document.footer);
