import { ada, buy, campaign, feat, ranks, rebalance, train } from './table.js';

const daysOf = (entries) => entries.map(({ day }) => day);
const half = { intensity: 'half' };
const spare = { intensity: 'spare' };

describe('a training point', () => {
  test.each([
    ['innovative', 'full', 360],
    ['independent', 'full', 80],
    ['few', 'full', 40],
    ['fair', 'full', 20],
    ['quality', 'full', 10],
    ['tutor', 'full', 5],
    ['tutor', 'half', 15],
    ['tutor', 'spare', 100],
  ])('at %s quality and %s time takes %i days', (quality, intensity, days) => {
    const game = campaign();
    expect(game.record(train('hide', quality, days, { intensity }))).toHaveLength(days);
    expect(game.sheet('ada', { day: days - 2 }).tp.unspent).toBe(30);
    expect(game.sheet('ada')).toMatchObject({ day: days - 1, hitDice: 0, tp: { unspent: 31, tied: 1 } });
  });

  test('is reached by exact progress in each subject, which carries over', () => {
    const game = campaign();
    game.record([train('hide', 'fair', 19), train('spot', 'tutor', 4), train('hide', 'tutor', 1, half)]);
    expect(game.sheet('ada').training).toMatchObject({
      hide: { points: 1, progress: '1/60' },
      spot: { points: 0, progress: '4/5' },
    });
  });

  test('is tied to its subject, and is spent before free points', () => {
    const game = campaign({}, { initialTp: 2 });
    game.record([train('swords', 'tutor', 10), train('hide', 'tutor', 5)]);
    expect(game.refusal(feat('bows', 'tp'))).toMatchObject({
      code: 'insufficient-tp',
      message: 'Bows costs 3 TP and Ada has 2 for it; the rest are tied to other subjects.',
    });
    game.record(feat('swords', 'tp'));
    expect(game.sheet('ada').tp).toMatchObject({ unspent: 2, free: 1, tied: 1 });
  });

  test('buys the item that was trained', () => {
    const game = campaign({}, { initialTp: 0 });
    game.record([train('base-attack', 'tutor', 15), buy('base-attack', 'tp')]);
    expect(game.sheet('ada')).toMatchObject({ baseAttackExact: '1/4', tp: { unspent: 0 } });
  });

  test('buys anything once the GM unties points', () => {
    const game = campaign({}, { initialTp: 0 });
    game.record([
      train('hide', 'tutor', 10),
      rebalance({ training: { tied: false } }, 'from-now'),
      ranks('spot', 'tp'),
    ]);
    expect(game.sheet('ada').tp).toMatchObject({ unspent: 1, free: 1, tied: 0 });
  });

  test('pays off a debt before it is tied', () => {
    const game = campaign({}, { initialTp: 3 });
    game.record([feat('swords', 'tp'), rebalance({ costs: { feat: 4 } })]);
    expect(game.findingCodes()).toEqual(['insufficient-tp']);
    game.record(train('hide', 'tutor', 10));
    expect(game.sheet('ada').tp).toMatchObject({ unspent: 1, free: 0, tied: 1 });
    expect(game.findings()).toEqual([]);
  });
});

describe('a day', () => {
  test.each([
    ['full', 'full', 1],
    ['full', 'half', 1],
    ['full', 'spare', 1],
    ['half', 'full', 1],
    ['half', 'half', 0],
    ['half', 'spare', 0],
    ['spare', 'full', 1],
    ['spare', 'half', 0],
    ['spare', 'spare', 1],
  ])('with %s training puts %s training on day %i', (first, second, day) => {
    const game = campaign();
    game.record(train('hide', 'fair', 1, { intensity: first }));
    expect(daysOf(game.record(train('spot', 'fair', 1, { intensity: second })))).toEqual([day]);
  });

  test('holds two half days and spare time, but no third half', () => {
    const game = campaign();
    const lessons = [
      train('hide', 'fair', 1, half),
      train('spot', 'fair', 1, half),
      train('jump', 'fair', 1, spare),
      train('swim', 'fair', 1, half),
    ];
    expect(daysOf(game.record(lessons))).toEqual([0, 0, 0, 1]);
  });

  test('that is taken stops a course that runs into it', () => {
    const game = campaign();
    game.record(train('hide', 'fair', 1, { day: 2 }));
    expect(game.refusal(train('spot', 'fair', 3, { day: 0, ...half }))).toMatchObject({
      code: 'day-taken',
      message: 'Ada already trains on day 2, which has no room for a half day.',
    });
  });

  test('of using a skill is a full day of independent training', () => {
    const game = campaign();
    game.record([ada('use-skill', { skill: 'survival', days: 40 }), train('survival', 'independent', 40)]);
    expect(game.sheet('ada')).toMatchObject({ day: 79, training: { survival: { points: 1, progress: '0' } } });
  });

  test('is given back when training is interrupted, with the fee for a point not begun', () => {
    const game = campaign();
    game.record([train('hide', 'tutor', 10, { trainerHitDice: 1 }), ada('interrupt-training', { day: 5 })]);
    expect(game.sheet('ada')).toMatchObject({ gold: 900, tp: { unspent: 31 } });
  });
});

