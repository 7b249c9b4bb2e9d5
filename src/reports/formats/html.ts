import type { Block, Column, Document, Figures, Phrase, Section, Table } from '../document.js';
import { isNumeric, phraseOf } from './cells.js';
import { escaped, tag } from './markup.js';
import { fitted } from './one-page.js';
import { STYLE } from './style.js';
import { drawn } from './svg.js';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

const phrase = ({ text, tone, asides = [] }: Phrase): string =>
  (tone && text ? `<span class="${tone}">${escaped(text)}</span>` : escaped(text)) +
  asides.map((aside) => `<small>${escaped(aside)}</small>`).join('');

const heading = (title: string | undefined, depth: number): string =>
  title === undefined ? '' : tag(`h${depth}`, {}, escaped(title));

const LONGEST_UNWRAPPED = 24;

function classOf(column: Column, index: number, rows: Table['rows']): string {
  if (isNumeric(column)) return ' class="n"';
  if (column.style === 'prose') return ' class="prose"';
  return rows.every((row) => phraseOf(row[index]!, column).text.length <= LONGEST_UNWRAPPED) ? ' class="short"' : '';
}

function tableOf({ title, columns, rows }: Table, depth: number): string {
  const classes = columns.map((column, index) => classOf(column, index, rows));
  const head = columns.map(({ label }, index) => `<th${classes[index]}>${escaped(label)}</th>`).join('');
  const body = rows.map((row) => {
    const cells = row.map((cell, index) => `<td${classes[index]}>${phrase(phraseOf(cell, columns[index]!))}</td>`);
    return `<tr>${cells.join('')}</tr>\n`;
  });
  const table = `<table><thead><tr>${head}</tr></thead><tbody>\n${body.join('')}</tbody></table>`;
  return heading(title, depth) + tag('div', { class: 'table' }, table);
}

function figuresOf({ title, figures }: Figures, depth: number): string {
  const items = figures.map(({ label, value }) => {
    const shown = tag('dd', { class: value.length > LONGEST_UNWRAPPED ? 'long' : undefined }, escaped(value));
    return tag('div', {}, tag('dt', {}, escaped(label)) + shown);
  });
  return tag('div', { class: 'figures' }, heading(title, depth) + tag('dl', {}, items.join('')));
}

function contents({ print, blocks }: Pick<Section, 'print' | 'blocks'>, depth: number): string {
  const markup = (parts: readonly Block[]): string => parts.map((block) => blockOf(block, depth)).join('\n');
  if (print !== 'sheet') return markup(blocks);
  const { top, columns, scale } = fitted(blocks);
  const sideBySide = columns.map((column) => tag('div', {}, markup(column))).join('');
  const sheet = tag('div', { class: 'top' }, markup(top)) + tag('div', { class: 'columns' }, sideBySide);
  return tag('div', { class: 'fitted', style: `--scale: ${scale}` }, sheet);
}

function blockOf(block: Block, depth: number): string {
  switch (block.kind) {
    case 'section':
      return tag('section', { class: block.print }, heading(block.title, depth) + contents(block, depth + 1));
    case 'paragraph':
      return tag('p', { class: block.tone === 'alarm' ? 'callout' : undefined }, phrase(block));
    case 'figures':
      return figuresOf(block, depth);
    case 'table':
      return tableOf(block, depth);
    case 'charts':
      return tag('div', { class: 'charts' }, block.charts.map(drawn).join('\n'));
  }
}

/** One file that loads nothing and runs nothing. */
export const renderHtml = (document: Document): string => `<!doctype html>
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
${contents(document, 2)}
</main>
<footer>${escaped(document.footer ?? '')}</footer>
</body>
</html>
`;
