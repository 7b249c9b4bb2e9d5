// What a report says, in no format. All text in it is plain: each renderer escapes it in its own way.
import { checkRows } from './row-limit.js';

export type Tone = 'good' | 'warning' | 'alarm' | 'muted' | 'struck';

export interface Phrase {
  readonly text: string;
  readonly tone?: Tone;
  /** Smaller lines under the text, such as a note. */
  readonly asides?: readonly string[];
}

export type Cell = string | number | null | Phrase;

export interface Column {
  readonly label: string;
  /**
   * `prose` takes the spare width and wraps, and a `minor` column gives way to it. A `signed` number shows its plus;
   * an `ordinal`, such as a day, has no commas. A `date` or `time` is a real one, as ISO text.
   */
  readonly style?: 'prose' | 'minor' | 'number' | 'signed' | 'ordinal' | 'date' | 'time';
}

export interface Table {
  readonly kind: 'table';
  readonly title?: string;
  readonly columns: readonly Column[];
  /** They may be worked out anew each time that they are read, so that a long table is never whole in memory. */
  readonly rows: Iterable<readonly Cell[]> & { readonly length: number };
}

export interface Figures {
  readonly kind: 'figures';
  readonly title?: string;
  readonly figures: readonly { readonly label: string; readonly value: string }[];
}

/** Values that hold until they next change. Levels would hide each other as `steps`, so `ladders` gives each a lane. */
export interface StepChart {
  readonly kind: 'steps' | 'ladders';
  readonly title: string;
  readonly axis: string;
  readonly lines: readonly { readonly label: string; readonly points: readonly { at: number; value: number }[] }[];
}

export interface BarChart {
  readonly kind: 'bars';
  readonly title: string;
  readonly bars: readonly { readonly label: string; readonly value: number }[];
}

/** Stretches of days, a lane for each character. */
export interface SpanChart {
  readonly kind: 'spans';
  readonly title: string;
  readonly today: number;
  readonly lanes: readonly {
    readonly label: string;
    readonly spans: readonly { readonly from: number; readonly to: number; readonly label: string }[];
  }[];
}

/** Only HTML draws a chart, so none holds what the tables beside it lack. */
export type Chart = StepChart | BarChart | SpanChart;

export type Block =
  | ({ readonly kind: 'paragraph' } & Phrase)
  | Figures
  | Table
  | { readonly kind: 'charts'; readonly charts: readonly Chart[] }
  | Section;

export interface Section {
  readonly kind: 'section';
  readonly title: string;
  /** In print, a `page` starts a new one. A `sheet` also fits on it. */
  readonly print?: 'page' | 'sheet';
  readonly blocks: readonly Block[];
}

export interface Document {
  readonly title: string;
  readonly subtitle?: string;
  readonly print?: 'sheet';
  readonly blocks: readonly Block[];
  /** The entry and hash that it was made at. */
  readonly footer?: string;
  /** The same facts for a spreadsheet, one value a cell. CSV takes the first table; xlsx gives each a tab. */
  records?(): readonly Table[];
  /** A line for each thing that a chat message should tell. It has room for only so many, so the weightiest are first. */
  readonly highlights?: () => readonly string[];
}

export const paragraph = (text: string, tone?: Tone, asides?: readonly string[]): Block => ({
  kind: 'paragraph',
  text,
  tone,
  asides,
});

export const section = (title: string, blocks: readonly Block[], print?: Section['print']): Section => ({
  kind: 'section',
  title,
  blocks,
  print,
});

export const charts = (...drawn: readonly Chart[]): Block => ({ kind: 'charts', charts: drawn });

/** A column, with the way to read its cell from an item. */
export type ColumnOf<Item> = readonly [label: string, cell: (item: Item) => Cell | undefined, style?: Column['style']];

export function table<Item>(items: readonly Item[], columns: readonly ColumnOf<Item>[], title?: string): Table {
  checkRows(items.length);
  const cells = columns.map(([, cell]) => cell);
  function* rows(): Generator<Cell[]> {
    for (const item of items) yield cells.map((cell) => cell(item) ?? null);
  }
  return {
    kind: 'table',
    title,
    columns: columns.map(([label, , style]) => ({ label, style })),
    rows: { length: items.length, [Symbol.iterator]: rows },
  };
}

/** The table, or a sentence in its place if it has no rows. */
export const orElse = (shown: Table, sentence: string): Block =>
  shown.rows.length > 0 ? shown : paragraph(sentence, 'muted');

/** For a part that only some documents have: `...when(ahead > 0, block)`. */
export const when = <Part>(condition: unknown, ...parts: Part[]): Part[] => (condition ? parts : []);
