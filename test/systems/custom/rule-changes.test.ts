import { change, gameWith, lower, raise, reprice, standing, train } from './table.js';

/** Three ranks of Sword at 10 each, which leave 70 xp. */
function swordswoman(fields = {}) {
  const game = gameWith({ sword: { cost: { flat: 10 }, ...fields } });
  game.record([raise('sword'), raise('sword', 2)]);
  return game;
}

test.each([
  ['from-now', 20, { rank: 3, spent: 30, nextCost: 20, xp: 70 }],
  ['keep-levels', 20, { rank: 3, spent: 60, nextCost: 20, xp: 40 }],
  ['keep-levels', 4, { rank: 3, spent: 12, nextCost: 4, xp: 88 }],
  ['keep-spending', 20, { rank: 1, spent: 30, nextCost: 10, xp: 70 }],
  ['keep-spending', 4, { rank: 7, spent: 30, nextCost: 2, xp: 70 }],
  ['keep-spending', 0, { rank: 3, spent: 30, nextCost: 0, xp: 70 }],
])('%s to a price of %d', (mode, price, expected) => {
  const game = swordswoman();
  game.record(reprice(mode, 'sword', price));
  expect(standing(game, 'sword')).toEqual(expected);
  expect(game.findings()).toEqual([]);
  expect(game.replayed().sheet('ada')).toEqual(game.sheet('ada'));
});

test('keep-levels may leave a debt, which is a finding', () => {
  const game = swordswoman();
  game.record(reprice('keep-levels', 'sword', 40));
  expect(standing(game, 'sword').xp).toBe(-20);
  expect(game.findingCodes()).toEqual(['insufficient-points']);
});

describe('keep-spending', () => {
  test('what is left over goes towards the next rank', () => {
    const game = swordswoman();
    game.record([reprice('keep-spending', 'sword', 20), raise('sword')]);
    expect(standing(game, 'sword')).toEqual({ rank: 2, spent: 40, nextCost: 20, xp: 60 });
  });

  test('stops at the maximum', () => {
    const game = swordswoman({ max: 4 });
    game.record(reprice('keep-spending', 'sword', 5));
    expect(standing(game, 'sword')).toEqual({ rank: 4, spent: 30, nextCost: null, xp: 70 });
  });

  test('keeps the points as an earlier keep-levels left them, and the other way round', () => {
    const game = swordswoman();
    game.record([reprice('keep-levels', 'sword', 20), reprice('keep-spending', 'sword', 15)]);
    expect(standing(game, 'sword')).toEqual({ rank: 4, spent: 60, nextCost: 15, xp: 40 });
    game.record(reprice('keep-levels', 'sword', 5));
    expect(standing(game, 'sword')).toEqual({ rank: 4, spent: 20, nextCost: 5, xp: 80 });
  });

  test('there and back changes nothing', () => {
    const game = swordswoman();
    game.record([lower('sword', { refund: true }), lower('sword')]);
    const before = game.sheet('ada');
    game.record([reprice('keep-spending', 'sword', 17), reprice('keep-spending', 'sword', 10)]);
    expect(game.sheet('ada')).toEqual(before);
  });

  test('a refund and a drain take out the points that they took before', () => {
    const game = swordswoman();
    game.record([lower('sword', { refund: true }), lower('sword'), reprice('keep-spending', 'sword', 4)]);
    expect(standing(game, 'sword')).toEqual({ rank: 2, spent: 10, nextCost: 2, xp: 80 });
  });

  test.each([[[]], [[raise('sword')]]])(
    'never gives more than was trained; the rest pays for the next course',
    (first) => {
      const game = swordswoman({ trainingDays: 2 });
      game.record([train('sword'), reprice('keep-spending', 'sword', 5)]);
      expect(standing(game, 'sword')).toEqual({ rank: 3, spent: 30, nextCost: 0, xp: 70 });
      game.record([...first, train('sword', 2)]);
      expect(standing(game, 'sword')).toEqual({ rank: 4, spent: 30, nextCost: 0, xp: 70 });
    },
  );

  test('training stands, so a rank that was lost needs no new course', () => {
    const game = swordswoman({ trainingDays: 2 });
    game.record([train('sword'), reprice('keep-spending', 'sword', 20)]);
    expect(standing(game, 'sword').rank).toBe(1);
    expect(game.findings()).toEqual([]);
    game.record(raise('sword'));
    expect(standing(game, 'sword')).toEqual({ rank: 2, spent: 40, nextCost: 20, xp: 60 });
  });
});

