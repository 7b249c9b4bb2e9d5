import { custom } from '../../src/systems/custom/index.js';
import { rulesOf, templateCalled } from '../../src/templates/templates.js';
import { about, Game } from '../support/game.js';

export const ada = about('ada');

/** A campaign of a template, in which Ada has just been created with these choices. */
export async function gameOf(template, choices?) {
  const game = new Game(custom, await rulesOf(templateCalled(template)));
  game.record(ada('create-character', { name: 'Ada', choices }));
  return game;
}

export const raise = (trait, more?) => ada('raise', { trait, ...more });

/** `raiseTo({ wits: 3, brawl: 2 })` raises each to that rank, in order. */
export const raiseTo = (ranks) => Object.entries(ranks).map(([trait, to]) => raise(trait, { to }));

export const grant = (amount, pool = 'xp') => ada('grant', { pool, amount });

export const balance = (game, pool = 'xp') => game.sheet('ada').pools[pool].balance;

/** Ada's derived values, by id. */
export const derived = (game) =>
  Object.fromEntries(Object.entries<{ value }>(game.sheet('ada').derived).map(([id, { value }]) => [id, value]));

/** Records a request, and gives what it took from one of Ada's pools. */
export function paid(game, request, pool = 'xp') {
  const before = balance(game, pool);
  game.record(request);
  return before - balance(game, pool);
}
