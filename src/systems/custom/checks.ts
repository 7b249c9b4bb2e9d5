import { LIMITS } from '../../common/limits.js';
import { figure } from '../../common/words.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { cannotCheck } from './bad-formula.js';
import { checkLimits } from './limits.js';
import { NextRanks } from './next-ranks.js';
import { isPastLimit } from './prices.js';
import { checkConditions, lackedFor } from './requirements.js';
import { MOST_RANKS, type Rules } from './rules/shape.js';
import type { Step } from './settle.js';
import { startOf } from './starts.js';
import { holdingIn, paidRank, type State } from './state.js';
import { atRank, nameOf, rankInWords, targetOf, type Target } from './target.js';

export function stopsAt(character: State, target: Target, highest: number, outcome: string): string {
  const stop = highest > 0 ? `stops at ${rankInWords(target.trait, highest)}` : 'allows no rank yet';
  return `${nameOf(target, character)} ${stop}, and ${character.name} would have ${outcome}.`;
}

/** Each formula is asked just before each rank, and is reported once. */
function checkEachRank(character: State, target: Target, step: Step, context: EvolveContext<Rules>): void {
  const holding = holdingIn(character, target.key);
  const { requires, rankNames } = target.trait.fields;
  const reaching = paidRank(holding) + step.buys.length;
  const next = new NextRanks(character, target, context.rules, holding.trained + step.courses);
  let [isWithin, isAllowed] = [true, true];
  for (const price of step.buys) {
    try {
      const highest = isWithin ? next.highest() : Infinity;
      isWithin &&= next.rank <= highest;
      if (next.rank > highest)
        context.breach(
          'at-maximum',
          stopsAt(character, target, highest, rankNames?.[reaching - 1] ?? figure(reaching)),
        );
    } catch (error) {
      cannotCheck(error, `the highest rank of ${nameOf(target)}`, character, context);
      isWithin = false;
    }
    if (requires) isAllowed &&= checkConditions(requires, next.scope, 'trait', nameOf(target, character), context);
    next.take(price);
  }
}

/** Checks the ranks that a step buys. False if they are past what the ledger can hold, so that even the GM cannot. */
export function checkPurchase(character: State, target: Target, step: Step, context: EvolveContext<Rules>): boolean {
  if (step.buys.length === 0) return true;
  const { trait } = target;
  const reaching = paidRank(holdingIn(character, target.key)) + step.buys.length;
  if (reaching > MOST_RANKS) {
    const { max } = trait.fields;
    const highest = Math.min(typeof max === 'number' ? max : MOST_RANKS, trait.inPlay.lastRank);
    context.impossible('at-maximum', stopsAt(character, target, highest, figure(reaching)));
    return false;
  }
  checkEachRank(character, target, step, context);
  const bought = (): string => atRank(nameOf(target, character), trait, reaching);
  if (step.buys.some(isPastLimit)) {
    const message = `The price of ${bought()} is past the limit of ${figure(LIMITS.amount)} on any amount.`;
    context.impossible('insufficient-points', message);
    return false;
  }
  const needed = lackedFor(character, trait, reaching, context.rules);
  if (needed) context.breach('prerequisite', `${bought()} needs ${needed}, which ${character.name} lacks.`);
  checkLimits(character, target, step, context);
  return true;
}

function lackedBy(character: State, target: Target, rules: Rules): string | undefined {
  const rank = paidRank(holdingIn(character, target.key));
  return rank > 0 ? lackedFor(character, target.trait, rank, rules) : undefined;
}

/** What a character has with all the traits that it requires. */
export function supportedIn(character: State, rules: Rules): Target[] {
  const supported: Target[] = [];
  for (const holding of character.traits.values()) {
    const target = rules.traits[holding.trait] && targetOf(holding, rules);
    if (target?.trait.fields.requires && !lackedBy(character, target, rules)) supported.push(target);
  }
  return supported;
}

/** Checks a refund that has just been made, given what was supported before it. */
export function checkRefund(
  character: State,
  target: Target,
  supported: readonly Target[],
  context: EvolveContext<Rules>,
): void {
  const { rules } = context;
  const { min = startOf(character, target, rules) } = target.trait.fields;
  const left = paidRank(holdingIn(character, target.key));
  if (left < min) {
    const lowest = `${rankInWords(target.trait, min)} of ${nameOf(target, character)}`;
    context.breach('at-minimum', `A refund stops at ${lowest}, and ${character.name} would have ${left}.`);
  }
  for (const other of supported) {
    const needed = lackedBy(character, other, rules);
    if (needed)
      context.breach(
        'prerequisite',
        `${nameOf(other)} needs ${needed}, which this refund takes from ${character.name}.`,
      );
  }
}
