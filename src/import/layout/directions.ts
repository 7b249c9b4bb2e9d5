// Which way each amount goes: as it is written, as its header says, or as a column of words does.
import { isBlank } from '../cells/amounts.js';
import { tickIn } from '../cells/kinds.js';
import { partIn, phraseOf, says, saysPlainly, type Part, type Phrase } from '../cells/phrases.js';
import { quoted } from '../errors.js';
import { textIn } from '../files/grid.js';
import type { Reading } from '../log.js';
import { ask, mappedWord } from './mapping.js';
import { NOISE, partOf } from './sums.js';
import { columnFor, spotOf, type Column, type Figure, type Line, type Table } from './table.js';

const ANSWERS = [
  { value: 'spent', label: 'Spent' },
  { value: 'earned', label: 'Earned' },
];
const BUYING = /^(?:spent on|bought|purchased|paid for)\b/i;
const MOST_WORDS = 30;

const amountsIn = ({ figures }: Line): Figure[] =>
  figures.filter(({ column }) => column.role === 'amount' && !column.part);

/** Which way the table's own running balance goes on the rows of each word, if always one way. */
function partsShown({ lines }: Table, { index }: Column): Map<string, Part | undefined> {
  const [parts, balances] = [new Map<string, Part | undefined>(), new Map<string, number>()];
  const votes = new Map<string, number>();
  for (const line of lines) {
    const [[figure], total] = [amountsIn(line), line.figures.find(({ column }) => column.role === 'total')];
    if (!total) continue;
    const [key, word] = [line.names.join(), textIn(line.row, index)];
    const step = total.exact - (balances.get(key) ?? 0);
    balances.set(key, total.exact);
    if (figure?.exact && Math.abs(Math.abs(step) - figure.exact) < NOISE)
      votes.set(word, (votes.get(word) ?? 0) + Math.sign(step));
  }
  for (const [word, lead] of votes) parts.set(word, lead === 0 ? undefined : partOf(lead));
  return parts;
}

/** "S" under "Earned/Spent" is "Spent", and so is a tick under "Spent?". */
function spelledOut({ header, phrase }: Column, word: string): string {
  const halves = header
    .replace(/\bcr\b/i, 'credit')
    .replace(/\bdr\b/i, 'debit')
    .split(/ ?\/ ?| or /);
  if (halves.length === 1)
    return partIn(phrase) === 'spend' && tickIn(word) !== undefined ? (tickIn(word) ? 'spent' : 'earned') : word;
  const [only, other] =
    word.length > 2 ? [] : halves.filter((half) => half[0]?.toLowerCase() === word[0]!.toLowerCase());
  return only && !other ? only : word;
}

/** In a column with no sign anywhere, "Bought a sword" beside 15 may be a spend. */
function byNotes(reading: Reading, table: Table, column: Column, signed: ReadonlySet<Column>): () => void {
  const unclear = new Map<string, Line>();
  for (const line of table.lines) {
    const [word] = BUYING.exec(textIn(line.row, column.index)) ?? [];
    const [figure, other] = word ? amountsIn(line) : [];
    if (!word || !figure || other || figure.amount <= 0 || signed.has(figure.column)) continue;
    const told = mappedWord(reading, spotOf(table, line.row, column), word);
    if (told === 'spent') figure.amount = -figure.exact;
    if (!told && !unclear.has(word.toLowerCase())) unclear.set(word.toLowerCase(), line);
  }
  return () => {
    for (const [word, { row }] of unclear) {
      const spot = spotOf(table, row, column);
      ask(
        reading,
        spot,
        `No amount has a sign. Are those whose note starts with ${quoted(word)} spent?`,
        `${spot.column}:${word}`,
        ANSWERS,
      );
    }
  };
}

