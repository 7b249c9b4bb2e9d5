import { Readable } from 'node:stream';
import { strFromU8, unzipSync } from 'fflate';
import escapeXml from 'escape-html';
import writeExcelFile, { type Sheet } from 'write-excel-file/node';
import { ZipFile } from 'yazl';
import { streamed } from '../../pacing/pacing.js';
import type { Cell, Document, Table } from '../document.js';
import { recordsOf, valueOf } from './cells.js';
import { visible } from './safe-text.js';

/** Excel's own limit. */
const LONGEST_CELL = 32_767;
const [NARROWEST, WIDEST, ROWS_MEASURED] = [8, 70, 200];
/** No clock, as the same report must give the same bytes. */
const ZIPPING = { mtime: new Date(1980, 0, 1), forceDosTimestamp: true, compressionLevel: 3 };
const END_OF_ROWS = '</sheetData>';

function stored(cell: Cell): string | number | null {
  const value = valueOf(cell);
  return typeof value === 'string' ? visible(value).slice(0, LONGEST_CELL) : value;
}

/** With its head alone. */
function tabFor({ title, columns, rows }: Table, index: number): Sheet<Buffer> {
  const first: ReturnType<typeof stored>[][] = [];
  for (const row of rows) if (first.push(row.map(stored)) === ROWS_MEASURED) break;
  const widthOf = (label: string, column: number): number =>
    Math.max(NARROWEST, label.length, ...first.map((row) => String(row[column] ?? '').length));
  return {
    sheet: title ?? `Table ${index + 1}`,
    stickyRowsCount: 1,
    columns: columns.map(({ label }, column) => ({ width: Math.min(WIDEST, widthOf(label, column) + 2) })),
    data: [columns.map(({ label }) => ({ value: visible(label), fontWeight: 'bold', backgroundColor: '#EFEAE0' }))],
  };
}

/** A, B ... Z, AA. */
const lettersOf = (column: number): string =>
  (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** A string is stored as text, never as a formula, whatever it starts with. */
function cellAt(place: string, value: string | number | null): string {
  if (value === null) return '';
  if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
  return `<c r="${place}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(value)}</t></is></c>`;
}

function* filled(tab: string, { columns, rows }: Table): Generator<string> {
  const [start, end] = tab.split(END_OF_ROWS);
  const letters = columns.map((_, column) => lettersOf(column));
  let number = 1;
  yield start!;
  for (const row of rows) {
    const line = String(++number);
    yield `<row r="${line}">${row.map((cell, column) => cellAt(letters[column]! + line, stored(cell))).join('')}</row>`;
  }
  yield END_OF_ROWS + end!;
}

/** The writer builds a whole workbook in memory at one go, so it makes only the frame, and the rows are streamed in. */
export async function renderXlsx(document: Document): Promise<AsyncIterable<Buffer>> {
  const about: Table = {
    kind: 'table',
    title: 'About',
    columns: [{ label: document.title }],
    rows: [[document.subtitle ?? null], [document.footer ?? null]],
  };
  const tables = [...recordsOf(document), about];
  const frame = unzipSync(await writeExcelFile(tables.map(tabFor)).toBuffer());
  const zip = new ZipFile();
  const workbook = zip.outputStream as Readable;
  for (const [path, file] of Object.entries(frame)) {
    const table = tables.find((_, index) => path === `xl/worksheets/sheet${index + 1}.xml`);
    const content = streamed(table ? filled(strFromU8(file), table) : [strFromU8(file)]);
    zip.addReadStreamLazy(path, ZIPPING, (give) =>
      give(
        null,
        Readable.from(content, { objectMode: false }).on('error', (error) => workbook.destroy(error)),
      ),
    );
  }
  zip.end();
  return workbook;
}
