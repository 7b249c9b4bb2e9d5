import { sum } from '../../common/amounts.js';
import type { Task } from '../../common/task.js';
import { counted, listed } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import { ledgerAt, Point } from '../../ledger/point.js';
import { earned, type Sheet } from '../../ledger/system/character.js';
import { fundsIn, type Fund } from '../../ledger/table/funds.js';
import { replaying } from '../../pacing/replaying.js';
import { orElse, paragraph, table, when, type Block, type ColumnOf, type Table } from '../document.js';
import { report, stampOf, type Stamp, type Stamped } from '../report.js';
import { asCell, legendOf, read, type Legend } from './readings.js';
import { columnFor, memberOf, type PartyMember } from './sheet.js';

export interface Spread {
  readonly lowest: number;
  readonly average: number;
  readonly highest: number;
}

export interface Party extends Stamped, Legend {
  readonly members: readonly PartyMember[];
  readonly funds: readonly Fund[];
}

export interface PartyReport extends Party {
  /**
   * By pool: all that the characters in play were ever granted, with their starting values, for a late joiner to start
   * with. A pool in which none of them has earned is left out.
   */
  readonly earnings: Readonly<Record<string, Spread>>;
  /** Where sheets are private, those whose sheets the reader may not see. */
  readonly others: readonly Pick<Sheet, 'id' | 'name' | 'status'>[];
}

export function partyOf(ledger: Ledger, day?: number): Party {
  const sheets = ledger.characterIds().flatMap((character) => ledger.sheet(character, day) ?? []);
  const members = sheets.map((sheet) => memberOf(ledger, sheet));
  return { stamp: stampOf(ledger), members, funds: fundsIn(ledger, day), ...legendOf(ledger) };
}

function earningsOf(ledger: Ledger, { members, pools }: Party, day?: number): PartyReport['earnings'] {
  const inPlay = members
    .filter(({ sheet }) => sheet.status === 'active' || sheet.status === 'away')
    .map(({ sheet }) => ledger.character(sheet.id, day)!);
  return Object.fromEntries(
    Object.entries(pools).flatMap(([pool, { decimals }]) => {
      const amounts = inPlay.map((character) => earned(character, pool));
      if (!amounts.some(Boolean)) return [];
      const average = Number((sum(amounts) / amounts.length).toFixed(decimals));
      return [[pool, { lowest: Math.min(...amounts), average, highest: Math.max(...amounts) }]];
    }),
  );
}

export const todayIn = ({ today, date }: Stamp): string => `Today is day ${today}${date ? ` (${date})` : ''}`;

const NAMED: readonly ColumnOf<PartyMember>[] = [
  ['Character', ({ sheet }) => sheet.name],
  ['Id', ({ sheet }) => sheet.id],
  ['Status', ({ sheet }) => ({ text: sheet.status, tone: sheet.status === 'dead' ? 'alarm' : undefined })],
  ['Day', ({ sheet }) => sheet.day, 'ordinal'],
];

export const fundsTable = (funds: readonly Fund[], title?: string): Table =>
  table(
    funds,
    [
      ['Fund', ({ name }) => name],
      ['Id', ({ id }) => id],
      ['Balance', ({ balance }) => balance, 'number'],
    ],
    title,
  );

export function partyBlocks({ members, funds, layout }: Party): Block[] {
  const columns: ColumnOf<PartyMember>[] = [
    ...NAMED,

    ...layout.headline.map((figure) => columnFor(figure, members, ({ sheet }) => sheet)),
    ...when<ColumnOf<PartyMember>>(
      members.some(({ findings }) => findings),
      ['Findings', ({ findings }) => findings || null, 'number'],
    ),
  ];
  const leads = members
    .filter(({ ahead }) => ahead)
    .map(({ sheet, ahead }) => `${sheet.name} by ${counted(ahead, 'day')}`);
  return [
    orElse(table(members, columns), 'There are no characters yet.'),
    ...when(leads.length, paragraph(`Ahead of the party: ${listed(leads)}.`, 'warning')),
    ...when(funds.length, fundsTable(funds)),
  ];
}

export const partyRecords = ({ members, layout }: Party): Table =>
  table(
    members,
    [
      ...NAMED,
      ['Days ahead', ({ ahead }) => ahead],
      ...layout.headline.map(({ label, path }): ColumnOf<PartyMember> => [
        label,
        ({ sheet }) => asCell(read(sheet, path)),
      ]),
      ['Findings', ({ findings }) => findings],
    ],
    'Party',
  );

export const party = report({
  name: 'party',
  summary: 'Every character at a glance, and who is ahead of the party',
  query: Point,
  *make(ledger, point): Task<PartyReport> {
    const then = yield* replaying(ledgerAt(ledger, point));
    const data = partyOf(then, point.day);
    return { ...data, earnings: earningsOf(then, data, point.day), others: ledger.hiddenCharacters() };
  },
  document: (data) => ({
    title: data.stamp.campaign,
    subtitle: todayIn(data.stamp),
    blocks: partyBlocks(data),
    records: () => [partyRecords(data), ...when(data.funds.length, fundsTable(data.funds, 'Funds'))],
  }),
});
