import { unzipSync, zipSync } from 'fflate';
import writeExcelFile, { type Sheet } from 'write-excel-file/node';
import type { Cell, Document, Table } from '../document.js';
import { recordsOf, valueOf } from './cells.js';
import { visible } from './safe-text.js';

/** Excel's own limit. */
const LONGEST_CELL = 32_767;
const [NARROWEST, WIDEST, ROWS_MEASURED] = [8, 70, 200];
const ZIP_EPOCH = new Date(1980, 0, 1);

/** A string is stored as text, never as a formula, whatever it starts with. */
function stored(cell: Cell): string | number | null {
  const value = valueOf(cell);
  return typeof value === 'string' ? visible(value).slice(0, LONGEST_CELL) : value;
}

function tabFor({ title, columns, rows }: Table, index: number): Sheet<Buffer> {
  const body = rows.map((row) => row.map(stored));
  const widthOf = (label: string, column: number): number =>
    Math.max(NARROWEST, label.length, ...body.slice(0, ROWS_MEASURED).map((row) => String(row[column] ?? '').length));
  return {
    sheet: title ?? `Table ${index + 1}`,
    stickyRowsCount: 1,
    columns: columns.map(({ label }, column) => ({ width: Math.min(WIDEST, widthOf(label, column) + 2) })),
    data: [
      columns.map(({ label }) => ({ value: visible(label), fontWeight: 'bold', backgroundColor: '#EFEAE0' })),
      ...body,
    ],
  };
}

export async function renderXlsx(document: Document): Promise<Buffer> {
  const about: Table = {
    kind: 'table',
    title: 'About',
    columns: [{ label: document.title }],
    rows: [[document.subtitle ?? null], [document.footer ?? null]],
  };
  const workbook = await writeExcelFile([...recordsOf(document), about].map(tabFor)).toBuffer();
  // The writer dates each file in the zip by the clock, and the same report must give the same bytes.
  return Buffer.from(zipSync(unzipSync(workbook), { mtime: ZIP_EPOCH, level: 3 }));
}
