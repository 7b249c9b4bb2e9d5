import type { Ability } from '../common/abilities.js';
import { totalOf, type Part } from '../common/advice.js';
import type { Rules } from './rules.js';
import type { State } from './state.js';
import { classIn } from './subjects.js';

/**
 * A class with those above it, the general one first. Only the newest rules are sure to be sound: in an older entry's,
 * a retroactive change may have removed a parent or closed a circle, and the line ends there.
 */
export function lineOf(rules: Rules, trained: string): string[] {
  const line: string[] = [];
  for (
    let id: string | undefined = trained;
    id && rules.classes[id] && !line.includes(id);
    id = classIn(rules, id).parent
  )
    line.push(id);
  return line.reverse();
}

export const isCombat = (rules: Rules, trained: string): boolean =>
  lineOf(rules, trained).some((id) => classIn(rules, id).combat);

/** A combat class has none. */
export function abilityOf(rules: Rules, trained: string): Ability | undefined {
  if (isCombat(rules, trained)) return undefined;
  return lineOf(rules, trained)
    .map((id) => classIn(rules, id).ability)
    .findLast((ability) => ability !== undefined);
}

/** The classes that count on a roll: the whole line, each at its tier's rate, or in combat only the best of it. */
export function trainingParts(character: State, trained: string, rules: Rules): Part[] {
  const { tiers, combatBonus } = rules.training;
  const combat = isCombat(rules, trained);
  const parts = lineOf(rules, trained).map((id, tier) => ({
    label: classIn(rules, id).name,
    value: (character.classes.get(id) ?? 0) * (combat ? combatBonus : (tiers[tier] ?? 0)),
  }));
  return combat ? parts.sort((a, b) => b.value - a.value).slice(0, 1) : parts;
}

export const trainingBonus = (character: State, trained: string, rules: Rules): number =>
  totalOf(trainingParts(character, trained, rules));
