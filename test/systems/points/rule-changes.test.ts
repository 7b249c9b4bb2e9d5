import { ada, buy, campaign, feat, ranks, rebalance, train } from './table.js';

function firstHitDie() {
  const game = campaign();
  game.record([buy('hit-points', 'xp', { count: 6 }), ranks('hide', 'xp', 2)]);
  return game;
}

describe.each(['keep-levels', 'keep-spending'])('%s', (mode) => {
  test('reprices purchases, and hit dice follow, as the preview shows', () => {
    const game = firstHitDie();
    const cheaper = rebalance({ costs: { feat: 2 } }, mode);
    const [{ before, after }] = game.preview(cheaper).changes;
    game.record(cheaper);
    expect(before.hitDice).toBe(1);
    expect(after).toMatchObject({
      hitDice: 0,
      vitality: 24,
      xp: { unspent: 6, spent: 14 },
      skills: { hide: { ranks: 2 } },
    });
    expect(game.replayed().sheet('ada')).toEqual(after);
  });

  test('counts training days and fees afresh', () => {
    const game = campaign();
    game.record([
      train('hide', 'tutor', 10, { trainerHitDice: 1 }),
      rebalance({ training: { days: { tutor: 3 } } }, mode),
    ]);
    expect(game.sheet('ada')).toMatchObject({
      gold: 600,
      tp: { unspent: 33 },
      training: { hide: { progress: '1/3' } },
    });
  });

  test("moves starting values and a session's xp with the difficulty, and leaves a stated grant", () => {
    const game = firstHitDie();
    game.record([ada('grant-xp'), ada('grant-xp', { amount: 1 }), rebalance({ difficulty: 'elite' }, mode)]);
    expect(game.sheet('ada')).toMatchObject({ hitDice: 0, xp: { unspent: 40 + 8 + 1 - 20 }, tp: { unspent: 50 } });
  });
});

describe('from-now', () => {
  test('prices only what comes after it', () => {
    const game = firstHitDie();
    game.record([
      rebalance({ costs: { items: { 'hit-points': 5 } }, gains: { hitPoints: 6 } }, 'from-now'),
      buy('hit-points', 'tp'),
    ]);
    expect(game.sheet('ada')).toMatchObject({ hitDice: 1, vitality: 32, xp: { spent: 20 }, tp: { unspent: 25 } });
  });

  test.each([
    { xpPerHitDie: 10 },
    { difficulty: 'simple' },
    { difficulties: { standard: { xpPerHitDie: 10 } } },
    { hitDie: { save: '1/2' } },
  ])('cannot take %j', (patch) => {
    expect(firstHitDie().refusal(rebalance(patch, 'from-now')).code).toBe('invalid-rules');
  });
});

describe('a correction', () => {
  test('takes back a purchase with its points and all that it brought', () => {
    const game = firstHitDie();
    const before = game.sheet('ada');
    const [{ seq }] = game.record(buy('caster-level', 'tp', { tradition: 'divine' }));
    game.record([rebalance({ costs: { casterLevel: 9 } }, 'from-now'), { type: 'undo', seq }]);
    expect(game.sheet('ada')).toEqual(before);
  });

  test('leaves a purchase that lost its prerequisite standing, as a finding', () => {
    const game = campaign();
    const [light, medium] = game.record([feat('light-armor', 'tp'), feat('medium-armor', 'tp')]);
    game.record({ type: 'void', entries: [light.seq] });
    expect(Object.keys(game.sheet('ada').feats)).toEqual(['medium-armor']);
    expect(game.findings()).toMatchObject([{ seq: medium.seq, code: 'prerequisite' }]);
  });
});

test.each([
  [{ feats: { track: { requires: [{ feat: 'scent' }] } } }, 'feats.track.requires.0'],
  [{ feats: { track: { requires: [{ feat: 'swords', ranks: 2 }] } } }, 'feats.track.requires.0.ranks'],
  [{ feats: { track: { requires: [{ ability: 'wis' }] } } }, 'feats.track.requires.0.score'],
  [{ feats: { 'turn-undead': { requires: [{ skill: 'channel-positive-energy' }] } } }, 'makes a cycle'],
  [{ skills: { 'wild-empathy': null } }, 'feats.animal-companion.requiresOneOf.1'],
  [{ gains: { baseAttack: '1/0' } }, 'gains.baseAttack'],
  [{ training: { days: { tutor: 0 } } }, 'training.days.tutor'],
  [{ crossClass: 4 }, 'crossClass'],
])('the patch %j is refused at %s', (patch, where) => {
  expect(campaign().refusal(rebalance(patch))).toMatchObject({
    code: 'invalid-rules',
    message: expect.stringContaining(where),
  });
});
