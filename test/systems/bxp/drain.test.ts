import { ada, allocate, buy, levels, playing, runes, runesAtThree, standing, started, train } from './table.js';

describe('a drain', () => {
  test('takes a level from each skill, down to death', () => {
    const game = runesAtThree();
    game.record(ada('drain'));
    expect(levels(game.sheet('ada'))).toEqual({ runes: 2, vigor: 0 });
    expect(game.sheet('ada')).toMatchObject({ hitDice: 0, skillLimit: { used: 2 } });
    expect(game.sheet('ada').xp).toEqual({
      earned: 1650,
      converted: 0,
      unspent: 500,
      purchases: 350,
      inSkills: 600,
      drained: 200,
    });
    game.record(ada('drain'));
    expect([game.sheet('ada').status, levels(game.sheet('ada')), runes(game).xp]).toEqual([
      'active',
      { runes: 1 },
      200,
    ]);
    game.record(ada('drain'));
    expect(game.sheet('ada').status).toBe('dead');
    expect(game.refusal(buy('runes')).code).toBe('wrong-status');
  });

  test('of two levels is two drains', () => {
    const [once, twice] = [runesAtThree(), runesAtThree()];
    once.record(ada('drain', { levels: 2 }));
    twice.record([ada('drain'), ada('drain')]);
    expect(once.sheet('ada')).toEqual(twice.sheet('ada'));
  });

  test('takes a course too, and ends those under way', () => {
    const game = runesAtThree();
    game.record([
      ada('grant-xp', { amount: 500 }),
      allocate('runes', 800),
      train('runes', { days: 1 }),
      ada('drain'),
      allocate('runes', 200),
    ]);
    expect(runes(game)).toMatchObject({ level: 2, xp: 800, course: null });
    expect(game.record(train('runes'))).toHaveLength(2);
    expect(runes(game).level).toBe(3);
  });

  test('never raises the xp in a skill', () => {
    const game = runesAtThree();
    game.record([
      { type: 'change-rules', mode: 'from-now', patch: { skills: { runes: { bxp: 1000 } } } },
      ada('drain'),
    ]);
    expect(standing(game)).toEqual([2, 800, 500]);
  });

  test('rounds the halfway point down, across the two formulas', () => {
    const game = started({ xp: 60_000 });
    game.record([
      buy('runes'),
      allocate('runes', 50_000),
      buy('sphere-healing'),
      allocate('sphere-healing', 30),
      ada('begin-play'),
      ada('drain'),
    ]);
    expect(game.sheet('ada').skills).toMatchObject({
      runes: { level: 8, xp: 37_800 },
      'sphere-healing': { level: 1, xp: 15 },
    });
  });

  test('leaves hit dice at level 0 with no xp, to be learned anew', () => {
    const game = playing(0);
    game.record([allocate('vigor', 99), ada('drain')]);
    expect(game.sheet('ada').skills.vigor).toMatchObject({ level: 0, xp: 0 });
    expect(game.record(train('vigor'))).toHaveLength(7);
    expect(game.sheet('ada').hitDice).toBe(1);
  });
});

describe('a restoration', () => {
  test('gives back what the latest drains took, one at a time', () => {
    const game = runesAtThree();
    const whole = game.sheet('ada');
    game.record(ada('drain'));
    const drainedOnce = game.sheet('ada');
    game.record([ada('drain'), ada('restore-levels')]);
    expect(game.sheet('ada')).toEqual(drainedOnce);
    game.record(ada('restore-levels'));
    expect(game.sheet('ada')).toEqual(whole);
  });

  test('gives back no more than was taken', () => {
    const game = runesAtThree();
    expect(game.refusal(ada('restore-levels')).code).toBe('not-drained');
    game.record(ada('drain'));
    expect(game.refusal(ada('restore-levels', { levels: 2 })).message).toBe(
      'Ada has 1 drained level to restore, not 2.',
    );
  });

  test('adds the xp and the course to a skill that has recovered by itself', () => {
    const game = runesAtThree();
    game.record([ada('drain'), allocate('runes', 200), train('runes'), buy('grit'), ada('restore-levels')]);
    expect(game.sheet('ada').skills).toMatchObject({ runes: { level: 3, xp: 1000, trained: 4 }, grit: { level: 1 } });
    expect(game.sheet('ada').xp).toEqual({
      earned: 1650,
      converted: 0,
      unspent: 250,
      purchases: 400,
      inSkills: 1000,
      drained: 0,
    });
  });

  test('works on the slain once they are raised', () => {
    const game = runesAtThree();
    const whole = game.sheet('ada');
    game.record(ada('drain', { levels: 3 }));
    expect(game.refusal(ada('restore-levels')).code).toBe('wrong-status');
    game.record([ada('set-status', { status: 'active' }), ada('restore-levels', { levels: 3 })]);
    expect(game.sheet('ada')).toEqual(whole);
  });
});
