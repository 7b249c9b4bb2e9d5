// Reads cells as amounts of pools.
import { LIMITS } from '../../common/limits.js';
import { figure } from '../../common/words.js';
import { quoted, type Spot } from '../errors.js';
import type { Cell } from '../files/grid.js';
import type { Reading } from '../log.js';
import { keyOf } from '../names.js';
import type { DecimalMark } from '../options.js';
import { decimalsOf, poolNamed } from '../pools.js';
import { worthsIn, type Worth } from './amounts.js';
import { partIn, phraseOf, poolIn, says } from './phrases.js';
import { COINS, SHORT_COINS } from './vocabulary.js';

/** What a cell holds of one pool, with every decimal that it has. */
export interface Quantity {
  readonly pool: string;
  readonly exact: number;
  /** How many decimals it is written with. */
  readonly places: number;
}

/** The pool that a column's or a row's amounts are of. */
export interface Denomination {
  readonly pool: string;
  /** Of a coin, in gold. */
  readonly worth?: number;
  /** Nothing says so, and a unit in the cell may name another pool. */
  readonly isAssumed?: boolean;
}

const MARKS = [
  { value: 'point', label: 'A decimal point: 1,250.5' },
  { value: 'comma', label: 'A decimal comma: 1.250,5' },
];

/** Halves go away from zero, as in a spreadsheet. */
export const rounded = (amount: number, decimals: number): number =>
  Number.isInteger(amount)
    ? amount
    : (Math.sign(amount) * Math.round(Number((Math.abs(amount) * 10 ** decimals).toFixed(6)))) / 10 ** decimals + 0;

/** Reads the amounts of one column. */
export class Figures {
  private doubted = false;

  constructor(
    private readonly reading: Reading,
    /** The decimal mark that the GM named, or that the column's own cells show. */
    private readonly mark: DecimalMark | undefined,
    /** The one that the rest of the file suggests. */
    private readonly hint: DecimalMark | undefined,
  ) {}

  /** Nothing, after an error. */
  read(cell: Cell, usual: Denomination, spot: Spot): Quantity[] | undefined {
    const error = (cause: string, option?: string): undefined =>
      this.reading.errors.add(spot, `${quoted(String(cell))} ${cause}`, option, option ? MARKS : undefined);
    const worths = worthsIn(cell);
    const [, remark] = /\((\D+)\)$/.exec(String(cell)) ?? [];
    const isQualified = remark && says(phraseOf(this.reading, remark), 'spend', 'outlay', 'pool', 'pot', 'total');
    if (worths.length === 0 || isQualified) return error('is not a number.');
    const quantities: Quantity[] = [];
    for (const worth of worths) {
      const unit = worth.unit ? this.denominationOf(worth.unit, usual) : usual;
      if (!unit) return error(`is not an amount of ${usual.pool}.`);
      const amount = this.amountOf(worth, unit.pool, error);
      if (amount === undefined) return undefined;
      const before = quantities.at(-1)?.pool === unit.pool ? quantities.pop()! : undefined;
      // The sign of "-2 gp 5 sp" is that of both coins.
      const sign = before && before.exact < 0 && amount > 0 && worth.unit ? -1 : 1;
      const exact = (before?.exact ?? 0) + sign * amount * (unit.worth ?? 1);
      if (Math.abs(exact) > LIMITS.amount) return error(`is past the limit of ${figure(LIMITS.amount)} on an amount.`);
      const fraction = Number.isInteger(exact)
        ? /[.,](0{1,2})$/.exec(worth.digits ?? '')
        : /\.(\d*?)0*$/.exec(exact.toFixed(8));
      quantities.push({ pool: unit.pool, exact, places: fraction?.[1]!.length ?? 0 });
    }
    return quantities;
  }

  private denominationOf(unit: string, usual: Denomination): Denomination | undefined {
    const { reading } = this;
    const phrase = phraseOf(reading, unit);
    if (unit === 'k') return { ...usual, worth: 1_000 * (usual.worth ?? 1) };
    const worth = { ...COINS, ...SHORT_COINS }[keyOf(unit.replace(/ (pieces?|coins?)$/, ''))];
    if (typeof worth === 'number' && usual.pool === poolNamed(reading, 'gold')) return { pool: usual.pool, worth };
    if (partIn(phrase) === 'spend' || says(phrase, 'pot', 'total')) return undefined;
    const named = poolIn(reading, phrase);
    if (named) return usual.isAssumed || named.pool === usual.pool ? named : undefined;
    return phrase.isPlain && !phrase.poolWord && says(phrase, 'amount', 'source') ? usual : undefined;
  }

  private amountOf(
    worth: Worth,
    pool: string,
    error: (cause: string, option: string) => undefined,
  ): number | undefined {
    const { reading, mark } = this;
    if (worth.point === worth.comma) return worth.point;
    const decider = reading.options.decimal ? 'that was chosen' : 'of the other amounts';
    if (mark) return worth[mark] ?? error(`does not fit the decimal ${mark} ${decider}.`, 'decimal');

    // `1,250` or `1.250` in a column that shows no decimal mark. It is never taken for a fraction on a hint alone.
    const { point = 0, comma = 0, digits = '' } = worth;
    const [thousands, decimals] = [Math.abs(point) > Math.abs(comma) ? point : comma, decimalsOf(reading, pool)];
    const isHinted = this.hint !== undefined && worth[this.hint] === thousands;
    if (isHinted ? decimals < 3 : decimals === 0 && !/(333|667)$/.test(digits)) return thousands;
    if (this.doubted) return undefined;
    this.doubted = true;
    const choice = `is ${point} with a decimal point and ${comma} with a decimal comma`;
    return error(`${choice}, and no other amount settles it. Give --decimal point or --decimal comma.`, 'decimal');
  }
}
