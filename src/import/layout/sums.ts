// Sums of a table's amounts, and whether a figure is one of them.
import { MOST_DECIMALS } from '../../common/amounts.js';
import { rounded } from '../cells/figures.js';
import type { Part } from '../cells/phrases.js';
import type { Column, Figure } from './table.js';

/** Less than any pool can hold, and more than the noise of binary fractions. */
export const NOISE = 0.4 / 10 ** MOST_DECIMALS;

export interface Sum {
  readonly amount: number;
  /** How far below and above it the sum of the amounts may have been before they were rounded. */
  readonly low: number;
  readonly high: number;
  /** How many amounts it is of. */
  readonly count: number;
}

export const NO_SUM: Sum = { amount: 0, low: 0, high: 0, count: 0 };

export const added = (
  sum: Sum,
  { amount, low, high, count = Number(amount !== 0) }: Omit<Sum, 'count'> & { count?: number },
  times = 1,
): Sum => ({
  amount: rounded(sum.amount + times * amount, MOST_DECIMALS),
  low: sum.low + times * low,
  high: sum.high + times * high,
  count: sum.count + times * count,
});

export const shifted = (sum: Sum, by: number): Sum => ({ ...sum, amount: rounded(sum.amount + by, MOST_DECIMALS) });

export const negated = ({ amount, low, high, count }: Sum): Sum => ({
  amount: 0 - amount,
  low: -high,
  high: -low,
  count,
});

/** A difference that rounding explains is no difference. */
export function agrees({ exact, places }: Pick<Figure, 'exact' | 'places'>, { amount, low, high }: Sum): boolean {
  const half = 0.5 / 10 ** places + NOISE;
  return exact >= amount + low - half && exact <= amount + high + half;
}

export const partOf = (amount: number): Part => (amount < 0 ? 'spend' : 'gain');

/** The amounts of a pool in one column or in all, of one character or of all. */
export interface Scope {
  readonly pool: string;
  readonly column?: Column;
  readonly who?: string;
  readonly part?: Part;
}

/** Places from the first to before the second. */
export type Range = readonly [number, number];

export const EVERYWHERE: Range = [0, Infinity];

const keyOf = ({ pool, column, who = '' }: Scope, part: Part): string =>
  `${part} ${column?.index ?? ''} ${pool} ${who}`;

/** Amounts by place, which must not fall. The sum of any range of them takes two searches. */
export class Sums {
  private readonly series = new Map<string, { places: number[]; sums: Sum[] }>();

  /** @param whose each of them gets the amount, though its column holds it once */
  add(
    place: number,
    figure: Omit<Figure, 'column' | 'exact' | 'places'> & { column?: Column },
    whose: readonly string[],
  ): void {
    const { pool, column, amount, isInvested } = figure;
    if (amount === 0) return;
    const movesPool = !isInvested && (!column || column.role === 'amount');
    const share = column?.isSplit ? { ...figure, amount: amount / whose.length } : figure;
    if (column) this.enter(place, { pool, column }, figure);
    for (const who of whose) {
      if (column) this.enter(place, { pool, column, who }, share);
      if (movesPool) for (const scope of [{ pool }, { pool, who }]) this.enter(place, scope, share);
    }
  }

  of(scope: Scope, [from, to]: Range = EVERYWHERE): Sum {
    const parts: Part[] = scope.part ? [scope.part] : ['gain', 'spend'];
    return parts.reduce(
      (sum, part) => added(added(sum, this.before(scope, part, to)), this.before(scope, part, from), -1),
      NO_SUM,
    );
  }

  private enter(place: number, scope: Scope, figure: Omit<Sum, 'count'>): void {
    const key = keyOf(scope, partOf(figure.amount));
    if (!this.series.has(key)) this.series.set(key, { places: [], sums: [] });
    const { places, sums } = this.series.get(key)!;
    places.push(place);
    sums.push(added(sums.at(-1) ?? NO_SUM, figure));
  }

  private before(scope: Scope, part: Part, place: number): Sum {
    const { places = [], sums = [] } = this.series.get(keyOf(scope, part)) ?? {};
    let [low, high] = [0, places.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (places[middle]! < place) low = middle + 1;
      else high = middle;
    }
    return sums[low - 1] ?? NO_SUM;
  }
}
