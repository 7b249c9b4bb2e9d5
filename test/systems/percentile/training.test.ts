import { about, scores, wait } from '../../support/game.js';
import { ada, change, haggle, haggleWith, haggling, playing, train } from './table.js';

const finish = (fields?) => haggling('finish-course', { die: 4, ...fields });
const gold = (game) => game.sheet('ada').gold;

describe('a course', () => {
  it.each([
    ['formal', 7, 90],
    ['mentored', 7, 100],
    ['independent', 14, 100],
    ['on-task', 28, 100],
  ])('that is %s takes %i days, and no day past its end is recorded', (method, days, left) => {
    const game = playing();
    const mentor = method === 'mentored' ? { mentorRating: 70 } : {};
    game.record(train(method, days - 1, mentor));
    expect(game.refusal(finish()).code).toBe('course-unfinished');
    expect(game.record(train(method, 1e9, mentor)).map(({ day }) => day)).toEqual([days - 1]);
    expect(game.refusal(train(method, 1, mentor)).code).toBe('course-complete');
    game.record(finish({ mentorRoll: 70 }));
    expect(haggle(game)).toMatchObject({ rating: 63, course: null });
    expect(gold(game)).toBe(left);
  });

  it('can mix methods and have gaps', () => {
    const game = playing();
    game.record([train('formal', 3), wait(10), train('independent', 5), train('on-task', 5)]);
    expect(haggle(game).course).toEqual({ days: 6.75, needed: 7, ready: false });
    expect(game.refusal(finish()).message).toBe('Ada has done 6.75 of the 7 full days of a course in Haggle.');
    game.record([train('on-task'), finish()]);
    expect(haggle(game).rating).toBe(63);
  });

  it('is paid on the first of every seven formal days, afresh for each course', () => {
    const game = playing(haggleWith({ courseDays: 10, weeklyCost: 12.1 }));
    const entries = game.record([train('independent', 2), train('formal'), finish(), train('formal', 1)]);
    expect(entries.filter(({ charged }) => charged?.gold).map(({ day }) => day)).toEqual([2, 9, 11]);
    expect(gold(game)).toBe(63.7);
  });

  it('is refused whole if a later week cannot be paid', () => {
    const game = playing(haggleWith({ courseDays: 14, weeklyCost: 60 }));
    expect(game.refusal(train('formal'))).toMatchObject({ code: 'insufficient-gold' });
    expect([gold(game), haggle(game).course]).toEqual([100, null]);
  });

  it('costs what its preview said', () => {
    const game = playing();
    const { changes } = game.preview([train('formal'), finish()]);
    game.record(train('formal'));
    game.record(finish());
    expect(game.sheet('ada')).toEqual(changes[0].after);
  });

  it('shares no day with other training or practice', () => {
    const game = playing();
    game.record([wait(5), ada('practice', { skill: 'bows', method: 'independent' })]);
    expect(game.record(train('formal', 1))[0].day).toBe(7);
    expect(game.refusal(train('formal', 3, { day: 3 })).code).toBe('day-taken');
  });

  it('gets nothing from practice', () => {
    const game = playing();
    game.record(haggling('practice', { method: 'formal', days: 7 }));
    expect(haggle(game).course).toBeNull();
  });

  it('can be left behind', () => {
    const game = playing();
    game.record([train('formal', 3), haggling('abandon-course')]);
    expect([haggle(game).course, gold(game)]).toEqual([null, 90]);
    expect(game.refusal(haggling('abandon-course')).code).toBe('no-course');
  });

  it('can be interrupted', () => {
    const game = playing();
    game.record(train('formal'));
    game.record(ada('interrupt-training', { day: 2 }));
    expect(haggle(game).course.days).toBe(2);
  });

  it('stops at the cap, and what is past it does not cushion decay', () => {
    const game = playing({ proficiency: 114 });
    game.record([train('formal'), finish({ die: 6 })]);
    expect(haggle(game)).toMatchObject({ rating: 125, tier: 'master' });
    game.record(wait(60));
    expect(haggle(game).rating).toBe(124);
  });
});

