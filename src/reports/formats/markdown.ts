import type { Block, Document, Phrase, Table } from '../document.js';
import { isNumeric, phrasesOf } from './cells.js';
import { visible } from './safe-text.js';

const MARKS = { good: '', warning: '', muted: '', alarm: '**', struck: '~~' };

const escaped = (text: string): string =>
  visible(text.trim())
    .replace(/[\\`*_[\]|#~$]/g, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('\n', '<br>');

/** At the start of a line, a dash or a number can also begin a list. */
const asParagraph = (line: string): string => line.replace(/^(\d*)([-+=.)])(?=[-=\s]|$)/, '$1\\$2');

function marked({ text, tone, asides = [] }: Phrase): string {
  const mark = tone && text ? MARKS[tone] : '';
  return [mark + escaped(text) + mark, ...asides.map((aside) => `_${escaped(aside)}_`)].join('<br>');
}

const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;

function* tableOf({ columns, rows }: Table): Generator<string> {
  yield row(columns.map(({ label }) => escaped(label)));
  yield `\n${row(columns.map((column) => (isNumeric(column) ? '--:' : '---')))}`;
  for (const cells of rows) yield `\n${row(phrasesOf(cells, columns).map(marked))}`;
}

const heading = (title: string, depth: number): string => `${'#'.repeat(depth)} ${escaped(title)}`;

function* passagesOf(block: Block, depth: number): Generator<Iterable<string>> {
  if (block.kind === 'paragraph') yield [asParagraph(marked(block))];
  if (block.kind === 'paragraph' || block.kind === 'charts') return;
  if (block.title !== undefined) yield [heading(block.title, depth)];
  if (block.kind === 'section') for (const inner of block.blocks) yield* passagesOf(inner, depth + 1);
  else if (block.kind === 'table') yield tableOf(block);
  else yield [block.figures.map(({ label, value }) => `- **${escaped(label)}** ${escaped(value)}`).join('\n')];
}

export function* renderMarkdown({ title, subtitle, blocks, footer }: Document): Generator<string> {
  const line = (text?: string): string => (text ? `\n\n${asParagraph(escaped(text))}` : '');
  yield heading(title, 1) + line(subtitle);
  for (const block of blocks) {
    for (const pieces of passagesOf(block, 2)) {
      yield '\n\n';
      yield* pieces;
    }
  }
  yield `${line(footer)}\n`;
}
