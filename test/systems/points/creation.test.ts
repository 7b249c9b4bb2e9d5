import { points } from '../../../src/systems/points/index.js';
import { Game, scores } from '../../support/game.js';
import { ada, buy, campaign, feat } from './table.js';

const create = (abilities, fields?) => ada('create-character', { name: 'Ada', abilities, ...fields });
const eights = scores(8, 8, 8, 8, 8, 8);

describe('a new character', () => {
  test('is active, with 30 TP and one hit die of xp still to spend', () => {
    const game = new Game(points);
    game.record(create(eights));
    expect(game.sheet('ada')).toMatchObject({
      status: 'active',
      gold: 0,
      hitDice: 0,
      xp: { unspent: 20, spent: 0 },
      tp: { unspent: 30 },
    });
  });

  test.each([
    ['simple', 15, 20, 10, 2],
    ['standard', 22, 30, 20, 4],
    ['challenging', 28, 40, 30, 6],
    ['elite', 32, 50, 40, 8],
  ])(
    'in a %s campaign has %i to buy scores, %i TP, %i xp a hit die and %i a session',
    (difficulty, budget, tp, xp, session) => {
      const game = new Game(points, { difficulty });
      expect(game.refusal(create(scores(18, 18, 18, 8, 8, 8))).message).toBe(
        `Ada's scores cost 48 points and the budget is ${budget}.`,
      );
      game.record([create(eights, { hitDice: 3 }), ada('grant-xp')]);
      expect(game.sheet('ada')).toMatchObject({
        tp: { unspent: tp },
        xp: { unspent: 3 * xp + session, nextHitDie: xp },
      });
    },
  );

  test('takes a value that was set alone, and the rest from the difficulty', () => {
    expect(campaign({}, { difficulty: 'elite', initialTp: 5 }).sheet('ada')).toMatchObject({
      tp: { unspent: 5 },
      xp: { unspent: 40 },
    });
  });

  test.each([
    [9, 1],
    [10, 2],
    [11, 3],
    [12, 4],
    [13, 5],
    [14, 6],
    [15, 8],
    [16, 10],
    [17, 13],
    [18, 16],
  ])('pays for a score of %i with %i points', (str, cost) => {
    const command = create({ ...eights, str });
    expect(new Game(points, { pointBuy: cost - 1 }).refusal(command).code).toBe('point-buy');
    expect(new Game(points, { pointBuy: cost }).record(command)).toHaveLength(1);
  });

  test.each([7, 19])('cannot buy a score of %i', (dex) => {
    expect(new Game(points).refusal(create({ ...eights, dex }))).toMatchObject({
      code: 'point-buy',
      message: `Ada cannot buy Dexterity ${dex}: scores are bought from 8 to 18.`,
    });
  });

  test('gets racial adjustments after the point buy, and 10 TP for a weak race', () => {
    const sheet = campaign({ racialAdjustments: { str: -4, dex: 2 }, weakRace: true }).sheet('ada');
    expect(sheet).toMatchObject({ abilities: { str: 8, dex: 14 }, tp: { unspent: 40 } });
    expect(new Game(points).refusal(create(eights, { racialAdjustments: { int: -8 } })).kind).toBe('malformed');
  });

  test('adds the level adjustment and each 20 innate points to the effective level, at any difficulty', () => {
    const game = campaign({ levelAdjustment: 2, innatePoints: 59 }, { difficulty: 'elite' });
    expect(game.sheet('ada')).toMatchObject({ hitDice: 0, effectiveLevel: 4 });
  });

  test('spends innate points on racial feats only, and gains no hit die by them', () => {
    const game = campaign({ innatePoints: 20 }, { feats: { wings: { name: 'Wings', kind: 'racial', cost: 20 } } });
    expect(game.refusal(buy('hit-points', 'innate')).message).toBe('Innate points cannot buy 4 hit points.');
    game.record(feat('wings', 'innate'));
    expect(game.sheet('ada')).toMatchObject({ hitDice: 0, effectiveLevel: 1, innatePoints: { unspent: 0 } });
  });

  test.each([
    { hitDice: 2 },
    { gold: 1 },
    { weakRace: true },
    { taboo: true },
    { innatePoints: 3 },
    { levelAdjustment: 1 },
    { racialAdjustments: { str: 2 } },
  ])('is not given %j by a player', (fields) => {
    const player = new Game(points).as({ name: 'Pat', role: 'player', characters: ['ada'] });
    expect(player.refusal(create(eights, fields)).kind).toBe('forbidden');
    expect(player.record(create(eights))).toHaveLength(1);
  });
});
