import { listed } from '../../common/words.js';
import { quoted, Unreadable, type Spot } from '../errors.js';
import { filledIn, letterOf, textIn, type Grid, type Row } from '../files/grid.js';
import type { Reading } from '../log.js';
import { tidied } from '../names.js';
import { defaultPool, isPurseWord, noPool, poolNamed, poolsOf } from '../pools.js';
import { isAmount, isBlank } from './amounts.js';
import { headerOf, mappedIn } from './header.js';
import { isAside, pointsOf, roleOf, spelledMeaning, type Meaning, type Points, type Role } from './meanings.js';

export interface Column {
  readonly index: number;
  readonly header: string;
  meaning: Meaning;
  /** Of the columns that could fill one role, the lowest rank does. One set by hand is below 0. */
  readonly rank: number;
}

export type AmountColumn = Column & { readonly meaning: Points };

/** Rows under columns whose meanings are settled. */
export interface Table extends Grid {
  readonly columns: readonly Column[];
}

export const holdsAmounts = (column: Column): column is AmountColumn => typeof column.meaning === 'object';

export const columnFor = ({ columns }: Pick<Table, 'columns'>, role: Role): Column | undefined =>
  columns.find(({ meaning }) => meaning === role);

export const spotOf = (row: Row, { header, index }: Column): Spot & { row: number } => ({
  row: row.number,
  column: header || letterOf(index),
});

const hasAmounts = (rows: readonly Row[], { index }: Column): boolean =>
  rows.some(({ cells }) => !isBlank(cells[index]) && isAmount(cells[index]!));

/** One column for each role but the note, and none for a role that needs a missing one. */
function keepBest(columns: readonly Column[]): void {
  const taken = new Set<Meaning>();
  for (const column of columns.toSorted((a, b) => a.rank - b.rank)) {
    if (taken.has(column.meaning) && column.meaning !== 'note') column.meaning = 'ignore';
    taken.add(column.meaning);
  }
  const hasOpenPool = columns.some((column) => holdsAmounts(column) && !column.meaning.pool);
  for (const column of columns) {
    if ((column.meaning === 'level' && !taken.has('skill')) || (column.meaning === 'pool' && !hasOpenPool))
      column.meaning = 'ignore';
  }
}

