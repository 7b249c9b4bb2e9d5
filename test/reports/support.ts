import { buffer } from 'node:stream/consumers';
import type { Role } from '../../src/ledger/system/command.js';
import { reportNamed } from '../../src/reports/registry.js';
import { dataOf, renderReport } from '../../src/reports/render.js';
import { bxp } from '../../src/systems/bxp/index.js';
import { about, Game, scores } from '../support/game.js';

export const [ada, bo] = [about('ada'), about('bo')];

export function finished(task) {
  for (let step = task.next(); ; step = task.next()) if (step.done) return step.value;
}

/** A report's data, as a client gets it. */
export const ask = (game, name, query = {}, role: Role = 'gm') =>
  JSON.parse(JSON.stringify(finished(dataOf(reportNamed(name), game.ledger, query, role))));

export async function print(game, name, query, format, role: Role = 'gm', terminal?) {
  const { body } = await renderReport(reportNamed(name), game.ledger, { query, role, format, terminal });
  const bytes = await buffer(body);
  return format === 'xlsx' ? bytes : bytes.toString();
}

export const sentences = (game, query = {}) =>
  ask(game, 'history', { character: 'ada', ...query }).rows.map(({ sentence }) => sentence);

const recruit = (who, name) => [
  who('create-character', { name, abilities: scores(12, 12, 12, 12, 12, 16), xp: 2000, gold: 500 }),
  ...['hit-dice-d8', 'priest-attacks', 'warrior-saving-throws'].map((skill) => who('buy-skill', { skill })),
  who('begin-play'),
];

/** Ada and Bo in play, each with 1,525 xp and 500 gp. The last entry is 11. */
export function table() {
  const game = new Game(bxp);
  game.record([...recruit(ada, 'Ada'), ...recruit(bo, 'Bo')]);
  return game;
}

/** On day 40 Ada buys Oration (entry 13) and trains it for a week (14 to 20). She has 1,425 xp and 400 gp. */
export function orator() {
  const game = table();
  game.record({ type: 'advance-time', days: 40 });
  game.record(ada('buy-skill', { skill: 'oration' }));
  game.record(ada('train', { skill: 'oration', instructor: 'Mère Élodie' }));
  return game;
}

export const oration = (price) => ({ skills: { oration: { bxp: price } } });
export const reprice = (mode, price, fields?) => ({ type: 'change-rules', mode, patch: oration(price), ...fields });
