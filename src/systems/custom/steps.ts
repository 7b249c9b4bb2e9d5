// How a step is worked out, from a command or from what a rule change made of it, and how it is played.
import { minus, plus } from '../../common/amounts.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import type { BrokenRule, EvolveContext } from '../../ledger/system/decider.js';
import { cannotPrice } from './bad-formula.js';
import { checkPurchase } from './checks.js';
import { pricesOf } from './next-ranks.js';
import { chargeOf } from './prices.js';
import type { Rules } from './rules/shape.js';
import { bankAfter, bankOf, settle, type Bank, type Step } from './settle.js';
import { holdingIn, paidRank, type Price, type State } from './state.js';
import { nameOf, opened, scopeOf, type Naming, type Target } from './target.js';

/** A retroactive change's version of a step. Prices stay those of the rules, so that later changes reach them. */
export interface Restatement {
  /** Paid ranks gained, or lost if negative. */
  readonly ranks: number;
  readonly banked: Bank;
  readonly courses: number;
  /** In a flaw, what those ranks paid out before the change. */
  readonly prices?: readonly Price[];
  /** What buying off or selling them came to before the change. */
  readonly fee?: number;
}

/** The data of an entry about a trait. Only replay adds the last two: they are never stored. */
export interface TraitEntry extends Naming {
  readonly ranks?: number;
  readonly free?: boolean;
  readonly paid?: Decimal;
  readonly refund?: boolean;
  readonly restated?: Restatement;
  /** Why it had no effect before a rule change, which gives it none. */
  readonly lapsed?: BrokenRule;
}

const gifts = (character: State, { trait }: Target, ranks: number): Price[] =>
  Array<Price>(Math.max(0, ranks)).fill({ pool: chargeOf(trait, character).pool, points: 0 });

/** Buys the next ranks, with banked points first. Those up to `trainedTo` are held at once. */
export function purchase(
  character: State,
  target: Target,
  rules: Rules,
  ranks: number,
  trainedTo: number,
  gift = false,
): Step {
  const holding = holdingIn(character, target.key);
  const buys = gift ? gifts(character, target, ranks) : pricesOf(character, target, rules, ranks, trainedTo);
  const courses = Math.max(0, Math.min(trainedTo, paidRank(holding) + ranks) - holding.trained);
  return { buys, gift, sheds: 0, banked: bankAfter(bankOf(holding), buys), courses };
}

/** The same ranks for a sum that the GM names. Each takes its own price while the sum lasts, and the last the rest. */
export function atAgreedPrice(character: State, { key }: Target, step: Step, paid: number): Step {
  let left = paid;
  const buys = step.buys.map(({ pool, points: listed }, at) => {
    const points = at === step.buys.length - 1 ? left : Math.sign(left) * Math.min(Math.abs(left), Math.abs(listed));
    left = minus(left, points);
    return { pool, points };
  });
  return { ...step, buys, banked: bankOf(holdingIn(character, key)) };
}

/**
 * What giving up some ranks costs beside their own payments. A starting rank sells for its price if `min` lets it go,
 * and a flaw that paid nothing out must still be bought off.
 */
export function feeFor(character: State, { trait, key }: Target, sheds: number, drain: boolean): number {
  const holding = holdingIn(character, key);
  let fee = 0;
  for (let rank = paidRank(holding); rank > Math.max(0, paidRank(holding) - sheds); rank--) {
    const payment = holding.paid[rank - holding.free - 1];
    if (drain && trait.buyOff)
      fee = plus(fee, Math.abs(trait.buyOff.points(scopeOf(character, trait.favouredBy, rank))));
    else if (!payment || payment.gift) {
      const price = chargeOf(trait, character).points(scopeOf(character, trait.favouredBy, rank));
      const sells = !drain && !payment && rank > (trait.fields.min ?? Infinity);
      if (sells || price < 0) fee = minus(fee, price);
    }
  }
  return fee;
}

export function restatedStep(
  character: State,
  target: Target,
  rules: Rules,
  { ranks, banked, courses, prices, fee }: Restatement,
  { gift = false, drain = false } = {},
): Step {
  const trainedTo = holdingIn(character, target.key).trained + courses;
  const { pool } = chargeOf(target.trait, character);
  const fixed = gift ? gifts(character, target, ranks) : prices?.map((price) => ({ ...price, pool }));
  const buys = fixed ?? pricesOf(character, target, rules, ranks, trainedTo);
  const sheds = Math.max(0, -ranks);
  return { buys, gift, sheds, drain, fee: fee ?? feeFor(character, target, sheds, drain), banked, courses };
}

/** Nothing, if a formula has no value: the entry then has no effect. */
export function priced(character: State, target: Target, context: EvolveContext<Rules>, work: () => Step): Step | void {
  try {
    return work();
  } catch (error) {
    return cannotPrice(error, `the price of ${nameOf(target)}`, character, context);
  }
}

/** Checks a step that buys, and plays it. */
export function advance(character: State, target: Target, step: Step | void, context: EvolveContext<Rules>): void {
  if (!step || !checkPurchase(character, target, step, context)) return;
  settle(character, target, step, context);
  if (step.courses > 0) opened(character, target).days = 0;
}

export function advanceAsRestated(
  character: State,
  target: Target,
  restated: Restatement,
  context: EvolveContext<Rules>,
  gift = false,
): void {
  const work = (): Step => restatedStep(character, target, context.rules, restated, { gift });
  advance(character, target, priced(character, target, context, work), context);
}
