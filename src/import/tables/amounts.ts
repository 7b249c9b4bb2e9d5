import { fitsDecimals } from '../../common/amounts.js';
import { LIMITS } from '../../common/limits.js';
import { counted, figure } from '../../common/words.js';
import { quoted, type Spot } from '../errors.js';
import type { Cell } from '../files/grid.js';
import type { Reading } from '../log.js';
import { DECIMAL_MARKS, type DecimalMark } from '../options.js';
import { decimalsOf, poolNamed } from '../pools.js';

/** What a cell is worth if the decimal mark is a point, and if it is a comma. */
type Worth = Partial<Record<DecimalMark, number>> & { readonly unit?: string };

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

/** A dash is how people write nothing. */
export const isBlank = (cell: Cell | undefined): boolean =>
  cell === undefined || (typeof cell === 'string' && /^\p{Sc}? *[-–—]*$/u.test(cell));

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
  return { point: under('point'), comma: under('comma'), unit };
}

export function isAmount(cell: Cell): boolean {
  const { point, comma } = worthOf(cell);
  return (point ?? comma) !== undefined;
}

/** The decimal mark that most cells show, of those that can be read in only one way. */
export function markShownBy(cells: Iterable<Cell | undefined>): DecimalMark | undefined {
  let lead = 0;
  let first: DecimalMark | undefined;
  for (const cell of cells) {
    if (typeof cell !== 'string' || !/[.,]/.test(cell)) continue;
    const worth = worthOf(cell);
    const [only, other] = DECIMAL_MARKS.filter((mark) => worth[mark] !== undefined);
    if (!only || other) continue;
    first ??= only;
    lead += only === 'point' ? 1 : -1;
  }
  return lead === 0 ? first : lead > 0 ? 'point' : 'comma';
}

/** Reads the amounts of one column. */
export class Amounts {
  private doubted = false;

  constructor(
    private readonly reading: Reading,
    /** The decimal mark that the GM named, or that the column's own cells show. */
    private readonly mark: DecimalMark | undefined,
    /** The one that the rest of the file suggests. */
    private readonly hint: DecimalMark | undefined,
  ) {}

  /** Nothing, after an error. */
  read(cell: Cell, pool: string, spot: Spot): number | undefined {
    const { reading, mark } = this;
    const worth = worthOf(cell);
    const error = (cause: string, option?: string): undefined =>
      reading.errors.add(spot, `${quoted(String(cell))} ${cause}`, option);
    if ((worth.point ?? worth.comma) === undefined) return error('is not a number.');
    if (worth.unit && poolNamed(reading, worth.unit) !== pool) return error(`is not an amount of ${pool}.`);

    const decimals = decimalsOf(reading, pool);
    const amount = mark ? worth[mark] : this.alone(worth, decimals);
    if (amount === undefined && mark) {
      const decider = reading.options.decimal ? 'that was chosen' : 'of the other amounts';
      return error(`does not fit the decimal ${mark} ${decider}.`, 'decimal');
    }
    if (amount === undefined) {
      if (this.doubted) return undefined;
      this.doubted = true;
      const choice = `is ${worth.point} with a decimal point and ${worth.comma} with a decimal comma`;
      return error(`${choice}, and no other amount settles it. Give --decimal point or --decimal comma.`, 'decimal');
    }
    if (Math.abs(amount) > LIMITS.amount) return error(`is past the limit of ${figure(LIMITS.amount)} on an amount.`);
    if (fitsDecimals(amount, decimals)) return amount;
    return error(
      `is too fine: ${pool} ${decimals ? `has ${counted(decimals, 'decimal')}` : 'comes in whole numbers'}.`,
    );
  }

  /** `1,250` or `1.250` in a column that shows no decimal mark. It is never taken for a fraction on a hint alone. */
  private alone(worth: Worth, decimals: number): number | undefined {
    const { point = 0, comma = 0 } = worth;
    const thousands = Math.abs(point) > Math.abs(comma) ? point : comma;
    const isHinted = this.hint !== undefined && worth[this.hint] === thousands && decimals < 3;
    return point === comma || decimals === 0 || isHinted ? thousands : undefined;
  }
}
