import { custom } from '../../../src/systems/custom/index.js';
import { Game } from '../../support/game.js';
import { ada, gameWith, lower, raise, standing, train } from './table.js';

describe('pools', () => {
  test('a new character is active, with the starting points and ranks', () => {
    const game = new Game(custom, {
      pools: { xp: { start: 12 } },
      traits: { grit: { name: 'Grit', cost: { perRank: 3 }, start: 2 } },
    });
    game.record(ada('create-character', { name: 'Ada' }));
    expect(game.sheet('ada')).toEqual({
      id: 'ada',
      name: 'Ada',
      status: 'active',
      choices: {},
      choiceNames: {},
      derived: {},
      groups: {},
      day: 0,
      pools: {
        xp: { name: 'xp', balance: 12, earned: 12, consumed: 0 },
        gold: { name: 'gold', balance: 0, earned: 0, consumed: 0 },
      },
      traits: { grit: { name: 'Grit', group: null, rank: 2, spent: 0, banked: 0, nextCost: 9, course: null } },
    });
  });

  test('a refund and a spend move the balance but not what was earned', () => {
    const game = gameWith({});
    game.record([ada('spend', { pool: 'xp', amount: 30 }), ada('grant', { pool: 'xp', amount: 5, refund: true })]);
    expect(game.sheet('ada').pools.xp).toEqual({ name: 'xp', balance: 75, earned: 100, consumed: 25 });
    expect(game.refusal(ada('spend', { pool: 'xp', amount: 76 })).code).toBe('insufficient-points');
  });

  test('decimals add exactly, and are stored as text', () => {
    const game = gameWith({});
    const [entry] = game.record([0.1, 0.2].map((amount) => ada('grant', { pool: 'gold', amount })));
    expect(entry.data).toEqual({ pool: 'gold', amount: '0.1' });
    expect(game.sheet('ada').pools.gold.balance).toBe(0.3);
  });

  test.each([
    ['xp', 1.5],
    ['gold', 0.001],
    ['xp', 0],
    ['xp', -1],
    ['xp', '50'],
  ])('a grant to %s of %p is malformed', (pool, amount) => {
    expect(gameWith({}).refusal(ada('grant', { pool, amount })).kind).toBe('malformed');
  });

  test('"constructor" is an id like any other', () => {
    expect(gameWith({}).refusal(raise('constructor')).code).toBe('unknown-trait');
    expect(gameWith({}).refusal(ada('grant', { pool: 'constructor', amount: 1 })).code).toBe('unknown-pool');
    const game = gameWith({ builder: { cost: { flat: 1 }, group: 'constructor' } });
    game.record(raise('builder'));
    expect(standing(game, 'builder').rank).toBe(1);
  });
});

