import { listed } from '../../common/words.js';
import { ABILITY_NAMES } from '../common/abilities.js';
import { casterLevel } from './casting.js';
import { roundedDown } from './fractions.js';
import { baseAttack } from './hit-dice.js';
import type { Requirement } from './rules/catalogue-shapes.js';
import { featName, skillName, type Rules } from './rules/shape.js';
import { bestRanks, ranksIn, type Adventurer } from './state.js';

const SAME = 'same';

/** A choice that was never recorded is taken on the player's word. */
const isChoice = (taken: string, wanted: string): boolean => !taken || taken.toLowerCase() === wanted.toLowerCase();

/** A requirement as it reads for the choice being made. */
export const forChoice = (requirement: Requirement, choice: string): Requirement =>
  requirement.choice === SAME ? { ...requirement, choice } : requirement;

/** How much the character has of what a requirement asks for. */
export function attained(character: Adventurer, requirement: Requirement, rules: Rules): number {
  const { feat, choice, skill, group, ability, tradition, natureFaith } = requirement;
  if (feat !== undefined) {
    const taken = character.feats.get(feat) ?? [];
    return (choice ? taken.filter((each) => isChoice(each, choice)) : taken).length;
  }
  if (skill !== undefined) return ranksIn(character, skill);
  if (group !== undefined) return bestRanks(character, group, rules);
  if (ability !== undefined) return character.abilities[ability] ?? 0;
  if (tradition === undefined) return roundedDown(baseAttack(character, rules));
  // A faith that was never recorded is taken on the player's word.
  return natureFaith && character.natureFaith === false ? 0 : casterLevel(character, tradition, rules);
}

const asked = (requirement: Requirement): number =>
  requirement.ranks ?? requirement.score ?? requirement.baseAttack ?? requirement.casterLevel ?? 1;

function spelled(requirement: Requirement, rules: Rules): string {
  const { feat, choice, skill, group, ability, tradition, natureFaith } = requirement;
  const least = asked(requirement);
  if (feat !== undefined) return featName(rules, feat) + (choice ? ` (${choice})` : '');
  if (skill !== undefined) return `${skillName(rules, skill)} at rank ${least}`;
  if (group !== undefined) return `a ${group} skill at rank ${least}`;
  if (ability !== undefined) return `${ABILITY_NAMES[ability]} ${least}`;
  if (tradition === undefined) return `base attack +${least}`;
  return `${tradition} caster level ${least}${natureFaith ? ' in a faith of nature' : ''}`;
}

/** What is missing, in words, if a character meets none of these. */
export function lacking(character: Adventurer, anyOf: readonly Requirement[], rules: Rules): string | undefined {
  if (anyOf.length === 0 || anyOf.some((way) => attained(character, way, rules) >= asked(way))) return undefined;
  return listed(
    anyOf.map((way) => spelled(way, rules)),
    'or',
  );
}
