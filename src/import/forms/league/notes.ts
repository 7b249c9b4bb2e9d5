import type { Row } from '../../files/grid.js';
import { isBlank } from '../../cells/amounts.js';
import { AMOUNTS, isEmptyItem, type Header, type LeagueExport, type Logged } from './export.js';

type Labels = Readonly<Record<string, string>>;

const ABOUT_ROW = { location_played: 'Location', dm_name: 'DM' };
const ABOUT_ITEM = { location_found: 'Found in', table: 'Table', table_result: 'Result' };

const joined = (parts: readonly string[], between: string): string => parts.filter(Boolean).join(between);

const labelled = (header: Header, row: Row, labels: Labels): string[] =>
  Object.entries(labels).flatMap(([column, label]) =>
    isBlank(header.text(row, column)) ? [] : `${label}: ${header.text(row, column)}`,
  );

function itemLine(header: Header, row: Row, details: readonly string[]): string {
  const rarity = header.text(row, 'rarity').replaceAll('_', ' ');
  const kind = /^traded/i.test(String(row.cells[0])) ? 'Traded magic item' : 'Magic item';
  const item = `${kind}: ${header.text(row, 'name')}${rarity && ` (${rarity})`}`;
  return joined([item, header.text(row, 'notes'), ...details], '. ');
}

/**
 * A row's whole note, and the short one that release 0.1.0 recorded, by which its entries are known.
 * @param poolless the columns of amounts that the campaign has no pool for
 */
export function notesOf(
  { headers: { log, item } }: LeagueExport,
  { row, items }: Logged,
  poolless: readonly string[],
): { note: string; short: string } {
  const words = Object.fromEntries(Object.entries(AMOUNTS).filter(([column]) => poolless.includes(column)));
  const story = [
    joined([log.text(row, 'adventure_title'), log.text(row, 'notes')], ': '),
    ...labelled(log, row, words),
  ];
  const text = (lines: string[]): string =>
    joined([...story, ...lines], '\n')
      .replace(/\r\n?/g, '\n')
      .normalize('NFC');
  const real = items.filter((each) => !isEmptyItem(item, each));
  return {
    note: text([
      ...real.map((each) => itemLine(item, each, labelled(item, each, ABOUT_ITEM))),
      labelled(log, row, ABOUT_ROW).join('. '),
    ]),
    short: text(items.map((each) => itemLine(item, each, []))),
  };
}
