// Adventurers League Log's export: two rows for the character, two headers, then log rows mixed with items.
import { Unreadable } from '../errors.js';
import { textIn, type Cell, type Grid, type Row } from '../files/grid.js';
import type { Reading } from '../log.js';
import { keyOf } from '../names.js';
import { poolEnsured } from '../pools.js';
import { isBlank } from '../tables/amounts.js';
import type { Column, Table } from '../tables/columns.js';
import type { Meaning } from '../tables/meanings.js';

const POOLS = { xp_gained: 'xp', gp_gained: 'gold', downtime_gained: 'downtime', renown_gained: 'renown' };

const columnOf = (row: Row | undefined, header: string): number =>
  row?.cells.findIndex((cell) => keyOf(String(cell)) === keyOf(header)) ?? -1;

const headedBy = ({ rows }: Grid, header: string): Row | undefined =>
  rows.slice(0, 20).find((row) => columnOf(row, header) >= 0);

export const isLeague = (grid: Grid): boolean =>
  Boolean(headedBy(grid, 'class_and_levels') && headedBy(grid, 'adventure_title'));

/** Reads a row's cell by its name in a header. */
function under(header: Row | undefined): (row: Row, name: string) => string {
  const columns = new Map<string, number>();
  return (row, name) => {
    if (!columns.has(name)) columns.set(name, columnOf(header, name));
    return textIn(row, columns.get(name));
  };
}

/** The export as a plain table, with a row per event. */
export function leagueTable(reading: Reading, grid: Grid): Table {
  const [person, header, items] = ['class_and_levels', 'adventure_title', 'rarity'].map((name) => headedBy(grid, name));
  const [inLog, inItem] = [under(header), under(items)];
  const described = grid.rows[grid.rows.indexOf(person!) + 1]!;
  const name = reading.options.character ?? (described === header ? '' : under(person)(described, 'name'));
  const spot = { row: described.number, column: 'name' };
  if (!name)
    throw new Unreadable('The export names no character. Say whose it is with --character.', spot, 'character');
  reading.names.idOf(name, spot);

  const logged = grid.rows.filter((row) => row.number > header!.number && row !== items);
  const kindOf = (row: Row): string => keyOf(inLog(row, 'type'));
  const isItem = (row: Row): boolean => kindOf(row).endsWith('magicitem');
  const amounts = Object.entries(POOLS)
    .filter(([column]) => logged.some((row) => !isItem(row) && !/^(0([.,]0+)?)?$/.test(inLog(row, column))))
    .map(([column, word]) => ({ column, word, pool: poolEnsured(reading, word) }));
  const [kept, noted] = [amounts.filter(({ pool }) => pool), amounts.filter(({ pool }) => !pool)];
  for (const { word } of noted)
    reading.remarks.add(`This campaign has no pool for ${word}, which goes into the notes.`);

  const rows: { number: number; cells: Cell[]; lines: string[] }[] = [];
  for (const row of logged) {
    if (isItem(row)) {
      const rarity = inItem(row, 'rarity');
      const verb = kindOf(row).startsWith('traded') ? 'Traded magic item' : 'Magic item';
      if (rows.length === 0) rows.push({ number: row.number, cells: ['', name], lines: [] });
      const told = [
        `${verb}: ${inItem(row, 'name')}${rarity && ` (${rarity.replaceAll('_', ' ')})`}`,
        inItem(row, 'notes'),
      ];
      rows.at(-1)!.lines.push(told.filter(Boolean).join('. '));
      continue;
    }
    const others = noted
      .filter(({ column }) => !isBlank(inLog(row, column)))
      .map(({ column, word }) => `${word}: ${inLog(row, column)}`);
    const isTotal = /^totals?$/.test(kindOf(row));
    rows.push({
      number: row.number,
      lines: [[inLog(row, 'adventure_title'), inLog(row, 'notes')].filter(Boolean).join(': '), ...others],
      cells: [
        inLog(row, 'date_played') || inLog(row, 'date_dmed'),
        isTotal ? 'Total' : name,
        inLog(row, 'session_num'),
        ...kept.map(({ column }) => row.cells[columnOf(header, column)] ?? ''),
      ],
    });
  }

  const meanings: [string, Meaning][] = [
    ['notes', 'note'],
    ['date_played', 'real-date'],
    ['name', 'character'],
    ['session_num', 'session'],
    ...kept.map(({ column, pool }): [string, Meaning] => [column, { pool }]),
  ];
  reading.layout.form = 'league';
  return {
    delimiter: grid.delimiter,
    columns: meanings.map(([text, meaning], index): Column => ({ index, header: text, meaning, rank: 0 })),
    rows: rows.map(({ number, cells, lines }) => ({ number, cells: [lines.filter(Boolean).join('\n'), ...cells] })),
  };
}
