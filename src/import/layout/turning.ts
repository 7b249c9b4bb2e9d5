// A table with its sessions across the top is turned on its side, and is then one with a column per character.
import { isDate } from '../cells/dates.js';
import { kindOf, profileOf } from '../cells/kinds.js';
import { phraseOf, says, saysPlainly } from '../cells/phrases.js';
import { sessionIn } from '../cells/times.js';
import { textIn, type Cell } from '../files/grid.js';
import type { Reading } from '../log.js';
import { seriesIn } from './header.js';
import { filledOf, type Block, type FullRow } from './table.js';

/** The first of the columns that are sessions, if a row's are. */
function firstSession(reading: Reading, header: FullRow, { rows }: Block): number | undefined {
  const [series] = seriesIn(reading, header);
  if (series !== undefined) return series;
  const figured = filledOf(header).filter((index) => profileOf(reading, rows.slice(0, 50), index).kind !== 'text');
  const numbered = figured.find(
    (index) =>
      sessionIn(textIn(header, index)).session !== undefined || kindOf(reading, header.cells[index]) === 'date',
  );
  if (numbered !== undefined) return numbered;
  const months = figured.filter((index) => isDate(`1 ${textIn(header, index)} 2000`));
  if (months.length > 2) return months[0];

  // Sessions by title: a row a character, and columns that name no pool.
  const phrases = figured.map((index) => phraseOf(reading, textIn(header, index)));
  const names = profileOf(reading, rows, filledOf(header)[0]!).cells;
  const isOfCharacters = saysPlainly(
    phraseOf(reading, textIn(header, filledOf(header)[0])),
    'character',
    'name',
    'player',
  );
  const titles = phrases.filter(({ isPlain }) => !isPlain);
  const isTitled =
    titles.some(({ text }) => text.includes(' ')) || phrases.some((phrase) => saysPlainly(phrase, 'total'));
  const namesOthers = phrases.some(
    (phrase) =>
      saysPlainly(phrase, 'date', 'session') ||
      (says(phrase, 'pool') && !says(phrase, 'total', 'balance', 'opening', 'closing', 'spend')),
  );
  const isAcross =
    isOfCharacters && titles.length > 1 && isTitled && !namesOthers && new Set(names).size === names.length;
  return isAcross ? figured[phrases.indexOf(titles[0]!)] : undefined;
}

export function turned(reading: Reading, block: Block): Block {
  const start = block.head.map((row) => firstSession(reading, row, block)).find((index) => index !== undefined);
  if (!start) return block;
  const isFull = (row: FullRow): boolean => filledOf(row).filter((index) => index >= start).length > 1;
  const above = block.above.slice(0, block.above.findLastIndex((row) => !isFull(row)) + 1);
  const top = [...block.above.slice(above.length), ...block.head];
  const all = [...top, ...block.rows];

  const labels = Array.from({ length: start }, (_, index) => ({
    index,
    ...profileOf(reading, block.rows, index),
  })).filter(({ kind }) => kind === 'text');
  const isPools = ({ cells }: { cells: readonly Cell[] }): boolean =>
    cells.every((cell) => saysPlainly(phraseOf(reading, String(cell)), 'pool', 'gain', 'spend', 'total', 'balance'));
  const isNames = ({ index }: { index: number }): boolean =>
    top.some((row) => saysPlainly(phraseOf(reading, textIn(row, index)), 'character'));
  const who = labels.find(isNames) ?? labels.find((label) => !isPools(label)) ?? labels[0];
  if (!who) return block;
  const what = labels.find((label) => label !== who && isPools(label));

  const headerOfTop = (row: FullRow): string => {
    const cells = row.cells.slice(start).filter((cell) => cell !== '');
    if (cells.some((cell) => kindOf(reading, cell) === 'date')) return 'Date';
    if (cells.some((cell) => sessionIn(String(cell)).session !== undefined)) return 'Session';
    return isPools({ cells }) ? 'Type' : 'Adventure';
  };
  let name = '';
  const headers = block.rows.map((row) => {
    name = textIn(row, who.index) || (what ? name : '');
    return `${name} ${textIn(row, what?.index)}`.trim();
  });
  const width = all.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const rows = Array.from({ length: width }, (_, index) => ({
    number: index + 1,
    cells: all.map(({ cells }) => cells[index] ?? ''),
  }));
  return {
    grid: block.grid,
    above,
    head: [{ number: who.index + 1, cells: [...top.map(headerOfTop), ...headers] }],
    rows: rows.filter((row, index) => index !== who.index && index !== what?.index && filledOf(row).length > 0),
    turned: all.map(({ number }) => number),
  };
}