describe('a teacher', () => {
  const gold = (game) => game.sheet('ada').gold;

  test('is paid by the hit die, on the first day towards each point', () => {
    const game = campaign();
    game.record(train('hide', 'tutor', 15, { ...half, trainerHitDice: 3 }));
    expect(gold(game)).toBe(700);
    game.record(train('hide', 'quality', 11, { trainerHitDice: 3 }));
    expect(gold(game)).toBe(640);
    expect(game.refusal(train('hide', 'tutor', 1, { trainerHitDice: 7 }))).toMatchObject({
      code: 'insufficient-gold',
      message: 'A tutor of 7 hit dice costs 700 gp and Ada has 640.',
    });
  });

  test('who joins part of the way is paid too, and one who returns is not paid twice', () => {
    const game = campaign();
    const withTrainer = (trainer) => train('hide', 'quality', 1, { trainer, trainerHitDice: 2 });
    game.record([
      train('hide', 'fair', 2, { trainerHitDice: 9 }),
      withTrainer('Oake'),
      withTrainer('Quill'),
      withTrainer('Oake'),
    ]);
    expect(gold(game)).toBe(960);
  });

  test.each(['quality', 'tutor'])('of %s needs 4 more ranks than the student', (quality) => {
    const game = campaign();
    game.record(ranks('hide', 'tp', 2));
    expect(game.refusal(train('hide', quality, 1, { trainerRanks: 5 }))).toMatchObject({
      code: 'prerequisite',
      message: 'Teaching Ada Hide takes 6 ranks and the teacher has 5.',
    });
    expect(game.record(train('hide', quality, 1, { trainerRanks: 6 }))).toHaveLength(1);
  });

  test('who trained past the caps charges for the hit dice that xp would need', () => {
    const game = campaign();
    game.record([
      train('hide', 'quality', 1, { trainerHitDice: 1, trainerRanks: 9 }),
      train('still-mind', 'quality', 1, { trainerHitDice: 1 }),
    ]);
    expect(gold(game)).toBe(1000 - 60 - 30);
  });

  test.each([
    [2, '1/5', 900],
    [3, '1/10', 990],
  ])('with Intelligence 14 and %i students gives %s of a point a day', (classSize, progress, left) => {
    const game = campaign();
    game.record(train('hide', 'tutor', 1, { trainerHitDice: 1, trainerInt: 14, classSize }));
    expect(game.sheet('ada')).toMatchObject({ gold: left, training: { hide: { progress } } });
  });
});

describe('a subject', () => {
  test('that is for the trained only must first be worked out from nothing, or taught', () => {
    const game = campaign();
    expect(game.refusal(train('tumble', 'independent')).code).toBe('prerequisite');
    expect(
      game.record([train('tumble', 'innovative'), ranks('tumble', 'tp'), train('tumble', 'independent')]),
    ).toHaveLength(3);
  });

  test.each(['hidde', 'constructor', 'feat'])('"%s" is unknown', (subject) => {
    expect(campaign().refusal(train(subject, 'fair')).code).toBe('unknown-subject');
  });

  test('that was trained cannot leave the rules', () => {
    const game = campaign();
    game.record(train('hide', 'fair'));
    expect(game.refusal(rebalance({ skills: { hide: null } })).code).toBe('invalid-rules');
  });
});
