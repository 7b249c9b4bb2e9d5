import { custom } from '../../../src/systems/custom/index.js';
import { about, Game } from '../../support/game.js';

export const ada = about('ada');

/** Ada, with 100 xp, in a game that has these traits. Each is named after its id. */
export function gameWith(traits, rules = {}) {
  const named = Object.entries<object>(traits).map(([id, trait]) => [
    id,
    { name: id[0].toUpperCase() + id.slice(1), ...trait },
  ]);
  const game = new Game(custom, { traits: Object.fromEntries(named), ...rules });
  game.record([ada('create-character', { name: 'Ada' }), ada('grant', { pool: 'xp', amount: 100 })]);
  return game;
}

export const raise = (trait, ranks?) => ada('raise', { trait, ranks });
export const lower = (trait, fields?) => ada('lower', { trait, ...fields });
export const train = (trait, days?) => ada('train', { trait, days });
export const change = (mode, trait, fields) => ({ type: 'change-rules', mode, patch: { traits: { [trait]: fields } } });
export const reprice = (mode, trait, flat) => change(mode, trait, { cost: { flat } });

/** One trait of Ada's, beside her xp. */
export function standing(game, trait) {
  const { traits, pools } = game.sheet('ada');
  const { rank, spent, nextCost } = traits[trait];
  return { rank, spent, nextCost, xp: pools.xp.balance };
}
