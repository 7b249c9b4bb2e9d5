import { Field, Optional, whole } from '../../common/shape/index.js';
import { counted } from '../../common/words.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import { dieResult, rolled, shown, typedDie } from '../../ledger/system/dice.js';
import { decider, type Hero } from './state.js';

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

export const damage = decider({
  type: 'damage',
  summary: 'Take life points away',
  shape: LifePoints,
  role: 'gm',
  statuses: ['active', 'away'],
  evolve(hero, { amount }) {
    changeLife(hero, -amount);
    hero.hadFirstAid = false;
  },
  describe: ({ amount }, { after }) => `Took ${counted(amount, 'point')} of damage, ${leaving(after)}`,
});

export const heal = decider({
  type: 'heal',
  summary: 'Give life points back',
  shape: LifePoints,
  role: 'gm',
  statuses: ['active', 'away'],
  evolve: (hero, { amount }) => changeLife(hero, amount),
  describe: ({ amount }, { after }) => `Was healed by ${counted(amount, 'point')}, ${leaving(after)}`,
});

class FirstAid extends CharacterCommand {
  @Optional(dieResult(), 'What the first aid die showed (default: the ledger rolls)') die?: number;
}

export const firstAid = decider({
  type: 'first-aid',
  summary: "Regain life points by the class's first aid die",
  shape: FirstAid,
  role: 'player',
  statuses: ['active', 'away'],
  // It takes no time, so it could be repeated until every wound is gone.
  claim: ({ die }, { character }) =>
    typedDie(die) ??
    (character?.hadFirstAid && character.lifeLost > 0 ? 'more first aid for the same wounds' : undefined),
  decide: (command, context) => [
    { data: { die: rolled(context, command, 'die', context.on(context.day).making.class.firstAidDie) } },
  ],
  evolve(hero, { die }) {
    changeLife(hero, die.result);
    hero.hadFirstAid = true;
  },
  describe: ({ die }, { after }) => `Had first aid for ${shown(die)}, ${leaving(after)}`,
});
