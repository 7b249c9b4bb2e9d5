// Finds a header by its shape: words over columns that go on below it.
import { isBlank } from '../cells/amounts.js';
import { kindOf, tickIn, type Kind } from '../cells/kinds.js';
import { phraseOf, says, saysPlainly, type Phrase, type Sense } from '../cells/phrases.js';
import { textIn, type Cell } from '../files/grid.js';
import type { Reading } from '../log.js';
import { keyOf, tidied } from '../names.js';
import { mappedWords } from './mapping.js';
import { filledOf, type Block, type FullRow } from './table.js';

/** The header is looked for among this many rows, and judged by this many below it. */
const TOP = 50;
const BELOW = 12;

function isHeading(reading: Reading, text: string): boolean {
  const phrase = phraseOf(reading, text);
  return (phrase.isPlain && phrase.senses.size > 0) || says(phrase, 'pool') || mappedWords(reading).has(keyOf(text));
}

/** How much a line looks like a header: the number of its cells that name a column. */
export function headings(reading: Reading, cells: readonly Cell[]): number {
  const texts = cells.map((cell) => String(cell).trim().replace(/^"|"$/g, ''));
  const words = texts.filter((text) => kindOf(reading, text) === 'text' && !/[,;\t|]/.test(text));
  const known = new Set(words.filter((text) => isHeading(reading, text)).map(keyOf)).size;
  if (known < 2 && texts.some((text) => kindOf(reading, text) === 'number')) return 0;
  return known + words.filter((text) => reading.names.knows(text)).length / cells.length;
}

/** The columns of a row that count sessions or give their dates, if all of its numbers and dates do. */
export function seriesIn(reading: Reading, row: FullRow): number[] {
  const of = (kind: Kind): number[] => filledOf(row).filter((index) => kindOf(reading, row.cells[index]) === kind);
  const [numbers, dates] = [of('number'), of('date')];
  const steps = numbers.slice(1).map((index, at) => Number(row.cells[index]) - Number(row.cells[numbers[at]!]));
  const counts = steps.every((step) => [1, 2].includes(step)) && steps.includes(1);
  if (numbers.length > 0) return counts && dates.length === 0 ? numbers : [];
  return dates.length > 1 ? dates : [];
}

/** What the cells of some rows are. */
export class Shapes {
  private readonly known = new Map<FullRow, Kind[]>();

  constructor(
    readonly reading: Reading,
    readonly rows: readonly FullRow[],
  ) {}

  kinds(at: number): Kind[] {
    const row = this.rows[at];
    if (row && !this.known.has(row))
      this.known.set(
        row,
        row.cells.map((cell) => kindOf(this.reading, cell)),
      );
    return (row && this.known.get(row)) ?? [];
  }

  isAllWords(at: number): boolean {
    return at >= 0 && at < this.rows.length && !this.kinds(at).some((kind) => kind === 'number' || kind === 'date');
  }

  hasBelow(at: number, index: number, ...kinds: Kind[]): boolean {
    for (let next = at + 1; next <= at + BELOW; next++) if (kinds.includes(this.kinds(next)[index]!)) return true;
    return false;
  }

  /** The row's cells that are words which name a column. */
  named(at: number): number[] {
    const row = this.rows[at]!;
    return filledOf(row).filter(
      (index) => this.kinds(at)[index] === 'text' && isHeading(this.reading, textIn(row, index)),
    );
  }

  score(at: number): number {
    const row = this.rows[at]!;
    const [series, named] = [new Set(seriesIn(this.reading, row)), new Set(this.named(at))];
    const worth = (index: number): number => {
      const isWord = !['number', 'date'].includes(this.kinds(at)[index]!);
      if (!isWord && !series.has(index)) return -2;
      if (textIn(row, index).endsWith(':') && !this.isAllWords(at)) return -1;
      const isOverFigures = this.hasBelow(at, index, 'number', 'date');
      const goesOn = isOverFigures || this.hasBelow(at, index, 'text');
      return (goesOn ? 1 : 0.25) + Number(isOverFigures) + Number(named.has(index));
    };
    return filledOf(row).reduce((score, index) => score + worth(index), 0);
  }
}

