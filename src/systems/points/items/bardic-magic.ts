import { CharacterCommand } from '../../../ledger/command.js';
import { Field, Optional, text } from '../../../ledger/shape/index.js';
import { casterLevel, countAt, pyramidFault } from '../casting.js';
import type { Rules } from '../rules/shape.js';
import { action, type Adventurer } from '../state.js';
import { spellLevel, type Item } from './item.js';
import { capCasterLevel, knows, learn } from './spells.js';

/** A bard's spells join the one list of arcane spells known, under a steeper pyramid. */
function bardicFault({ name, magic }: Adventurer, level: number, rules: Rules): string | undefined {
  const { known } = magic.arcane;
  const fault = pyramidFault(known, level, 'known arcane spells', rules);
  if (fault) return `${name} ${fault}.`;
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
      const fault = bardicFault(character, level, rules);
      if (fault) purchase.breach('spell-pyramid', fault);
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

export const learnBardicSpell = action({
  type: 'learn-bardic-spell',
  summary: 'Learn the spell that a new perform rank brings a bard',
  shape: LearnBardicSpell,
  role: 'player',
  apply(character, { level, spell }, table) {
    const { name, bard, magic } = character;
    if (knows(magic.arcane, spell)) return table.impossible('already-known', `${name} already knows ${spell}.`);
    if (level >= bard.levels) table.breach('prerequisite', `${name} has no bardic magic of level ${level}.`);
    else if (bard.spellsToLearn < 1)
      table.breach('prerequisite', `${name} needs a new perform rank to learn another bardic spell.`);
    const fault = bardicFault(character, level, table.rules);
    if (fault) table.breach('spell-pyramid', fault);
    bard.spellsToLearn = Math.max(0, bard.spellsToLearn - 1);
    learn(magic.arcane, level, spell);
  },
  tell: ({ level, spell }) =>
    spell === undefined ? `Learned a level ${level} bardic spell` : `Learned the level ${level} bardic spell ${spell}`,
});