/** "Ada", or "Ada gold", "Ada (gp)" and "XP Ada". */
function ownedBy(reading: Reading, header: string): Points {
  if (reading.names.knows(header)) return { of: header };
  for (const pattern of [/^(?<of>.+?)(?:['’]s)?[ _:(-]+(?<word>\p{L}+)\)?$/u, /^(?<word>\p{L}+)[ _:-]+(?<of>.+)$/u]) {
    const { of, word = '' } = pattern.exec(header)?.groups ?? {};
    const pool = poolNamed(reading, word) ?? (isPurseWord(word) ? word : undefined);
    if (pool) return { of, pool };
  }
  return { of: header };
}

/** With no column of characters, each unknown column of numbers is a character's. */
function findCharacters(reading: Reading, unknown: readonly Column[], rows: readonly Row[]): void {
  const { names } = reading;
  const named = unknown.filter(({ header }) => header && header.length <= 200);
  const theirs = named.filter(
    (column) => names.knows(column.header) || (!isAside(column.header) && hasAmounts(rows, column)),
  );
  const hasText = (column: Column): boolean =>
    !theirs.includes(column) && rows.some((row) => textIn(row, column.index));
  // "Figur, Punkte" is a row per event under headers that are not known, and no log of someone called Punkte.
  if (theirs.length === 1 && !names.knows(theirs[0]!.header) && named.some(hasText)) return;
  for (const column of theirs) column.meaning = { pool: defaultPool(reading), ...ownedBy(reading, column.header) };
}

function guessed(reading: Reading, header: Row, rows: readonly Row[]): Column[] {
  const mapped = mappedIn(reading, header);
  const columns = header.cells.map((_, index): Column => {
    const text = tidied(textIn(header, index));
    const known = roleOf(text);
    const meaning = mapped.get(index) ?? known?.role ?? pointsOf(reading, text) ?? 'ignore';
    return { index, header: text, meaning, rank: mapped.has(index) ? -1 : (known?.rank ?? 0) };
  });
  const unknown = columns.filter(({ meaning, rank }) => meaning === 'ignore' && rank >= 0);
  keepBest(columns);
  const isLong = columnFor({ columns }, 'character') ?? reading.options.character;
  if (!isLong && !columns.some((column) => holdsAmounts(column) && !column.meaning.of))
    findCharacters(reading, unknown, rows);
  return columns;
}

/** Why the columns make no log, if they do not. */
function lackIn(reading: Reading, columns: readonly Column[]): string | undefined {
  const amounts = columns.filter(holdsAmounts);
  const hasWho = Boolean(columnFor({ columns }, 'character') ?? reading.options.character);
  if (!hasWho && (amounts.length === 0 || amounts.some(({ meaning }) => !meaning.of)))
    return 'No column names the character. Say which does with --map HEADER=character, or whose log it is with --character.';
  if (amounts.length === 0 && !columnFor({ columns }, 'skill'))
    return `No column holds amounts. Say which does, as in --map HEADER=${[...poolsOf(reading).keys()][0] ?? 'xp'}.`;
  return undefined;
}

/** Errors in columns of amounts that were not set by hand. */
function checkAmounts(reading: Reading, header: Row, columns: readonly Column[], rows: readonly Row[]): void {
  const amounts = columns.filter(holdsAmounts).filter(({ rank }) => rank >= 0);
  const seen = new Map<string, Column>();
  const hasNamedPool = amounts.some(({ meaning }) => meaning.pool && !meaning.of) && !columnFor({ columns }, 'pool');
  for (const column of amounts) {
    const { pool, of } = column.meaning;
    const spelled = spelledMeaning(reading, column.meaning);
    const twin = seen.get(spelled);
    seen.set(spelled, column);
    const cause =
      (pool && !poolNamed(reading, pool) && noPool(reading, pool)) ||
      (twin && `The column ${quoted(twin.header)} holds the same.`) ||
      (!pool && !of && hasNamedPool && !reading.options.pool && 'The header names no pool.');
    if (!cause) continue;
    (column as Column).meaning = 'ignore';
    if (!hasAmounts(rows, column)) continue;
    const advice = `Say what it holds with --map ${letterOf(column.index)}=POOL, or leave it out with =ignore.`;
    reading.errors.add(spotOf(header, column), `${cause} ${advice}`, 'map');
  }
}

function checkAbove(reading: Reading, grid: Grid, header: Row, columns: readonly Column[]): void {
  const width = Math.max(3, filledIn(header).length - 1);
  for (const row of grid.rows.slice(0, grid.rows.indexOf(header))) {
    if (filledIn(row).length < width || !columns.some((column) => holdsAmounts(column) && hasAmounts([row], column)))
      continue;
    reading.errors.add(
      { row: row.number },
      `This looks like a row of the log, but the header is below it, in row ${header.number}.`,
    );
  }
}

/** Finds the header, and settles what each column holds. */
export function tableIn(reading: Reading, grid: Grid): Table {
  const { row: header, score } = headerOf(reading, grid);
  if (!header) throw new Unreadable('The file is empty.');
  const isHeadless = score < 1 && filledIn(header).some(isAmount);
  const repeats = (row: Row): boolean => row.cells.every((cell, index) => cell === (header.cells[index] ?? ''));
  const rows = grid.rows.filter((row) =>
    isHeadless ? row.number >= header.number : row.number > header.number && !repeats(row),
  );
  if (rows.length === 0) throw new Unreadable('The file has no rows below its header.');
  const columns = guessed(reading, isHeadless ? { ...header, cells: header.cells.map(() => '') } : header, rows);
  checkAmounts(reading, header, columns, rows);

  reading.layout.columns = columns.map(({ index, header: text, meaning }) => ({
    header: text,
    meaning: spelledMeaning(reading, meaning),
    samples: rows
      .slice(0, 50)
      .flatMap((row) => textIn(row, index).slice(0, 60) || [])
      .slice(0, 3),
  }));
  const lack = lackIn(reading, columns);
  const headless = 'The table has no header. Add one, or say what each column holds, as in --map A=character,B=xp.';
  if (lack)
    throw new Unreadable(
      isHeadless ? headless : lack,
      { row: header.number },
      lack.includes('--character') ? 'character' : 'map',
    );
  checkAbove(reading, grid, header, columns);

  const unread = columns.filter(
    (column) => column.meaning === 'ignore' && column.rank >= 0 && hasAmounts(rows, column),
  );
  if (unread.length > 0) {
    const names = listed(unread.map(({ header: text, index }) => text || letterOf(index)));
    reading.remarks.add(`The numbers under ${names} are not read. If they should be, say what they are with --map.`);
  }
  return { ...grid, rows, columns };
}