/** Turns the amounts of the rows whose word means a spend, and gives the questions that are left. */
function byWords(reading: Reading, table: Table, column: Column, signed: ReadonlySet<Column>): (() => void)[] {
  const rows = new Map<string, Line[]>();
  for (const line of table.lines) {
    const word = textIn(line.row, column.index);
    if (!isBlank(word) || word === '-')
      if (amountsIn(line).length > 0 && !rows.get(word)?.push(line)) rows.set(word, [line]);
    if (column.role === 'note' && rows.size > MOST_WORDS) return [];
  }
  const shown = partsShown(table, column);
  const phrases = [...rows.keys()].map((word) => phraseOf(reading, word));
  const isNote = column.role === 'note';
  const tellsWays =
    !isNote &&
    (phrases.some((phrase) => says(phrase, 'spend', 'outlay', 'gain')) ||
      !phrases.some((phrase) => says(phrase, 'source', 'pool')));
  const questions: (() => void)[] = [];
  for (const [word, lines] of rows) {
    const spot = spotOf(table, lines[0]!.row, column);
    const told = mappedWord(reading, spot, word);
    const phrase = phraseOf(reading, told ?? spelledOut(column, word));
    const wayOf = ({ pool, column: own }: Figure): Part | 'unclear' => {
      const isMoney = pool === reading.ledger.system.purse.money;
      if (isNote && !told) return (!signed.has(own) && shown.get(word)) || 'gain';
      if (partIn(phrase) === 'spend' && says(phrase, 'spend')) return 'spend';
      if (signed.has(own)) return 'gain';
      if (says(phrase, 'outlay') && !says(phrase, 'gain'))
        return isMoney || says(phrase, 'buying') ? 'spend' : (shown.get(word) ?? 'unclear');
      if (says(phrase, 'gain', 'source', 'opening', 'pool', 'total')) return 'gain';
      return shown.get(word) ?? (tellsWays || isMoney ? 'unclear' : 'gain');
    };
    const unclear: Line[] = [];
    for (const line of lines) {
      for (const figure of amountsIn(line)) {
        const way = wayOf(figure);
        if (way === 'spend' && figure.exact > 0) [figure.amount, figure.column.isSignedByWords] = [-figure.exact, true];
        if (way === 'unclear') unclear.push(line);
      }
    }
    questions.push(() => {
      const line = unclear.find(({ role }) => role === 'event');
      if (line)
        ask(
          reading,
          spotOf(table, line.row, column),
          `Is ${quoted(word)} earned or spent?`,
          `${spot.column}:${word}`,
          ANSWERS,
        );
    });
  }
  return questions;
}

/** Gives each amount its sign. The questions wait until it is known which rows are events. */
export function giveSigns(reading: Reading, table: Table, mayBeTotal: (at: number) => boolean): (() => void)[] {
  const { lines, columns, titles } = table;
  const [signed, positive] = [new Set<Column>(), new Set<Column>()];
  for (const { figures } of lines.filter((_, at) => !mayBeTotal(at)))
    for (const { column, exact } of figures) if (exact !== 0) (exact < 0 ? signed : positive).add(column);
  const isOfSpends = (title: Phrase): boolean => saysPlainly(title, 'spend', 'buying') && !says(title, 'gain');
  const hasSpends = columns.some(({ role, part }) => role === 'amount' && part === 'spend');
  const isAllSpent = !hasSpends && titles.some(isOfSpends) && !columnFor(table, 'direction');
  const spentOn = hasSpends ? undefined : columnFor(table, 'purchase');

  for (const { row, figures } of lines) {
    const isPurchase = spentOn !== undefined && !isBlank(row.cells[spentOn.index]);
    for (const figure of figures) {
      const { column } = figure;
      const isUnsigned = column.role === 'amount' && !column.part && !signed.has(column);
      // A column of spends lists them as positive numbers, unless all of its numbers are negative already.
      if (
        column.part === 'spend'
          ? positive.has(column)
          : isUnsigned &&
            (isAllSpent || (isPurchase && figures.filter((each) => each.column.role === 'amount').length === 1))
      )
        figure.amount = -figure.exact;
    }
  }
  const hasBalance = columnFor(table, 'total') !== undefined;
  if (!hasBalance && !hasSpends && !columnFor(table, 'direction'))
    return columns.filter(({ role }) => role === 'note').map((column) => byNotes(reading, table, column, signed));
  return columns
    .filter(({ role }) => role === 'direction' || (role === 'note' && hasBalance && !columnFor(table, 'direction')))
    .flatMap((column) => byWords(reading, table, column, signed));
}
