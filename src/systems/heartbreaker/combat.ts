import { sum } from '../../common/amounts.js';
import { signed } from '../../common/words.js';
import { ABILITY_NAMES, type Ability } from '../common/abilities.js';
import { totalOf, type Part } from '../common/advice.js';
import type { Hero } from './state.js';

export const modifierOf = ({ making, abilities }: Hero, ability: Ability): number =>
  making.modifiers.findLast(({ from }) => (abilities[ability] ?? 0) >= from)?.modifier ?? 0;

const modifierPart = (hero: Hero, ability: Ability): Part => ({
  label: `${ABILITY_NAMES[ability]} modifier`,
  value: modifierOf(hero, ability),
});

/** Of several suits or shields, only the best is worn. */
function worn(hero: Hero, slot: 'armour' | 'shield'): Part[] {
  const carried = [...hero.equipment.values()].map(({ item }) => ({ label: item.name, value: item[slot] ?? 0 }));
  return carried
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, 1);
}

export const defenseParts = (hero: Hero): Part[] => [
  { label: 'Base', value: hero.making.baseDefense },
  ...worn(hero, 'armour'),
  ...worn(hero, 'shield'),
  modifierPart(hero, 'dex'),
];

export const attackParts = (hero: Hero, reach: 'melee' | 'ranged'): Part[] => [
  { label: hero.making.class.name, value: hero.making.class.attack },
  modifierPart(hero, reach === 'melee' ? 'str' : 'dex'),
];

export const resistanceParts = (hero: Hero): Part[] => [
  { label: hero.making.class.name, value: hero.making.class.resistance },
  ...(hero.making.class.resistanceAbilities ?? []).map((ability) => modifierPart(hero, ability)),
];

export function weaponsOf(hero: Hero): { name: string; attack: number; damage: string; effect?: string }[] {
  const bonus = modifierOf(hero, 'str') + sum([...hero.specialAbilities.values()].map(({ damage = 0 }) => damage));
  return [...hero.equipment.values()]
    .filter(({ item }) => item.die !== undefined)
    .map(({ item: { name, die, ranged, effect } }) => ({
      name,
      attack: totalOf(attackParts(hero, ranged ? 'ranged' : 'melee')),
      damage: `1d${die}${bonus === 0 ? '' : signed(bonus)}`,
      ...(effect && { effect }),
    }));
}
