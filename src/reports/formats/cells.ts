import { figure, signed } from '../../common/words.js';
import type { Block, Cell, Column, Document, Phrase, Table } from '../document.js';

/** A cell as people read it. */
function phraseOf(cell: Cell, { style }: Column): Phrase {
  if (typeof cell === 'number' && style === 'ordinal') return { text: String(cell) };
  if (typeof cell === 'number') return { text: style === 'signed' && cell !== 0 ? signed(cell) : figure(cell) };
  return typeof cell === 'object' && cell !== null ? cell : { text: cell ?? '' };
}

export const phrasesOf = (row: readonly Cell[], columns: readonly Column[]): Phrase[] =>
  row.map((cell, index) => phraseOf(cell, columns[index]!));

export const isNumeric = ({ style }: Column): boolean =>
  style === 'number' || style === 'signed' || style === 'ordinal';

/** A cell as a spreadsheet holds it. */
export const valueOf = (cell: Cell): string | number | null =>
  typeof cell === 'object' && cell !== null ? [cell.text, ...(cell.asides ?? [])].join('\n') : cell;

const tablesIn = (blocks: readonly Block[]): Table[] =>
  blocks.flatMap((block) => (block.kind === 'section' ? tablesIn(block.blocks) : block.kind === 'table' ? block : []));

export const recordsOf = (document: Document): readonly Table[] => document.records?.() ?? tablesIn(document.blocks);
