import { points } from '../../../src/systems/points/index.js';
import { about, Game, scores } from '../../support/game.js';

export const ada = about('ada');

export const buy = (item, paidWith, more?) => ada('buy', { item, with: paidWith, ...more });
export const ranks = (skill, pool, count = 1) => buy('rank', pool, { skill, count });
export const feat = (id, pool, fields?) => buy('feat', pool, { feat: id, ...fields });
export const train = (subject, quality, days = 1, fields?) => ada('train', { subject, quality, days, ...fields });
export const rebalance = (patch, mode = 'keep-levels') => ({ type: 'change-rules', mode, patch, note: 'balance' });

/** Ada, with Dex 12, Con 14, Int 10, Wis 12 and Cha 10, 20 xp, 30 TP and 1,000 gp. */
export function campaign(fields = {}, rules?) {
  const game = new Game(points, rules);
  game.record(
    ada('create-character', { name: 'Ada', abilities: scores(12, 12, 14, 10, 12, 10), gold: 1000, ...fields }),
  );
  return game;
}

/** Spends 20 xp for each hit die, on a feat that does nothing. */
export const grow = (hitDice) => feat('seasoning', 'xp', { count: hitDice });

/** Ada with some hit dice, and 15 xp and 330 TP to spend. */
export function veteran(hitDice, fields = {}, rules: { feats?: object; [field: string]: unknown } = {}) {
  const seasoning = { name: 'Seasoning', kind: 'class-ability', stacks: true, cost: 20 };
  const game = campaign({ hitDice, ...fields }, { ...rules, feats: { seasoning, ...rules.feats } });
  if (hitDice > 0) game.record(grow(hitDice));
  game.record([ada('grant-xp', { amount: 15 }), ada('grant-tp', { amount: 300 })]);
  return game;
}
