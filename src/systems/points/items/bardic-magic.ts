import { Field, Optional, text } from '../../../common/shape/index.js';
import { CharacterCommand } from '../../../ledger/system/command.js';
import { casterLevel, countAt, pyramidBreach } from '../casting.js';
import type { Rules } from '../rules/shape.js';
import { decider, type Adventurer } from '../state.js';
import { spellLevel, type Item } from './item.js';
import { capCasterLevel, knows, learn } from './spells.js';

/** A bard's spells join the one list of arcane spells known, under a steeper pyramid. */
function bardicBreach({ name, magic }: Adventurer, level: number, rules: Rules): string | undefined {
  const { known } = magic.arcane;
  const error = pyramidBreach(known, level, 'known arcane spells', rules);
  if (error) return `${name} ${error}.`;
  const reached = countAt(known, level) + 1;
  if (level < 2 || reached < countAt(known, level - 2)) return undefined;
  return `${name} would know as many spells of level ${level} (${reached}) as of level ${level - 2}, which a bard may not.`;
}

export const bardicMagic: Item = {
  needs: [],
  takes: ['spells'],
  name: () => 'a level of bardic magic',
  gain(character, { spells = [] }, purchase) {
    const { rules } = purchase;
    const { group, ranksPerLevel, spellsPerLevel, highestLevel } = rules.bards;
    const { arcane } = character.magic;
    const level = character.bard.levels;
    if (level > highestLevel) {
      return purchase.breach(
        'prerequisite',
        `${character.name} has all of bardic magic, which ends at level ${highestLevel}.`,
      );
    }
    purchase.needOneOf(`Bardic magic of level ${level}`, [{ group, ranks: (level + 1) * ranksPerLevel }]);
    const before = casterLevel(character, 'arcane', rules);
    for (let index = 0; index < spellsPerLevel; index++) {
      const spell = spells[index];
      const error = bardicBreach(character, level, rules);
      if (error) purchase.breach('spell-pyramid', error);
      const known = knows(arcane, spell);
      if (known) purchase.breach('already-known', `${character.name} already knows ${spell}.`);
      learn(arcane, level, known ? undefined : spell);
    }
    character.bard.levels++;
    capCasterLevel('arcane', before, purchase);
  },
};

class LearnBardicSpell extends CharacterCommand {
  @Field(spellLevel, "The spell's level") level!: number;
  @Optional(text(), "The spell's name") spell?: string;
}

export const learnBardicSpell = decider({
  type: 'learn-bardic-spell',
  summary: 'Learn the spell that a new perform rank brings a bard',
  shape: LearnBardicSpell,
  role: 'player',
  evolve(character, { level, spell }, context) {
    const { name, bard, magic } = character;
    if (knows(magic.arcane, spell)) return context.impossible('already-known', `${name} already knows ${spell}.`);
    if (level >= bard.levels) context.breach('prerequisite', `${name} has no bardic magic of level ${level}.`);
    else if (bard.spellsToLearn < 1)
      context.breach('prerequisite', `${name} needs a new perform rank to learn another bardic spell.`);
    const error = bardicBreach(character, level, context.rules);
    if (error) context.breach('spell-pyramid', error);
    bard.spellsToLearn = Math.max(0, bard.spellsToLearn - 1);
    learn(magic.arcane, level, spell);
  },
  describe: ({ level, spell }) =>
    spell === undefined ? `Learned a level ${level} bardic spell` : `Learned the level ${level} bardic spell ${spell}`,
});
