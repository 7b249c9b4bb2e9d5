import { about, wait } from '../../support/game.js';
import {
  ada,
  allocate,
  buy,
  change,
  entriesOf,
  levels,
  newGame,
  playing,
  runes,
  runesAtThree,
  setBxp,
  standing,
  started,
  train,
  voiding,
} from './table.js';

test.each([
  ['from-now', [3, 800, 500], 2000],
  ['keep-levels', [3, 1000, 250], 2000],
  ['keep-spending', [2, 800, 450], 1000],
])('bxp 400 to 500 by %s, as previewed', (mode, expected, nextLevelXp) => {
  const game = runesAtThree();
  const [{ after }] = game.preview(setBxp('runes', 500, mode)).changes;
  expect(standing(game)).toEqual([3, 800, 500]);
  game.record(setBxp('runes', 500, mode));
  expect([standing(game), runes(game).nextLevelXp, game.sheet('ada').gold]).toEqual([expected, nextLevelXp, 920]);
  expect([game.sheet('ada'), game.findings()]).toEqual([after, []]);
});

describe('from-now', () => {
  test('a change must name its mode', () => {
    expect(runesAtThree().refusal(setBxp('runes', 500, undefined)).kind).toBe('malformed');
  });

  test('a level that has become cheaper waits until the skill is fed', () => {
    const game = runesAtThree();
    game.record([
      setBxp('runes', 500, 'keep-spending'),
      setBxp('runes', 300, 'from-now'),
      wait(30),
      allocate('grit', 1),
    ]);
    expect(runes(game).level).toBe(2);
    game.record(allocate('runes', 1));
    expect(runes(game).level).toBe(3);
  });

  test('neither hit dice nor the overall level can move', () => {
    const game = runesAtThree();
    game.record(change({ skills: { runes: { group: 'hit-dice' } } }, 'from-now'));
    expect(game.sheet('ada').hitDice).toBe(1);
    expect(game.refusal(change({ characterLevels: { xp: [0, 100] } }, 'from-now')).code).toBe('invalid-rules');
  });
});

describe('keep-levels', () => {
  test('may overdraw the pool, until it is reversed', () => {
    const game = runesAtThree();
    const [changed] = game.record(setBxp('runes', 800, 'keep-levels'));
    expect([standing(game), game.findingCodes()]).toEqual([[3, 1600, -500], ['insufficient-xp']]);
    expect(game.refusal(allocate('grit', 1)).code).toBe('insufficient-xp');
    game.record(voiding(changed));
    expect([standing(game), game.findings()]).toEqual([[3, 800, 500], []]);
  });

  test('a debt is no finding once grants cover it', () => {
    const game = runesAtThree();
    game.record([setBxp('runes', 800, 'keep-levels'), ada('grant-xp', { amount: 500 })]);
    expect([standing(game), game.findings()]).toEqual([[3, 1600, 0], []]);
  });

  test('rounds the running total, not each allocation', () => {
    const game = playing(0);
    game.record([...Array(4).fill(allocate('runes', 3)), setBxp('runes', 500, 'keep-levels')]);
    expect(runes(game).xp).toBe(15);
  });

  test('scales each allocation by the bxp that applied to it', () => {
    const game = playing(100);
    game.record([setBxp('runes', 300, 'from-now'), allocate('runes', 100), setBxp('runes', 600, 'keep-levels')]);
    expect(runes(game).xp).toBe(150 + 200);
  });

  test('scales a directed share, even past half of its grant', () => {
    const game = runesAtThree();
    game.record([ada('grant-xp', { amount: 200, direct: { runes: 100 } }), setBxp('runes', 500, 'keep-levels')]);
    expect([standing(game), game.findings()]).toEqual([[3, 1125, 325], []]);
  });

  test('is exact at the largest amounts', () => {
    const game = started({ xp: 1e9 }, newGame({ runes: { name: 'Runes', bxp: 1e9 } }));
    game.record([
      ada('grant-xp', { amount: 1e9 }),
      buy('runes'),
      allocate('runes', 499_999_999),
      setBxp('runes', 999_999_999, 'keep-levels'),
    ]);
    expect(runes(game).xp).toBe(499_999_998);
  });

  test('rounding after a drain loses no level', () => {
    const game = runesAtThree();
    game.record([ada('drain'), allocate('runes', 200), train('runes'), setBxp('runes', 401, 'keep-levels')]);
    expect([standing(game), game.findings()]).toEqual([[3, 802, 296], []]);
  });

  test('a level that was trained at a passing discount is paid for on that day', () => {
    const game = playing(400);
    game.record([
      train('runes'),
      setBxp('runes', 200, 'from-now'),
      train('runes'),
      setBxp('runes', 300, 'keep-levels'),
    ]);
    expect([runes(game, { day: 1 }), runes(game)]).toMatchObject([
      { level: 2, xp: 300 },
      { level: 3, xp: 600 },
    ]);
  });

  test('a level already held takes no xp to keep', () => {
    const game = runesAtThree();
    game.record([setBxp('runes', 1000, 'from-now'), allocate('runes', 100), setBxp('runes', 500, 'keep-levels')]);
    expect(runes(game)).toMatchObject({ level: 3, xp: 1050 });
  });

  test('a level that a forgiven day gave is kept', () => {
    const game = playing(1400, newGame({ runes: { name: 'Runes', bxp: 1400 } }));
    game.record([train('runes', { days: 6 }), setBxp('runes', 2000, 'from-now'), allocate('runes', 1), wait(9)]);
    game.record(setBxp('runes', 1500, 'keep-levels'));
    expect([runes(game, { day: 5 }), runes(game)]).toMatchObject([
      { level: 1, xp: 1499 },
      { level: 2, xp: 1500 },
    ]);
  });

  test('a change of formula or of group moves no level', () => {
    const game = runesAtThree();
    game.record([
      ada('drain'),
      change(
        { levels: { growth: 3, step: 1000 }, skills: { vigor: { group: 'saves' }, grit: { group: 'hit-dice' } } },
        'keep-levels',
      ),
    ]);
    expect(runes(game, { day: 2 })).toMatchObject({ level: 2, xp: 1200 });
    expect(levels(game.sheet('ada'))).toEqual({ runes: 2, vigor: 0 });
  });

  test('a change for one character leaves the prices of the others', () => {
    const game = runesAtThree(runesAtThree(), about('bo'));
    game.record(setBxp('runes', 500, 'keep-levels', { character: 'ada' }));
    expect([standing(game), standing(game, {}, 'bo')]).toEqual([
      [3, 1000, 250],
      [3, 800, 500],
    ]);
  });

  test('a sheet for an earlier day has the new prices, and one for an earlier entry the old', () => {
    const game = runesAtThree();
    const [{ seq }] = game.record([ada('grant-xp', { amount: 100 }), setBxp('runes', 500, 'keep-levels')]);
    const points = [{ day: 0 }, { day: 1 }, { seq }, { seq, day: 2 }];
    expect(points.map((point) => standing(game, point))).toEqual([
      [1, 1000, 250],
      [2, 1000, 250],
      [3, 800, 600],
      [2, 800, 500],
    ]);
  });
});

