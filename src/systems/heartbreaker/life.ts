import { CharacterCommand } from '../../ledger/command.js';
import { Field, Optional, whole } from '../../ledger/shape/index.js';
import { counted } from '../../ledger/words.js';
import { dieResult, rolled, shown } from '../common/dice.js';
import { action, type Hero } from './state.js';

/** The Constitution score itself, not its modifier. */
export const mostLife = ({ making, abilities }: Hero): number => making.class.life + (abilities.con ?? 0);

export const lifeLeft = (hero: Hero): number => Math.max(0, mostLife(hero) - hero.lifeLost);

function changeLife(hero: Hero, points: number): void {
  const most = mostLife(hero);
  hero.lifeLost = most - Math.min(most, Math.max(0, lifeLeft(hero) + points));
}

const leaving = (hero: Hero): string => `which left ${lifeLeft(hero)} of ${counted(mostLife(hero), 'life point')}`;

class LifePoints extends CharacterCommand {
  @Field(whole(1), 'How many life points') amount!: number;
}

export const damage = action({
  type: 'damage',
  summary: 'Take life points away',
  shape: LifePoints,
  role: 'gm',
  statuses: ['active', 'away'],
  apply: (hero, { amount }) => changeLife(hero, -amount),
  tell: ({ amount }, { after }) => `Took ${counted(amount, 'point')} of damage, ${leaving(after)}`,
});

export const heal = action({
  type: 'heal',
  summary: 'Give life points back',
  shape: LifePoints,
  role: 'gm',
  statuses: ['active', 'away'],
  apply: (hero, { amount }) => changeLife(hero, amount),
  tell: ({ amount }, { after }) => `Was healed by ${counted(amount, 'point')}, ${leaving(after)}`,
});

class FirstAid extends CharacterCommand {
  @Optional(dieResult(), 'What the first aid die showed (default: the ledger rolls)') die?: number;
}

export const firstAid = action({
  type: 'first-aid',
  summary: "Regain life points by the class's first aid die",
  shape: FirstAid,
  role: 'player',
  statuses: ['active', 'away'],
  decide: ({ die }, desk) => [{ data: { die: rolled(desk, desk.on(desk.day).making.class.firstAidDie, die) } }],
  apply: (hero, { die }) => changeLife(hero, die.result),
  tell: ({ die }, { after }) => `Had first aid for ${shown(die)}, ${leaving(after)}`,
});
