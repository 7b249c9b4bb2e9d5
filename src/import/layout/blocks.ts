// Parts a grid into the tables that stand in it, side by side or one below another.
import { kindOf, profileOf } from '../cells/kinds.js';
import { phraseOf, says, saysPlainly } from '../cells/phrases.js';
import { textIn, type Cell, type Grid } from '../files/grid.js';
import type { Reading } from '../log.js';
import { headerIn, Shapes } from './header.js';
import { filledOf, type Block, type FullRow } from './table.js';

const MOST_BLOCKS = 200;

/** A merged cell counts for every row and column that it covers. */
function spread({ rows, merges = [] }: Grid): readonly FullRow[] {
  if (merges.length === 0) return rows;
  const full = new Map<number, { number: number; cells: Cell[]; copies?: Set<number> }>(
    rows.map(({ number, cells }) => [number, { number, cells: [...cells] }]),
  );
  for (const { top, bottom, left, right } of merges) {
    const cell = full.get(top)?.cells[left] ?? '';
    for (let number = top; cell !== '' && number <= bottom; number++) {
      const row = full.get(number);
      for (let index = left; row && index <= right; index++) {
        while (row.cells.length < index) row.cells.push('');
        row.cells[index] = cell;
        if (index > left) (row.copies ??= new Set()).add(index);
      }
    }
  }
  return [...full.values()];
}

const between = (rows: readonly FullRow[], from: number, to: number): FullRow[] =>
  rows
    .map((row) => ({ ...row, cells: row.cells.slice(0, to).map((cell, index) => (index < from ? '' : cell)) }))
    .filter((row) => filledOf(row).length > 0);

/** An empty column parts two tables if each has numbers, and the right one has its own names, dates or labels. */
function sideBySide(reading: Reading, rows: readonly FullRow[]): (readonly FullRow[])[] {
  const used: boolean[] = [];
  for (const row of rows) {
    const filled = filledOf(row);
    if (filled.length > 1) for (const index of filled) used[index] = true;
  }
  const hasNumbers = (index: number): boolean => profileOf(reading, rows, index).number > 0;
  const indexes = used.flatMap((_, index) => index);
  for (const start of indexes.filter((index, at) => at > 0 && !used[index - 1])) {
    const { kind, cells } = profileOf(reading, rows, start);
    const [left, right] = [between(rows, 0, start), between(rows, start, Infinity)];
    const isKey = (cell: Cell): boolean =>
      saysPlainly(phraseOf(reading, String(cell)), 'date', 'session', 'character', 'name', 'level') &&
      !says(phraseOf(reading, String(cell)), 'pool');
    const hasOwnKey = cells.slice(0, 2).some(isKey) && left.slice(0, 10).some((row) => row.cells.some(isKey));
    const lefts = new Set(left.map(({ number }) => number));
    const isAligned = right.every(({ number }) => lefts.has(number)) && right.length > left.length * 0.8;
    const isLabelled =
      kind === 'text' &&
      right.every(
        (row) =>
          row.cells[start] !== '' || filledOf(row).every((index) => kindOf(reading, row.cells[index]) !== 'number'),
      );
    if (!(
      hasOwnKey ||
      (isLabelled && (!isAligned || right[0]!.cells.some((cell) => kindOf(reading, cell) === 'number')))
    ))
      continue;
    const bothCount =
      indexes.some((index) => index < start && hasNumbers(index)) &&
      indexes.some((index) => index > start && hasNumbers(index));
    if (bothCount) return [left, ...sideBySide(reading, right)];
  }
  return [rows];
}

const repeats = (row: FullRow, header: FullRow): boolean =>
  row.cells.every((cell, index) => cell === (header.cells[index] ?? ''));

