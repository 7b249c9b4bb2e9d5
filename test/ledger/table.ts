import { custom } from '../../src/systems/custom/index.js';
import { about, Game } from '../support/game.js';

export const [ada, bo, cy] = ['ada', 'bo', 'cy'].map(about);

/** A points game with Ada, Bo and Cy (entries 2 to 4), in which a rank of Sword costs 10 xp. */
export function table(rules = {}) {
  const game = new Game(custom, { traits: { sword: { name: 'Sword', cost: { flat: 10 }, max: 3 } }, ...rules });
  for (const [who, name] of [
    [ada, 'Ada'],
    [bo, 'Bo'],
    [cy, 'Cy'],
  ])
    game.record(who('create-character', { name }));
  return game;
}

export const grant = (who, amount, more?) => who('grant', { pool: 'xp', amount, ...more });
export const spend = (who, amount, more?) => who('spend', { pool: 'xp', amount, ...more });
export const raise = (who, more?) => who('raise', { trait: 'sword', ...more });
export const price = (flat, mode, more?) => ({
  type: 'change-rules',
  mode,
  patch: { traits: { sword: { cost: { flat } } } },
  ...more,
});

export const xp = (game, id = 'ada', point?) => game.sheet(id, point).pools.xp.balance;
export const gold = (game, id = 'ada') => game.sheet(id).pools.gold.balance;
export const seqOf = (game, request) => game.record(request)[0].seq;