describe('no points from nothing', () => {
  test('a refund that had no effect gains none from cheaper ranks', () => {
    const game = swordswoman();
    game.record([lower('sword', { ranks: 3, refund: true }), { type: 'void', entries: [4] }]);
    game.record(reprice('keep-spending', 'sword', 5));
    expect(standing(game, 'sword')).toMatchObject({ rank: 4, xp: 80 });
    expect(game.findingCodes()).toEqual(['at-minimum']);
  });

  test('a flaw keeps its payout through any number of keep-spending changes', () => {
    const game = gameWith({ hunted: { cost: { flat: -10 } } });
    game.record([raise('hunted'), reprice('keep-spending', 'hunted', 5), reprice('keep-spending', 'hunted', 2)]);
    expect(standing(game, 'hunted')).toMatchObject({ rank: 1, xp: 110 });
  });

  test('a payout that was kept follows its flaw to another pool', () => {
    const game = gameWith({ hunted: { cost: { flat: -10 } } });
    game.record([
      raise('hunted'),
      reprice('keep-spending', 'hunted', -2),
      change('keep-levels', 'hunted', { pool: 'gold' }),
    ]);
    expect(game.sheet('ada').pools).toMatchObject({ xp: { balance: 100 }, gold: { balance: 10 } });
  });

  test('a refund after a price rise is what the ranks cost then', () => {
    const game = swordswoman();
    game.record([reprice('from-now', 'sword', 50), lower('sword', { ranks: 3, refund: true })]);
    expect(standing(game, 'sword').xp).toBe(100);
  });

  test('a refund goes to the pool that paid', () => {
    const game = swordswoman();
    game.record([change('from-now', 'sword', { pool: 'gold' }), lower('sword', { refund: true })]);
    expect(game.sheet('ada').pools).toMatchObject({ xp: { balance: 80 }, gold: { balance: 0 } });
  });

  test.each([
    ['from-now', -2, 110],
    ['keep-levels', -2, 102],
    ['keep-spending', -2, 110],
    ['keep-spending', -30, 110],
    ['keep-spending', 5, 110],
  ])('a flaw repriced %s to %d is bought off for what it paid out', (mode, price, xp) => {
    const game = gameWith({ hunted: { cost: { flat: -10 } } });
    game.record([raise('hunted'), reprice(mode, 'hunted', price)]);
    expect(standing(game, 'hunted')).toMatchObject({ rank: 1, xp });
    game.record(lower('hunted'));
    expect(standing(game, 'hunted')).toMatchObject({ rank: 0, xp: 100 });
  });

  test('a refund whose purchase is voided has no effect', () => {
    const game = gameWith({ sword: { cost: { flat: 10 } } });
    const [{ seq }] = game.record(raise('sword'));
    game.record(lower('sword', { refund: true }));
    game.record({ type: 'undo', seq });
    expect(standing(game, 'sword')).toMatchObject({ rank: 0, xp: 100 });
    expect(game.findingCodes()).toEqual(['at-minimum']);
  });
});

test.each([
  ['from-now', 2, { rank: 4, xp: 70 }],
  ['keep-levels', 2, { rank: 4, xp: 80 }],
  ['keep-levels', 0, { rank: 4, xp: 60 }],
  ['keep-spending', 2, { rank: 5, xp: 70 }],
  ['keep-spending', 0, { rank: 3, xp: 70 }],
])('%s from a starting rank of 1 to %d', (mode, start, expected) => {
  const game = swordswoman({ start: 1 });
  game.record(change(mode, 'sword', { start }));
  expect(standing(game, 'sword')).toMatchObject(expected);
});

test.each(['keep-levels', 'keep-spending'])('%s to longer training takes no rank away', (mode) => {
  const game = swordswoman({ trainingDays: 2 });
  game.record([train('sword', 5), change(mode, 'sword', { trainingDays: 9 })]);
  expect(game.sheet('ada').traits.sword).toMatchObject({ rank: 2, course: { done: 1, length: 9 } });
});

test.each([
  [{ pool: 'karma' }, 'traits.sword.pool'],
  [{ cost: { flat: 0.5 } }, 'traits.sword.cost'],
  [{ cost: { perRank: 2 } }, 'traits.sword.cost'],
  [{ start: 3, max: 2 }, 'traits.sword.start'],
  [{ requires: [{ skill: 'sword' }] }, 'traits.sword.requires.0.skill'],
  [{ requires: [{ trait: 'axe' }] }, 'traits.sword.requires.0.trait'],
  [{ requires: [{ trait: 'axe', skill: 'axe' }] }, 'traits.sword.requires.0'],
  [null, 'traits.sword'],
])('the patch %j is refused at %s', (fields, path) => {
  expect(swordswoman().refusal(change('keep-levels', 'sword', fields))).toMatchObject({
    code: 'invalid-rules',
    details: { path },
  });
});
