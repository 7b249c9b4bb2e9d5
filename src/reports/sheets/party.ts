import type { Task } from '../../common/task.js';
import { counted, listed } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import { ledgerAt, Point } from '../../ledger/point.js';
import { replaying } from '../../pacing/replaying.js';
import { orElse, paragraph, table, when, type Block, type ColumnOf, type Table } from '../document.js';
import { report, stampOf, type Stamp, type Stamped } from '../report.js';
import { asCell, legendOf, read, type Legend } from './readings.js';
import { columnFor, memberOf, type PartyMember } from './sheet.js';

export interface Party extends Stamped, Legend {
  readonly members: readonly PartyMember[];
}

export function partyOf(ledger: Ledger, day?: number): Party {
  const sheets = ledger.characterIds().flatMap((character) => ledger.sheet(character, day) ?? []);
  return { stamp: stampOf(ledger), members: sheets.map((sheet) => memberOf(ledger, sheet)), ...legendOf(ledger) };
}

export const todayIn = ({ today, date }: Stamp): string => `Today is day ${today}${date ? ` (${date})` : ''}`;

const NAMED: readonly ColumnOf<PartyMember>[] = [
  ['Character', ({ sheet }) => sheet.name],
  ['Id', ({ sheet }) => sheet.id],
  ['Status', ({ sheet }) => ({ text: sheet.status, tone: sheet.status === 'dead' ? 'alarm' : undefined })],
  ['Day', ({ sheet }) => sheet.day, 'ordinal'],
];

export function partyBlocks({ members, layout }: Party): Block[] {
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
  *make(ledger, point): Task<Party> {
    return partyOf(yield* replaying(ledgerAt(ledger, point)), point.day);
  },
  document: (data) => ({
    title: data.stamp.campaign,
    subtitle: todayIn(data.stamp),
    blocks: partyBlocks(data),
    records: () => [partyRecords(data)],
  }),
});