describe('raising', () => {
  test.each([
    [{ flat: 5 }, 15, 5],
    [{ perRank: 5 }, 30, 20],
    [{ doubling: 5 }, 35, 40],
    [{ table: [1, 4, 9] }, 14, null],
  ])('three ranks at %j cost %d', (cost, spent, nextCost) => {
    const [atOnce, oneByOne] = [gameWith({ sword: { cost } }), gameWith({ sword: { cost } })];
    atOnce.record(raise('sword', 3));
    oneByOne.record([raise('sword'), raise('sword'), raise('sword')]);
    expect(standing(atOnce, 'sword')).toEqual({ rank: 3, spent, nextCost, xp: 100 - spent });
    expect(oneByOne.sheet('ada')).toEqual(atOnce.sheet('ada'));
  });

  test('a refusal names the price and the purse', () => {
    expect(gameWith({ sword: { cost: { flat: 60 } } }).refusal(raise('sword', 2))).toMatchObject({
      code: 'insufficient-points',
      message: 'Sword costs 120 xp and Ada has 100.',
    });
  });

  test('a trait stops at its max or at the end of its table, unless the GM overrides', () => {
    const game = gameWith({ sword: { cost: { flat: 1 }, max: 2 }, bow: { cost: { table: [1, 4] } } });
    expect(game.refusal(raise('sword', 3)).code).toBe('at-maximum');
    expect(game.refusal(raise('bow', 3)).code).toBe('at-maximum');
    game.record({ ...raise('bow', 3), override: true, note: 'A gift' });
    expect(standing(game, 'bow')).toEqual({ rank: 3, spent: 9, nextCost: null, xp: 91 });
  });

  test('a price past the limit on amounts is refused even to the GM', () => {
    const game = gameWith({ sword: { cost: { doubling: 1e9 } } });
    expect(game.refusal({ ...raise('sword', 1000), override: true, note: 'Why not' }).code).toBe('insufficient-points');
  });

  test('a prerequisite is checked for the rank being reached', () => {
    const game = gameWith({
      theory: { cost: { flat: 1 }, group: 'lore' },
      flame: { cost: { flat: 1 }, requires: [{ skill: 'theory', level: 'same' }] },
      office: { cost: { flat: 1 }, requires: [{ group: 'lore', level: 2 }] },
    });
    game.record([raise('theory'), raise('flame')]);
    expect(game.refusal(raise('flame')).message).toBe('Flame at rank 2 needs Theory at rank 2, which Ada lacks.');
    expect(game.refusal(raise('office')).code).toBe('prerequisite');
    game.record([raise('theory'), raise('flame'), raise('office')]);
  });

  test('a group limits its traits, its points, and what its flaws pay out', () => {
    const craft = { cost: { flat: 10 }, group: 'crafts' };
    const game = gameWith(
      { smith: craft, scribe: craft, cook: craft, hunted: { cost: { flat: -5 }, group: 'flaws' } },
      { limits: { crafts: { traits: 2, points: 30 }, flaws: { points: 10 } } },
    );
    game.record([raise('smith'), raise('scribe'), raise('hunted', 2)]);
    expect(game.refusal(raise('cook')).message).toBe('The group "crafts" allows 2 traits, and Cook would give Ada 3.');
    game.record(raise('smith'));
    expect(game.refusal(raise('smith')).code).toBe('group-limit');
    expect(game.refusal(raise('hunted')).code).toBe('group-limit');
  });
});

describe('lowering', () => {
  test('a drain gives nothing back, and a refund gives what the top ranks cost', () => {
    const game = gameWith({ sword: { cost: { perRank: 5 } } });
    game.record([raise('sword', 3), lower('sword')]);
    expect(standing(game, 'sword')).toEqual({ rank: 2, spent: 15, nextCost: 15, xp: 70 });
    game.record(lower('sword', { refund: true }));
    expect(game.sheet('ada').pools.xp).toEqual({ name: 'xp', balance: 80, earned: 100, consumed: 15 });
    expect(game.refusal(lower('sword', { ranks: 2 })).code).toBe('at-minimum');
  });

  test('a refund stops at the starting rank, below which the GM can go for nothing', () => {
    const game = gameWith({ grit: { cost: { flat: 5 }, start: 2 } });
    game.record(raise('grit'));
    expect(game.refusal(lower('grit', { ranks: 2, refund: true })).code).toBe('at-minimum');
    game.record(lower('grit', { ranks: 3, refund: true, override: true, note: 'A curse' }));
    expect(standing(game, 'grit')).toEqual({ rank: 0, spent: 0, nextCost: 5, xp: 100 });
  });

  test('a starting rank above min sells for its price, which is not earned', () => {
    const game = gameWith({ grit: { cost: { flat: 5 }, start: 3, min: 1 } });
    expect(game.refusal(lower('grit', { ranks: 3, refund: true })).code).toBe('at-minimum');
    game.record(lower('grit', { ranks: 2, refund: true }));
    expect(game.sheet('ada').pools.xp).toMatchObject({ balance: 110, earned: 100 });
    game.record(raise('grit', 2));
    expect(standing(game, 'grit')).toMatchObject({ rank: 3, xp: 100 });
  });

  test("a refund cannot take away another trait's prerequisite, and a drain can, as it can go below the start", () => {
    const game = gameWith({
      grit: { cost: { flat: 5 }, start: 1 },
      rally: { cost: { flat: 5 }, requires: [{ trait: 'grit', level: 2 }] },
    });
    game.record([raise('grit', 2), raise('rally'), lower('grit', { refund: true })]);
    expect(game.refusal(lower('grit', { refund: true })).code).toBe('prerequisite');
    game.record(lower('grit', { ranks: 2 }));
    expect([standing(game, 'grit').rank, game.findings()]).toEqual([0, []]);
  });

  test.each([true, false])('a flaw pays out, and costs the same to lose (refund: %p)', (refund) => {
    const game = gameWith({ hunted: { cost: { flat: -5 } } });
    game.record(raise('hunted'));
    expect(game.sheet('ada').pools.xp).toMatchObject({ balance: 105, earned: 100 });
    game.record(lower('hunted', { refund }));
    expect(standing(game, 'hunted')).toEqual({ rank: 0, spent: 0, nextCost: -5, xp: 100 });
  });

  test('shedding a starting flaw and taking it again gains nothing', () => {
    const game = gameWith({ hunted: { cost: { flat: -5 }, start: 1 } });
    game.record([lower('hunted'), raise('hunted')]);
    expect(standing(game, 'hunted')).toMatchObject({ rank: 1, xp: 100 });
  });
});

