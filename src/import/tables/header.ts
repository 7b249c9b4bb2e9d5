import { quoted, Unreadable } from '../errors.js';
import { filledIn, letterOf, textIn, type Cell, type Grid, type Row } from '../files/grid.js';
import type { Reading } from '../log.js';
import { keyOf } from '../names.js';
import { poolsOf } from '../pools.js';
import { isAmount } from './amounts.js';
import { meaningFrom, MEANINGS, pointsOf, roleOf, type Meaning } from './meanings.js';

/** The header is looked for among this many rows. */
const TOP = 50;

/** Each `HEADER=MEANING` of the `map` option. One value may list several, with commas between. */
const pairsIn = ({ options }: Reading): string[][] =>
  (options.map ?? [])
    .flatMap((text) => (text.split('=').length > 2 && text.includes(',') ? text.split(',') : text))
    .map((pair) => (/^(.*)=(.*)$/s.exec(pair) ?? ['', pair]).slice(1).map((side) => side.trim()));

/** How much a row looks like a header: the number of its cells that name a column. */
export function headings(reading: Reading, cells: readonly Cell[]): number {
  const mapped = new Set(pairsIn(reading).flat().map(keyOf));
  const names = cells.map((cell) => String(cell).trim().replace(/^"|"$/g, '')).filter((name) => keyOf(name));
  const known = names.filter((name) => mapped.has(keyOf(name)) || roleOf(name) || pointsOf(reading, name));
  if (names.some((name) => /\d/.test(name) && isAmount(name)) && known.length < 2) return 0;
  const distinct = new Set(known.map(keyOf)).size;
  return distinct + names.filter((name) => reading.names.knows(name)).length / cells.length;
}

interface Candidate {
  readonly row?: Row;
  readonly score: number;
}

/** The likeliest header, or else the first of the fullest rows. */
export function headerOf(reading: Reading, { rows }: Grid): Candidate {
  const top = rows.slice(0, TOP);
  const width = Math.max(...top.map((row) => filledIn(row).length));
  const scored = top.map((row) => ({
    row,
    score: filledIn(row).length < Math.min(width, 2) ? 0 : headings(reading, row.cells),
  }));
  const best = scored.reduce<Candidate>((a, b) => (b.score > a.score ? b : a), { row: top[0], score: 0 });
  const isFull = (row: Row): boolean => filledIn(row).length >= Math.min(width, Math.max(2, width - 1));
  return best.score >= 1 ? best : { row: top.find(isFull), score: best.score };
}

/** A column is named by its header, its letter, or `#` and its number. */
function columnNamed(header: Row, name: string): number {
  const headed = header.cells.findIndex((_, column) => keyOf(name) && keyOf(textIn(header, column)) === keyOf(name));
  const placed = header.cells.findIndex((_, column) => [`#${column + 1}`, letterOf(column)].includes(name));
  return headed < 0 || name.startsWith('#') ? placed : headed;
}

/** The meanings that the GM set by hand, by column. */
export function mappedIn(reading: Reading, header: Row): Map<number, Meaning> {
  const mapped = new Map<number, Meaning>();
  for (const [left = '', right] of pairsIn(reading)) {
    const refuse = (cause: string): never => {
      throw new Unreadable(`--map ${cause}`, { row: header.number }, 'map');
    };
    if (right === undefined) return refuse(`${quoted(left)} must be HEADER=MEANING, such as Who=character.`);
    // MEANING=HEADER is as natural to type.
    const isTurned = columnNamed(header, right) >= 0 && (columnNamed(header, left) < 0 || !meaningFrom(reading, right));
    const [name, spelled] = isTurned ? [right, left] : [left, right];
    const column = columnNamed(header, name);
    if (column < 0) refuse(`names no column: ${quoted(name)}. The headers are ${filledIn(header).join(', ')}.`);
    const choices = [...MEANINGS, 'amount', ...poolsOf(reading).keys()].join(', ');
    mapped.set(column, meaningFrom(reading, spelled) ?? refuse(`${quoted(spelled)} is no meaning. Use ${choices}.`));
  }
  return mapped;
}
