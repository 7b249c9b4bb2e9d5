// Reads each row of a table into its figures and its names.
import { isBlank, isNothing, isNumeric, markShownBy } from '../cells/amounts.js';
import { Figures, type Denomination } from '../cells/figures.js';
import { kindOf, tickIn } from '../cells/kinds.js';
import { phraseOf, poolIn, says, saysPlainly } from '../cells/phrases.js';
import { sessionIn } from '../cells/times.js';
import { DITTOS } from '../cells/vocabulary.js';
import { quoted } from '../errors.js';
import { letterOf, textIn, type Cell } from '../files/grid.js';
import type { Reading } from '../log.js';
import { noPool, poolEnsured } from '../pools.js';
import { mappedWord } from './mapping.js';
import type { Roster } from './names.js';
import {
  columnFor,
  filledOf,
  holdsFigures,
  spotOf,
  type Column,
  type Figure,
  type FullRow,
  type Line,
  type Table,
} from './table.js';

/** An amount such as 1,250 without quotes falls into two cells, and shifts the rest of its row. */
function fitsHeader({ errors }: Reading, table: Table, row: FullRow, isUsualLength: boolean): boolean {
  const { columns, grid } = table;
  if (!grid.delimiter || row.cells.length <= columns.length) return true;
  const isSplit = ({ index }: Column): boolean =>
    /^[-+]?\d+,\d{1,3}(\.\d+)?$/.test(`${textIn(row, index)}${grid.delimiter}${textIn(row, index + 1)}`);
  const beyond = row.cells.findIndex((cell, index) => index >= columns.length && cell !== '');
  const split = beyond >= 0 || !isUsualLength ? columns.filter(holdsFigures).find(isSplit) : undefined;
  if (beyond < 0 && !split) return true;
  const cause = `The row has more cells than the header. Put a value that holds a ${quoted(grid.delimiter)} in quotation marks.`;
  return errors.add(spotOf(table, row, split ?? { index: beyond, header: letterOf(beyond) }), cause) ?? false;
}

/** A column of loot may list things beside its coins. */
export const isThing = ({ phrase }: Column, cell: Cell | undefined): boolean =>
  says(phrase, 'loot') && /^[^\d#]+$/.test(String(cell));

export class LineReader {
  private readonly readers = new Map<Column, Figures>();
  private readonly pools = new Map<string, Denomination | undefined>();
  private readonly kinds: Column[];
  private readonly ticks: Column[];
  private readonly who?: Column;
  private readonly shortest: number;
  /** Whether a tick is anywhere. If none is, crosses are ticks. */
  private readonly hasTicks: boolean;

  constructor(
    private readonly reading: Reading,
    private readonly table: Table,
    private readonly roster: Roster,
  ) {
    const { columns, rows, grid } = table;
    this.kinds = columns.filter(
      ({ role }) => role === 'pool' || role === 'direction' || (role === 'session' && table.turned),
    );
    this.ticks = columns.filter(({ role }) => role === 'tick');
    this.hasTicks = this.ticks.some(({ profile }) => profile.cells.some(tickIn));
    this.who = columnFor(table, 'character');
    this.shortest = rows.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
    const figured = [...columns.filter(holdsFigures), ...this.ticks];
    const marks = figured.map(
      ({ index }) => reading.options.decimal ?? markShownBy(rows.map(({ cells }) => cells[index])),
    );
    // A spreadsheet with a decimal comma saves with semicolons.
    const [shown = grid.delimiter === ',' ? 'point' : undefined, rival] = new Set(marks.filter(Boolean));
    for (const [at, column] of figured.entries())
      this.readers.set(column, new Figures(reading, marks[at], rival ? undefined : shown));
  }

  /** The row's numbers. Its words in columns of numbers wait until it is known what the row is. */
  read(row: FullRow): Line {
    const { reading, table } = this;
    if (!fitsHeader(reading, table, row, row.cells.length === this.shortest))
      return { row, role: 'ignore', figures: [], names: [] };
    const figures: Figure[] = [];
    for (const [column, reader] of this.readers) {
      const cell = row.cells[column.index];
      if (isNothing(cell) || !isNumeric(cell!) || (column.role === 'tick' && tickIn(cell) !== undefined)) continue;
      if (filledOf(row).length === 1 && kindOf(reading, cell) === 'text') continue;
      const usual = column.pool ? { pool: column.pool, worth: column.worth } : this.denominationIn(row);
      for (const { pool, exact, places } of (usual && reader.read(cell!, usual, spotOf(table, row, column))) ?? [])
        figures.push({ pool, exact, places, column, amount: exact, low: 0, high: 0 });
    }
    return { row, role: 'event', figures, ...this.namesIn(row) };
  }

  /** Words where an event has its amounts are faults. */
  checkWords({ row, role, figures }: Line): void {
    if (role !== 'event' && role !== 'opening') return;
    for (const column of this.readers.keys()) {
      const cell = row.cells[column.index];
      const isMerged = row.copies?.has(column.index) || row.copies?.has(column.index + 1);
      if (isNothing(cell) || isMerged || column.role === 'unknown' || isThing(column, cell)) continue;
      const isLabel = role === 'opening' && figures.length > 0 && !/[\d#]/.test(String(cell));
      const isFault =
        column.role === 'tick' ? tickIn(cell) === undefined && role === 'event' : !isNumeric(cell!) && !isLabel;
      const cause = column.role === 'tick' ? 'does not say whether the character was there.' : 'is not a number.';
      if (isFault) this.reading.errors.add(spotOf(this.table, row, column), `${quoted(String(cell))} ${cause}`);
    }
  }

  private namesIn(row: FullRow): Pick<Line, 'names' | 'isForAll' | 'besideName'> {
    const isTicked = ({ index }: Column): boolean =>
      tickIn(row.cells[index]) === true || (!this.hasTicks && /^[✗✘❌]/u.test(textIn(row, index)));
    if (this.ticks.length > 0) return { names: this.ticks.filter(isTicked).map(({ of }) => of!) };
    const text = textIn(row, this.who?.index);
    const isNone = isBlank(text) || DITTOS.has(text.toLowerCase()) || row.copies?.has(this.who!.index);
    return isNone ? { names: [] } : this.roster.namesIn(text, spotOf(this.table, row, this.who));
  }

  /** The pool that a row names for its amounts, or else the table's. */
  private denominationIn(row: FullRow): Denomination | undefined {
    const { reading, table } = this;
    for (const column of this.kinds) {
      const text =
        column.role === 'session' ? (sessionIn(textIn(row, column.index)).title ?? '') : textIn(row, column.index);
      if (isBlank(text)) continue;
      const spot = spotOf(table, row, column);
      if (!this.pools.has(text)) {
        const phrase = phraseOf(reading, mappedWord(reading, spot, text) ?? text);
        const named = saysPlainly(phrase, 'pool') ? poolIn(reading, phrase) : undefined;
        const word =
          column.role === 'pool' && !saysPlainly(phrase, 'total', 'balance')
            ? (phrase.poolWord ?? text)
            : phrase.isPlain
              ? phrase.poolWord
              : undefined;
        const pool =
          named?.pool ??
          (word && (phrase.poolWord || reading.options.character) ? poolEnsured(reading, word) : undefined);
        if (word && !pool) reading.errors.add(spot, noPool(reading, word));
        this.pools.set(text, pool ? { pool, worth: named?.worth } : undefined);
      }
      if (this.pools.get(text)) return this.pools.get(text);
    }
    return { pool: table.pool, isAssumed: true };
  }
}
