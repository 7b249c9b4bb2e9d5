import type { Scope } from './formula/scope.js';
import { highestRank, priceOf } from './prices.js';
import type { Rules } from './rules/shape.js';
import { bankAfter, bankOf, settle } from './settle.js';
import { holdingIn, paidRank, type Price, type State } from './state.js';
import { scopeOf, type Target } from './target.js';
import { trialOf, type Trial } from './trial.js';

/** The ranks after those that are paid for, one at a time. A formula sees the character just before each. */
export class NextRanks {
  /** The rank being reached. */
  rank: number;
  readonly taken: Price[] = [];
  private trial?: Trial = undefined;
  private tried = 0;
  private current?: Scope = undefined;

  /** @param trainedTo the highest rank that will be held at once */
  constructor(
    private readonly character: State,
    private readonly target: Target,
    private readonly rules: Rules,
    private readonly trainedTo: number,
  ) {
    this.rank = paidRank(holdingIn(character, target.key)) + 1;
  }

  get scope(): Scope {
    return (this.current ??= scopeOf(this.characterByNow(), this.target.trait.favouredBy, this.rank));
  }

  price(): Price {
    return priceOf(this.target.trait, this.scope);
  }

  highest(): number {
    return highestRank(this.target.trait, this.scope);
  }

  take(price = this.price()): void {
    this.taken.push(price);
    this.rank++;
    this.current = undefined;
  }

  private characterByNow(): State {
    const { target, taken } = this;
    if (taken.length === 0 || !target.trait.readsPurchases) return this.character;
    const { character, context } = (this.trial ??= trialOf(this.character, this.rules, target.key));
    const [holding, buys] = [holdingIn(character, target.key), taken.slice(this.tried)];
    const courses = Math.max(0, Math.min(this.trainedTo, this.rank - 1) - holding.trained);
    settle(character, target, { buys, sheds: 0, banked: bankAfter(bankOf(holding), buys), courses }, context);
    this.tried = taken.length;
    return character;
  }
}

export function pricesOf(character: State, target: Target, rules: Rules, ranks: number, trainedTo: number): Price[] {
  const next = new NextRanks(character, target, rules, trainedTo);
  while (next.taken.length < ranks) next.take();
  return next.taken;
}
