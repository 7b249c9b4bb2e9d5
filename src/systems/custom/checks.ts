import { plus, sum } from '../../common/amounts.js';
import { LIMITS } from '../../common/limits.js';
import { counted, figure } from '../../common/words.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { spelledRequirement, unmetRequirement } from '../common/prerequisites.js';
import { highestRank, isPastLimit } from './prices.js';
import { bySkill } from './requirements.js';
import { MOST_RANKS, type Rules, type Trait } from './rules.js';
import type { Step } from './settle.js';
import { bankedIn, heldRank, holdingIn, paidRank, traitIn, type State } from './state.js';

/** What keeps a character from a rank, in words. */
function lackedFor(character: State, trait: string, reaching: number, rules: Rules): string | undefined {
  const item = traitIn(rules, trait);
  if (!item.requires) return undefined;
  const traits = Object.create(rules.traits, { [trait]: { value: bySkill(item) } }) as Rules['traits'];
  const unmet = unmetRequirement(traits, trait, reaching, character.traits, heldRank);
  return unmet && spelledRequirement(traits, unmet, reaching, 'rank');
}

/** Checks the ranks that a step buys. False if they are past what the ledger can hold, so that even the GM cannot. */
export function checkPurchase(character: State, id: string, step: Step, context: EvolveContext<Rules>): boolean {
  if (step.buys.length === 0) return true;
  const trait = traitIn(context.rules, id);
  const reaching = paidRank(holdingIn(character, id)) + step.buys.length;

  if (reaching > highestRank(trait)) {
    const message = `${trait.name} stops at rank ${figure(highestRank(trait))}, and ${character.name} would have ${figure(reaching)}.`;
    if (reaching <= MOST_RANKS) context.breach('at-maximum', message);
    else {
      context.impossible('at-maximum', message);
      return false;
    }
  }
  if (step.buys.some(isPastLimit)) {
    const message = `The price of ${trait.name} at rank ${reaching} is past the limit of ${figure(LIMITS.amount)} on any amount.`;
    context.impossible('insufficient-points', message);
    return false;
  }
  const needed = lackedFor(character, id, reaching, context.rules);
  if (needed) {
    context.breach('prerequisite', `${trait.name} at rank ${reaching} needs ${needed}, which ${character.name} lacks.`);
  }
  checkGroupLimit(character, id, trait, step, context);
  return true;
}

function checkGroupLimit(
  character: State,
  id: string,
  { name, group }: Trait,
  step: Step,
  context: EvolveContext<Rules>,
): void {
  const { limits, traits } = context.rules;
  const limit = group !== undefined && Object.hasOwn(limits, group) ? limits[group] : undefined;
  if (!limit) return;

  let count = 0;
  let before = 0;
  for (const [other, holding] of character.traits) {
    if (traits[other]?.group !== group) continue;
    if (paidRank(holding) > 0) count++;
    before = plus(before, holding.spent);
  }
  const holding = holdingIn(character, id);
  if (limit.traits !== undefined && paidRank(holding) === 0 && count >= limit.traits) {
    const allowed = counted(limit.traits, 'trait');
    context.breach(
      'group-limit',
      `The group "${group}" allows ${allowed}, and ${name} would give ${character.name} ${count + 1}.`,
    );
  }
  // Flaws hold negative points, and their limit is on how many they pay out.
  const after = Math.abs(sum([before, ...step.buys, step.banked, -bankedIn(holding)]));
  if (limit.points !== undefined && after > limit.points && after > Math.abs(before)) {
    const allowed = counted(limit.points, 'point');
    context.breach(
      'group-limit',
      `The group "${group}" allows ${allowed}, and ${name} would bring ${character.name} to ${figure(after)}.`,
    );
  }
}

/** The traits that a character has, with all that they require. */
export const supportedTraits = (character: State, rules: Rules): string[] =>
  Array.from(character.traits).flatMap(([id, holding]) =>
    rules.traits[id]?.requires && paidRank(holding) > 0 && !lackedFor(character, id, paidRank(holding), rules)
      ? id
      : [],
  );

/** Checks a refund that has just been made, given the traits that were supported before it. */
export function checkRefund(
  character: State,
  id: string,
  supported: readonly string[],
  context: EvolveContext<Rules>,
): void {
  const { rules } = context;
  const { name, start = 0, min = start } = traitIn(rules, id);
  const left = paidRank(holdingIn(character, id));
  if (left < min)
    context.breach('at-minimum', `A refund stops at rank ${min} of ${name}, and ${character.name} would have ${left}.`);
  for (const other of supported) {
    const rank = paidRank(holdingIn(character, other));
    const needed = rank > 0 && lackedFor(character, other, rank, rules);
    if (needed)
      context.breach(
        'prerequisite',
        `${traitIn(rules, other).name} needs ${needed}, which this refund takes from ${character.name}.`,
      );
  }
}
