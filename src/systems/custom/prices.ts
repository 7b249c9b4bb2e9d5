import { times } from '../../common/amounts.js';
import { LIMITS } from '../../common/limits.js';
import { figuresOf, MOST_RANKS, type Trait } from './rules.js';

/** The price of reaching a rank. Past the end of a table, where only the GM can go, its last price holds. */
export function priceOf({ cost: { flat = 0, perRank, doubling, table } }: Trait, rank: number): number {
  if (table) return table[Math.min(rank, table.length) - 1] ?? 0;
  if (perRank !== undefined) return times(perRank, rank);
  if (doubling !== undefined) return times(doubling, 2 ** (rank - 1));
  return flat;
}

export function pricesOf(trait: Trait, from: number, ranks: number): number[] {
  const prices: number[] = [];
  for (let rank = from + 1; rank <= from + ranks; rank++) prices.push(priceOf(trait, rank));
  return prices;
}

export const highestRank = ({ max = MOST_RANKS, cost }: Trait): number =>
  Math.min(max, cost.table?.length ?? MOST_RANKS);

/** Doubling soon leaves the amounts that the ledger can add exactly. */
export const isPastLimit = (price: number): boolean => Math.abs(price) > LIMITS.amount;

export const isFlaw = (trait: Trait): boolean => figuresOf(trait.cost).some((price) => price < 0);