describe('training', () => {
  const sword = { cost: { flat: 10 }, trainingDays: 3 };

  test('ranks are paid now and held one by one as their days are logged', () => {
    const game = gameWith({ sword });
    expect(game.refusal(train('sword')).code).toBe('not-ready');
    game.record([raise('sword', 2), train('sword', 2)]);
    expect(game.sheet('ada').traits.sword).toMatchObject({
      rank: 0,
      spent: 20,
      course: { toRank: 2, done: 2, length: 3 },
    });
    game.record(train('sword', 1));
    expect(standing(game, 'sword').rank).toBe(1);
    expect(game.record(train('sword', 50)).map(({ day }) => day)).toEqual([3, 4, 5]);
    expect(game.sheet('ada').traits.sword).toMatchObject({ rank: 2, course: null });
  });

  test('a character trains one trait a day', () => {
    const game = gameWith({ sword, bow: sword });
    game.record([raise('sword'), raise('bow'), { ...train('sword'), day: 1 }]);
    expect(game.refusal({ ...train('bow'), day: 0 }).code).toBe('day-taken');
  });

  test('a refund cancels an untrained rank, and a drained one must be trained again', () => {
    const game = gameWith({ sword });
    game.record([raise('sword', 2), train('sword', 4), lower('sword', { refund: true })]);
    expect(standing(game, 'sword')).toEqual({ rank: 1, spent: 10, nextCost: 10, xp: 90 });
    game.record([lower('sword'), raise('sword')]);
    expect(game.sheet('ada').traits.sword).toMatchObject({ rank: 0, course: { done: 0 } });
  });

  test('the GM can give a rank as already trained', () => {
    const game = gameWith({ sword });
    game.record({ ...raise('sword', 2), trained: true });
    expect(standing(game, 'sword').rank).toBe(2);
  });
});

test('a player spends, trains and buys off flaws, and the rest is for the GM', () => {
  const game = gameWith({ sword: { cost: { flat: 1 }, trainingDays: 1 }, hunted: { cost: { flat: -5 } } });
  game.record(raise('hunted'));
  const player = game.as({ name: 'Pat', role: 'player', characters: ['ada'] });
  player.record([raise('sword'), train('sword'), lower('hunted'), ada('spend', { pool: 'xp', amount: 1 })]);
  const gms = [
    ada('grant', { pool: 'xp', amount: 1 }),
    raise('hunted'),
    lower('sword'),
    lower('sword', { refund: true }),
    { ...raise('sword'), trained: true },
  ];
  expect(gms.map((command) => player.refusal(command).kind)).toEqual(gms.map(() => 'forbidden'));
});
