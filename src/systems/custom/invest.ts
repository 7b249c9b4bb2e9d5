// Points that go straight into a trait, and buy each rank as they cover it.
import { minus, plus } from '../../common/amounts.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import { droppedWith } from '../../ledger/system/command.js';
import type { DecideContext, EvolveContext } from '../../ledger/system/decider.js';
import { AmountField, checkedAmount, spelled } from './amounts.js';
import { stopsAt } from './checks.js';
import { checkLimits } from './limits.js';
import { NextRanks } from './next-ranks.js';
import { chargeOf, isFlaw } from './prices.js';
import { purchaseInWords } from './raise.js';
import type { Rules } from './rules/shape.js';
import { bankAfter, bankOf, type Step } from './settle.js';
import { decider, holdingIn, paidRank, type State } from './state.js';
import { advance, advanceAsRestated, priced, type TraitEntry } from './steps.js';
import { checkedNaming, nameOf, targetOf, TraitCommand, type Naming, type Target } from './target.js';
import { heldAtOnce, readinessOf, type Readiness } from './training.js';
import { pricesWorkedOut } from './workings.js';

class Invest extends TraitCommand {
  @AmountField amount!: number;
}

export type Investing = TraitEntry & Readiness & { readonly amount: Decimal };

export function decideInvesting(command: Naming & { amount: number }, context: DecideContext<Rules, State>): Investing {
  const { rules } = context;
  const character = context.on(context.day);
  const naming = checkedNaming(command, rules, () => character);
  const target = targetOf(naming, rules);
  const amount = checkedAmount(command.amount, chargeOf(target.trait, character).pool, rules);
  return { ...naming, amount, ...readinessOf(target, rules, () => character) };
}

function investment(character: State, target: Target, data: Investing, context: EvolveContext<Rules>): Step {
  const holding = holdingIn(character, target.key);
  const trainedTo = heldAtOnce(character, data);
  const next = new NextRanks(character, target, context.rules, trainedTo);
  let left = plus(bankOf(holding).points, Number(data.amount));
  while (next.rank <= next.highest()) {
    const price = next.price();
    if (price.points > left || price.points < 0) break;
    left = minus(left, price.points);
    next.take(price);
  }
  if (left > 0 && next.rank > next.highest()) {
    const over = spelled(left, chargeOf(target.trait, character).pool, context.rules);
    context.breach('at-maximum', stopsAt(character, target, next.highest(), `${over} too many in it`));
  }
  const banked = { points: left, also: bankAfter(bankOf(holding), next.taken).also };
  const courses = Math.max(0, Math.min(trainedTo, next.rank - 1) - holding.trained);
  return { buys: next.taken, sheds: 0, banked, courses };
}

export function evolveInvesting(character: State, data: Investing, context: EvolveContext<Rules>): void {
  const { restated, lapsed } = data;
  if (lapsed) return context.impossible(lapsed.code, lapsed.message);
  const target = targetOf(data, context.rules);
  if (restated) return advanceAsRestated(character, target, restated, context);
  if (isFlaw(target.trait, character, paidRank(holdingIn(character, target.key)) + 1))
    return context.impossible('is-flaw', `${nameOf(target)} is a flaw, so no points can go into it.`);
  const step = priced(character, target, context, () => investment(character, target, data, context));
  // Points that buy no rank yet count towards the limit of their group all the same.
  if (step?.buys.length === 0) checkLimits(character, target, step, context);
  advance(character, target, step, context);
}

export const invest = decider<Invest, Investing>({
  type: 'invest',
  summary: 'Put points into a trait, where they buy each rank as they cover it',
  shape: Invest,
  role: 'player',
  keep: droppedWith({ trait: ['subject'] }),
  decide: (command, context) => [{ data: decideInvesting(command, context) }],
  evolve: evolveInvesting,
  describe: purchaseInWords,
  workings: pricesWorkedOut,
});
