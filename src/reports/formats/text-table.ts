import widthOf from 'fast-string-width';
import type { Column, Phrase, Table } from '../document.js';
import { isNumeric, phrasesOf } from './cells.js';
import { terminalSafe } from './safe-text.js';
import { GAP, linesOf, painted, type Line, type Terminal } from './terminal.js';

interface Grid {
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Phrase[])[];
}

const WIDEST = 90;
/** Prose is not squeezed below the first while another column can give way, and nothing below the second. */
const [EASY_PROSE, NARROWEST] = [34, 10];

const total = (widths: readonly number[]): number =>
  widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length);

const measured = (text: string): number => Math.min(widthOf(terminalSafe(text)), WIDEST);

const widened = (widths: readonly number[], row: readonly Phrase[], withAsides = false): number[] =>
  row.map(({ text, asides = [] }, index) =>
    Math.max(widths[index] ?? 0, measured(text), ...(withAsides ? asides.map((aside) => measured(GAP + aside)) : [])),
  );

const naturalWidths = ({ columns, rows }: Grid, withAsides: boolean): number[] =>
  rows.reduce<number[]>(
    (widths, row) => widened(widths, row, withAsides),
    columns.map(() => 0),
  );

const headOf = (columns: readonly Column[]): Phrase[] => columns.map(({ label }) => ({ text: label, tone: 'muted' }));

/** Narrows prose, then the headings of numbers, then whichever text is widest, until the table fits or nothing gives. */
function fittedWidths(columns: readonly Column[], cells: readonly number[], room: number): number[] {
  const labels = columns.map(({ label }) => terminalSafe(label));
  const widths = cells.map((width, index) => Math.max(width, widthOf(labels[index]!)));
  const narrow = (floorOf: (column: Column, index: number) => number): void => {
    const floors = columns.map((column, index) =>
      Math.max(
        floorOf(column, index),
        ...labels[index]!.split(' ').map((word) => Math.min(widthOf(word), 2 * NARROWEST)),
      ),
    );
    while (total(widths) > room) {
      const slack = widths.map((width, index) => width - floors[index]!);
      if (Math.max(...slack) <= 0) return;
      widths[slack.indexOf(Math.max(...slack))]!--;
    }
  };
  narrow(({ style }) => (style === 'prose' ? EASY_PROSE : Infinity));
  narrow(({ style }, index) => (style === 'prose' ? EASY_PROSE : cells[index]!));
  narrow((column, index) => (isNumeric(column) ? cells[index]! : column.style === 'prose' ? 2 * NARROWEST : NARROWEST));
  return widths;
}

/** Where prose would be cramped, a minor column goes under it instead, and only in the rows where it changes. */
function withRoomForProse(grid: Grid, room: number): Grid {
  const { columns, rows } = grid;
  const [minor, prose] = ['minor', 'prose'].map((style) => columns.findIndex((column) => column.style === style)) as [
    number,
    number,
  ];
  if (minor < 0 || prose < 0) return grid;
  const widths = naturalWidths(grid, false);
  if (total(widths.with(prose, Math.min(widths[prose]!, EASY_PROSE))) <= room) return grid;
  let last = '';
  const moved = rows.map((row) => {
    const { text } = row[minor]!;
    if (text === '' || text === last) return row;
    last = text;
    return row.with(prose, {
      ...row[prose]!,
      asides: [...(row[prose]!.asides ?? []), `${columns[minor]!.label}: ${text}`],
    });
  });
  return { columns: columns.toSpliced(minor, 1), rows: moved.map((row) => row.toSpliced(minor, 1)) };
}

/** A table of figures that is too wide goes on below, beside its first column again. */
function* fitted({ columns, rows }: Grid, room: number): Generator<[Grid, number[]]> {
  const cells = naturalWidths({ columns, rows }, true);
  const hasProse = columns.some(({ style }) => style === 'prose');
  let [from, to] = [1, 1];
  const part = <Item>(items: readonly Item[], end = to): Item[] => [items[0]!, ...items.slice(from, end)];
  const widthsTo = (end: number): number[] => fittedWidths(part(columns, end), part(cells, end), room);
  do {
    [from, to] = [to, hasProse ? columns.length : to + 1];
    while (to < columns.length && total(widthsTo(to + 1)) <= room) to++;
    yield [{ columns: part(columns), rows: rows.map((row) => part(row)) }, widthsTo(to)];
  } while (to < columns.length);
}

function* gridLines({ columns, rows }: Grid, widths: readonly number[], terminal: Terminal): Generator<string> {
  const rule = widths.map((width): Phrase => ({ text: '-'.repeat(width), tone: 'muted' }));
  const padded = (line: Line, index: number): string => {
    const padding = ' '.repeat(Math.max(0, widths[index]! - widthOf(line.text)));
    return isNumeric(columns[index]!) ? padding + painted(line, terminal) : painted(line, terminal) + padding;
  };
  for (const row of [headOf(columns), rule, ...rows]) {
    const cells = row.map((phrase, index) => linesOf(phrase, terminal.width && widths[index], true));
    for (let line = 0; cells.some(({ length }) => line < length); line++) {
      const across = cells.map((lines, index) => padded(lines[line] ?? { text: '' }, index));
      yield `${across.join(GAP).trimEnd()}\n`;
    }
  }
}

export function* tablePieces({ columns, rows: cells }: Table, terminal: Terminal): Generator<string> {
  const { width: room } = terminal;
  if (room) {
    const rows = Array.from(cells, (row) => phrasesOf(row, columns));
    for (const [index, [part, widths]] of [...fitted(withRoomForProse({ columns, rows }, room), room)].entries()) {
      if (index > 0) yield '\n';
      yield* gridLines(part, widths, terminal);
    }
    return;
  }
  const rows: Phrase[][] = [];
  let widths = widened([], headOf(columns));
  for (const row of cells) {
    rows.push(phrasesOf(row, columns));
    widths = widened(widths, rows.at(-1)!);
    yield '';
  }
  yield* gridLines({ columns, rows }, widths, terminal);
}