describe('keep-spending', () => {
  test('a level that fell returns with no new course', () => {
    const game = runesAtThree();
    game.record(setBxp('runes', 500, 'keep-spending'));
    expect(game.refusal(train('runes')).message).toMatch(/Level 3 is trained already/);
    game.record(allocate('runes', 200));
    expect([standing(game), game.sheet('ada').gold]).toEqual([[3, 1000, 250], 920]);
  });

  test('training still caps the level when the price falls', () => {
    const game = runesAtThree();
    game.record(setBxp('runes', 200, 'keep-spending'));
    expect(standing(game)).toEqual([3, 800, 600]);
    game.record(train('runes'));
    expect([standing(game), game.sheet('ada').day]).toEqual([[4, 800, 600], 4]);
  });

  test.each([
    [200, 4],
    [500, 2],
  ])('at bxp %i a level from creation becomes %i, and only that is trained', (bxp, level) => {
    const game = started({ xp: 9000 });
    game.record([
      buy('runes'),
      allocate('runes', 800),
      ada('begin-play'),
      setBxp('runes', bxp, 'keep-spending'),
      allocate('runes', 4000),
    ]);
    expect(runes(game)).toMatchObject({ level, trained: level });
  });

  test('a level whose prerequisite fell is a finding while it is held without it', () => {
    const game = runesAtThree();
    game.record([
      buy('wards'),
      allocate('wards', 400),
      ada('grant-xp', { amount: 100 }),
      train('wards'),
      train('wards'),
      train('wards'),
    ]);
    game.record(setBxp('runes', 500, 'keep-spending'));
    expect([levels(game.sheet('ada')), game.findings()]).toMatchObject([
      { runes: 2, wards: 3 },
      [{ code: 'prerequisite', message: 'Ada has level 3 of Wards without Runes at level 3.' }],
    ]);
    game.record([ada('grant-xp', { amount: 500 }), allocate('runes', 200)]);
    expect([levels(game.sheet('ada')), game.findings()]).toMatchObject([{ runes: 3, wards: 3 }, []]);
  });

  test.each(['keep-levels', 'keep-spending'])(
    '%s excuses no training day whose allocation is voided, before or after',
    (mode) => {
      const [early, late] = [runesAtThree(), runesAtThree()];
      const voided = voiding(...entriesOf(early, 'allocate-xp'));
      early.record([voided, setBxp('runes', 500, mode)]);
      late.record([setBxp('runes', 500, mode), voided]);
      for (const game of [early, late])
        expect(game.findings().map(({ code }) => code)).toEqual(Array(4).fill('not-ready'));
    },
  );

  test('an old drain may now take a life, and later training is then a finding', () => {
    const game = runesAtThree();
    game.record([ada('drain', { levels: 2 }), allocate('runes', 200), train('runes')]);
    const { changes, findings } = game.preview(setBxp('runes', 500, 'keep-spending'));
    expect([changes[0].before.status, changes[0].after.status]).toEqual(['active', 'dead']);
    expect(findings.filter(({ code }) => code === 'skill-not-known')).toHaveLength(3);
  });

  test('changes apply one after another', () => {
    const game = runesAtThree();
    const [first] = game.record([setBxp('runes', 500, 'keep-spending'), setBxp('runes', 400, 'keep-levels')]);
    expect([standing(game), game.findings()]).toEqual([[2, 640, 660], []]);
    game.record(voiding(first));
    expect(standing(game)).toEqual([3, 800, 500]);
  });
});
