import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Sheet } from 'write-excel-file/node';
import { pacer } from '../../pacing/pacing.js';
import type { Document, Table } from '../document.js';
import { recordsOf, valueOf } from './cells.js';
import { xlsxCell, xlsxText } from './xlsx-cell.js';

const [NARROWEST, WIDEST, ROWS_MEASURED] = [8, 70, 200];

/** The library writes a workbook at one go, which takes seconds for a long campaign, so it gets a thread of its own. */
const WRITER = `
  const { parentPort, workerData: { library, tabs } } = require('node:worker_threads');
  // The zip file's parts are stamped by this thread's clock, and the same report must give the same bytes.
  Date.now = () => new Date(2000, 0, 1).getTime();
  parentPort.on('message', async ({ tab, row }) => {
    if (row) tabs[tab].data.push(row);
    else parentPort.postMessage(await require(library)(tabs).toBuffer());
  });`;

/** With its head alone. */
function tabFor({ title, columns, rows }: Table, index: number): Sheet<Buffer> {
  const first: ReturnType<typeof valueOf>[][] = [];
  for (const row of rows) if (first.push(row.map(valueOf)) === ROWS_MEASURED) break;
  const widthOf = (label: string, column: number): number =>
    Math.max(NARROWEST, label.length, ...first.map((row) => String(row[column] ?? '').length));
  return {
    sheet: title ?? `Table ${index + 1}`,
    stickyRowsCount: 1,
    columns: columns.map(({ label }, column) => ({ width: Math.min(WIDEST, widthOf(label, column) + 2) })),
    data: [columns.map(({ label }) => ({ value: xlsxText(label), fontWeight: 'bold', backgroundColor: '#EFEAE0' }))],
  };
}

async function* written(tables: readonly Table[]): AsyncGenerator<Buffer> {
  const library = createRequire(import.meta.url).resolve('write-excel-file/node');
  const writer = new Worker(WRITER, { eval: true, workerData: { library, tabs: tables.map(tabFor) } });
  const answer = once(writer, 'message');
  // A failure is awaited below, unless the rows fail first.
  answer.catch(() => {});
  try {
    const pause = pacer();
    for (const [tab, { columns, rows }] of tables.entries()) {
      for (const row of rows) {
        writer.postMessage({ tab, row: row.map((cell, column) => xlsxCell(cell, columns[column]!)) });
        await pause();
      }
    }
    writer.postMessage({});
    yield Buffer.from((await answer)[0] as Uint8Array);
  } finally {
    await writer.terminate();
  }
}

export function renderXlsx(document: Document): AsyncIterable<Buffer> {
  const about: Table = {
    kind: 'table',
    title: 'About',
    columns: [{ label: document.title }],
    rows: [[document.subtitle ?? null], [document.footer ?? null]],
  };
  return written([...recordsOf(document), about]);
}
