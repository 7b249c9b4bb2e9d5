import { ada, buy, campaign, ranks, rebalance, veteran } from './table.js';

const spendTwenty = [buy('hit-points', 'xp', { count: 6 }), ranks('hide', 'xp', 2)];

describe('negative levels', () => {
  test.each([
    [0, 0],
    [1, 1],
    [20, 1],
    [21, 2],
    [40, 2],
    [41, 3],
    [60, 3],
  ])('at %i negative xp are %i', (negative, negativeLevels) => {
    const game = veteran(4);
    game.record([ada('drain', { levels: 4 }), ada('grant-xp', { amount: 65 - negative })]);
    expect(game.sheet('ada')).toMatchObject({ negativeLevels, hitDice: 4, status: 'active', xp: { negative } });
  });

  test('are soaked up by unspent xp', () => {
    const game = campaign();
    game.record(ada('drain'));
    expect(game.sheet('ada')).toMatchObject({
      negativeLevels: 0,
      status: 'active',
      xp: { unspent: 0, earned: 20, lost: 20 },
    });
  });

  test('block spending, and kill only when they exceed the xp spent', () => {
    const game = campaign();
    game.record([...spendTwenty, ada('drain')]);
    expect(game.sheet('ada')).toMatchObject({ negativeLevels: 1, status: 'active', xp: { unspent: -20 } });
    expect(game.refusal(ranks('spot', 'xp')).code).toBe('insufficient-xp');
    const [, fatal] = game.record([ada('grant-xp'), ada('drain')]);
    expect(game.sheet('ada').status).toBe('dead');
    expect(game.refusal(ada('grant-xp')).code).toBe('wrong-status');
    game.record({ type: 'void', entries: [fatal.seq] });
    expect(game.sheet('ada')).toMatchObject({ negativeLevels: 1, status: 'active' });
  });

  test('that are temporary give their xp back once, and permanent ones never', () => {
    const game = veteran(4);
    game.record([ada('drain'), ada('drain', { levels: 2, temporary: true }), ada('restore', { levels: 1 })]);
    expect(game.sheet('ada')).toMatchObject({ negativeLevels: 2, xp: { unspent: -25 } });
    expect(game.refusal(ada('restore', { levels: 2 })).message).toBe('Ada has 1 temporary negative level, not 2.');
    game.record(ada('restore'));
    expect(game.sheet('ada').xp).toMatchObject({ unspent: -5, earned: 95, lost: 20 });
    expect(game.refusal(ada('restore')).code).toBe('not-drained');
  });

  test('that were voided leave nothing to restore', () => {
    const game = veteran(1);
    const [drained] = game.record([ada('drain', { temporary: true }), ada('restore')]);
    game.record({ type: 'void', entries: [drained.seq] });
    expect(game.sheet('ada').xp.unspent).toBe(15);
    expect(game.findingCodes()).toEqual(['not-drained']);
  });
});

describe('debt', () => {
  test('from a rule change blocks spending, but gives no negative level', () => {
    const game = campaign();
    game.record([...spendTwenty, rebalance({ costs: { feat: 30 } })]);
    expect(game.sheet('ada')).toMatchObject({ xp: { unspent: -162 }, negativeLevels: 0, status: 'active' });
    expect(game.refusal(ranks('spot', 'xp')).message).toBe('A rank in Spot costs 1 xp and Ada owes 162.');
  });

  test("is not revived as a drain that a party's award earned back", () => {
    const game = campaign();
    game.record([...spendTwenty, ada('drain'), { type: 'award', xp: 20 }, rebalance({ costs: { feat: 4 } })]);
    expect(game.sheet('ada')).toMatchObject({ xp: { unspent: -6 }, negativeLevels: 0 });
  });

  test('does not deepen a drain', () => {
    const game = campaign();
    game.record([...spendTwenty, rebalance({ costs: { feat: 4 } }), ada('drain')]);
    expect(game.sheet('ada')).toMatchObject({ xp: { unspent: -26, negative: 20 }, negativeLevels: 1 });
  });
});
