import { counted } from '../../common/words.js';
import { previewOf } from '../../ledger/commands/request/preview.js';
import type { Entry } from '../../ledger/entry/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import { paragraph, when, type Block, type Document } from '../document.js';
import { findingsTable } from '../findings/tables.js';
import { recordedRows } from '../history/recorded.js';
import { rowsTable } from '../history/tables.js';
import { legendOf } from '../sheets/readings.js';
import { outcomeBlocks, outcomesBetween } from './outcome.js';

const MOST_ROWS = 40;

function entryBlocks(ledger: Ledger, entries: readonly Entry[]): Block[] {
  const rows = recordedRows(ledger, entries, 'gm');
  const { pools } = legendOf(ledger);
  const { columns, rows: cells } = rowsTable(
    rows.slice(0, MOST_ROWS),
    pools,
    rows.some(({ name }) => name),
  );
  return [
    { kind: 'table', columns: columns.slice(0, -1), rows: Array.from(cells, (row) => row.slice(0, -1)) },
    ...when(rows.length > MOST_ROWS, paragraph(`And ${counted(rows.length - MOST_ROWS, 'more row')}.`, 'muted')),
  ];
}

/** For a GM: the sentences of a request's entries, which the ledger has taken in. */
export const recordedDocument = (ledger: Ledger, entries: readonly Entry[]): Document => ({
  title: '',
  blocks: entryBlocks(ledger, entries),
});

/** For a GM: what a request would do. `after` is a branch of `before` that has recorded it. */
export function previewDocument(before: Ledger, after: Ledger): Document {
  const { entries, raised, cleared, remarks } = previewOf(before, after);
  return {
    title: 'Preview',
    subtitle: `Nothing is recorded. This would follow entry ${before.head}.`,
    blocks: [
      ...entryBlocks(after, entries),
      ...remarks.map((remark) => paragraph(remark, 'warning')),
      ...outcomeBlocks(outcomesBetween(before, after)),
      ...when(raised.length, findingsTable(raised, 'New findings')),
      ...when(cleared.length, findingsTable(cleared, 'Findings that go away')),
    ],
  };
}
