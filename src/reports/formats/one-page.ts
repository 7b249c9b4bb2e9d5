import type { Block, Table } from '../document.js';

/** What A4 and Letter both hold under a title at full size: lines of a table, and characters across. */
const [LINES, CHARACTERS] = [42, 112];
const FIGURES_IN_A_LINE = 7;
const MOST_COLUMNS = 4;

export interface Fitting {
  /** What runs across the page. */
  readonly top: readonly Block[];
  /** The tables, side by side under it. */
  readonly columns: readonly (readonly Table[])[];
  /** The size of the print, where 1 is full. */
  readonly scale: number;
}

const linesIn = (block: Block): number => {
  if (block.kind === 'table') return block.rows.length + 2;
  if (block.kind === 'figures') return 1.5 + 2.2 * Math.ceil(block.figures.length / FIGURES_IN_A_LINE);
  return block.kind === 'paragraph' ? 0.6 + Math.ceil(block.text.length / CHARACTERS) : 0;
};

const total = (blocks: readonly Block[]): number => blocks.reduce((lines, block) => lines + linesIn(block), 0);

/** A heading can wrap at its spaces; a cell cannot. */
function widthOf({ columns, rows }: Table): number {
  const lengthOf = (cell: Table['rows'][number][number] | undefined): number =>
    String(typeof cell === 'object' ? (cell?.text ?? '') : cell).length;
  const widths = columns.map(({ label }, index) =>
    Math.max(...label.split(' ').map(lengthOf), ...rows.map((row) => lengthOf(row[index]))),
  );
  return widths.reduce((sum, width) => sum + width + 2, 2);
}

/** Pours tables into columns of one height. A table that runs over goes on in the next, under its head again. */
function poured(tables: readonly Table[], count: number): Table[][] {
  const height = Math.ceil((total(tables) + 2 * (count - 1)) / count);
  const columns: Table[][] = [[]];
  for (const table of tables) {
    for (let rows = table.rows; rows.length > 0;) {
      const room = columns.length === count ? Infinity : height - total(columns.at(-1)!) - 2;
      if (room > 0) columns.at(-1)!.push({ ...table, rows: rows.slice(0, room) });
      rows = rows.slice(Math.max(room, 0));
      if (rows.length > 0) columns.push([]);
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
    const scale = Math.min(1, LINES / lines, CHARACTERS / (width * columns.length));
    return { top, columns, scale: Math.floor(scale * 100) / 100 };
  }).reduce((best, other) => (other.scale > best.scale ? other : best));
}
