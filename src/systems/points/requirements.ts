import { listed } from '../../common/words.js';
import { ABILITY_NAMES } from '../common/abilities.js';
import { casterLevel } from './casting.js';
import { roundedDown } from './fractions.js';
import { baseAttack } from './hit-dice.js';
import type { Requirement } from './rules/catalogue-shapes.js';
import { featName, skillName, type Rules } from './rules/shape.js';
import { bestRanks, ranksIn, type Adventurer } from './state.js';

/** How much the character has of what a requirement asks for. */
export function attained(character: Adventurer, requirement: Requirement, rules: Rules): number {
  const { feat, skill, group, ability, tradition, natureFaith } = requirement;
  if (feat !== undefined) return character.feats.get(feat)?.length ?? 0;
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
  const { feat, skill, group, ability, tradition, natureFaith } = requirement;
  const least = asked(requirement);
  if (feat !== undefined) return featName(rules, feat);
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
