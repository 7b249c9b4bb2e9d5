// What laying out a grid gives: tables in which each column and each row has a role.
import type { Quantity } from '../cells/figures.js';
import type { Profile } from '../cells/kinds.js';
import type { Part, Phrase } from '../cells/phrases.js';
import type { Spot } from '../errors.js';
import { letterOf, textIn, type Grid, type Row } from '../files/grid.js';

/** A row in which each merged cell is in every place that it covers. */
export interface FullRow extends Row {
  /** The columns that only repeat the cell at their left. */
  readonly copies?: ReadonlySet<number>;
}

/** Rows under one header. */
export interface Block {
  readonly grid: Grid;
  /** The header's rows, from the top. None, if the rows start at once. */
  readonly head: readonly FullRow[];
  readonly rows: readonly FullRow[];
  /** Titles and single figures, before the header. */
  readonly above: readonly FullRow[];
  /** If the file's columns have been made its rows: the number of the file's row that each column was. */
  readonly turned?: readonly number[];
}

export const TEXT_ROLES = [
  'character',
  'date',
  'real-date',
  'day',
  'session',
  'note',
  'skill',
  'purchase',
  'level',
  'pool',
  'direction',
  'ignore',
] as const;

/** `total` and `opening` are worked out from amounts. `unknown` holds numbers that nothing has explained yet. */
export type Role = (typeof TEXT_ROLES)[number] | 'amount' | 'total' | 'opening' | 'tick' | 'unknown';

export interface Meaning {
  role: Role;
  /** If none, the row or the table says. */
  pool?: string;
  /** Of a coin, in gold. */
  worth?: number;
  part?: Part;
  /** In a table with a column per character, whose column it is. */
  of?: string;
  /** The amount is divided among the row's characters. */
  isSplit?: boolean;
}

/** How a column of totals follows from the columns of amounts. */
export interface Relation {
  /** The rows up to this one, those before it, this row, those of its session, this row for all who share it, or one share. */
  readonly span: 'running' | 'before' | 'row' | 'session' | 'shares' | 'each';
  readonly sources: ReadonlySet<Column>;
  readonly byCharacter: boolean;
  readonly part?: Part;
  /** It runs from the last row to the first. */
  readonly backwards?: boolean;
}

export interface Column extends Meaning {
  readonly index: number;
  readonly header: string;
  readonly phrase: Phrase;
  readonly profile: Profile;
  readonly isByHand?: boolean;
  /** Why it is left out, or what is unclear about it. */
  why?: string;
  /** A column of totals with none is all that the table has of its pool. */
  relation?: Relation;
  /** Another column says which of its positive numbers are spends. */
  isSignedByWords?: boolean;
}

export interface Figure extends Quantity {
  readonly column: Column;
  pool: string;
  /** What the cell does to the pool: rounded to its decimals, and below 0 for a spend. */
  amount: number;
  places: number;
  /** How far below and above it the amount may have been before someone rounded it. */
  low: number;
  high: number;
  /** It went straight into a skill, and left the pool as it was. */
  isInvested?: boolean;
}

export const LINE_ROLES = ['event', 'total', 'opening', 'ignore'] as const;

export interface Line {
  readonly row: FullRow;
  /** A `heading` has no amounts, and a `loose` row holds single figures under their own labels. */
  role: (typeof LINE_ROLES)[number] | 'heading' | 'loose';
  figures: Figure[];
  /** Whose row it is. A total with no names is everyone's. */
  names: readonly string[];
  /** It is for all who have appeared so far, except for `names`. */
  isForAll?: boolean;
  /** The words beside its character's name, in the same cell. */
  readonly besideName?: string;
  /** What marks it as a total, an opening balance or a spend. */
  label?: Phrase;
  /** A total may be of the gains or the spends alone, though its label does not say so. */
  mayBePart?: boolean;
  /** It gives all that was spent. That is a total if another table lists the spends, and else the only record of them. */
  sumsSpends?: boolean;
}

/** A number outside a table's rows, with the words beside it. */
export interface LooseFigure extends Quantity {
  readonly spot: Spot & { readonly row: number };
  readonly role: 'total' | 'opening';
  readonly label: Phrase;
  readonly name?: string;
}

export interface Table extends Block {
  readonly columns: readonly Column[];
  readonly lines: Line[];
  readonly loose: LooseFigure[];
  /** Whose table it is, if no column says. */
  readonly owner?: string;
  /** The pool of amounts that name none. */
  readonly pool: string;
  /** Its tab's name, and the titles above it. */
  readonly titles: readonly Phrase[];
  /** Something in it could not be read, so its totals cannot be checked. */
  isUnsound: boolean;
}

export const columnFor = ({ columns }: Pick<Table, 'columns'>, role: Role): Column | undefined =>
  columns.find((column) => column.role === role);

export const holdsFigures = ({ role }: Meaning): boolean =>
  role === 'amount' || role === 'total' || role === 'opening' || role === 'unknown';

/** Whose an amount is: by names while a table is laid out, and by ids once it is read. */
export type Owners = (line: Line, figure: Figure) => readonly string[];

/** A row's own cells that hold anything, by column. */
export function filledOf({ cells, copies }: FullRow): number[] {
  const filled: number[] = [];
  for (let index = 0; index < cells.length; index++) if (cells[index] !== '' && !copies?.has(index)) filled.push(index);
  return filled;
}

/** Where a cell of a block is in the file. */
export function spotOf(
  { grid: { sheet }, turned }: Block,
  row: Row,
  column?: Pick<Column, 'index' | 'header'>,
): Spot & { row: number } {
  if (!turned)
    return {
      sheet,
      row: row.number,
      column: column && (column.header || letterOf(column.index)),
      index: column?.index,
    };
  const index = row.number - 1;
  return { sheet, row: turned[column?.index ?? 0]!, column: textIn(row, 0) || letterOf(index), index };
}

/** Whether a table has at most one row for each character, and says nothing of when. */
export const isSheet = ({ lines, columns }: Table): boolean => {
  const events = lines.filter((line) => line.role === 'event' && line.figures.length > 0);
  const isPlaced = columns.some(
    ({ role, profile }) => ['date', 'real-date', 'day', 'session'].includes(role) && profile.kind !== 'empty',
  );
  return (
    new Set(events.map(({ names, figures }) => `${names.join()} ${figures[0]!.pool}`)).size === events.length &&
    (!isPlaced || columns.some(({ role, phrase }) => role === 'date' && !phrase.isPlain))
  );
};
