import { demoLedger } from '../../../src/campaigns/demo.js';
import { valueAt } from '../../../src/common/paths.js';
import { quick20 } from '../../../src/systems/quick20/index.js';
import { ada, playing, rank, RICH, spend } from './table.js';

test.each([
  'hp.max',
  'chi.max',
  'saves.will',
  'attacks.0',
  'defense',
  'initiative',
  'movement',
  'training.driving.roll',
])('the parts of %s add up to it', (path) => {
  const game = playing({ dex: 16, con: 14, wis: 7 }, RICH);
  game.record([ada('level-up'), ...['hp', 'chi', 'attack', 'defense', 'initiative'].map((on) => spend(on, 2))]);
  game.record([rank('vehicles'), rank('driving'), ada('equip', { item: 'ballistic-vest' })]);
  game.record(ada('take-flaw', { flaw: 'Fever', severity: 'major', effects: { hp: -1, will: -1, movement: -1 } }));
  const { character } = game.ledger.timeline('ada').end();
  const parts = quick20.parts(path, character, quick20.rules.defaults);
  expect(parts.reduce((total, { value }) => total + value, 0)).toBe(valueAt(game.sheet('ada'), path));
});

test('the demo plays without a finding', async () => {
  const ledger = await demoLedger(quick20);
  expect(ledger.characters()).toEqual(['juno', 'tobias']);
  expect(ledger.findings()).toEqual([]);
});
