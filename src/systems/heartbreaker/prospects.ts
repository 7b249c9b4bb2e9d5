import type { AnyCommand } from '../../ledger/system/command.js';
import { ABILITIES } from '../common/abilities.js';
import type { Prospect } from '../common/advice.js';
import { lifeLeft, mostLife } from './life.js';
import type { Rules } from './rules.js';
import type { Hero } from './state.js';

/** The rolls in the order given: the six abilities, then regular and magical equipment. */
export const assignment = (rolls: readonly number[]): AnyCommand => ({
  type: 'assign-scores',
  abilities: Object.fromEntries(ABILITIES.map((ability, index) => [ability, rolls[index]])),
  equipment: { regular: rolls.at(-2), magical: rolls.at(-1) },
});

export function prospects(hero: Hero, { items }: Rules): Prospect[] {
  if (!hero.equipmentScores) return [{ label: 'Assign the eight rolls', command: assignment(hero.rolls) }];
  const purchases = Object.entries(items)
    .filter(([item, { price, food }]) => price !== undefined && (food || !hero.equipment.has(item)))
    .map(([item, { name }]) => ({ label: `Buy ${name}`, command: { type: 'buy-item', item } }));
  const hurt = lifeLeft(hero) < mostLife(hero);
  return hurt ? [{ label: 'Have first aid', command: { type: 'first-aid' } }, ...purchases] : purchases;
}
