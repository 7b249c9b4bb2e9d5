import type { Layout } from '../../ledger/system/layout.js';
import { ABILITIES, abilitiesSection, ABILITY_NAMES } from '../common/abilities.js';
import { guide } from './guide.js';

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
