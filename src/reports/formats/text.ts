import widthOf from 'fast-string-width';
import type { Block, Document, Figures, Phrase } from '../document.js';
import { terminalSafe } from './safe-text.js';
import { linesOf, painted, type Line, type Terminal } from './terminal.js';
import { tableLines } from './text-table.js';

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

/** The block as passages, which blank lines will part. */
function passagesOf(block: Block, terminal: Terminal): string[][] {
  switch (block.kind) {
    case 'section':
      return [heading(block.title, terminal, '='), ...block.blocks.flatMap((inner) => passagesOf(inner, terminal))];
    case 'paragraph':
      return [shown(block, terminal)];
    case 'figures':
      return [heading(block.title, terminal).concat(figureLines(block, terminal))];
    case 'table':
      return [heading(block.title, terminal).concat(tableLines(block, terminal))];
    case 'charts':
      return [];
  }
}

export function renderText({ title, subtitle, blocks, footer }: Document, terminal: Terminal = {}): string {
  const quiet = (text?: string): string[] => (text ? shown({ text, tone: 'muted' }, terminal) : []);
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
