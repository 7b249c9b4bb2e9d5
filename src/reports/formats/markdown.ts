import type { Block, Document, Phrase, Table } from '../document.js';
import { isNumeric, phraseOf } from './cells.js';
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

const tableOf = ({ columns, rows }: Table): string =>
  [
    row(columns.map(({ label }) => escaped(label))),
    row(columns.map((column) => (isNumeric(column) ? '--:' : '---'))),
    ...rows.map((cells) => row(cells.map((cell, index) => marked(phraseOf(cell, columns[index]!))))),
  ].join('\n');

const heading = (title: string | undefined, depth: number): string[] =>
  title === undefined ? [] : [`${'#'.repeat(depth)} ${escaped(title)}`];

function passagesOf(block: Block, depth: number): string[] {
  switch (block.kind) {
    case 'section':
      return [...heading(block.title, depth), ...block.blocks.flatMap((inner) => passagesOf(inner, depth + 1))];
    case 'paragraph':
      return [asParagraph(marked(block))];
    case 'figures':
      return [
        ...heading(block.title, depth),
        block.figures.map(({ label, value }) => `- **${escaped(label)}** ${escaped(value)}`).join('\n'),
      ];
    case 'table':
      return [...heading(block.title, depth), tableOf(block)];
    case 'charts':
      return [];
  }
}

export function renderMarkdown({ title, subtitle, blocks, footer }: Document): string {
  const line = (text?: string): string[] => (text ? [asParagraph(escaped(text))] : []);
  const body = blocks.flatMap((block) => passagesOf(block, 2));
  return `${[...heading(title, 1), ...line(subtitle), ...body, ...line(footer)].join('\n\n')}\n`;
}
