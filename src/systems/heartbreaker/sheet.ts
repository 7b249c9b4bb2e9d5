import { sum } from '../../common/amounts.js';
import { balance } from '../../ledger/system/character.js';
import { ABILITIES } from '../common/abilities.js';
import { totalOf } from '../common/advice.js';
import { attackParts, defenseParts, modifierOf, resistanceParts, weaponsOf } from './combat.js';
import { lifeLeft, mostLife } from './life.js';
import { abilitiesOf, type CharacterClass, type Rules, type SpecialAbility } from './rules.js';
import type { Hero } from './state.js';

const described = (id: string, { name, effect }: { name: string; effect?: string }): object => ({
  id,
  name,
  ...(effect && { effect }),
});

/** What can be filled in before any die is rolled. */
const classPart = (classId: string, values: CharacterClass, abilities: [string, SpecialAbility][]): object => ({
  class: classId,
  className: values.name,
  classLife: values.life,
  attackBonus: values.attack,
  resistance: values.resistance,
  firstAidDie: `d${values.firstAidDie}`,
  specialAbilities: abilities.map(([id, ability]) => described(id, ability)),
});

const scoredPart = (hero: Hero): object => ({
  equipmentScores: { ...hero.equipmentScores },
  modifiers: Object.fromEntries(ABILITIES.map((ability) => [ability, modifierOf(hero, ability)])),
  lifePoints: { max: mostLife(hero), current: lifeLeft(hero) },
  resistance: totalOf(resistanceParts(hero)),
  defense: totalOf(defenseParts(hero)),
  attack: { melee: totalOf(attackParts(hero, 'melee')), ranged: totalOf(attackParts(hero, 'ranged')) },
});

export const sheet = (hero: Hero): object => ({
  ...classPart(hero.making.classId, hero.making.class, [...hero.specialAbilities]),
  abilities: { ...hero.abilities },
  ...(hero.equipmentScores ? scoredPart(hero) : { rolls: [...hero.rolls] }),
  xp: balance(hero, 'xp'),
  gold: balance(hero, 'gold'),
  food: sum([...hero.equipment.values()].map(({ item, count }) => (item.food ? count : 0))),
  weapons: weaponsOf(hero),
  equipment: [...hero.equipment].map(([id, { item, count }]) => ({ ...described(id, item), count })),
});

export const blanks = (rules: Rules): { title: string; sheet: object }[] =>
  Object.entries(rules.classes).map(([classId, values]) => ({
    title: values.name,
    sheet: classPart(classId, values, abilitiesOf(values, rules)),
  }));
