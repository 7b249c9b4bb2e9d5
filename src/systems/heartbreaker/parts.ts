import type { Part } from '../common/advice.js';
import { attackParts, defenseParts, resistanceParts } from './combat.js';
import type { Hero } from './state.js';

export function parts(path: string, hero: Hero): Part[] | undefined {
  if (!hero.equipmentScores) return undefined;
  const life = [
    { label: hero.making.class.name, value: hero.making.class.life },
    { label: 'Constitution score', value: hero.abilities.con ?? 0 },
  ];
  return new Map([
    ['defense', defenseParts(hero)],
    ['resistance', resistanceParts(hero)],
    ['attack.melee', attackParts(hero, 'melee')],
    ['attack.ranged', attackParts(hero, 'ranged')],
    ['lifePoints.max', life],
  ]).get(path);
}