/** Whether a row of words heads the columns of the row of words below it, as "Orla" does "XP" and "Gold". */
function isOver(shapes: Shapes, at: number): boolean {
  const { reading, rows } = shapes;
  const [upper, lower] = [rows[at], rows[at + 1]];
  if (!upper || !lower || lower.number > upper.number + 1 || !shapes.isAllWords(at) || !shapes.isAllWords(at + 1))
    return false;
  const figured = filledOf(lower).filter(
    (index) => shapes.hasBelow(at + 1, index, 'number') || tickIn(rows[at + 2]?.cells[index]),
  );
  // A dash under a header is an empty cell, unless a plus is beside it.
  if (!lower.cells.includes('+') && figured.every((index) => isBlank(lower.cells[index]))) return false;
  const spanning = filledOf(upper).filter((index) => figured.includes(index));
  if (spanning.length === 0 || (filledOf(upper).length === 1 && filledOf(upper)[0]! <= filledOf(lower)[0]!))
    return false;
  const isAmounts =
    (row: FullRow) =>
    (index: number): boolean =>
      saysPlainly(phraseOf(reading, textIn(row, index)), 'pool', 'gain', 'spend', 'total', 'balance', 'amount');
  const repeats = new Set(figured.map((index) => lower.cells[index])).size < figured.length;
  const isGrouped =
    figured.length > spanning.length && repeats && figured.every((index) => !tickIn(lower.cells[index]));
  const hasGap = filledOf(lower).some((index) => !upper.cells[index] || upper.copies?.has(index));
  return (
    figured.some(isAmounts(lower)) ||
    (hasGap &&
      (spanning.some(isAmounts(upper)) ||
        isGrouped ||
        (figured.length > spanning.length && (spanning.length === 1 || Boolean(upper.copies)))))
  );
}

/** The first and the last row of the likeliest header. Nothing, if no row looks like one. */
export function headerIn(shapes: Shapes): [number, number] | undefined {
  const { reading, rows } = shapes;
  const top = rows.slice(0, TOP);
  const width = Math.max(...top.map((row) => filledOf(row).length));
  const scores = top.map((row, at) => {
    const mayHead = shapes.isAllWords(at) || seriesIn(reading, row).length > 0 || shapes.named(at).length > 1;
    return mayHead && filledOf(row).length >= Math.min(width, 2) ? shapes.score(at) : 0;
  });
  const best = scores.indexOf(Math.max(...scores));
  if (!(scores[best]! > 0)) return undefined;
  return isOver(shapes, best) ? [best, best + 1] : isOver(shapes, best - 1) ? [best - 1, best] : [best, best];
}

const OF_AMOUNTS = 'pool loot gain spend total balance closing opening level derived nickname'.split(' ') as Sense[];

/** Each column's header. A cell of an upper row also heads the columns up to the next, as a CSV file shows a merge. */
export function headersOf(reading: Reading, { head, rows }: Block): string[] {
  const [lower, upper] = head.toReversed();
  const width = head.length > 0 ? Math.max(...head.map(({ cells }) => cells.length)) : rows[0]!.cells.length;
  let over = '';
  const lowerAt = (index: number): string => tidied(textIn(lower!, index));
  /** "Who was there" over Ivo and Wren: no word under it is a pool's, or stands under another heading too. */
  const headsNames = ({ text, senses }: Phrase, index: number): boolean => {
    if (!upper || senses.has('pool') || reading.names.knows(text)) return false;
    const isUnder = (at: number): boolean => lowerAt(at) !== '' && ['', text].includes(tidied(textIn(upper, at)));
    let [from, to] = [index, index + 1];
    while (from > 0 && textIn(upper, from) === '') from--;
    while (from > 0 && tidied(textIn(upper, from - 1)) === text) from--;
    while (to < width && isUnder(to)) to++;
    const all = Array.from({ length: width }, (_, at) => lowerAt(at));
    const isName = (own: string): boolean =>
      !phraseOf(reading, own).isPlain && all.indexOf(own) === all.lastIndexOf(own);
    return all.slice(from, to).filter(isName).length > 1 && isName(lowerAt(from));
  };
  /** Where one heading is over several names, another may be over just one. */
  const groupsNames =
    upper !== undefined && filledOf(upper).some((at) => headsNames(phraseOf(reading, tidied(textIn(upper, at))), at));
  const isOverName = (group: Phrase, index: number): boolean =>
    group.isPlain
      ? !says(group, ...OF_AMOUNTS)
      : headsNames(group, index) || (groupsNames && !says(group, ...OF_AMOUNTS) && !reading.names.knows(group.text));
  return Array.from({ length: width }, (_, index) => {
    const [own = '', above = ''] = [lower, upper].map((row) => row && tidied(textIn(row, index)));
    if (upper && isBlank(own) && !lower!.cells.includes('+')) return (over = above);
    over = above || (own && !upper?.copies ? over : '');
    if (!own || own === over) return own || above;
    const phrase = phraseOf(reading, own);
    const standsAlone =
      saysPlainly(phrase, 'date', 'session', 'day', 'note', 'title', 'character', 'name') &&
      !says(phrase, 'pool', 'total');
    const group = phraseOf(reading, over);
    const isGrouping = !phrase.isPlain && isOverName(group, index);
    return standsAlone || isGrouping || !over ? own : `${over} ${own}`;
  });
}
