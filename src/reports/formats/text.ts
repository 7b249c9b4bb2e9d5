import widthOf from 'fast-string-width';
import type { Block, Document, Figures, Phrase, Table } from '../document.js';
import { terminalSafe } from './safe-text.js';
import { linesOf, painted, type Line, type Terminal } from './terminal.js';
import { tablePieces } from './text-table.js';

export type { Terminal };

const [USUAL_WIDTH, BETWEEN_FIGURES] = [80, '    '];

const shown = (phrase: Line & Pick<Phrase, 'asides'>, terminal: Terminal): string[] =>
  linesOf(phrase, terminal.width).map((line) => painted(line, terminal));

function figureLines({ figures }: Figures, terminal: Terminal): string[] {
  const lines: string[] = [];
  for (const { label, value } of figures) {
    const named = `${painted({ text: terminalSafe(label), tone: 'muted' }, terminal)} ${terminalSafe(value)}`;
    const longer = lines.at(-1) + BETWEEN_FIGURES + named;
    if (lines.length > 0 && widthOf(longer) <= (terminal.width ?? USUAL_WIDTH)) lines[lines.length - 1] = longer;
    else if (widthOf(named) <= (terminal.width ?? Infinity)) lines.push(named);
    else lines.push(...shown({ text: `${label} ${value}` }, terminal));
  }
  return lines;
}

function heading(title: string | undefined, terminal: Terminal, underline?: string): string[] {
  if (title === undefined) return [];
  const text = terminalSafe(title);
  return [painted({ text, tone: 'title' }, terminal), ...(underline ? [underline.repeat(widthOf(text))] : [])];
}

/** Lines that stand together, or nothing if there are none. */
const passage = (lines: readonly string[]): Iterable<string>[] =>
  lines.length > 0 ? [lines.map((line) => `${line}\n`)] : [];

function* titled(table: Table, terminal: Terminal): Generator<string> {
  for (const line of heading(table.title, terminal)) yield `${line}\n`;
  yield* tablePieces(table, terminal);
}

/** The blocks as passages, which blank lines will part. */
function* passagesOf(blocks: readonly Block[], terminal: Terminal): Generator<Iterable<string>> {
  for (const block of blocks) {
    if (block.kind === 'section') {
      yield* passage(heading(block.title, terminal, '='));
      yield* passagesOf(block.blocks, terminal);
    } else if (block.kind === 'table') yield titled(block, terminal);
    else if (block.kind === 'paragraph') yield* passage(shown(block, terminal));
    else if (block.kind === 'figures')
      yield* passage(heading(block.title, terminal).concat(figureLines(block, terminal)));
  }
}

export function* renderText({ title, subtitle, blocks, footer }: Document, terminal: Terminal = {}): Generator<string> {
  const quiet = (text?: string): string[] => (text ? shown({ text, tone: 'muted' }, terminal) : []);
  const head = passage([...heading(title || undefined, terminal), ...quiet(subtitle)]);
  let gap = '';
  for (const passages of [head, passagesOf(blocks, terminal), passage(quiet(footer))]) {
    for (const pieces of passages) {
      yield gap;
      yield* pieces;
      gap = '\n';
    }
  }
}
