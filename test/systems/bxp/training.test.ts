import { wait } from '../../support/game.js';
import {
  ada,
  allocate,
  buy,
  change,
  entriesOf,
  newGame,
  OVERRIDE,
  playing,
  runes,
  runesAtThree,
  setBxp,
  started,
  train,
  voiding,
} from './table.js';

const purse = (game) => {
  const { day, gold } = game.sheet('ada');
  return { day, gold, level: runes(game).level };
};

/** Runes bought in play: at bxp 400, a course of 14 days. */
function learning(skill = {}) {
  const game = started({}, newGame({ runes: { name: 'Runes', bxp: 400, ...skill } }));
  game.record([ada('begin-play'), buy('runes')]);
  return game;
}

describe('a course', () => {
  test('a level needs both xp and training, and no day is recorded past the end', () => {
    const game = playing(399);
    expect(game.refusal(train('runes'))).toMatchObject({
      code: 'not-ready',
      message: 'Level 2 of Runes needs 400 xp and Ada has 399 in it.',
    });
    game.record([allocate('runes', 1), train('runes', { days: 1, fee: 50 })]);
    expect(runes(game)).toMatchObject({ level: 1, course: { done: 1, length: 2 } });
    expect(game.record(train('runes', { days: 9, fee: 50 }))).toHaveLength(1);
    expect([purse(game), runes(game).course]).toEqual([{ day: 1, gold: 900, level: 2 }, null]);
  });

  test('each course allows one level, however much xp there is', () => {
    const game = playing(6400);
    game.record(train('runes', { days: 1e9 }));
    expect(purse(game)).toEqual({ day: 1, gold: 960, level: 2 });
  });

  test('a new skill is level 0 for weeks, at five paid days a week', () => {
    const game = learning();
    expect(game.sheet('ada')).toMatchObject({
      xp: { unspent: 1150 },
      skillLimit: { used: 4 },
      skills: { runes: { level: 0 } },
    });
    const paid = game.record(train('runes')).map(({ charged }) => (charged ? 'x' : '-'));
    expect(paid.join('')).toBe('xxxxx--xxxxx--');
    expect(purse(game)).toEqual({ day: 13, gold: 800, level: 1 });
  });

  test.each([
    [30, 7, 1],
    [200, 7, 1],
    [201, 8, 2],
    [300, 11, 2],
    [1000, 35, 5],
  ])('bxp %i takes %i days, then %i a level', (bxp, first, higher) => {
    const game = learning({ bxp });
    game.record([ada('grant-xp', { amount: bxp }), allocate('runes', bxp)]);
    expect([game.record(train('runes')).length, game.record(train('runes')).length]).toEqual([first, higher]);
  });

  test('training is for a known skill, in play', () => {
    expect(started().refusal(train('grit')).code).toBe('wrong-status');
    expect(playing(0).refusal(train('wards', OVERRIDE)).code).toBe('skill-not-known');
  });

  test('one skill is trained a day', () => {
    const game = runesAtThree();
    game.record(allocate('grit', 100));
    expect(game.refusal(train('grit', { day: 3 })).code).toBe('day-taken');
    expect(game.record(train('grit')).map(({ day }) => day)).toEqual([4]);
  });

  test.each(['from-now', 'keep-levels', 'keep-spending'])(
    'it keeps its length through a %s change, and can be finished',
    (mode) => {
      const game = playing(400);
      game.record([train('runes', { days: 1 }), setBxp('runes', 1000, mode)]);
      expect(runes(game).course).toEqual({ done: 1, length: 2 });
      expect(game.record(train('runes'))).toHaveLength(1);
      expect(runes(game)).toMatchObject({ level: mode === 'keep-levels' ? 2 : 1, trained: 2, course: null });
      expect(game.findings()).toEqual([]);
    },
  );

  test('a course of millions of days is refused at the limit of a request', () => {
    const game = started({ xp: 1e9 }, newGame({ runes: { name: 'Runes', bxp: 1e9 } }));
    game.record([ada('begin-play'), buy('runes')]);
    expect(game.refusal(train('runes')).code).toBe('insufficient-gold');
    expect(game.refusal(train('runes', { instructor: 'self' })).message).toMatch(/10,000/);
  });
});

describe('fees', () => {
  test('half the fee doubles the days, and a higher fee does not cut them', () => {
    const game = playing(800);
    game.record(train('runes', { fee: 40, pay: 20 }));
    expect(purse(game)).toEqual({ day: 3, gold: 920, level: 2 });
    game.record(train('runes', { fee: 20, pay: 80 }));
    expect(purse(game)).toEqual({ day: 5, gold: 760, level: 3 });
  });

  test('twenty tenths of a day are exactly two days, and unpaid days count as little', () => {
    const game = playing(400);
    game.record(train('runes', { fee: 25, pay: 2.5, days: 7 }));
    expect(runes(game).course).toEqual({ done: 0.7, length: 2 });
    game.record(train('runes', { fee: 25, pay: 2.5 }));
    expect(purse(game)).toEqual({ day: 19, gold: 962.5, level: 2 });
  });

  test('a fee is 20 to 80 gp, and pay at least 1', () => {
    const game = playing(400);
    expect([19, 81, 0].map((fee) => game.refusal(train('runes', { fee })).code)).toEqual(
      Array(3).fill('fee-out-of-range'),
    );
    expect(game.refusal(train('runes', { pay: 0 })).kind).toBe('malformed');
    game.record(train('runes', { fee: 0, ...OVERRIDE }));
    expect(purse(game)).toEqual({ day: 1, gold: 1000, level: 2 });
  });

  test('a course with a day that cannot be paid for is refused whole', () => {
    const game = learning();
    game.record(ada('adjust-gold', { amount: -201 }));
    expect(game.refusal(train('runes', { fee: 80 }))).toMatchObject({
      code: 'insufficient-gold',
      message: 'Training Runes on day 11 costs 80 gp and Ada has 79.',
    });
    expect(purse(game)).toEqual({ day: 0, gold: 799, level: 0 });
  });

  test.each(['rare', 'very-rare'])('a %s skill needs a named instructor', (rarity) => {
    const game = learning({ rarity });
    expect(game.refusal(train('runes')).code).toBe('instructor-needed');
    game.record(train('runes', { instructor: 'Oull' }));
    expect(purse(game)).toEqual({ day: 13, gold: 800, level: 1 });
  });

  test.each([
    [{ innate: true }, {}],
    [{}, { instructor: 'self' }],
  ])('%j %j is free', (skill, fields) => {
    const game = learning({ rarity: 'rare', ...skill });
    game.record(train('runes', fields));
    expect(purse(game)).toEqual({ day: 13, gold: 1000, level: 1 });
  });
});

