import type Fraction from 'fraction.js';
import { Field, oneOf } from '../../common/shape/index.js';
import { counted } from '../../common/words.js';
import { balance } from '../../ledger/system/character.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { ABILITIES, ABILITY_NAMES, type Ability } from '../common/abilities.js';
import { rate } from './fractions.js';
import { setting, type Rules } from './rules/shape.js';
import type { Save } from './rules/terms.js';
import { decider, modifier, type Adventurer } from './state.js';

export const spelledHitDice = (count: number): string => counted(count, 'hit die', 'hit dice');

export const hitDiceFor = (xpSpent: number, rules: Rules): number =>
  Math.floor(xpSpent / setting(rules, 'xpPerHitDie'));

/** Counts xp as spent, and gives what each new hit die brings. */
export function countSpent(character: Adventurer, xp: number, context: EvolveContext<Rules>): void {
  character.xpSpent += xp;
  const gained = hitDiceFor(character.xpSpent, context.rules) - character.hitDice;
  if (gained <= 0) return;
  character.hitDice += gained;
  const skillPoints = gained * modifier(character, 'int');
  if (skillPoints > 0) context.grant('skill-points', skillPoints);
  if (skillPoints < 0) context.adjust('skill-points', skillPoints);
  const deficit = -balance(character, 'skill-points');
  character.skillPenalty = Math.max(0, Math.min(deficit, character.skillPenalty - skillPoints));
}

export const baseAttack = (character: Adventurer, rules: Rules, hitDice = character.hitDice): Fraction =>
  rate(rules.hitDie.baseAttack).mul(hitDice).add(character.bought.baseAttack);

export const baseSave = (character: Adventurer, save: Save, rules: Rules, hitDice = character.hitDice): Fraction =>
  rate(rules.hitDie.save).mul(hitDice).add(character.bought.saves[save]);

export const vitality = (character: Adventurer): number =>
  modifier(character, 'con') * character.hitDice + character.bought.vitality;

export const innateLevels = ({ innatePoints }: Adventurer, rules: Rules): number =>
  Math.floor(innatePoints / rules.creation.innatePointsPerLevel);

export const raisesLeft = ({ hitDice, abilityRaises }: Adventurer, rules: Rules): number =>
  Math.max(0, Math.floor(hitDice / rules.hitDie.abilityEvery) - abilityRaises);

class RaiseAbility extends CharacterCommand {
  @Field(oneOf(ABILITIES), 'The score to raise by one') ability!: Ability;
}

export const raiseAbility = decider({
  type: 'raise-ability',
  summary: 'Raise an ability score, as every fourth hit die allows',
  shape: RaiseAbility,
  role: 'player',
  evolve(character, { ability }, context) {
    if (raisesLeft(character, context.rules) === 0) {
      const needed = spelledHitDice((character.abilityRaises + 1) * context.rules.hitDie.abilityEvery);
      const { name, hitDice } = character;
      context.breach('hit-die-cap', `The next ability raise comes with ${needed} and ${name} has ${hitDice}.`);
    }
    character.abilityRaises++;
    character.abilities[ability] = (character.abilities[ability] ?? 0) + 1;
  },
  describe: ({ ability }, { after }) => `Raised ${ABILITY_NAMES[ability]} to ${after.abilities[ability]}`,
});
