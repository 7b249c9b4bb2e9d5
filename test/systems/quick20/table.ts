import { quick20 } from '../../../src/systems/quick20/index.js';
import { about, Game, scores } from '../../support/game.js';

export const ada = about('ada');

/** Ada, still being created, with 10 in every ability that is not given. */
export function creating(abilities = {}, rules?, fields?) {
  const game = new Game(quick20, rules);
  game.record(
    ada('create-character', {
      name: 'Ada',
      profession: 'courier',
      abilities: { ...scores(10, 10, 10, 10, 10, 10), ...abilities },
      ...fields,
    }),
  );
  return game;
}

export function playing(abilities = {}, rules?, fields?) {
  const game = creating(abilities, rules, fields);
  game.record(ada('begin-play'));
  return game;
}

export const RICH = { start: { skillPoints: 100, cash: 5000 } };

export const spend = (on, points?, fields?) => ada('spend', { on, points, ...fields });
export const rank = (trained, points?) => spend('training', points, { class: trained });
export const power = (id, points?) => spend('power', points, { power: id });
export const levels = (count) => Array.from({ length: count }, () => ada('level-up'));
