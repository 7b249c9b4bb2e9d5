import { tooLarge, type DaybookError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { figure } from '../../common/words.js';

/** Text is trimmed, and an empty cell is empty text. Only a workbook has numbers. */
export type Cell = string | number;

export interface Row {
  /** From 1, as a spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly Cell[];
  /** It is a line of the text around a Markdown table. */
  readonly isProse?: boolean;
}

/** Cells that a workbook shows as one. Only its first cell has the value. */
export interface Merge {
  /** Row numbers, both included. */
  readonly top: number;
  readonly bottom: number;
  /** Columns from 0, both included. */
  readonly left: number;
  readonly right: number;
}

/** A table's rows, without the empty ones. */
export interface Grid {
  readonly rows: readonly Row[];
  readonly sheet?: string;
  readonly delimiter?: string;
  readonly merges?: readonly Merge[];
}

/** Room for titles, empty rows and totals beside the rows that become entries. */
const MOST_ROWS = 2.5 * LIMITS.entriesPerImport;
const MOST_COLUMNS = 2 * LIMITS.characters;
export const MOST_CELLS = 5_000_000;

const pastLimit = (file: string, count: number, what: string): DaybookError =>
  tooLarge(`${file} is past the limit of ${figure(count)} ${what}. Split it.`);

export const tooManyCells = (file: string): DaybookError => pastLimit(file, MOST_CELLS, 'cells in a table');

export function checkSize(file: string, rows: number, columns: number): void {
  if (rows > MOST_ROWS) throw pastLimit(file, LIMITS.entriesPerImport, 'entries in one import');
  if (columns > MOST_COLUMNS) throw pastLimit(file, MOST_COLUMNS, 'columns in a table');
  if (rows * columns > MOST_CELLS) throw tooManyCells(file);
}

/** Counts a text's cells before it is parsed, since a parser holds at least a whole row at once. */
export function checkCells(file: string, bytes: Buffer, delimiter: string): void {
  if (bytes.length <= MOST_CELLS) return;
  const ends = Buffer.from(`${delimiter}\n`);
  const cells = bytes.reduce((count, byte) => count + Number(byte === ends[0] || byte === ends[1]), 0);
  if (cells > MOST_CELLS) throw tooManyCells(file);
}

export const textIn = ({ cells }: Row, column: number | undefined): string => String(cells[column ?? -1] ?? '');

/** Column 0 is A, and 26 is AA. */
export const letterOf = (column: number): string =>
  (column >= 26 ? letterOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));
