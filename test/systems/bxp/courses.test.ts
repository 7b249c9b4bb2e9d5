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
  setBxp,
  started,
  train,
} from './table.js';

const runesOf = (bxp, fields?, rules?) => newGame({ runes: { name: 'Runes', bxp, ...fields } }, rules);
const spent = (game) => Math.round(100 * (1000 - game.sheet('ada').gold)) / 100;
const PAUSE = { training: { interruption: 'pause' } };

/** Runes bought in play, at level 0. */
function learning(bxp, rules?) {
  const game = started({}, runesOf(bxp, {}, rules));
  game.record([ada('begin-play'), buy('runes')]);
  return game;
}

describe('a fee by the week (3.7)', () => {
  test.each([
    [250, 100, 9, 125],
    [400, 400, 14, 800],
    [50, 100, 7, 100],
    [201, 333, 8, 334.67],
  ])('level 1 at bxp %i and %i gp a week takes %i days and costs %d gp', (bxp, weeklyFee, days, gold) => {
    const game = learning(bxp);
    expect(game.record(train('runes', { weeklyFee }))).toHaveLength(days);
    expect([spent(game), runes(game).level]).toEqual([gold, 1]);
  });

  test('a higher level costs its days as a part of a week', () => {
    const game = playing(500, runesOf(500));
    game.record(train('runes', { weeklyFee: 140 }));
    expect([spent(game), runes(game).level]).toEqual([50, 2]);
  });

  test('the course keeps its price when it is taken up again, after a day off or a new bxp', () => {
    const game = learning(250);
    game.record([train('runes', { weeklyFee: 100, days: 3 }), setBxp('runes', 600, 'from-now')]);
    expect(spent(game)).toBe(60);
    game.record(train('runes', { day: 4 }));
    expect([spent(game), runes(game).level]).toEqual([125, 1]);
  });

  test('half the pay takes twice as long, for the same price', () => {
    const game = learning(250);
    expect(game.record(train('runes', { weeklyFee: 100, pay: 10 }))).toHaveLength(18);
    expect(spent(game)).toBe(125);
  });

  test('it is 100 to 400 gp, and stands in place of a fee a day', () => {
    const game = learning(250);
    expect(game.refusal(train('runes', { weeklyFee: 401 }))).toMatchObject({
      code: 'fee-out-of-range',
      message: 'An instructor in Runes asks 100 to 400 gp a week, not 401.',
    });
    expect(game.refusal(train('runes', { weeklyFee: 99 })).code).toBe('fee-out-of-range');
    expect(game.refusal(train('runes', { weeklyFee: 100, fee: 20 })).kind).toBe('malformed');
    game.record(change({ training: { leastWeeklyFee: 40 } }, 'from-now'));
    expect(game.claimIn(train('runes', { weeklyFee: 40 }))).toContain('less than the usual fee');
  });

  test('an amendment can put it in the place of a fee a day', () => {
    const game = learning(250);
    const [{ seq }] = game.record(train('runes', { fee: 30 }));
    game.record({ type: 'amend', seq, whole: true, with: { type: 'train', weeklyFee: 100 } });
    expect(spent(game)).toBe(125);
  });
});

describe('days off (3.8)', () => {
  test('four days at half pay are eight, and have a day off', () => {
    const game = playing(800, runesOf(800));
    game.record([train('runes', { fee: 40, pay: 20, days: 2 }), train('runes', { fee: 40, pay: 20, day: 3 })]);
    expect([game.sheet('ada').day, runes(game).level]).toEqual([7, 2]);
  });

  test('three days at half pay are six, and have none', () => {
    const game = playing(600, runesOf(600));
    game.record([train('runes', { fee: 40, pay: 20, days: 2 }), wait(3)]);
    expect(runes(game).course).toBeNull();
  });

  test('a table can read "more than one week" as eight days', () => {
    const [usual, strict] = [learning(200), learning(200, { training: { daysOffFrom: 8 } })];
    for (const game of [usual, strict]) game.record([train('runes', { days: 2 }), wait(3)]);
    expect([runes(usual).course, runes(strict).course]).toEqual([{ done: 3, length: 7 }, null]);
  });
});

