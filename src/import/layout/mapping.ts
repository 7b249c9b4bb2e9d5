// What the GM has said with `map`: of a column, a row, a cell, a word in a column, or a whole tab.
import { quoted, type Choice, type Spot } from '../errors.js';
import { letterOf } from '../files/grid.js';
import type { Reading } from '../log.js';
import { keyOf } from '../names.js';
import type { Column, Table } from './table.js';

interface Pair {
  readonly text: string;
  /** The tab that it is for. If none, it is for each. */
  readonly sheet?: string;
  readonly left: string;
  readonly right: string;
  isUsed?: boolean;
}

const parsed = new WeakMap<Reading, { pairs: Pair[]; words: Set<string> }>();

/** One value may list several pairs, with commas between. The last pair comes first, since it outranks the others. */
function mapOf(reading: Reading): { pairs: Pair[]; words: Set<string> } {
  if (parsed.has(reading)) return parsed.get(reading)!;
  const texts = (reading.options.map ?? []).flatMap((text) =>
    text.split('=').length > 2 && text.includes(',') ? text.split(',') : text,
  );
  const pairs = texts.toReversed().flatMap((text): Pair[] => {
    const [, key, right = ''] = /^(.*)=(.*)$/s.exec(text) ?? [];
    if (key === undefined)
      return (
        reading.errors.add({}, `--map ${quoted(text)} must be HEADER=MEANING, such as Who=character.`, 'map') ?? []
      );
    const sheet = reading.layout.sheets.find((name) => key.trim().toLowerCase().startsWith(`${name.toLowerCase()}!`));
    return [{ text, sheet, left: key.trim().slice(sheet === undefined ? 0 : sheet.length + 1), right: right.trim() }];
  });
  parsed.set(reading, { pairs, words: new Set(pairs.flatMap(({ left, right }) => [left, right].map(keyOf))) });
  return parsed.get(reading)!;
}

export const mappedWords = (reading: Reading): ReadonlySet<string> => mapOf(reading).words;

/** The meaning that the GM gave to what goes by one of some names. */
export function mapped(
  reading: Reading,
  sheet: string | undefined,
  isNamed: (name: string) => boolean,
  isMeaning?: (text: string) => boolean,
  isHeader: (text: string) => boolean = () => false,
): string | undefined {
  const own = mapOf(reading).pairs.filter((pair) => pair.sheet === undefined || pair.sheet === sheet);
  const straight = own.filter(
    ({ left, right }) => isNamed(left) && (!isMeaning || isMeaning(right) || !isMeaning(left)),
  );
  // MEANING=HEADER is as natural to type.
  const turned = own.find(
    ({ left, right }) => isMeaning && isNamed(right) && isMeaning(left) && (!isMeaning(right) || !isHeader(left)),
  );
  for (const pair of [...straight, ...(turned ? [turned] : [])]) pair.isUsed = true;
  return straight[0]?.right ?? turned?.left;
}

/** A column is named by its header, its letter, or `#` and its number. */
export const namesColumn =
  (index: number, header: string, headers: readonly string[] = []) =>
  (name: string): boolean =>
    name === `#${index + 1}` ||
    (name !== '' && name === header) ||
    (keyOf(name) !== '' && keyOf(name) === keyOf(header) && !headers.includes(name)) ||
    (name === letterOf(index) && !headers.includes(name));

export const namesRow =
  (row: number) =>
  (name: string): boolean =>
    name.toLowerCase() === `row ${row}`;

/** What the GM said of one word in a column, as in `Type:Tithe=spent`. */
export const mappedWord = (reading: Reading, { sheet, column }: Spot, word: string): string | undefined =>
  mapped(reading, sheet, (name) => name.includes(':') && keyOf(name) === keyOf(`${column}${word}`));

/** What the GM said of a whole tab, as in `Prices!=ignore`. */
export const mappedTab = (reading: Reading, sheet: string | undefined): string | undefined =>
  sheet === undefined ? undefined : mapped(reading, sheet, (name) => name === '');

export function checkAllUsed(reading: Reading, headers: readonly string[]): void {
  for (const { text, isUsed } of mapOf(reading).pairs)
    if (!isUsed)
      reading.errors.add(
        {},
        `--map ${quoted(text)} names no column. The headers are ${headers.slice(0, 50).join(', ')}.`,
        'map',
      );
}

/** With its tab, if the file has several. */
export const keyIn = ({ layout }: Reading, sheet: string | undefined, key: string): string =>
  layout.sheets.length > 1 || key === '' ? `${sheet}!${key}` : key;

/** Stops the import with a question that `map` answers. */
export function ask(
  reading: Reading,
  spot: Spot,
  question: string,
  key: string,
  answers: readonly Choice[],
): undefined {
  const choices = answers.map(({ value, label }) => ({ value: `${keyIn(reading, spot.sheet, key)}=${value}`, label }));
  const others = answers.slice(1, 5).map(({ value }) => `=${value}`);
  const advice = `Answer with --map "${choices[0]!.value}"${others.length > 0 ? `, or ${others.join(', ')}` : ''}.`;
  return reading.errors.add(spot, `${question} ${advice}`, 'map', choices);
}

export const LEAVE_OUT: Choice = { value: 'ignore', label: 'Leave it out' };

/** What names a column in `map`: its header, if that is enough. */
export const keyOfColumn = ({ turned, columns }: Table, { index, header }: Column): string =>
  turned
    ? `row ${turned[index]}`
    : /^[^=,"!]+$/.test(header) && columns.filter((other) => keyOf(other.header) === keyOf(header)).length === 1
      ? header
      : `#${index + 1}`;
