import { scores } from '../../support/game.js';
import { ada, buy, campaign, feat, ranks, rebalance, veteran } from './table.js';

const withInt = (int) => ({ abilities: scores(10, 12, 10, int, 10, 10) });

describe('skill points', () => {
  test('come with each hit die, and buy ranks up to the cap without counting as xp', () => {
    const game = veteran(2, withInt(16));
    expect(game.refusal(ranks('hide', 'skill-points', 6)).code).toBe('hit-die-cap');
    game.record(ranks('hide', 'skill-points', 5));
    expect(game.sheet('ada')).toMatchObject({ skillPoints: 1, xp: { spent: 40 }, skills: { hide: { ranks: 5 } } });
    expect(game.refusal(ranks('spot', 'skill-points', 2)).code).toBe('insufficient-skill-points');
    expect(game.refusal(buy('hit-points', 'skill-points')).code).toBe('prerequisite');
  });

  test('while negative halve each rank, which pays off half a point', () => {
    const game = veteran(1, withInt(8));
    expect(game.sheet('ada').skillPoints).toBe(-1);
    game.record(ranks('hide', 'xp'));
    expect(game.sheet('ada')).toMatchObject({ skillPoints: -0.5, skills: { hide: { ranks: 0.5 } } });
    game.record(ranks('hide', 'tp', 2));
    expect(game.sheet('ada')).toMatchObject({ skillPoints: 0, skills: { hide: { ranks: 2 } } });
  });

  test('that a rule change overdrew are debt, which halves no rank', () => {
    const game = campaign(withInt(16));
    game.record([
      buy('hit-points', 'xp', { count: 6 }),
      ranks('hide', 'xp', 2),
      ranks('spot', 'skill-points', 3),
      ranks('jump', 'tp', 2),
    ]);
    game.record(rebalance({ costs: { feat: 2 } }));
    expect(game.sheet('ada')).toMatchObject({
      hitDice: 0,
      skillPoints: -3,
      skills: { spot: { ranks: 3 }, jump: { ranks: 2 } },
    });
    expect(game.findingCodes()).toEqual(['insufficient-skill-points']);
  });

  test('do not halve the rank that brings the hit die', () => {
    const game = campaign(withInt(8));
    game.record([buy('hit-points', 'xp', { count: 6 }), ranks('hide', 'xp', 2)]);
    expect(game.sheet('ada')).toMatchObject({ hitDice: 1, skillPoints: -1, skills: { hide: { ranks: 2 } } });
  });
});

describe('cross-class skills', () => {
  const listing = ada('list-skills', { crossClass: ['hide'], restricted: ['spot'] });

  test('do not exist under option 1', () => {
    const game = campaign();
    game.record([listing, ranks('hide', 'tp', 2), ranks('spot', 'tp')]);
    expect(game.sheet('ada').tp.unspent).toBe(27);
  });

  test('cost double where the GM lists them under option 2, and restricted ones are closed', () => {
    const game = campaign({}, { crossClass: 2 });
    game.record([listing, ranks('hide', 'tp', 2), ranks('jump', 'tp')]);
    expect(game.sheet('ada').tp.unspent).toBe(25);
    expect(game.refusal(ranks('spot', 'tp'))).toMatchObject({
      code: 'prerequisite',
      message: 'Spot is a restricted skill for Ada.',
    });
    expect(game.refusal(ada('list-skills', { restricted: ['hyde'] })).code).toBe('unknown-skill');
  });

  test("begin past four times the key ability's modifier under option 3", () => {
    const game = campaign({}, { crossClass: 3 });
    expect(game.record(ranks('hide', 'tp', 6))[0].charged).toEqual({ tp: '-8' });
    expect(game.record(ranks('bluff', 'tp'))[0].charged).toEqual({ tp: '-2' });
  });
});

test('channelling needs the feat that turns undead', () => {
  const game = campaign();
  expect(game.refusal(ranks('channel-positive-energy', 'tp')).message).toBe(
    'Channel Positive Energy needs Turn Undead, which Ada lacks.',
  );
  game.record([
    buy('caster-level', 'tp', { tradition: 'divine' }),
    feat('turn-undead', 'divine'),
    ranks('channel-positive-energy', 'tp'),
  ]);
  expect(game.refusal(ranks('channel-negative-energy', 'tp')).code).toBe('prerequisite');
});

test.each([
  [buy('rank', 'xp'), 'To buy the item "rank", give its skill.'],
  [buy('spell-slot', 'xp', { tradition: 'arcane' }), 'To buy the item "spell-slot", give its level.'],
  [buy('hit-points', 'xp', { skill: 'hide' }), 'The item "hit-points" takes no skill.'],
  [buy('hit-points', 'xp', { count: 1e9 }), 'from 1 to 1,000'],
  [ada('grant-xp', { amount: '50' }), 'amount must be a whole number'],
])('%j is malformed', (command, message) => {
  expect(campaign().refusal(command)).toMatchObject({ kind: 'malformed', message: expect.stringContaining(message) });
});
