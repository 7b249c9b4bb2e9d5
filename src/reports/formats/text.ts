import { styleText } from 'node:util';
import widthOf from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';
import type { Block, Document, Figures, Phrase, Table, Tone } from '../document.js';
import { isNumeric, phraseOf } from './cells.js';
import { terminalSafe } from './safe-text.js';

export interface Terminal {
  /** Without one nothing wraps, so that a sentence can be searched for. */
  readonly width?: number;
  readonly colour?: boolean;
}

interface Line {
  readonly text: string;
  readonly tone?: Tone | 'title';
}

const STYLES = {
  title: 'bold',
  good: 'green',
  warning: 'yellow',
  alarm: 'red',
  muted: 'dim',
  struck: 'strikethrough',
} as const;
const GAP = '  ';
const [NARROWEST_PROSE, WIDEST_COLUMN] = [24, 90];

const painted = ({ text, tone }: Line, { colour }: Terminal): string =>
  colour && tone && text ? styleText(STYLES[tone], text, { validateStream: false }) : text;

function wrapped(unsafe: string, width = Infinity): string[] {
  const text = terminalSafe(unsafe);
  return width === Infinity || widthOf(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');
}

const linesOf = ({ text, tone, asides = [] }: Phrase, width = Infinity): Line[] => [
  ...wrapped(text, width).map((line) => ({ text: line, tone })),
  ...asides
    .flatMap((aside) => wrapped(aside, width - GAP.length))
    .map((line): Line => ({ text: GAP + line, tone: 'muted' })),
];

/** Columns are as wide as their cells, and those of prose share what the others leave of the terminal. */
function widthsOf({ columns }: Table, rows: readonly Phrase[][], { width }: Terminal): number[] {
  const widths = columns.map((_, index) =>
    rows.reduce((widest, row) => {
      const { text, asides = [] } = row[index]!;
      const lines = width ? [text, ...asides.map((aside) => GAP + aside)] : [text];
      return lines.reduce((most, line) => Math.max(most, Math.min(widthOf(terminalSafe(line)), WIDEST_COLUMN)), widest);
    }, 0),
  );
  const isProse = (index: number): boolean => columns[index]!.style === 'prose';
  const taken = widths.reduce((total, each, index) => total + (isProse(index) ? 0 : each), GAP.length * widths.length);
  const share = Math.floor(((width ?? Infinity) - taken) / columns.filter((_, index) => isProse(index)).length);
  return widths.map((each, index) => (isProse(index) ? Math.min(each, Math.max(share, NARROWEST_PROSE)) : each));
}

function tableLines(table: Table, terminal: Terminal): string[] {
  const { columns } = table;
  const head = columns.map(({ label }): Phrase => ({ text: label, tone: 'muted' }));
  const body = table.rows.map((row) => row.map((cell, index) => phraseOf(cell, columns[index]!)));
  const widths = widthsOf(table, [head, ...body], terminal);
  const rule = widths.map((width): Phrase => ({ text: '-'.repeat(width), tone: 'muted' }));
  const padded = (line: Line, index: number): string => {
    const padding = ' '.repeat(Math.max(0, widths[index]! - widthOf(line.text)));
    return isNumeric(columns[index]!) ? padding + painted(line, terminal) : painted(line, terminal) + padding;
  };
  return [head, rule, ...body].flatMap((row) => {
    const cells = row.map((phrase, index) => linesOf(phrase, terminal.width && widths[index]));
    return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
      cells
        .map((lines, index) => padded(lines[line] ?? { text: '' }, index))
        .join(GAP)
        .trimEnd(),
    );
  });
}

function figureLines({ figures }: Figures, terminal: Terminal): string[] {
  const lines: string[] = [];
  for (const { label, value } of figures) {
    const shown = `${painted({ text: terminalSafe(label), tone: 'muted' }, terminal)} ${terminalSafe(value)}`;
    const longer = `${lines.at(-1)}    ${shown}`;
    if (lines.length > 0 && widthOf(longer) <= (terminal.width ?? WIDEST_COLUMN)) lines[lines.length - 1] = longer;
    else lines.push(shown);
  }
  return lines;
}

function heading(title: string | undefined, terminal: Terminal, underline?: string): string[] {
  if (title === undefined) return [];
  const text = terminalSafe(title);
  return [painted({ text, tone: 'title' }, terminal), ...(underline ? [underline.repeat(widthOf(text))] : [])];
}

/** The block as passages, which blank lines will part. */
function passagesOf(block: Block, terminal: Terminal): string[][] {
  switch (block.kind) {
    case 'section':
      return [heading(block.title, terminal, '='), ...block.blocks.flatMap((inner) => passagesOf(inner, terminal))];
    case 'paragraph':
      return [linesOf(block, terminal.width).map((line) => painted(line, terminal))];
    case 'figures':
      return [heading(block.title, terminal).concat(figureLines(block, terminal))];
    case 'table':
      return [heading(block.title, terminal).concat(tableLines(block, terminal))];
    case 'charts':
      return [];
  }
}

export function renderText({ title, subtitle, blocks, footer }: Document, terminal: Terminal = {}): string {
  const quiet = (text?: string): string[] =>
    text ? [painted({ text: terminalSafe(text), tone: 'muted' }, terminal)] : [];
  const passages = [
    [...heading(title || undefined, terminal), ...quiet(subtitle)],
    ...blocks.flatMap((block) => passagesOf(block, terminal)),
    quiet(footer),
  ];
  return passages
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}
