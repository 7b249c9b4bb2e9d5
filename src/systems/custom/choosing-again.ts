// While a character is being made, a new choice counts for what was bought before it.
import { isDeepStrictEqual } from 'node:util';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { orNull } from './formula/errors.js';
import { priceOf } from './prices.js';
import type { Rules } from './rules/shape.js';
import { bankOf, settle } from './settle.js';
import { startable, startOf } from './starts.js';
import { holdingIn, paidRank, type Price, type State } from './state.js';
import { priced, purchase } from './steps.js';
import { opened, scopeOf, type Target } from './target.js';

/** A rank that was bought stays, and is paid for afresh from the new start. Any other moves with the start. */
function buyAgain(character: State, target: Target, by: number, context: EvolveContext<Rules>): void {
  const holding = opened(character, target);
  const [rank, count] = [paidRank(holding), holding.paid.length];
  const gifts = holding.paid.filter(({ gift }) => gift).length;
  const banked = bankOf(holding);
  settle(character, target, { buys: [], sheds: count, banked, courses: -count }, context);
  holding.free = holding.trained = Math.max(0, holding.free + by);
  const bought = count > gifts ? Math.max(0, rank - gifts - holding.free) : 0;
  for (const [ranks, gift] of [
    [bought, false],
    [gifts, true],
  ] as const) {
    const step = priced(character, target, context, () =>
      purchase(character, target, context.rules, ranks, Infinity, gift),
    );
    if (step) settle(character, target, { ...step, banked }, context);
  }
}

function termsOf(character: State, target: Target, rules: Rules): { start: number; prices: (Price | null)[] } {
  const { trait, key } = target;
  const { free, paid } = holdingIn(character, key);
  const priceAt = (rank: number): Price => priceOf(trait, scopeOf(character, trait.favouredBy, rank));
  return {
    start: startOf(character, target, rules),
    prices: paid.map((_, index) => orNull(() => priceAt(free + index + 1))),
  };
}

/** Makes a choice, and settles each trait whose starting rank or prices it moves. */
export function chooseAgain(character: State, choice: string, option: string, context: EvolveContext<Rules>): void {
  const { rules } = context;
  const targets = startable([[choice, option]], character.traits.values(), rules);
  const terms = (): ReturnType<typeof termsOf>[] => targets.map((target) => termsOf(character, target, rules));
  const before = terms();
  for (const choices of [character.choices, character.firstChoices]) choices.set(choice, option);
  terms().forEach((after, index) => {
    if (!isDeepStrictEqual(after, before[index]))
      buyAgain(character, targets[index]!, after.start - before[index]!.start, context);
  });
}
