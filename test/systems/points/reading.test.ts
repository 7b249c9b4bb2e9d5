import { demoLedger } from '../../../src/campaigns/demo.js';
import { valueAt } from '../../../src/common/paths.js';
import { points } from '../../../src/systems/points/index.js';
import { buy, campaign, ranks, train, veteran } from './table.js';

const stateOf = (game) => [game.ledger.timeline('ada').end().character, game.ledger.rules('ada')] as const;

test.each(['baseAttack', 'saves.will', 'vitality', 'effectiveLevel'])('the parts of %s add up to the sheet', (path) => {
  const game = veteran(5, { levelAdjustment: 1, innatePoints: 20 });
  game.record([buy('base-attack', 'xp', { count: 2 }), buy('save', 'tp', { save: 'will' }), buy('hit-points', 'tp')]);
  const total = points.parts(path, ...stateOf(game)).reduce((sum, { value }) => sum + value, 0);
  expect(total).toBe(valueAt(game.sheet('ada'), path));
});

test('what next offers tied points for their subject, and xp for the rest', () => {
  const game = campaign({}, { initialTp: 0 });
  game.record([ranks('spot', 'xp'), train('hide', 'tutor', 5)]);
  expect(points.prospects(...stateOf(game)).slice(0, 2)).toEqual([
    { label: 'A rank in Spot', command: { type: 'buy', item: 'rank', skill: 'spot', with: 'xp' } },
    { label: 'A rank in Hide', command: { type: 'buy', item: 'rank', skill: 'hide', with: 'tp' } },
  ]);
});

test('the demo is a sound campaign that shows training, drains and each kind of magic', async () => {
  const ledger = await demoLedger(points);
  expect(ledger.findings()).toEqual([]);
  expect(ledger.entries().map(({ type }) => type)).toEqual(
    expect.arrayContaining([
      'train.v1',
      'drain.v1',
      'restore.v1',
      'convert-xp.v1',
      'learn-bardic-spell.v1',
      'change-rules.v1',
    ]),
  );
  expect(ledger.sheet('odo')).toMatchObject({ domains: { names: ['Nature'] } });
  expect(ledger.sheet('ysolde')).toMatchObject({
    spells: { arcane: { spellLike: [{ name: 'Light', perDay: 'at will' }] } },
  });
});
