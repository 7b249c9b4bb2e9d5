// What each retroactive mode keeps of one entry about a trait.
import { minus, plus } from '../../../common/amounts.js';
import { orNull } from '../formula/errors.js';
import { NextRanks } from '../next-ranks.js';
import { isCostless, isPastLimit, partsOf } from '../prices.js';
import type { Rules } from '../rules/shape.js';
import { bankOf, type Bank } from '../settle.js';
import { combined, holdingIn, isCreating, paidRank, type Holding, type State } from '../state.js';
import type { Restatement } from '../steps.js';
import type { Target } from '../target.js';

/** One entry about a repriced trait, in the history as it was and in the one that is being restated. */
export interface TraitChange {
  /** These three are the new: the character as restated so far, just before the entry. */
  readonly rules: Rules;
  readonly target: Target;
  readonly character: State;
  readonly lowers: boolean;
  /** The ranks that the command asked for. */
  readonly asked: number;
  /** As it was: the rank paid for and the rank trained before the entry, and the holding after it. */
  readonly from: { readonly rank: number; readonly trained: number };
  readonly to: Holding;
}

/** The same rank as before, at whatever it now costs. */
export function sameRank({ character, target, lowers, to }: TraitChange): Restatement {
  const now = holdingIn(character, target.key);
  const ranks = paidRank(to) - paidRank(now);
  const courses = to.trained - now.trained;
  return { ranks: lowers ? Math.min(0, ranks) : Math.max(0, ranks), banked: bankOf(to), courses };
}

/** Points drawn from a flaw are not turned into more or fewer ranks of it: the bargain stands as it was struck. */
export function sameBargain({ from, to }: TraitChange): Restatement {
  const ranks = paidRank(to) - from.rank;
  return {
    ranks,
    banked: bankOf(to),
    courses: to.trained - from.trained,
    prices: ranks > 0 ? to.paid.slice(-ranks) : [],
  };
}

/** A gift is so many ranks on top of whatever the points now buy. */
export function sameGift({ character, target, from, to }: TraitChange): Restatement {
  const now = holdingIn(character, target.key);
  const ranks = paidRank(to) - from.rank;
  return { ranks, banked: bankOf(now), courses: Math.max(0, paidRank(now) + ranks - now.trained) };
}

const together = (one: Bank, other: Bank, sign: 1 | -1): Bank => ({
  points: plus(one.points, sign * other.points),
  also: combined(one.also, other.also, sign),
});

const isShort = (bank: Bank): boolean => partsOf(bank).some((points) => points < 0);

/** The same points in the trait as before, in each pool, and the rank that they now buy. */
export function samePoints({ character, target, rules, lowers, asked, from, to }: TraitChange): Restatement {
  const now = holdingIn(character, target.key);
  const was = paidRank(to);
  const needsTraining = Boolean(target.trait.fields.trainingDays) && !isCreating(character);
  const needsNoCourse = !needsTraining && to.trained >= was;
  let rank = paidRank(now);
  const gained = { points: minus(to.spent, now.spent), also: combined(to.alsoSpent, now.alsoSpent, -1) };
  let banked = together(bankOf(now), gained, 1);

  // A rank that costs nothing is neither gained nor lost by counting points, so it follows the rank that was.
  if (lowers || isShort(banked)) {
    const top = (): Bank => now.paid[rank - now.free - 1] ?? { points: 0 };
    for (; rank > 0 && (isShort(banked) || (isCostless(top()) && rank > was)); rank--)
      banked = together(banked, top(), 1);
  } else {
    const ordered = needsTraining ? Math.max(to.trained, rank + asked) : Infinity;
    const next = new NextRanks(
      character,
      target,
      rules,
      needsNoCourse ? Infinity : now.trained + to.trained - from.trained,
    );
    for (; rank < Math.max(was, Math.min(ordered, orNull(() => next.highest()) ?? 0)); rank++) {
      const price = orNull(() => next.price());
      if (!price || isShort(price) || isPastLimit(price) || (isCostless(price) && rank >= was)) break;
      const left = together(banked, price, -1);
      if (isShort(left)) break;
      banked = left;
      next.take(price);
    }
  }
  const courses = needsNoCourse ? Math.max(rank, to.trained) - now.trained : to.trained - from.trained;
  return { ranks: rank - paidRank(now), banked, courses };
}
