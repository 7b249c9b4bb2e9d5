// Numbers as people and spreadsheets write them.
import type { Cell } from '../files/grid.js';
import { keyOf } from '../names.js';
import { DECIMAL_MARKS, type DecimalMark } from '../options.js';
import { NOTHING } from './vocabulary.js';

/** What a cell is worth if the decimal mark is a point, and if it is a comma. */
export type Worth = Partial<Record<DecimalMark, number>> & { readonly unit?: string; readonly digits?: string };

const DIGITS: Record<DecimalMark, RegExp> = {
  point: /^(?<whole>\d*|[1-9]\d{0,2}(?<gap>[, '])\d{3}(?:\k<gap>\d{3})*)(?:\.(?<fraction>\d+))?(?<power>e[+-]?\d+)?$/,
  comma: /^(?<whole>\d*|[1-9]\d{0,2}(?<gap>[. '])\d{3}(?:\k<gap>\d{3})*)(?:,(?<fraction>\d+))?(?<power>e[+-]?\d+)?$/,
};
const AMOUNT =
  /^(?<before>[-+(\p{Sc} ]*)(?<digits>[.,]?\d(?:[\d., ']*\d)?(?:e[+-]?\d+)?)(?<after>[-)\p{Sc} ]*)(?<unit>\p{L}[\p{L} ]*)?\.?$/u;
const SIGNS = new Map([
  ['', 1],
  ['+', 1],
  ['-|', -1],
  ['|-', -1],
  ['(|)', -1],
]);
const LONGEST = 60;

/** Where "1 gp, 3 cp" and "50+25" come apart. */
const BETWEEN_PARTS = /(?<=\p{L}\.?)(?: *(?:[,;&/]|and|\+ ) *| *)(?=[-+−]?\d)|(?<=\d) *\+ *(?=\d)/u;
/** A footnote's star, or a remark in brackets with no digit in it. */
const REMARK = /(?<=[\d\p{L}]) *(?:\*+|\([^\d()]+\))$/u;

/** A dash is how people write nothing. */
export const isBlank = (cell: Cell | undefined): boolean =>
  cell === undefined || cell === '' || (typeof cell === 'string' && /^\p{Sc}? *[-–—]*$/u.test(cell));

/** In a column of numbers, "absent" and "n/a" are empty too. */
export const isNothing = (cell: Cell | undefined): boolean =>
  isBlank(cell) || (typeof cell === 'string' && cell.length < 20 && !/^#|\d/.test(cell) && NOTHING.has(keyOf(cell)));

function worthOf(cell: Cell): Worth {
  if (typeof cell === 'number') return { point: cell, comma: cell };
  if (/^-?\d+$/.test(cell)) return { point: Number(cell), comma: Number(cell) };
  if (cell.length > LONGEST) return {};
  const plain = cell.normalize('NFKC').toLowerCase().replace(/[−–]/g, '-').replaceAll('’', "'");
  const { before = '', digits = '', after = '', unit } = AMOUNT.exec(plain)?.groups ?? {};
  const sign = SIGNS.get(`${before}|${after}`.replace(/[\p{Sc} ]/gu, '').replace(/^(\+?)\|$/, '$1'));
  if (!digits || !sign) return {};
  const under = (mark: DecimalMark): number | undefined => {
    const { whole, fraction = '0', power = '' } = DIGITS[mark].exec(digits)?.groups ?? {};
    return whole === undefined ? undefined : sign * Number(`${whole.replace(/\D/g, '')}.${fraction}${power}`);
  };
  return { point: under('point'), comma: under('comma'), unit: unit?.trim(), digits };
}

const isRead = ({ point, comma }: Worth): boolean => (point ?? comma) !== undefined;

/** The numbers that a cell adds up, or none if it is anything else. */
export function worthsIn(cell: Cell): Worth[] {
  const whole = worthOf(typeof cell === 'string' ? cell.replace(/^\((\d[^()]*\p{L})\)$/u, '-$1') : cell);
  if (isRead(whole)) return [whole];
  const text = String(cell);
  if (text.length > LONGEST || !/\d/.test(text)) return [];
  const parts = text.replace(REMARK, '').split(BETWEEN_PARTS).map(worthOf);
  return parts.every(isRead) ? parts : [];
}

export const isNumeric = (cell: Cell): boolean =>
  typeof cell === 'number' || /^-?\d+$/.test(cell) || worthsIn(cell).length > 0;

/** The decimal mark that most cells show, of those that can be read in only one way. */
export function markShownBy(cells: Iterable<Cell | undefined>): DecimalMark | undefined {
  let lead = 0;
  let first: DecimalMark | undefined;
  for (const cell of cells) {
    if (typeof cell !== 'string' || !/[.,]/.test(cell)) continue;
    const worths = worthsIn(cell);
    const [only, other] = DECIMAL_MARKS.filter((mark) => worths.every((worth) => worth[mark] !== undefined));
    if (!only || other) continue;
    first ??= only;
    lead += only === 'point' ? 1 : -1;
  }
  return lead === 0 ? first : lead > 0 ? 'point' : 'comma';
}
