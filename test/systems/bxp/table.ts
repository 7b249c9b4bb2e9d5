import { bxp } from '../../../src/systems/bxp/index.js';
import { about, Game, scores } from '../../support/game.js';

export const ada = about('ada');

const skills = {
  vigor: { name: 'Vigor', bxp: 100, group: 'hit-dice' },
  brawl: { name: 'Brawl', bxp: 100, group: 'attacks' },
  grit: { name: 'Grit', bxp: 100, group: 'saves' },
  runes: { name: 'Runes', bxp: 400 },
  wards: { name: 'Wards', bxp: 200, requires: [{ skill: 'runes', level: 'same' }] },
};

export const newGame = (moreSkills = {}, moreRules = {}) =>
  new Game(bxp, { skills: { ...skills, ...moreSkills }, ...moreRules });

export const create = (fields = {}, who = ada) =>
  who('create-character', { name: 'Ada', abilities: scores(10, 10, 12, 10, 10, 10), gold: 1000, ...fields });
export const buy = (skill, who = ada) => who('buy-skill', { skill });
export const allocate = (skill, amount, more = {}) => ada('allocate-xp', { skill, amount, ...more });
export const train = (skill, more = {}) => ada('train', { skill, ...more });
export const change = (patch, mode, more = {}) => ({ type: 'change-rules', patch, mode, ...more });
export const setBxp = (skill, bxp, mode, more = {}) => change({ skills: { [skill]: { bxp } } }, mode, more);
export const voiding = (...entries) => ({ type: 'void', entries: entries.map(({ seq }) => seq) });
export const OVERRIDE = { override: true, note: 'The GM allows it' };

/** Ada before play begins, having spent 150 xp on one skill of each required group. */
export function started(fields = {}, game = newGame(), who = ada) {
  game.record([create(fields, who), ...['vigor', 'brawl', 'grit'].map((skill) => buy(skill, who))]);
  return game;
}

/** Ada in play with Runes at level 1 and some xp in it. */
export function playing(xp, game = newGame()) {
  started({ xp: 10_000 }, game).record([buy('runes'), ada('begin-play'), ...(xp ? [allocate('runes', xp)] : [])]);
  return game;
}

/** Ada has 500 xp left, after 800 xp, 80 gp and days 0 to 3 took Runes to level 3. */
export function runesAtThree(game = newGame(), who = ada) {
  started({ xp: 1650 }, game, who);
  game.record([buy('runes', who), who('begin-play'), who('allocate-xp', { skill: 'runes', amount: 800 })]);
  game.record(who('train', { skill: 'runes' }));
  game.record(who('train', { skill: 'runes' }));
  return game;
}

export const runes = (game, point?) => game.sheet('ada', point).skills.runes;

/** The level of Runes, the xp in it, and the xp unspent. */
export function standing(game, point?, character = 'ada') {
  const { skills, xp } = game.sheet(character, point);
  return [skills.runes.level, skills.runes.xp, xp.unspent];
}

export const levels = (sheet) =>
  Object.fromEntries(Object.entries<{ level: number }>(sheet.skills).map(([id, { level }]) => [id, level]));

export const entriesOf = (game, type) => game.ledger.entries().filter((entry) => entry.type.startsWith(`${type}.v`));
