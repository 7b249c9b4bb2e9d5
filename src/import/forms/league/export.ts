// Adventurers League Log's export: two rows for the character, two headers, then log rows mixed with items.
import { TabAccount } from '../../account.js';
import type { Spot } from '../../errors.js';
import { textIn, type Grid, type Row } from '../../files/grid.js';
import { keyOf } from '../../names.js';

/** The columns of amounts, and the words for their pools. */
export const AMOUNTS = { xp_gained: 'xp', gp_gained: 'gold', downtime_gained: 'downtime', renown_gained: 'renown' };

const RECORDED = {
  Kind: ['type'],
  Date: ['date_played', 'date_dmed'],
  Note: ['adventure_title', 'notes', 'location_played', 'dm_name'],
};

const LEFT_OUT = {
  session_num: 'The part of an adventure, and no game session',
  session_length_hours: 'Hours are no amount',
  player_level: 'A level is no amount',
  num_secret_missions: 'A count of missions is no amount',
  dm_dci_number: "A DM's number is no amount",
  campaign_id: "The site's number for a campaign",
};

/** One of the stacked tables. */
export class Header {
  private readonly columns: Map<string, number>;

  constructor(
    readonly row: Row | undefined,
    private readonly sheet?: string,
  ) {
    this.columns = new Map(row?.cells.map((cell, index) => [keyOf(String(cell)), index]));
  }

  indexOf(name: string): number {
    return this.columns.get(name.replaceAll('_', '')) ?? -1;
  }

  text(row: Row, name: string): string {
    return textIn(row, this.indexOf(name));
  }

  spot({ number }: Row, column: string): Spot & { row: number } {
    return { sheet: this.sheet, row: number, column, index: this.indexOf(column) };
  }
}

/** A row of the log, and the rows of magic items under it. */
export interface Logged {
  readonly row: Row;
  readonly items: Row[];
}

export interface LeagueExport {
  readonly headers: Readonly<Record<'person' | 'log' | 'item', Header>>;
  /** The row that describes the character. */
  readonly person?: Row;
  readonly logged: readonly Logged[];
  readonly totals: readonly Row[];
}

const headerWith = ({ rows, sheet }: Grid, name: string): Header =>
  rows
    .slice(0, 20)
    .map((row) => new Header(row, sheet))
    .find((header) => header.indexOf(name) >= 0) ?? new Header(undefined);

export const isLeague = (grid: Grid): boolean =>
  Boolean(headerWith(grid, 'class_and_levels').row && headerWith(grid, 'adventure_title').row);

export function exportIn(grid: Grid): LeagueExport {
  const [person, log, item] = [
    headerWith(grid, 'class_and_levels'),
    headerWith(grid, 'adventure_title'),
    headerWith(grid, 'rarity'),
  ];
  const logged: Logged[] = [];
  const totals: Row[] = [];
  for (const row of grid.rows.filter((each) => each.number > log.row!.number && each !== item.row)) {
    const kind = keyOf(log.text(row, 'type'));
    if (/^totals?$/.test(kind)) totals.push(row);
    else if (!kind.endsWith('magicitem')) logged.push({ row, items: [] });
    else if (logged.length > 0) logged.at(-1)!.items.push(row);
    else logged.push({ row: { number: row.number, cells: [] }, items: [row] });
  }
  const described = grid.rows[grid.rows.indexOf(person.row!) + 1];
  return { headers: { person, log, item }, person: described === log.row ? undefined : described, logged, totals };
}

/** The site writes a row for an item's form that was left empty. */
export const isEmptyItem = (header: Header, row: Row): boolean =>
  !header.text(row, 'name') && !header.text(row, 'notes');

/** What becomes of each cell. */
export function accountOf(grid: Grid, { headers, person, logged, totals }: LeagueExport): TabAccount {
  const { log } = headers;
  const tab = new TabAccount(grid);
  const describe = (header: string, label: string, why?: string): void => {
    const index = log.indexOf(header);
    if (index < 0) return;
    tab.columns.push({ index, header, meaning: why ? 'ignore' : label.toLowerCase(), label, meanings: [] });
    tab.markColumn(index, why ? 'left-out' : 'recorded', why);
  };
  for (const [label, columns] of Object.entries(RECORDED)) for (const header of columns) describe(header, label);
  for (const [header, word] of Object.entries(AMOUNTS)) describe(header, word);
  for (const [header, why] of Object.entries(LEFT_OUT)) describe(header, 'Left out', why);
  tab.explain(() => ({ fate: 'left-out', why: 'The site does not write this column' }));
  for (const row of grid.rows)
    if (row.number <= log.row!.number || row === headers.item.row) tab.markRow(row.number, 'heading');
  for (const item of logged.flatMap(({ items }) => items)) {
    if (isEmptyItem(headers.item, item)) tab.markRow(item.number, 'left-out', 'It names no item');
    else tab.markRow(item.number, 'recorded', 'It joins the note');
  }
  for (const { number } of totals) tab.markRow(number, 'checked', 'The sum of the rows');
  if (person) {
    tab.markRow(person.number, 'left-out', 'It describes the character');
    tab.markCell(person.number, headers.person.indexOf('name'), 'recorded');
  }
  return tab;
}