describe('a mentor', () => {
  const mentored = (mentorRating, fields?) => train('mentored', 1, { mentorRating, ...fields });

  it('must be better than the student, and accomplished', () => {
    const game = playing();
    expect(game.refusal(mentored(59)).code).toBe('mentor-unfit');
    expect(game.refusal(mentored(50, { skill: 'glyphs' })).code).toBe('mentor-unfit');
    expect(game.record([mentored(60), mentored(51, { skill: 'glyphs' })])).toHaveLength(2);
  });

  it('is named for mentored days only', () => {
    expect(playing().refusal(train('mentored')).kind).toBe('malformed');
    expect(playing().refusal(train('formal', 1, { mentorRating: 70 })).kind).toBe('malformed');
  });

  it('can be a character, whose rating is copied', () => {
    const game = playing();
    const bo = about('bo');
    game.record(bo('create-character', { name: 'Bo', abilities: scores(10, 10, 10, 10, 18, 18) }));
    const [{ seq }] = game.record(bo('take-proficiency', { skill: 'haggle' }));
    expect(game.record(train('mentored', 1, { mentor: 'bo' }))[0].data).toMatchObject({
      mentorRating: 68,
      mentorName: 'Bo',
    });
    game.record({ type: 'undo', seq });
    expect(game.findings()).toEqual([]);
  });

  it('fails on 100, however good', () => {
    const game = playing();
    game.record([train('mentored', 7, { mentorRating: 120 }), finish({ mentorRoll: 100 })]);
    expect(haggle(game).rating).toBe(59);
  });

  it('who fails wastes the course, and bars every gain until a formal one is finished', () => {
    const game = playing();
    game.record([mentored(70), train('formal'), finish({ mentorRoll: 71 })]);
    game.record(haggling('check', { stressful: true, roll: 59 }));
    expect(haggle(game)).toMatchObject({ rating: 59, course: null, formalCourseNeeded: true });
    for (const command of [train('independent'), train('on-task'), mentored(90), haggling('roll-insight')]) {
      expect(game.refusal(command).code).toBe('formal-course-needed');
    }
    game.record([train('formal'), finish({ die: 2 }), haggling('roll-insight', { roll: 99, die: 1 })]);
    expect(haggle(game)).toMatchObject({ rating: 62, formalCourseNeeded: false });
  });
});

describe('the learning check, for Intelligence 14 and difficulty 2', () => {
  const trained = () => {
    const game = playing({ learningCheck: true, ...haggleWith({ difficulty: 2 }) });
    game.record(train('formal'));
    return game;
  };

  it.each([
    [{ learningRoll: 12 }, 63],
    [{ learningRoll: 13 }, 59],
    [{ learningRoll: 15, instructorBonus: 3 }, 63],
    [{ learningRoll: 12, instructorBonus: -1 }, 59],
  ])('with %j leaves %i', (fields, rating) => {
    const game = trained();
    game.record(finish(fields));
    expect(haggle(game).rating).toBe(rating);
  });

  it('is 1 easier after each further week, which is paid for', () => {
    const game = trained();
    game.record(finish({ learningRoll: 13 }));
    expect(game.refusal(finish()).code).toBe('course-unfinished');
    game.record([train('formal'), finish({ learningRoll: 14 })]);
    expect(haggle(game).course).toEqual({ days: 14, needed: 21, ready: false });
    game.record([train('formal'), finish({ learningRoll: 14 })]);
    expect([haggle(game).rating, gold(game)]).toEqual([63, 70]);
  });

  it("takes a d20, and a player's bonus only with approval", () => {
    expect(trained().refusal(finish({ learningRoll: 21 })).code).toBe('bad-roll');
    expect(trained().claimIn(haggling('finish-course', { instructorBonus: 5 }))).toBe("an instructor's bonus");
  });

  it('does not reach back to a course that was finished without one', () => {
    const game = playing();
    game.record([train('formal'), finish(), change('keep-levels', { learningCheck: true })]);
    expect(haggle(game).rating).toBe(63);
  });
});