describe('an interruption (3.8)', () => {
  const WARNING = "Ada's course in Runes goes back to its start, and the 60 gp paid for it are lost.";

  test.each([
    ['a passage of time', wait(9)],
    [
      'an award that waits for another',
      [
        { type: 'note', character: 'bo', note: 'Far away', day: 9 },
        { type: 'award', xp: 10, present: ['ada', 'bo'] },
      ],
    ],
    ['a drain', ada('drain')],
  ])('the preview of %s says whose course is lost, and what was paid', (_, request) => {
    const game = learning(400);
    game.record([
      { type: 'create-character', character: 'bo', name: 'Bo', abilities: game.sheet('ada').abilities },
      train('runes', { days: 3 }),
    ]);
    expect(game.preview(request).remarks).toEqual([WARNING]);
    game.record(request);
    expect(game.preview(wait(1)).remarks).toEqual([]);
  });

  test('so does that of a batch which begins the course too, but not that of a day off', () => {
    const game = learning(400);
    expect(game.preview([train('runes', { days: 3 }), wait(9)]).remarks).toEqual([WARNING]);
    expect(game.preview([train('runes', { days: 3 }), wait(4)]).remarks).toEqual([]);
  });

  test('under "pause" the course waits, and costs what it would have', () => {
    const game = learning(400, PAUSE);
    game.record([train('runes', { days: 3 }), wait(10), wait(23)]);
    expect(runes(game).course).toEqual({ done: 3, length: 14 });
    expect(game.record(train('runes'))).toHaveLength(11);
    expect([spent(game), runes(game).level]).toEqual([200, 1]);
  });

  test('"pause" from now saves a course under way', () => {
    const game = playing(400);
    game.record([train('runes', { days: 1 }), change(PAUSE, 'from-now'), wait(30)]);
    game.record(change({ training: { fee: 30 } }, 'keep-levels'));
    expect(runes(game).course).toEqual({ done: 1, length: 2 });
  });

  test.each(['keep-levels', 'keep-spending'])('going back to "restart" as %s takes no level away', (mode) => {
    const game = playing(400, newGame({}, PAUSE));
    game.record([train('runes', { days: 1 }), wait(30), train('runes')]);
    game.record(change({ training: { interruption: 'restart' } }, mode));
    expect(runes(game).level).toBe(2);
  });
});

describe('a devotion holds at all times (2.11)', () => {
  const lapse = ada('set-devotion', { devotion: 'none' });

  function priest(bxp = 400) {
    const game = started(
      { xp: 10_000, devotion: 'reverent', alignment: 'good' },
      runesOf(bxp, { restrictions: { devotion: 'respectful', alignments: ['good'] } }),
    );
    game.record([buy('runes'), ada('begin-play'), allocate('runes', bxp)]);
    return game;
  }

  test('a priest who has lost it begins no course, until it is back', () => {
    const game = priest();
    game.record(lapse);
    expect(game.refusal(train('runes', { days: 1 }))).toMatchObject({
      code: 'restriction',
      message: 'Ada can gain no level in Runes: it needs respectful devotion (not none).',
    });
    game.record([allocate('runes', 10), ada('set-devotion', { devotion: 'respectful' }), train('runes')]);
    expect(runes(game).level).toBe(2);
  });

  test('nor finishes one, and the same goes for an alignment', () => {
    const game = priest();
    game.record([train('runes', { days: 1 }), ada('set-alignment', { alignment: 'evil' })]);
    expect(game.refusal(train('runes')).code).toBe('restriction');
  });

  test('a level that was trained does not come with its xp', () => {
    const game = priest();
    game.record([train('runes'), train('runes', OVERRIDE), lapse]);
    expect(game.refusal(allocate('runes', 400)).code).toBe('restriction');
    expect(game.refusal(ada('grant-xp', { amount: 800, direct: { runes: 400 } })).code).toBe('restriction');
  });

  test('a day off can finish the course, but the level waits', () => {
    const game = priest(1400);
    game.record([train('runes', { days: 6 }), lapse, wait(7)]);
    expect(runes(game)).toMatchObject({ level: 1, trained: 2 });
  });

  test('a restriction that is added for all time makes no finding of a training day', () => {
    const game = priest();
    game.record([
      train('runes'),
      change({ skills: { runes: { restrictions: { devotion: 'worshipful' } } } }, 'keep-levels'),
    ]);
    expect(game.findings().map(({ seq }) => seq)).toEqual([entriesOf(game, 'buy-skill').at(-1).seq]);
  });
});