describe('missed days', () => {
  test('one restarts a short course, and the fees are gone', () => {
    const game = playing(400);
    game.record([train('runes', { days: 1 }), train('runes', { days: 1, day: 2 })]);
    expect([purse(game), runes(game).course]).toEqual([
      { day: 2, gold: 960, level: 1 },
      { done: 1, length: 2 },
    ]);
  });

  test('a day is missed only once the clock has passed it', () => {
    const game = playing(400);
    game.record([train('runes', { days: 1 }), wait(1)]);
    expect(runes(game).course).toEqual({ done: 1, length: 2 });
    game.record(wait(1));
    expect(runes(game).course).toBeNull();
  });

  test('a long course forgives one a week, which is not among the paid days', () => {
    const game = learning();
    game.record([train('runes', { days: 2 }), train('runes', { day: 3 })]);
    expect(
      entriesOf(game, 'train')
        .filter(({ charged }) => charged)
        .map(({ day }) => day),
    ).toEqual([0, 1, 3, 4, 5, 7, 8, 9, 10, 11]);
    expect(purse(game)).toEqual({ day: 13, gold: 800, level: 1 });
  });

  test('a second in the same week restarts it, but not one in the next', () => {
    const [same, next] = [learning(), learning()];
    same.record([train('runes', { days: 5 }), train('runes', { day: 7, days: 1 })]);
    next.record([train('runes', { days: 6 }), train('runes', { day: 8, days: 1 })]);
    expect([runes(same).course.done, runes(next).course.done]).toEqual([1, 9]);
  });

  test('a forgiven day counts like the day before it', () => {
    const game = learning();
    game.record([train('runes', { days: 1 }), train('runes', { days: 1, fee: 40, pay: 10 }), wait(3)]);
    expect(runes(game).course).toEqual({ done: 1.5, length: 14 });
  });

  test('a day spent on another skill is a missed day', () => {
    const game = learning();
    game.record([allocate('grit', 100), train('runes', { days: 3 }), train('grit'), train('runes')]);
    expect([purse(game), game.sheet('ada').skills.grit.level]).toEqual([{ day: 13, gold: 780, level: 1 }, 2]);
  });

  test('a forgiven day can finish a course, by the rules of the entry before it', () => {
    const game = playing(1400, newGame({ runes: { name: 'Runes', bxp: 1400 } }));
    game.record([train('runes', { days: 6 }), setBxp('runes', 2000, 'from-now'), wait(6)]);
    expect(runes(game).level).toBe(1);
    game.record(wait(1));
    expect(runes(game)).toMatchObject({ level: 2, course: null });
  });
});

describe('after a correction', () => {
  test('replay counts paid and missed days afresh', () => {
    const game = learning();
    const days = game.record(train('runes'));
    game.record(voiding(days[1]));
    expect(purse(game)).toEqual({ day: 13, gold: 800, level: 1 });
    game.record(voiding(days[2]));
    expect([purse(game), runes(game).course]).toEqual([
      { day: 13, gold: 800, level: 0 },
      { done: 11, length: 14 },
    ]);
    expect(game.findings()).toEqual([]);
  });

  test('each training day whose allocation was voided is a finding, and the course still counts', () => {
    const game = playing(400);
    const days = game.record(train('runes'));
    game.record(voiding(...entriesOf(game, 'allocate-xp')));
    expect(game.findings().map(({ seq, code }) => [seq, code])).toEqual(days.map(({ seq }) => [seq, 'not-ready']));
    expect(runes(game)).toMatchObject({ level: 1, trained: 2 });
  });

  test('a short course that is left to stand in for the first is a finding', () => {
    const game = learning();
    const first = game.record(train('runes'));
    game.record([allocate('runes', 400), train('runes'), voiding(...first)]);
    expect([runes(game).level, game.findingCodes()]).toEqual([1, ['not-ready']]);
  });

  test('an interrupted course keeps the days before today', () => {
    const game = learning();
    game.record([train('runes'), wait(4), ada('interrupt-training')]);
    expect([purse(game), runes(game).course]).toEqual([
      { day: 4, gold: 920, level: 0 },
      { done: 4, length: 14 },
    ]);
  });
});

test.each(['keep-levels', 'keep-spending'])('training days and their fees stand when %s changes the terms', (mode) => {
  const game = learning();
  game.record([train('runes', { days: 2 }), train('runes', { day: 3 })]);
  const training = { paidDays: 7, forgivenDays: 0, bxpPerDay: 50, fee: 40, leastFee: 40 };
  game.record(change({ training, skills: { runes: { rarity: 'rare' } } }, mode));
  expect([purse(game), game.findings()]).toEqual([{ day: 13, gold: 800, level: 1 }, []]);
});
