import type { Task } from '../../common/task.js';
import type { Ledger } from '../../ledger/ledger.js';
import { charts, orElse, paragraph, when } from '../document.js';
import { axisOf, seriesFrom, type Axis } from '../party/lines.js';
import { chartsOf } from '../party/series.js';
import { report, stampOf, type Stamped } from '../report.js';
import { legendOf, type Legend } from '../sheets/readings.js';
import { HistoryQuery, pageOf, type Page } from './rows.js';
import { rowRecords, rowsTable } from './tables.js';

export interface History extends Stamped, Page, Pick<Legend, 'pools'> {
  /** Whose it is, unless it is the campaign's. */
  readonly character?: string;
  readonly name?: string;
  /** What its charts measure time in. Only a character's whole history, oldest first, has charts. */
  readonly chartedBy?: Axis;
}

export const nameOf = (ledger: Ledger, character: string): string =>
  ledger.timeline(character).end().character?.name ?? character;

export const history = report({
  name: 'history',
  summary: 'What happened to a character or the campaign, with running balances',
  query: HistoryQuery,
  subjects: ['character'],
  *make(ledger, query, role): Task<History> {
    const { character, seq, order, ...narrowing } = query;
    const isWhole = order !== 'newest' && Object.values(narrowing).every((value) => value === undefined);
    const page = yield* pageOf(ledger, query, role);
    return {
      stamp: stampOf(ledger),
      character,
      name: character && nameOf(ledger, character),
      chartedBy: character && isWhole ? axisOf(ledger) : undefined,
      pools: legendOf(ledger, character).pools,
      ...page,
    };
  },
  document: ({ stamp, name, chartedBy, pools, rows, next }) => ({
    title: name ? `History of ${name}` : 'History',
    blocks: [
      ...(chartedBy ? [charts(...chartsOf(seriesFrom(rows, pools, stamp.today, chartedBy)))] : []),
      orElse(rowsTable(rows, pools, !name), 'No entry matches.'),
      ...when(next, paragraph(`There is more: the next page's cursor is ${next}.`, 'muted')),
    ],
    records: () => [rowRecords(rows, pools)],
  }),
});
