import { figure, listed } from '../../common/words.js';
import { table, when, type Cell, type ColumnOf, type Phrase, type Table } from '../document.js';
import { labelOf } from '../sheets/levels.js';
import type { Legend } from '../sheets/readings.js';
import { isOutOfGame } from './kinds.js';
import type { Amounts, Row, Signature } from './row.js';
import { daysOf, priced } from './sentences.js';

type Pools = Legend['pools'];

const MOST_BALANCES = 4;

export const notesOf = (signature: Signature | undefined): string[] => [
  ...when(signature?.note, `"${signature?.note}"`),
  ...when(signature?.gmNote, `GM only: "${signature?.gmNote}"`),
];

/** "Ada, 2026-01-31". */
export const byline = ({ actor, recordedAt }: Signature): string => `${actor}, ${recordedAt.slice(0, 10)}`;

/** How a row differs from a plain entry that still stands as it was written. */
function remarksOn(row: Row, pools: Pools): string[] {
  const { struckBy, amendedBy, overridden, movedThen, findings, recorded } = row;
  const price = (amounts: Amounts): string => listed(priced(amounts, pools)) || 'nothing';
  const remarks = findings.map(
    ({ message, waivedBy }) => `${waivedBy ? `Waived by entry ${waivedBy}` : 'Finding'}: ${message}`,
  );
  if (movedThen && !struckBy) remarks.unshift(`Repriced: ${price(movedThen)} then, ${price(row.moved)} now`);
  if (overridden) remarks.unshift(`The GM overrode ${listed(overridden)}`);
  if (recorded?.approvedBy) remarks.unshift(`Approved by ${recorded.approvedBy}`);
  if (amendedBy) remarks.unshift(`As amended by entry ${amendedBy}`);
  if (struckBy)
    remarks.unshift([`Struck by entry ${struckBy.seq} (${struckBy.actor})`, ...notesOf(struckBy)].join(' '));
  return remarks;
}

function phraseFor(row: Row, pools: Pools): Phrase {
  const asides = [...notesOf(row.recorded), ...remarksOn(row, pools)];
  if (row.standing !== 'live') return { text: `[${row.standing}] ${row.sentence}`, tone: 'struck', asides };
  const isOpen = row.findings.some(({ waivedBy }) => !waivedBy);
  return { text: row.sentence, tone: isOpen ? 'warning' : row.seq && !isOutOfGame(row) ? undefined : 'muted', asides };
}

export function entriesIn({ entries }: Pick<Row, 'entries'>): string {
  const [first, last] = [entries[0], entries.at(-1)];
  if (entries.length < 2) return String(first ?? '');
  return last! - first! === entries.length - 1 ? `${first}-${last}` : `${first} +${entries.length - 1}`;
}

/** A balance is quiet where it has not moved, so that the eye finds the rows that moved it. */
function balanceIn({ balances, moved }: Row, pool: string): Cell | undefined {
  const balance = balances?.[pool];
  if (balance === undefined || (balance >= 0 && moved[pool])) return balance;
  return { text: figure(balance), tone: balance < 0 ? 'alarm' : 'muted' };
}

/** For reading. A page has room for only so many pools, so it shows those that move most often. */
export function rowsTable(rows: readonly Row[], pools: Pools, named: boolean, title?: string): Table {
  const uses = Object.keys(pools).map((pool) => ({ pool, count: rows.filter(({ moved }) => moved[pool]).length }));
  const busiest = uses.toSorted((a, b) => b.count - a.count).slice(0, MOST_BALANCES);
  const balances = uses
    .filter((use) => busiest.includes(use) && rows.some((row) => use.count > 0 || row.balances?.[use.pool]))
    .map(({ pool }): ColumnOf<Row> => [pools[pool]!.name, (row) => balanceIn(row, pool), 'number']);
  return table(
    rows,
    [
      ['Entry', (row) => ({ text: entriesIn(row), tone: 'muted' }), 'number'],
      ['Day', daysOf, 'number'],
      ...when<ColumnOf<Row>>(rows[0]?.gameDate, ['Date', ({ gameDate }) => gameDate]),
      ...when<ColumnOf<Row>>(named, ['Who', ({ name }) => name]),
      ['What happened', (row) => phraseFor(row, pools), 'prose'],
      ...balances,
      ['Recorded', ({ recorded }) => recorded && { text: byline(recorded), tone: 'muted' }, 'minor'],
    ],
    title,
  );
}

export const movementColumns = <Item extends Pick<Row, 'moved'>>(pools: Pools): ColumnOf<Item>[] =>
  Object.entries(pools).map(([pool, { name }]) => [`${name} change`, ({ moved }) => moved[pool]]);

/** For a spreadsheet. A pool's changes add up to its balance. */
export const rowRecords = (rows: readonly Row[], pools: Pools): Table =>
  table(
    rows,
    [
      ['Entry', ({ seq }) => seq],
      ['Day', ({ day }) => day],
      ['Last day', ({ lastDay }) => lastDay],
      ...when<ColumnOf<Row>>(rows[0]?.gameDate, ['Game date', ({ gameDate }) => gameDate]),
      ['Session', ({ session }) => session],
      ['Date', ({ date }) => date, 'date'],
      ['Character', ({ name }) => name],
      ['Type', ({ type }) => type],
      ['What happened', ({ sentence }) => sentence, 'prose'],
      ...Object.entries(pools).flatMap(([pool, { name }]): ColumnOf<Row>[] => [
        [`${name} change`, ({ moved }) => moved[pool]],
        [`${name} balance`, ({ balances }) => balances?.[pool]],
      ]),
      [
        'Levels',
        ({ levels }) =>
          levels.map((level) => `${labelOf(level)} ${level.afterName ?? level.after ?? 'lost'}`).join('; ') || null,
      ],
      ['Standing', ({ standing }) => standing],
      ['Remarks', (row) => remarksOn(row, pools).join('; ') || null, 'prose'],
      ['Note', ({ recorded }) => recorded?.note, 'prose'],
      ...when<ColumnOf<Row>>(
        rows.some(({ recorded }) => recorded?.gmNote),
        ['GM note', ({ recorded }) => recorded?.gmNote, 'prose'],
      ),
      ['Recorded by', ({ recorded }) => recorded?.actor],
      ['Recorded at', ({ recorded }) => recorded?.recordedAt, 'time'],
    ],
    'History',
  );
