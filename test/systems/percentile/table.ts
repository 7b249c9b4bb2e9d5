import { percentile } from '../../../src/systems/percentile/index.js';
import { about, Game, scores } from '../../support/game.js';

export const ada = about('ada');

const skills = {
  haggle: { name: 'Haggle', abilities: ['wis', 'cha'], die: 6, weeklyCost: 10 },
  glyphs: { name: 'Glyphs', abilities: ['int'], die: 4, trainedOnly: true },
};

/** Ada, still being created, has Dexterity 13, Intelligence 14, Wisdom 11, Charisma 8 and 100 gp. */
export function creating(rules = {}, fields = {}) {
  const game = new Game(percentile, { ...rules, skills: { ...skills, ...rules.skills } });
  game.record(ada('create-character', { name: 'Ada', abilities: scores(10, 13, 10, 14, 11, 8), gold: 100, ...fields }));
  return game;
}

/** Ada is in play with Haggle at 59. */
export function playing(rules?, fields?) {
  const game = creating(rules, fields);
  game.record([haggling('take-proficiency'), ada('begin-play')]);
  return game;
}

export const haggling = (type, fields?) => ada(type, { skill: 'haggle', ...fields });
export const haggleWith = (fields) => ({ skills: { haggle: { ...skills.haggle, ...fields } } });
export const haggle = (game, point?) => game.sheet('ada', point).skills.haggle;
export const train = (method, days?, fields?) => haggling('train', { method, days, ...fields });
export const change = (mode, patch) => ({ type: 'change-rules', mode, patch, note: 'balance' });
export const session = { type: 'start-session', title: 'Game night', date: '2026-01-10' };

/** The history's sentence for Ada's latest entry. */
export function lastTold({ ledger }) {
  const timeline = ledger.timeline('ada');
  const count = timeline.events.length;
  const { type, data } = timeline.events.at(count - 1);
  const [before, after] = [count - 1, count].map((events) => timeline.after(events).character);
  return ledger.deciders.forType(type).decider.describe(data, { rules: ledger.rules('ada'), before, after });
}

/** What the calendar causes after Ada's latest entry. */
export function happenings({ ledger }, until) {
  const told = [];
  const run = ledger.timeline('ada').end().copy();
  run.onHappening = (day, sentence) => told.push([day, sentence]);
  run.reach(until);
  return told;
}
