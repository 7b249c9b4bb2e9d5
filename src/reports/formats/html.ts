import type { Block, Chart, Column, Document, Figures, Phrase, Section, Table } from '../document.js';
import { isNumeric, phrasesOf } from './cells.js';
import { escaped, opened, tag } from './markup.js';
import { fitted } from './one-page.js';
import { STYLE } from './style.js';
import { drawn } from './svg.js';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

const phrase = ({ text, tone, asides }: Phrase): string =>
  (tone && text ? `<span class="${tone}">${escaped(text)}</span>` : escaped(text)) +
  (asides?.map((aside) => `<small>${escaped(aside)}</small>`).join('') ?? '');

const heading = (title: string | undefined, depth: number): string =>
  title === undefined ? '' : tag(`h${depth}`, {}, escaped(title));

const LONGEST_UNWRAPPED = 24;

function classOf(column: Column, index: number, rows: readonly (readonly Phrase[])[]): string {
  if (isNumeric(column)) return ' class="n"';
  if (column.style === 'prose') return ' class="prose"';
  return rows.every((row) => row[index]!.text.length <= LONGEST_UNWRAPPED) ? ' class="short"' : '';
}

function* tableOf({ title, columns, rows }: Table, depth: number): Generator<string> {
  const body: Phrase[][] = [];
  for (const row of rows) {
    body.push(phrasesOf(row, columns));
    yield '';
  }
  const classes = columns.map((column, index) => classOf(column, index, body));
  const head = columns.map(({ label }, index) => `<th${classes[index]}>${escaped(label)}</th>`).join('');
  yield `${heading(title, depth)}<div class="table"><table><thead><tr>${head}</tr></thead><tbody>\n`;
  for (const row of body)
    yield `<tr>${row.map((cell, index) => `<td${classes[index]}>${phrase(cell)}</td>`).join('')}</tr>\n`;
  yield '</tbody></table></div>';
}

function figuresOf({ title, figures }: Figures, depth: number): string {
  const items = figures.map(({ label, value }) => {
    const shown = tag('dd', { class: value.length > LONGEST_UNWRAPPED ? 'long' : undefined }, escaped(value));
    return tag('div', {}, tag('dt', {}, escaped(label)) + shown);
  });
  return tag('div', { class: 'figures' }, heading(title, depth) + tag('dl', {}, items.join('')));
}

function* blocksOf(blocks: readonly Block[], depth: number): Generator<string> {
  for (const [index, block] of blocks.entries()) {
    if (index > 0) yield '\n';
    yield* blockOf(block, depth);
  }
}

function contents({ print, blocks }: Pick<Section, 'print' | 'blocks'>, depth: number): Iterable<string> {
  if (print !== 'sheet') return blocksOf(blocks, depth);
  const markup = (parts: readonly Block[]): string => [...blocksOf(parts, depth)].join('');
  const { top, columns, scale } = fitted(blocks);
  const sideBySide = columns.map((column) => tag('div', {}, markup(column))).join('');
  const sheet = tag('div', { class: 'top' }, markup(top)) + tag('div', { class: 'columns' }, sideBySide);
  return [tag('div', { class: 'fitted', style: `--scale: ${scale}` }, sheet)];
}

function* sectionOf(section: Section, depth: number): Generator<string> {
  yield opened('section', { class: section.print }) + heading(section.title, depth);
  yield* contents(section, depth + 1);
  yield '</section>';
}

function* chartsOf(charts: readonly Chart[]): Generator<string> {
  yield '<div class="charts">';
  for (const [index, chart] of charts.entries()) yield (index > 0 ? '\n' : '') + drawn(chart);
  yield '</div>';
}

function blockOf(block: Block, depth: number): Iterable<string> {
  switch (block.kind) {
    case 'section':
      return sectionOf(block, depth);
    case 'paragraph':
      return [tag('p', { class: block.tone === 'alarm' ? 'callout' : undefined }, phrase(block))];
    case 'figures':
      return [figuresOf(block, depth)];
    case 'table':
      return tableOf(block, depth);
    case 'charts':
      return chartsOf(block.charts);
  }
}

/** One file that loads nothing and runs nothing. */
export function* renderHtml(document: Document): Generator<string> {
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(document.title)}</title>
<style>${STYLE}</style>
</head>
<body>
<header>${heading(document.title, 1)}<p>${escaped(document.subtitle ?? '')}</p></header>
<main>
`;
  yield* contents(document, 2);
  yield `
</main>
<footer>${escaped(document.footer ?? '')}</footer>
</body>
</html>
`;
}
