import { dateOf } from '../../common/calendar.js';
import { characterId, Field, Optional } from '../../common/shape/index.js';
import { isTelling, shownRows, type Member } from '../../common/sheet-rows.js';
import type { Task } from '../../common/task.js';
import { capitalised, counted } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import { ledgerAt, Point, sheetAt } from '../../ledger/point.js';
import type { Sheet } from '../../ledger/system/character.js';
import type { Figure } from '../../ledger/system/figure.js';
import type { Layout, TableSection } from '../../ledger/system/layout.js';
import { replaying } from '../../pacing/replaying.js';
import {
  paragraph,
  table,
  when,
  type Block,
  type Cell,
  type ColumnOf,
  type Document,
  type Table,
} from '../document.js';
import { HandedRound, report, stampOf, type Stamped } from '../report.js';
import { ownRulesOf, type OwnRule } from '../rules/own-rules.js';
import {
  asCell,
  figuresOf,
  inPassing,
  isLong,
  legendOf,
  read,
  readingsOf,
  shown,
  type Legend,
  type Value,
} from './readings.js';

/** A sheet, with where its character stands in the party. */
export interface PartyMember {
  readonly sheet: Sheet;
  /** The sheet's day by the campaign's calendar, if it has one. */
  readonly date?: string;
  /** How many days training has taken the character past the party's today. */
  readonly ahead: number;
  readonly findings: number;
  readonly ownRules: readonly OwnRule[];
}

export interface SheetReport extends Stamped, PartyMember, Legend {}

export interface Sheets extends Stamped {
  /** Each with the layout of its own rules. */
  readonly sheets: readonly (PartyMember & Legend)[];
}

export function memberOf(ledger: Ledger, sheet: Sheet): PartyMember {
  const { today, calendar } = ledger.campaign;
  return {
    sheet,
    date: calendar && dateOf(calendar, sheet.day),
    ahead: Math.max(0, Math.min(sheet.day, ledger.clockOf(sheet.id)) - today),
    findings: ledger.findings([sheet.id]).length,
    ownRules: ownRulesOf(ledger, sheet.id),
  };
}

/** A column of one figure. In a column of marks, a "no" would only hide the "yes" beside it. */
export function columnFor<Item>(
  figure: Figure,
  items: readonly Item[],
  valuesOf: (item: Item) => unknown,
): ColumnOf<Item> {
  const value = (item: Item): Value => read(valuesOf(item), figure.path);
  const cell = (item: Item): Cell => {
    const text = value(item) === false ? '' : shown(valuesOf(item), figure);
    return text.startsWith('-') && !figure.signed ? { text, tone: 'alarm' } : text;
  };
  if (items.some((item) => typeof value(item) === 'number')) return [figure.label, cell, 'number'];
  return [figure.label, cell, items.some((item) => isLong(value(item))) ? 'prose' : undefined];
}

const LINES_TO_FILL = Array<Member>(6).fill({ id: '', key: '', path: '', name: '', values: {} });

function tableFor(sheet: object, section: TableSection, blank: boolean): Block[] {
  const figures = figuresOf(section);
  const members = shownRows(sheet, section);
  if (blank && members.length === 0 && figures.length > 0) members.push(...LINES_TO_FILL);
  if (members.length === 0) return [];
  if (figures.length === 0) return [paragraph(`${section.title}: ${members.map(({ name }) => name).join(', ')}`)];
  const columns = figures
    .filter((figure) => blank || isTelling(figure, members))
    .map((figure) => columnFor(figure, members, ({ values }) => values))
    .filter(([, cell]) => blank || members.some(cell));
  const total = section.total && shown(sheet, section.total);
  const title =
    total && total !== '0' ? `${section.title} (${total} ${inPassing(section.total.label)})` : section.title;
  return [table<Member>(members, [[title, ({ name }) => name], ...columns])];
}

