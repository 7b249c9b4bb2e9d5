import { sum } from '../../ledger/amounts.js';
import { balance } from '../../ledger/character.js';
import type { Layout } from '../../ledger/layout.js';
import { ABILITIES, ABILITY_NAMES, abilitiesSection } from '../common/abilities.js';
import { attackTerms, defenseTerms, modifierOf, totalOf, weaponsOf, type Term } from './combat.js';
import { guide } from './guide.js';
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
  defense: totalOf(defenseTerms(hero)),
  attack: { melee: totalOf(attackTerms(hero, 'melee')), ranged: totalOf(attackTerms(hero, 'ranged')) },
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

export function parts(path: string, hero: Hero): Term[] | undefined {
  if (!hero.equipmentScores) return undefined;
  const life = [
    { label: hero.making.class.name, value: hero.making.class.life },
    { label: 'Constitution score', value: hero.abilities.con ?? 0 },
  ];
  return new Map([
    ['defense', defenseTerms(hero)],
    ['attack.melee', attackTerms(hero, 'melee')],
    ['attack.ranged', attackTerms(hero, 'ranged')],
    ['lifePoints.max', life],
  ]).get(path);
}

const className = { label: 'Class', path: 'className' };
const life = { label: 'Life points', path: 'lifePoints.current', outOf: 'lifePoints.max' };
const defense = { label: 'Defense', path: 'defense' };
const supplies = [
  { label: 'XP', path: 'xp' },
  { label: 'Gold', path: 'gold' },
  { label: 'Days of food', path: 'food' },
];
const effect = { label: 'Effect', path: 'effect' };

export const layout: Layout = {
  headline: [className, life, defense, ...supplies],
  guide,
  sections: [
    {
      title: 'Class',
      figures: [
        className,
        { label: 'Life before Constitution', path: 'classLife' },
        { label: 'Attack bonus', path: 'attackBonus', signed: true },
        { label: 'Resistance', path: 'resistance', signed: true },
        { label: 'First aid die', path: 'firstAidDie' },
      ],
    },
    { title: 'Rolls to assign', rows: 'rolls', columns: [] },
    abilitiesSection,
    {
      title: 'Modifiers',
      figures: ABILITIES.map((ability) => ({
        label: ABILITY_NAMES[ability],
        path: `modifiers.${ability}`,
        signed: true,
      })),
    },
    {
      title: 'Combat',
      figures: [
        life,
        defense,
        { label: 'Melee attack', path: 'attack.melee', signed: true },
        { label: 'Ranged attack', path: 'attack.ranged', signed: true },
      ],
    },
    {
      title: 'Weapons',
      rows: 'weapons',
      columns: [{ label: 'Attack', path: 'attack', signed: true }, { label: 'Damage', path: 'damage' }, effect],
    },
    { title: 'Special abilities', rows: 'specialAbilities', columns: [effect] },
    {
      title: 'Means',
      figures: [
        ...supplies,
        { label: 'Regular equipment', path: 'equipmentScores.regular' },
        { label: 'Magical equipment', path: 'equipmentScores.magical' },
      ],
    },
    {
      title: 'Equipment',
      rows: 'equipment',
      columns: [{ label: 'Count', path: 'count' }, effect],
      commands: { field: 'item', types: ['use-item', 'lose-item'] },
    },
  ],
  levels: [{ label: 'life points', path: 'lifePoints.max' }],
};
