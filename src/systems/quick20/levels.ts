import { oneOf, Optional } from '../../common/shape/index.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { ABILITIES, ABILITY_NAMES, type Ability } from '../common/abilities.js';
import type { Growth, Rules } from './rules.js';
import { decider, growth, SKILL_POINTS, type State, type Vital } from './state.js';

function grow(character: State, { hp, chi }: Readonly<Record<Vital, Growth>>): void {
  character.natural.hp += growth(character, 'hp', hp);
  character.natural.chi += growth(character, 'chi', chi);
}

/** From here on, a change of score no longer reaches the first level's HP and chi. */
export function fixFirstLevel(character: State, context: EvolveContext<Rules>): void {
  if (!character.firstLevel) return;
  if (ABILITIES.some((ability) => character.abilities[ability] === undefined)) {
    context.breach('scores-unassigned', `${character.name} has yet to assign the rolled scores.`);
  }
  grow(character, character.firstLevel);
  character.firstLevel = undefined;
}

function improve(character: State, ability: Ability, context: EvolveContext<Rules>): void {
  const { abilityEvery, abilityGain, abilityMost } = context.rules.levels;
  const { name, level, abilities } = character;
  const had = abilities[ability];
  if (had === undefined) return;
  if (level % abilityEvery !== 0) {
    context.breach(
      'wrong-time',
      `An ability rises every ${abilityEvery} levels, and ${name} is reaching level ${level}.`,
    );
  }
  if (had + abilityGain > abilityMost) {
    context.breach(
      'at-maximum',
      `An ability stops at ${abilityMost}, and ${name} has ${ABILITY_NAMES[ability]} ${had}.`,
    );
  }
  abilities[ability] = had + abilityGain;
}

class LevelUp extends CharacterCommand {
  @Optional(oneOf(ABILITIES), 'The ability to improve, on every fourth level') ability?: Ability;
}

export const levelUp = decider({
  type: 'level-up',
  summary: 'Gain a level, with its skill points, HP and chi',
  shape: LevelUp,
  role: 'gm',
  evolve(character, { ability }, context) {
    const { levels } = context.rules;
    fixFirstLevel(character, context);
    character.level++;
    character.levelUpDay = character.day;
    if (ability) improve(character, ability, context);
    grow(character, levels);
    context.grant(SKILL_POINTS, levels.skillPoints);
  },
  describe({ ability }, { after, rules }) {
    const reached = `Reached level ${after.level}`;
    if (ability) return `${reached} and raised ${ABILITY_NAMES[ability]} to ${after.abilities[ability]}`;
    return after.level % rules.levels.abilityEvery === 0 ? `${reached} and took no ability increase` : reached;
  },
});
