import type { EvolveContext } from '../../../ledger/system/decider.js';
import { addAt, casterLevel, levelFromSpells, pyramidBreach, slotPyramid, spellKey } from '../casting.js';
import type { Rules } from '../rules/shape.js';
import type { Tradition } from '../rules/terms.js';
import type { Adventurer, Caster } from '../state.js';
import type { Currency, Item, Order, OrderWith, Purchase } from './item.js';

type SpellOrder = OrderWith<'tradition' | 'level'>;

export const divineOnly = ({ tradition }: Order): Currency | undefined =>
  tradition === 'divine' ? 'divine' : undefined;

export const casterLevelCap = (hitDice: number, { caps }: Rules): number => hitDice * caps.casterLevelsPerHitDie;

/** Only a caster level that the purchase gives, one above `before`, can break the cap. */
export function capCasterLevel(tradition: Tradition, before: number, purchase: Purchase): void {
  const { character, rules, hitDice } = purchase;
  if (hitDice === undefined) return;
  const [reached, cap] = [casterLevel(character, tradition, rules), casterLevelCap(hitDice, rules)];
  if (reached > before && reached > cap) purchase.overCap(`${tradition} caster level`, reached, cap);
}

/** Gives divine points for new divine caster levels, leaving out the spells that divine points bought. */
function rewardFaith(character: Adventurer, context: EvolveContext<Rules>): void {
  const { listLevel, ownKnown } = character.magic.divine;
  const { divinePoints, tabooPoints } = context.rules.magic;
  const gained = Math.max(listLevel, levelFromSpells(ownKnown, context.rules)) - character.rewardedLevels;
  if (gained <= 0) return;
  character.rewardedLevels += gained;
  context.grant('divine', gained * (divinePoints + (character.taboo ? tabooPoints : 0)));
}

export function checkSlotPyramid({ tradition, level }: SpellOrder, purchase: Purchase): void {
  const { character, rules } = purchase;
  const error = pyramidBreach(slotPyramid(character.magic[tradition]), level, `${tradition} slots`, rules);
  if (error) purchase.breach('spell-pyramid', `${character.name} ${error}.`);
}

export const knows = ({ spells }: Caster, spell: string | undefined): boolean =>
  spell !== undefined && spells.has(spellKey(spell));

export function learn(caster: Caster, level: number, name: string | undefined, byDivinePoints = false): void {
  addAt(caster.known, level);
  if (!byDivinePoints) addAt(caster.ownKnown, level);
  if (name !== undefined) caster.spells.set(spellKey(name), { name, level });
}

export const listLevel: Item<'tradition'> = {
  needs: ['tradition'],
  name: ({ tradition }) => `${tradition === 'arcane' ? 'an' : 'a'} ${tradition} caster level`,
  several: (count, { tradition }) => `${count} ${tradition} caster levels`,
  price: (_character, _order, { costs }) => costs.casterLevel,
  gain(character, { tradition }, purchase) {
    character.magic[tradition].listLevel++;
    capCasterLevel(tradition, 0, purchase);
    rewardFaith(character, purchase.context);
  },
};

export const spellSlot: Item<'tradition' | 'level'> = {
  needs: ['tradition', 'level'],
  name: ({ tradition, level }) => `a level ${level} ${tradition} spell slot`,
  several: (count, { tradition, level }) => `${count} ${tradition} spell slots of level ${level}`,
  alsoWith: divineOnly,
  gain(character, order, purchase) {
    checkSlotPyramid(order, purchase);
    addAt(character.magic[order.tradition].slots, order.level);
  },
};

export const knownSpell: Item<'tradition' | 'level'> = {
  needs: ['tradition', 'level'],
  takes: ['spell'],
  name: ({ tradition, level, spell }) =>
    spell === undefined ? `a level ${level} ${tradition} spell` : `the level ${level} ${tradition} spell ${spell}`,
  several: (count, { tradition, level }) => `${count} ${tradition} spells of level ${level}`,
  alsoWith: divineOnly,
  single: ({ spell }) => spell !== undefined,
  held: ({ magic }, { tradition, spell }) => knows(magic[tradition], spell),
  gain(character, { tradition, level, spell, with: currency }, purchase) {
    const caster = character.magic[tradition];
    const error = pyramidBreach(caster.known, level, `known ${tradition} spells`, purchase.rules);
    if (error) purchase.breach('spell-pyramid', `${character.name} ${error}.`);
    const before = casterLevel(character, tradition, purchase.rules);
    learn(caster, level, spell, currency === 'divine');
    capCasterLevel(tradition, before, purchase);
    rewardFaith(character, purchase.context);
  },
};

export const spellLikeAbility: Item<'tradition' | 'level'> = {
  needs: ['tradition', 'level'],
  takes: ['spell'],
  name: ({ tradition, level, spell = 'a spell' }) => `a daily use of ${spell} (${tradition}, level ${level})`,
  alsoWith: divineOnly,
  gain(character, order, purchase) {
    const { tradition, level, spell: name = `Unnamed (level ${level})` } = order;
    const { spellLike } = character.magic[tradition];
    const ability = spellLike.get(spellKey(name)) ?? { name, level, uses: 0 };
    if (ability.level !== level) {
      purchase.breach('prerequisite', `${character.name} has ${name} at level ${ability.level}, not ${level}.`);
    }
    checkSlotPyramid(order, purchase);
    ability.uses++;
    spellLike.set(spellKey(name), ability);
  },
};
