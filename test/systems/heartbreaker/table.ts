import { heartbreaker } from '../../../src/systems/heartbreaker/index.js';
import { about, Game, scores } from '../../support/game.js';

export const ada = about('ada');

/** The source's example. */
export const knight = {
  name: 'Ada',
  class: 'knight-of-fortune',
  abilities: scores(15, 12, 15, 10, 6, 10),
  equipment: { regular: 11, magical: 9 },
};

export function withKnight(fields?, rules?) {
  const game = new Game(heartbreaker, rules);
  game.record(ada('create-character', { ...knight, ...fields }));
  return game;
}

export const change = (mode, patch) => ({ type: 'change-rules', mode, patch, note: 'balance' });
export const countOf = (game, item) => game.sheet('ada').equipment.find(({ id }) => id === item)?.count;
