import type { Block, Cell, Table } from '../document.js';

/** What A4 and Letter both hold under a title at full size: lines of a table, and characters across. */
const [LINES, CHARACTERS] = [41, 112];
const HEAD = 2.5;
/** The part of a line that its rule takes, which does not shrink with the print. */
const RULE = 0.12;
const SMALLEST = 0.3;
/** A longer cell wraps. */
const WIDEST_CELL = 30;
const MOST_COLUMNS = 4;
/** Another column parts a table, so it must buy print that is this much larger. */
const WORTH_A_COLUMN = 1.15;

export interface Fitting {
  /** What runs across the page. */
  readonly top: readonly Block[];
  /** The tables, side by side under it. */
  readonly columns: readonly (readonly Table[])[];
  /** The size of the print, where 1 is full. */
  readonly scale: number;
}

const lengthOf = (cell: Cell | undefined): number =>
  String(typeof cell === 'object' ? (cell?.text ?? '') : cell).length;

const linesOfRow = (row: readonly Cell[]): number =>
  Math.max(1, ...row.map((cell) => Math.ceil(lengthOf(cell) / WIDEST_CELL)));

function linesIn(block: Block): number {
  switch (block.kind) {
    case 'table':
      return [...block.rows].reduce((lines, row) => lines + linesOfRow(row), HEAD);
    case 'figures': {
      const width = block.figures.reduce(
        (sum, { label, value }) => sum + Math.max(9, label.length, value.length * 1.3) + 4,
        0,
      );
      return 1.4 + 2.1 * Math.ceil(width / CHARACTERS);
    }
    case 'paragraph':
      return 0.6 + Math.ceil(block.text.length / CHARACTERS);
    default:
      return 0;
  }
}

const total = (blocks: readonly Block[]): number => blocks.reduce((lines, block) => lines + linesIn(block), 0);

/** A heading can wrap at its spaces. */
function widthOf({ columns, rows }: Table): number {
  const widths = columns.map(({ label }, index) =>
    Math.max(
      ...label.split(' ').map(lengthOf),
      ...Array.from(rows, (row) => Math.min(WIDEST_CELL, lengthOf(row[index]))),
    ),
  );
  return widths.reduce((sum, width) => sum + width + 2, 2);
}

/** Pours tables into columns of one height. A table that runs over goes on in the next, under its head again. */
function poured(tables: readonly Table[], count: number): Table[][] {
  const height = (total(tables) + HEAD * (count - 1)) / count;
  const columns: Table[][] = [[]];
  let used = 0;
  for (const table of tables) {
    let rows: (readonly Cell[])[] | undefined;
    for (const row of table.rows) {
      if (used + (rows ? 0 : HEAD + 1) >= height && columns.length < count) {
        columns.push([]);
        [rows, used] = [undefined, 0];
      }
      if (!rows) {
        columns.at(-1)!.push({ ...table, rows: (rows = []) });
        used += HEAD;
      }
      rows.push(row);
      used += linesOfRow(row);
    }
  }
  return columns;
}

/** Lays a sheet out in the number of columns that lets one page hold it in the largest print. */
export function fitted(blocks: readonly Block[]): Fitting {
  const tables = blocks.filter((block) => block.kind === 'table');
  const top = blocks.filter((block) => block.kind !== 'table');
  const width = Math.max(1, ...tables.map(widthOf));
  return Array.from({ length: MOST_COLUMNS }, (_, index): Fitting => {
    const columns = poured(tables, index + 1);
    const lines = total(top) + Math.max(...columns.map(total));
    const scale = Math.min(
      1,
      Math.max(SMALLEST, (LINES / lines - RULE) / (1 - RULE)),
      CHARACTERS / (width * columns.length),
    );
    return { top, columns, scale: Math.floor(scale * 100) / 100 };
  }).reduce((best, other) => (other.scale > best.scale * WORTH_A_COLUMN ? other : best));
}
