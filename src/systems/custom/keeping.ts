import { minus, plus } from '../../common/amounts.js';
import { highestRank, isPastLimit, priceOf } from './prices.js';
import type { Trait } from './rules.js';
import type { Restatement } from './settle.js';
import { bankedIn, paidRank, type Holding } from './state.js';

/** One entry about a repriced trait, in the history as it was and in the one that is being restated. */
export interface TraitChange {
  /** Under the new rules. */
  readonly trait: Trait;
  readonly lowers: boolean;
  /** The ranks that the command named. */
  readonly asked: number;
  /** As it was: the rank paid for and the rank trained before the entry, and the holding after it. */
  readonly from: { readonly rank: number; readonly trained: number };
  readonly to: Holding;
  /** As restated so far: the holding before the entry. */
  readonly now: Holding;
}

/** The same rank as before, at whatever it now costs. */
export function sameRank({ lowers, to, now }: TraitChange): Restatement {
  const ranks = paidRank(to) - paidRank(now);
  const courses = to.trained - now.trained;
  return { ranks: lowers ? Math.min(0, ranks) : Math.max(0, ranks), banked: bankedIn(to), courses };
}

/** Points drawn from a flaw are not turned into more or fewer ranks of it: the bargain stands as it was struck. */
export function sameBargain({ from, to }: TraitChange): Restatement {
  const ranks = paidRank(to) - from.rank;
  const prices = ranks > 0 ? to.paid.slice(-ranks).map(({ points }) => points) : [];
  return { ranks, banked: bankedIn(to), courses: to.trained - from.trained, prices };
}

/** The same points in the trait as before, and the rank that they now buy. */
export function samePoints({ trait, lowers, asked, from, to, now }: TraitChange): Restatement {
  const was = paidRank(to);
  let rank = paidRank(now);
  let banked = plus(bankedIn(now), minus(to.spent, now.spent));

  // A rank that costs nothing is neither gained nor lost by counting points, so it follows the rank that was.
  if (lowers || banked < 0) {
    const top = (): number => now.paid[rank - now.free - 1]?.points ?? 0;
    for (; rank > 0 && (banked < 0 || (top() === 0 && rank > was)); rank--) banked = plus(banked, top());
  } else {
    const ordered = trait.trainingDays ? Math.max(to.trained, rank + asked) : Infinity;
    for (const most = Math.max(was, Math.min(ordered, highestRank(trait))); rank < most; rank++) {
      const price = priceOf(trait, rank + 1);
      if (price > banked || isPastLimit(price) || (price === 0 && rank >= was)) break;
      banked = minus(banked, price);
    }
  }
  const needsNoCourse = !trait.trainingDays && to.trained >= was;
  const courses = needsNoCourse ? Math.max(rank, to.trained) - now.trained : to.trained - from.trained;
  return { ranks: rank - paidRank(now), banked, courses };
}
