import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { demoLedger } from '../../../src/campaigns/demo.js';
import { custom } from '../../../src/systems/custom/index.js';
import { Game } from '../../support/game.js';
import { ada, raise, standing, train } from './table.js';

function example(name) {
  const game = new Game(custom, parse(readFileSync(`examples/${name}.yaml`, 'utf8')));
  game.record(ada('create-character', { name: 'Ada' }));
  return game;
}

test('flat costs: two flaws pay for a fighter, and a third is too many', () => {
  const game = example('flat-costs');
  game.record([raise('oathbound'), raise('hunted'), raise('one-handed'), raise('parry', 3)]);
  expect(standing(game, 'parry')).toEqual({ rank: 3, spent: 18, nextCost: null, xp: 1 });
  expect(game.refusal(raise('slow-healer')).code).toBe('group-limit');
});

test('per-rank costs: Muscle 3 takes 25 karma and four weeks', () => {
  const game = example('per-rank-costs');
  expect(game.record([raise('muscle', 2), train('muscle')])).toHaveLength(1 + 28);
  expect(standing(game, 'muscle')).toEqual({ rank: 3, spent: 25, nextCost: 20, xp: 0 });
});

test('table costs: an art never passes Theory', () => {
  const game = example('table-costs');
  game.record([raise('old-tongue'), raise('flame'), train('flame')]);
  expect(standing(game, 'flame')).toEqual({ rank: 1, spent: 3, nextCost: 5, xp: 6.5 });
  expect(game.refusal(raise('flame')).code).toBe('prerequisite');
  expect(Object.keys(game.sheet('ada').pools)).toEqual(['xp', 'standing']);
});

test('the demo plays without a finding', async () => {
  const ledger = await demoLedger(custom);
  expect(ledger.characters()).toEqual(['maren', 'osric', 'ysolde']);
  expect(ledger.findings()).toEqual([]);
});