/** Whether a row of words heads a table of its own. */
function startsTable(shapes: Shapes, at: number): boolean {
  const row = shapes.rows[at]!;
  if (row.cells.some((cell) => typeof cell === 'number' || /^[-+]?\d/.test(cell)) || filledOf(row).length < 2)
    return false;
  const overNumbers = shapes
    .named(at)
    .filter((index) => shapes.kinds(at + 1)[index] === 'number' || shapes.kinds(at + 2)[index] === 'number');
  const isAmounts = (index: number): boolean =>
    says(
      phraseOf(shapes.reading, textIn(row, index)),
      'pool',
      'total',
      'balance',
      'amount',
      'gain',
      'spend',
      'session',
    );
  return (
    shapes.isAllWords(at) &&
    (overNumbers.some(isAmounts) ||
      (shapes.named(at).length > 0 &&
        row.number > (shapes.rows[at - 1]?.number ?? 0) + 1 &&
        filledOf(row).filter((index) => shapes.kinds(at + 1)[index] === 'number').length > 1))
  );
}

/** Each table of some rows. Titles go with the table below them. */
function stacked(reading: Reading, grid: Grid, rows: readonly FullRow[], room = MOST_BLOCKS): Block[] {
  const shapes = new Shapes(reading, rows);
  const found = headerIn(shapes);
  if (!found) return [];
  // One row of figures under labels, as at the top of a character's tab, is no table.
  const hasRows = (at: number): boolean =>
    at + 2 < found[0] ? !shapes.isAllWords(at + 1) && !shapes.isAllWords(at + 2) : false;
  const isDated = (at: number): boolean =>
    at + 1 < found[0] && shapes.kinds(at + 1).includes('date') && shapes.kinds(at + 1).includes('number');
  const earlier = rows.slice(0, found[0]).findIndex((_, at) => (hasRows(at) || isDated(at)) && startsTable(shapes, at));
  const [first, last] = earlier < 0 ? found : [earlier, earlier];
  const head = rows.slice(first, last + 1);
  const isRepeat = (row: FullRow): boolean => head.some((header) => repeats(row, header));
  let end =
    room > 1
      ? rows.findIndex((row, at) => at > last + 1 && !isRepeat(row) && (at === found[0] || startsTable(shapes, at)))
      : -1;
  while (end > last + 2 && filledOf(rows[end - 1]!).length === 1 && shapes.isAllWords(end - 1)) end--;
  const body = rows.slice(last + 1, end < 0 ? undefined : end).filter((row) => !isRepeat(row));
  const block = { grid, head, rows: body, above: rows.slice(0, first) };
  return end < 0 ? [block] : [block, ...stacked(reading, grid, rows.slice(end), room - 1)];
}

/** A grid's tables, and the rows beside them that are under no header. */
export function blocksOf(reading: Reading, grid: Grid): { blocks: Block[]; beside: FullRow[] } {
  const [blocks, beside]: [Block[], FullRow[]] = [[], []];
  const prose = grid.rows.filter(({ isProse }) => isProse);
  if (prose.length > 0) {
    const rows = grid.rows.filter(({ isProse }) => !isProse);
    const isAbove = ({ number }: FullRow): boolean => number < (rows[0]?.number ?? 0);
    const block = { grid, head: rows.slice(0, 1), rows: rows.slice(1), above: prose.filter(isAbove) };
    return { blocks: rows.length > 0 ? [block] : [], beside: prose.filter((row) => !isAbove(row)) };
  }
  const parts = sideBySide(reading, spread(grid));
  for (const rows of parts) {
    const found = stacked(reading, grid, rows).filter((block) => block.rows.length > 0 || parts.length === 1);
    blocks.push(...found);
    if (found.length === 0) for (const row of rows) beside.push(row);
  }
  if (blocks.length > 0) return { blocks, beside };
  const rows = spread(grid);
  const width = rows.reduce((most, row) => Math.max(most, filledOf(row).length), 0);
  const start = rows.findIndex((row) => filledOf(row).length >= Math.min(width, 2));
  return { blocks: [{ grid, head: [], rows: rows.slice(start), above: rows.slice(0, start) }], beside: [] };
}
