import { minus, plus } from '../../common/amounts.js';
import type { BrokenRule, EvolveContext } from '../../ledger/system/decider.js';
import { priceOf } from './prices.js';
import { poolOf, type Rules } from './rules.js';
import { bankedIn, opened, paidRank, tally, traitIn, type Holding, type Payment, type State } from './state.js';

/** What an entry does to a trait. A rule works it out from the command, unless a rule change has restated it. */
export interface Step {
  /** The price of each rank bought. */
  readonly buys: readonly number[];
  /** How many ranks are given up. */
  readonly sheds: number;
  /** The points left in the trait towards its next rank. */
  readonly banked: number;
  /** By how many ranks its training moves. */
  readonly courses: number;
}

/** A `keep-spending` change's version of a step. Prices stay those of the rules, so that later changes reach them. */
export interface Restatement {
  /** Paid ranks gained, or lost if negative. */
  readonly ranks: number;
  readonly banked: number;
  readonly courses: number;
  /** In a flaw, what those ranks paid out before the change. */
  readonly prices?: readonly number[];
}

/** The data of an entry about a trait. Only replay adds the last two: they are never stored. */
export interface TraitEntry {
  readonly trait: string;
  readonly ranks?: number;
  readonly restated?: Restatement;
  /** Why it had no effect before a rule change, which gives it none. */
  readonly lapsed?: BrokenRule;
}

function moved(holding: Holding, totals: Map<string, number>, { pool, points }: Payment, sign: 1 | -1): void {
  holding.spent = plus(holding.spent, sign * points);
  tally(totals, pool, sign * points);
}

/**
 * The one place where points enter or leave a trait. Whatever the trait gains, a pool loses, and whatever it loses goes
 * to the pool that paid or is drained: so no entry, under any rules, makes points from nothing.
 */
export function settle(
  character: State,
  entry: TraitEntry,
  step: Step,
  context: EvolveContext<Rules>,
  drain = false,
): void {
  const trait = traitIn(context.rules, entry.trait);
  const holding = opened(character, entry.trait);
  const pool = poolOf(trait);
  const dues = new Map<string, number>();
  const drained = drain ? new Map<string, number>() : dues;

  for (let shed = Math.min(step.sheds, paidRank(holding)); shed > 0; shed--) {
    const payment = holding.paid.pop();
    if (payment) moved(holding, payment.points < 0 ? dues : drained, payment, -1);
    else {
      // A starting rank cost nothing. It sells for its price if `min` lets it go, and a flaw must be bought off.
      const sells = !drain && holding.free > (trait.min ?? Infinity);
      const price = priceOf(trait, holding.free--);
      const owed = sells || price < 0 ? minus(0, price) : 0;
      tally(dues, pool, owed);
      tally(character.consumed, pool, owed);
    }
  }
  for (const points of step.buys) {
    const payment = { pool, points };
    holding.paid.push(payment);
    moved(holding, dues, payment, 1);
  }
  if (step.banked !== bankedIn(holding)) {
    if (holding.banked) moved(holding, drained, holding.banked, -1);
    holding.banked = step.banked > 0 ? { pool, points: step.banked } : undefined;
    if (holding.banked) moved(holding, drained, holding.banked, 1);
  }
  holding.trained = Math.max(holding.free, holding.trained + step.courses);

  if (drain) {
    for (const [from, points] of drained) tally(points < 0 ? character.consumed : dues, from, Math.abs(points));
  }
  for (const [from, points] of dues) {
    if (points > 0) context.pay(from, points, step.sheds > 0 ? `Lowering ${trait.name}` : trait.name);
    else if (points < 0) context.adjust(from, -points);
  }
}

/** What stays banked once it has gone towards some prices. */
export const bankAfter = (holding: Holding, prices: readonly number[]): number =>
  prices.reduce((left, price) => Math.max(0, minus(left, Math.max(0, price))), bankedIn(holding));
