import { skillName, type Rules } from '../rules/shape.js';
import { modifier, performRanks, ranksIn, type Adventurer } from '../state.js';
import type { Item } from './item.js';

const HALF = 0.5;

const nextStep = (character: Adventurer): number => (character.skillPenalty > 0 ? HALF : 1);

/** Whether the next rank is cross-class. */
export function isCrossClass(character: Adventurer, skill: string, rules: Rules): boolean {
  if (rules.crossClass === 1) return false;
  if (rules.crossClass === 2) return character.crossClass.includes(skill);
  const ability = rules.skills[skill]?.ability;
  const classRanks = ability ? rules.classRanksPerModifier * modifier(character, ability) : 0;
  return ranksIn(character, skill) + nextStep(character) > classRanks;
}

export const rankCap = (hitDice: number, { caps }: Rules): number => hitDice + caps.ranksOverHitDice;

export const rank: Item<'skill'> = {
  needs: ['skill'],
  name: ({ skill }, rules) => `a rank in ${skillName(rules, skill)}`,
  several: (count, { skill }, rules) => `${count} ranks in ${skillName(rules, skill)}`,
  alsoWith: () => 'skill-points',
  // `costs.rank` is what a skill point costs, so a skill point itself always buys one class rank.
  price: (character, order, rules) =>
    (order.with === 'skill-points' ? 1 : rules.costs.rank) *
    (isCrossClass(character, order.skill, rules) ? rules.costs.crossClassTimes : 1),
  gain(character, { skill }, purchase) {
    const { rules, hitDice } = purchase;
    const name = skillName(rules, skill);
    if (rules.crossClass === 2 && character.restricted.includes(skill)) {
      purchase.breach('prerequisite', `${name} is a restricted skill for ${character.name}.`);
    }
    for (const requirement of rules.skills[skill]?.requires ?? []) purchase.needOneOf(name, [requirement]);

    const step = nextStep(character);
    if (step === HALF) {
      character.skillPenalty -= HALF;
      purchase.context.adjust('skill-points', HALF);
    }
    const ranks = ranksIn(character, skill) + step;
    if (hitDice !== undefined && ranks > rankCap(hitDice, rules)) {
      purchase.overCap(`ranks in ${name}`, ranks, rankCap(hitDice, rules));
    }

    const performed = character.bard.levels > 0 ? performRanks(character, rules) : undefined;
    character.ranks.set(skill, ranks);
    if (performed !== undefined) {
      character.bard.spellsToLearn += (performRanks(character, rules) - performed) * rules.bards.spellsPerRank;
    }
  },
};
