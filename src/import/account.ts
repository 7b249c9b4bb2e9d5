// What became of each cell of a file, for the preview.
import type { Choice, ImportError } from './errors.js';
import { letterOf, type Grid, type Merge, type Row } from './files/grid.js';

/** The preview shows about this many cells of a file, shared among its tabs. */
const MOST_CELLS = 12_000;
const MOST_ROWS = 300;
const FEWEST_ROWS = 8;
const LONGEST_TEXT = 120;

/** `heading` is a header, a title or a label. `fault` is a cell that a fault or a question is about. */
export type Fate = 'recorded' | 'checked' | 'left-out' | 'heading' | 'fault';

export interface Treatment {
  readonly fate: Fate;
  /** What it is checked against, or why it is left out. */
  readonly why?: string;
}

/** An empty cell has no fate, unless it is at fault. */
export interface ShownCell extends Partial<Treatment> {
  readonly text: string;
}

export interface ShownRow {
  readonly number: number;
  readonly cells: readonly ShownCell[];
}

export interface ShownColumn {
  /** Its place in the grid, from 0. */
  readonly index: number;
  readonly header: string;
  /** What names it in `map`, as `KEY=MEANING`. Without one, its meaning cannot be changed. */
  readonly key?: string;
  readonly meaning: string;
  /** That meaning in words. */
  readonly label: string;
  /** The meanings that only this column can have, such as a new pool of its name. */
  readonly meanings: readonly Choice[];
}

export interface ShownTab {
  readonly sheet?: string;
  /** What the tab is taken for, as a sentence. */
  readonly reading: string;
  readonly columns: readonly ShownColumn[];
  /** Of a long tab, the first rows, the last, and those with a fault. */
  readonly rows: readonly ShownRow[];
  /** How many rows hold anything. */
  readonly rowCount: number;
  readonly merges: readonly Merge[];
}

type Explainer = (row: number, index: number) => Treatment | undefined;

/** Fates are kept by column and by row, with the cells that differ, so a long file needs no fate for each cell. */
export class TabAccount {
  reading = '';
  columns: ShownColumn[] = [];
  isLeftOut = false;
  private readonly explainers: Explainer[] = [];
  private readonly byColumn = new Map<number, Treatment>();
  private readonly byRow = new Map<number, Treatment>();
  private readonly byCell = new Map<number, Map<number, Treatment>>();

  constructor(readonly grid: Grid) {}

  markColumn(index: number, fate: Fate, why?: string): void {
    this.byColumn.set(index, { fate, why });
  }

  /** It outranks the fates of the row's columns. */
  markRow(row: number, fate: Fate, why?: string): void {
    this.byRow.set(row, { fate, why });
  }

  /** It outranks the fates of its row and its column. */
  markCell(row: number, index: number, fate: Fate, why?: string): void {
    this.byCell.set(row, (this.byCell.get(row) ?? new Map<number, Treatment>()).set(index, { fate, why }));
  }

  /** Only the cells that are shown are asked for. */
  explain(explainer: Explainer): void {
    this.explainers.push(explainer);
  }

  leaveOut(why: string): undefined {
    [this.isLeftOut, this.reading] = [true, `Left out: ${why}.`];
    this.explain(() => ({ fate: 'left-out', why: this.reading }));
  }

  shown(errors: readonly ImportError[], tabs: number): ShownTab {
    const { sheet, rows, merges = [] } = this.grid;
    const faults = errors.filter((error) => error.sheet === sheet);
    const width = rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex((cell) => cell !== '') + 1), 0);
    const room = Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, Math.floor(MOST_CELLS / tabs / width)));
    const faulty = new Set([...new Set(faults.map(({ row }) => row))].slice(0, room / 2));
    const [head, tail] = [Math.ceil(room * 0.7), rows.length - Math.floor(room * 0.3)];
    const kept = rows.filter(({ number }, at) => at < head || at >= tail || faulty.has(number));
    const numbers = new Set(kept.map(({ number }) => number));
    const described = new Map(this.columns.map((column) => [column.index, column]));
    const unread = { meaning: 'ignore', label: 'Left out', meanings: [] };
    return {
      sheet,
      reading: this.reading,
      columns: Array.from(
        { length: width },
        (_, index) => described.get(index) ?? { index, header: letterOf(index), ...unread },
      ),
      rows: kept.map((row) =>
        this.shownRow(
          row,
          width,
          faults.filter((fault) => fault.row === row.number),
        ),
      ),
      rowCount: rows.length,
      merges: merges.filter(({ top }) => numbers.has(top)),
    };
  }

  private shownRow({ number, cells }: Row, width: number, faults: readonly ImportError[]): ShownRow {
    const cellAt = (_: unknown, index: number): ShownCell => {
      const text = String(cells[index] ?? '').slice(0, LONGEST_TEXT);
      const fault = faults.find((each) => each.index === index);
      if (fault) return { text, fate: 'fault', why: fault.cause };
      const treatment =
        this.byCell.get(number)?.get(index) ??
        this.byRow.get(number) ??
        this.byColumn.get(index) ??
        this.explainers.map((explainer) => explainer(number, index)).find(Boolean);
      return text ? { text, fate: 'heading', ...treatment } : { text };
    };
    return { number, cells: Array.from({ length: width }, cellAt) };
  }
}