/** What is empty is left out, unless the sheet is a `blank` to be filled in by hand. */
export const sheetBlocks = (sheet: object, { sections }: Layout, blank = false): Block[] =>
  sections.flatMap((section): Block[] => {
    if ('rows' in section) return tableFor(sheet, section, blank);
    const figures = section.figures
      .map((figure) => ({ label: figure.label, value: shown(sheet, figure) }))
      .filter(({ value }) => blank || value);
    return when(figures.length, { kind: 'figures', title: section.title, figures });
  });

const whereabouts = ({ sheet, date }: PartyMember): string =>
  `${sheet.status} on day ${sheet.day}${date ? ` (${date})` : ''}`;

export const memberBlocks = ({ sheet, ahead, findings, ownRules }: PartyMember, layout: Layout): Block[] => [
  ...when(ahead, paragraph(`${counted(ahead, 'day')} ahead of the party.`, 'warning')),
  ...when(findings, paragraph(`${counted(findings, 'finding')} to look at.`, 'warning')),
  ...sheetBlocks(sheet, layout),
  ...when(ownRules.length, table(ownRules, [[`Rules for ${sheet.name} alone`, ({ sentence }) => sentence, 'prose']])),
];

export function sheetRecords(sheets: readonly (Legend & { readonly sheet: Sheet })[]): Table {
  const readings = sheets.flatMap(({ sheet, ...legend }) =>
    Array.from(readingsOf(sheet, legend).values(), (reading) => ({ ...reading, name: sheet.name })),
  );
  return table(
    readings.filter(({ value }) => value !== null),
    [
      ['Character', ({ name }) => name],
      ['What', ({ label }) => label],
      ['Value', ({ value }) => asCell(value)],
      ['Path', ({ path }) => path],
    ],
    'Sheets',
  );
}

export class CharacterPoint extends Point {
  @Field(characterId(), 'The character') character!: string;
}

/** A sheet, with the ledger as it stood at its point. */
export function* lookUp(known: Ledger, character: string, point: Point): Task<{ ledger: Ledger; sheet: Sheet }> {
  const ledger = yield* replaying(ledgerAt(known, point), character);
  return { ledger, sheet: ledger.sheet(character, point.day) ?? sheetAt(known, character, point) };
}

@HandedRound
class SheetQuery extends Point {
  @Optional(characterId(), "Whose (default: everyone's, one to a printed page)") character?: string;
}

function* everySheet(known: Ledger, point: Point): Task<Sheets> {
  const ledger = yield* replaying(ledgerAt(known, point));
  const sheets = ledger.characterIds().flatMap((id) => ledger.sheet(id, point.day) ?? []);
  return {
    stamp: stampOf(ledger),
    sheets: sheets.map((each) => ({ ...memberOf(ledger, each), ...legendOf(ledger, each.id) })),
  };
}

const sheetDocument = (data: SheetReport): Document => ({
  title: data.sheet.name,
  subtitle: `${data.stamp.campaign}: ${whereabouts(data)}`,
  print: 'sheet',
  blocks: memberBlocks(data, data.layout),
  records: () => [sheetRecords([data])],
});

function sheetsDocument({ sheets }: Sheets): Document {
  const pages = sheets.map((member): Block => ({
    kind: 'section',
    title: member.sheet.name,
    print: 'sheet',
    blocks: [paragraph(capitalised(whereabouts(member)), 'muted'), ...memberBlocks(member, member.layout)],
  }));
  return {
    title: 'Sheets',
    blocks: pages.length > 0 ? pages : [paragraph('There are no characters yet.', 'muted')],
    records: () => [sheetRecords(sheets)],
  };
}

export const sheet = report({
  name: 'sheet',
  summary: "A character's sheet, or everyone's, now or at any point",
  query: SheetQuery,
  subjects: ['character'],
  *make(known, { character, ...point }): Task<SheetReport | Sheets> {
    if (character === undefined) return yield* everySheet(known, point);
    const { ledger, sheet: found } = yield* lookUp(known, character, point);
    return { stamp: stampOf(ledger), ...memberOf(ledger, found), ...legendOf(ledger, character) };
  },
  document: (data) => ('sheets' in data ? sheetsDocument(data) : sheetDocument(data)),
});
