import { wait } from '../../support/game.js';
import { ada, change, haggle, haggleWith, haggling, playing, train } from './table.js';

const spent = (game) => 100 - game.sheet('ada').gold;
const practice = (method, fields?) => haggling('practice', { method, ...fields });

describe('practice', () => {
  test("a formal day costs a seventh of the week's 10 gp, rounded up, and marks the skill", () => {
    const game = playing();
    game.record(practice('formal'));
    expect([spent(game), haggle(game).marked]).toEqual([2, true]);
    game.record(practice('formal', { weeklyCost: 21, days: 2 }));
    expect(spent(game)).toBe(8);
    expect(game.refusal(practice('formal', { days: 47 })).code).toBe('insufficient-gold');
  });

  test('a mentored day needs a fit mentor, and is free', () => {
    const game = playing();
    expect([{}, { mentorRating: 59 }].map((fields) => game.refusal(practice('mentored', fields)).code)).toEqual([
      'mentor-unfit',
      'mentor-unfit',
    ]);
    game.record(practice('mentored', { mentorRating: 60 }));
    expect([spent(game), haggle(game).marked]).toEqual([0, true]);
  });
});

test.each(['train', 'practice'])('a skill at 0%% cannot be used, so %s on the job is refused', (type) => {
  const game = playing();
  const atWork = ada(type, { skill: 'glyphs', method: 'on-task', days: 1 });
  expect(game.refusal(atWork).code).toBe('unskilled');
  game.record([
    ada('train', { skill: 'glyphs', method: 'independent' }),
    ada('finish-course', { skill: 'glyphs', die: 1 }),
  ]);
  expect(game.record(atWork)).toHaveLength(1);
});

describe("a teacher's own price", () => {
  test('is paid for each week, and holds for the rest of the course', () => {
    const game = playing(haggleWith({ courseDays: 14 }));
    game.record([train('formal', 3, { weeklyCost: 25 }), train('formal'), haggling('finish-course', { die: 1 })]);
    expect(spent(game)).toBe(50);
    game.record(train('formal', 1));
    expect(spent(game)).toBe(60);
  });

  test('can be nothing, and a mentor can ask one', () => {
    const game = playing();
    game.record([train('formal', 1, { weeklyCost: 0 }), train('mentored', 6, { mentorRating: 80, weeklyCost: 4.5 })]);
    expect(spent(game)).toBe(4.5);
    expect(playing().refusal(train('independent', 1, { weeklyCost: 5 })).kind).toBe('malformed');
  });
});

describe('the learning check, at difficulty 2 with Intelligence 14', () => {
  function passes(rules, learningRoll, fields?) {
    const game = playing({ learningCheck: true, ...haggleWith({ difficulty: 2 }), ...rules });
    game.record([train('formal'), haggling('finish-course', { die: 3, learningRoll, ...fields })]);
    return haggle(game).rating === 62;
  }

  test.each([
    ['on a d20', {}, {}, 12],
    ['on a d100, with every modifier times five', { learningDie: 100 }, {}, 60],
    ["on a d100, with an instructor's +1", { learningDie: 100 }, { instructorBonus: 1 }, 65],
    ['against a Learning of 14', { learningSkill: 'learning' }, {}, 4],
    ['against a skill of 59', { learningSkill: 'haggle' }, {}, 49],
    ['against a skill of 59 on a d20', { learningSkill: 'haggle', learningDie: 20 }, {}, 9],
    ['that is sure, but for "00"', { learningDie: 100 }, { instructorBonus: 20 }, 99],
  ])('%s', (_, rules, fields, highest) => {
    expect([passes(rules, highest, fields), passes(rules, highest + 1, fields)]).toEqual([true, false]);
  });

  test('another week adds 5%, and a roll stays on its die when the rules take another', () => {
    const game = playing({ learningCheck: true, learningDie: 100 });
    const finish = haggling('finish-course', { die: 3, learningRoll: 75 });
    game.record([train('formal'), finish, train('formal'), finish, change('keep-levels', { learningDie: 20 })]);
    expect([haggle(game).rating, spent(game)]).toEqual([62, 20]);
  });

  test('its skill must be in the rules', () => {
    expect(playing().refusal(change('from-now', { learningSkill: 'study' })).code).toBe('invalid-rules');
  });
});

describe('other readings', () => {
  test('any mentor who is better will do', () => {
    const lesson = ada('train', { skill: 'hunting', method: 'mentored', mentorRating: 12 });
    expect(playing().refusal(lesson).code).toBe('mentor-unfit');
    expect(playing({ mentorTier: 'untrained' }).record(lesson)).toHaveLength(7);
  });

  test('every unmarked skill decays, to 0', () => {
    const ratings = [playing(), playing({ decayFloor: 'zero' })].map((game) => {
      game.record(wait(90));
      return game.sheet('ada').skills.hunting.rating;
    });
    expect(ratings).toEqual([11, 8]);
  });
});
