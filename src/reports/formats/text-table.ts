import widthOf from 'fast-string-width';
import type { Column, Phrase, Table } from '../document.js';
import { isNumeric, phraseOf } from './cells.js';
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

function naturalWidths({ columns, rows }: Grid, withAsides: boolean): number[] {
  const measured = (text: string): number => Math.min(widthOf(terminalSafe(text)), WIDEST);
  return columns.map((_, index) =>
    rows.reduce((widest, row) => {
      const { text, asides = [] } = row[index]!;
      return Math.max(widest, measured(text), ...(withAsides ? asides.map((aside) => measured(GAP + aside)) : []));
    }, 0),
  );
}

/** Narrows prose, then the headings of numbers, then whichever text is widest, until the table fits or nothing gives. */
function fittedWidths(grid: Grid, room: number): number[] {
  const { columns } = grid;
  const cells = naturalWidths(grid, true);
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

export function tableLines(table: Table, terminal: Terminal): string[] {
  const { width: room } = terminal;
  const given = {
    ...table,
    rows: table.rows.map((row) => row.map((cell, index) => phraseOf(cell, table.columns[index]!))),
  };
  const { columns, rows } = room ? withRoomForProse(given, room) : given;
  const head = columns.map(({ label }): Phrase => ({ text: label, tone: 'muted' }));
  const widths = room
    ? fittedWidths({ columns, rows }, room)
    : naturalWidths({ columns, rows: [head, ...rows] }, false);
  const rule = widths.map((width): Phrase => ({ text: '-'.repeat(width), tone: 'muted' }));
  const padded = (line: Line, index: number): string => {
    const padding = ' '.repeat(Math.max(0, widths[index]! - widthOf(line.text)));
    return isNumeric(columns[index]!) ? padding + painted(line, terminal) : painted(line, terminal) + padding;
  };
  return [head, rule, ...rows].flatMap((row) => {
    const cells = row.map((phrase, index) => linesOf(phrase, room && widths[index], true));
    return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
      cells
        .map((lines, index) => padded(lines[line] ?? { text: '' }, index))
        .join(GAP)
        .trimEnd(),
    );
  });
}
