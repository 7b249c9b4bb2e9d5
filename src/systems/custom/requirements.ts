import type { EvolveContext } from '../../ledger/system/decider.js';
import { cannotCheck } from './bad-formula.js';
import type { Owner, Scope } from './formula/scope.js';
import { compiled, type CompiledTrait } from './rules/compiled.js';
import type { Condition, Rules, TraitRequirement } from './rules/shape.js';
import { heldRank, type State } from './state.js';
import { atRank } from './target.js';

const rankAsked = ({ level = 1 }: TraitRequirement, reaching: number): number => (level === 'same' ? reaching : level);

/** Any subject of a trait will do, and nothing is its own prerequisite through its group. */
function isMet(requirement: TraitRequirement, character: State, of: string, reaching: number, rules: Rules): boolean {
  const { trait, skill = trait, group, formula } = requirement;
  if (formula !== undefined) return true;
  for (const holding of character.traits.values()) {
    const counts = skill
      ? holding.trait === skill
      : holding.trait !== of && rules.traits[holding.trait]?.group === group;
    if (counts && heldRank(holding) >= rankAsked(requirement, reaching)) return true;
  }
  return false;
}

/** The trait or group that keeps a character from a rank, in words. */
export function lackedFor(
  character: State,
  { id, fields }: CompiledTrait,
  reaching: number,
  rules: Rules,
): string | undefined {
  const unmet = fields.requires?.find((each) => !isMet(each, character, id, reaching, rules));
  if (!unmet) return undefined;
  const { trait, skill = trait, group } = unmet;
  const rank = rankAsked(unmet, reaching);
  if (skill === undefined) return `one of the group "${rules.groups?.[group!]?.name ?? group}" at rank ${rank}`;
  if (!rules.traits[skill]) return `${skill} at rank ${rank}`;
  const needed = compiled(rules).trait(skill);
  return atRank(needed.fields.name, needed, rank);
}

export const falseAmong = (
  conditions: readonly Partial<Condition>[],
  scope: Scope,
  owner: Owner,
  rules: Rules,
): Partial<Condition>[] =>
  conditions.filter(({ formula }) => formula !== undefined && compiled(rules).number(formula, owner)(scope) === 0);

/** Reports each formula that is false, in the GM's words. False if there was one. */
export function checkConditions(
  conditions: readonly Partial<Condition>[],
  scope: Scope,
  owner: Owner,
  what: string,
  context: EvolveContext<Rules>,
): boolean {
  try {
    const unmet = falseAmong(conditions, scope, owner, context.rules);
    for (const { formula, message = `${what} needs ${formula}, which is false for ${scope.character.name}.` } of unmet)
      context.breach('prerequisite', message);
    return unmet.length === 0;
  } catch (error) {
    cannotCheck(error, `what ${what} needs`, scope.character, context);
    return false;
  }
}
