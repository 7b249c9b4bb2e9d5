// Which uses of a player's commands wait for the GM, field by field, and which gain nothing and so do not.
import { about, PLAYER, scores, wait } from '../support/game.js';
import * as bxp from './bxp/table.js';
import * as custom from './custom/table.js';
import * as heartbreaker from './heartbreaker/table.js';
import * as percentile from './percentile/table.js';
import * as points from './points/table.js';
import * as quick20 from './quick20/table.js';

const ada = about('ada');
const NONE = undefined;
const DIE = 'a typed die';
const AFTER_ROLL = 'a command that follows a roll';

function after(game, ...requests) {
  for (const request of requests) game.record(request);
  return game;
}

function expectClaims(game, cases) {
  expect(cases.map(([request]) => [request, game.claimIn(request)])).toEqual(cases);
}

test("a player's own money is theirs to spend or give, and a fund's is not", () => {
  const game = after(
    heartbreaker.withKnight(),
    { type: 'create-fund', fund: 'purse', name: 'The purse' },
    ['ada', 'purse'].map((character) => ({ type: 'adjust-gold', character, amount: 10 })),
  );
  expectClaims(game, [
    [ada('adjust-gold', { amount: -1 }), NONE],
    [ada('transfer', { to: 'purse', amount: 1 }), NONE],
    [{ type: 'transfer', character: 'purse', to: 'ada', amount: 1 }, 'money from a fund'],
    [{ type: 'adjust-gold', character: 'purse', amount: -1 }, 'money from a fund'],
  ]);
});

describe('bxp', () => {
  const { train } = bxp;

  test('training at the usual fee or more is no claim', () => {
    expectClaims(bxp.playing(800, bxp.newGame({}, { training: { leastFee: 10 } })), [
      [train('runes'), NONE],
      [train('runes', { fee: 25, instructor: 'Oull' }), NONE],
      [train('runes', { fee: 25, pay: 20 }), NONE],
      [train('runes', { fee: 19 }), 'less than the usual fee'],
      [train('runes', { pay: 10 }), 'less than the usual fee'],
      [train('runes', { instructor: 'self' }), 'training that costs nothing'],
    ]);
  });

  test.each([
    [{ rarity: 'very-rare' }, 'an instructor in a rare skill'],
    [{ innate: true }, NONE],
  ])('an instructor in a skill that is %j', (fields, claim) => {
    const game = bxp.playing(800, bxp.newGame({ runes: { name: 'Runes', bxp: 400, ...fields } }));
    expectClaims(game, [[train('runes', { instructor: 'Oull' }), claim]]);
  });

  test('typed scores wait only when the character is finished', () => {
    expectClaims(bxp.newGame(), [[bxp.create({ gold: undefined }), NONE]]);
    expectClaims(bxp.started(), [
      [ada('convert-gold', { gold: 5 }), NONE],
      [bxp.buy('runes'), NONE],
      [ada('begin-play'), 'typed scores'],
    ]);
  });
});

describe('percentile', () => {
  const { haggling, train } = percentile;
  const check = (fields?) => haggling('check', fields);

  test('making a character', () => {
    expectClaims(percentile.creating({ starting: { buildPoints: 100 } }), [
      [haggling('buy-improvement'), NONE],
      [[haggling('buy-improvement'), haggling('buy-improvement')], NONE],
      [haggling('buy-improvement', { die: 6 }), DIE],
      [ada('begin-play'), 'typed scores'],
    ]);
  });

  test('a check', () => {
    expectClaims(percentile.playing({ spontaneous: true }), [
      [check(), NONE],
      [check({ modifier: -5, d20Modifier: -1, attackers: 2, instructed: true }), NONE],
      [check({ roll: 1 }), DIE],
      [check({ modifier: 5 }), 'a modifier'],
      [check({ d20Modifier: 1 }), 'a modifier'],
      [check({ skill: 'glyphs', instructed: true }), 'direct instruction'],
      [check({ stressful: true }), 'a check under stress'],
    ]);
    expectClaims(percentile.playing({ spontaneous: false }), [[check({ stressful: true }), NONE]]);
  });

  test('a skill that would decay has one try a day at its mark', () => {
    const game = after(percentile.playing(), wait(40), check({ roll: 99 }));
    expect(game.claimIn(check())).toBe('another try at a check mark');
    expect(after(game, wait(1)).claimIn(check())).toBe(NONE);
    expect(after(game, check({ roll: 1 }), check({ roll: 99 })).claimIn(check())).toBe(NONE);
  });

  test('a fund is refused before anything asks what it claims', () => {
    const game = after(percentile.playing(), { type: 'create-fund', fund: 'purse', name: 'The purse' });
    const refusal = game.as(PLAYER).refusal(check({ character: 'purse', instructed: true }));
    expect(refusal.code).toBe('unknown-character');
  });

  test('training and practice', () => {
    expectClaims(percentile.playing(), [
      [train('formal'), NONE],
      [train('independent'), NONE],
      [train('mentored', 1, { mentorRating: 99 }), "a mentor's rating"],
      [haggling('practice', { method: 'independent' }), NONE],
      [haggling('practice', { method: 'on-task' }), NONE],
      [haggling('practice', { method: 'formal' }), NONE],
      [haggling('practice', { method: 'formal', weeklyCost: 9 }), 'less than the usual fee'],
      [train('formal', 1, { weeklyCost: 9 }), 'less than the usual fee'],
      [train('formal', 1, { weeklyCost: 11 }), NONE],
      [haggling('practice', { method: 'mentored', mentorRating: 99 }), "a mentor's rating"],
    ]);
  });

  test('the end of a course, and an insight', () => {
    const game = after(
      percentile.playing({ spontaneous: true }),
      train('formal'),
      check({ roll: 59, stressful: true }),
    );
    expectClaims(game, [
      [haggling('finish-course'), NONE],
      [haggling('finish-course', { instructorBonus: -1 }), NONE],
      [haggling('finish-course', { instructorBonus: 1 }), "an instructor's bonus"],
      ...['die', 'mentorRoll', 'learningRoll'].map((field) => [haggling('finish-course', { [field]: 2 }), DIE]),
      [haggling('roll-insight'), NONE],
      ...['die', 'roll'].map((field) => [haggling('roll-insight', { [field]: 2 }), DIE]),
    ]);
  });

  test('nothing that the dice could refuse follows a roll unasked', () => {
    expectClaims(percentile.playing(), [
      [[train('formal'), haggling('finish-course')], NONE],
      [[check(), train('formal')], AFTER_ROLL],
      [[check(), check()], AFTER_ROLL],
      [[check(), { type: 'propose', commands: [train('formal')] }], AFTER_ROLL],
    ]);
  });
});

describe('points', () => {
  const { buy, train } = points;

  test('training is a claim unless it needs neither resources nor a teacher', () => {
    expectClaims(points.campaign(), [
      [train('hide', 'innovative'), NONE],
      [train('hide', 'independent'), NONE],
      [ada('use-skill', { skill: 'hide' }), NONE],
      [train('hide', 'few'), 'training with few resources'],
      [train('hide', 'tutor', 1, { trainerHitDice: 1 }), 'training with a tutor'],
    ]);
  });

  test('an invocation is a claim if what is said of the spell lowers its price', () => {
    const spell = { tradition: 'arcane', level: 0 };
    const game = after(points.veteran(1), [
      buy('known-spell', 'tp', { ...spell, spell: 'Light' }),
      buy('spell-slot', 'tp', { ...spell, count: 20 }),
    ]);
    const invoking = (duration) => buy('invocation', 'tp', { ...spell, spell: 'Light', duration });
    const durations = Object.entries<number>(game.ledger.rules().invocations.duration).sort(([, a], [, b]) => a - b);
    expectClaims(game, [
      [invoking(durations[0][0]), "a spell's duration or casting time"],
      [invoking(durations.at(-1)[0]), NONE],
    ]);
  });

  test('scores are bought, and so are checked', () => {
    const create = { type: 'create-character', character: 'di', name: 'Di', abilities: scores(12, 12, 14, 10, 12, 10) };
    const player = points.campaign().as({ ...PLAYER, characters: ['di'] });
    expect(player.dryRun(create).needsApproval).toBe(NONE);
  });
});

describe('quick20', () => {
  const study = (fields?) => ada('train', { class: 'lore', method: 'study', ...fields });
  const game = () => quick20.playing({}, { ...quick20.RICH, training: { study: { days: 3, challenge: 15 } } });

  test('making a character', () => {
    expectClaims(after(quick20.creating(), quick20.rank('bows')), [
      [ada('equip', { item: 'bow' }), NONE],
      [ada('begin-play'), 'typed scores'],
    ]);
    const rolled = quick20.creating({}, undefined, { abilities: undefined });
    rolled.record(ada('assign-scores', { abilities: scores(...rolled.sheet('ada').rolls) }));
    expectClaims(rolled, [[ada('begin-play'), NONE]]);
  });

  test('gear, rest and karma', () => {
    expectClaims(game(), [
      [ada('equip', { item: 'bow' }), 'gear that costs nothing'],
      [ada('equip', { item: 'bow', cost: 0.01 }), 'a price that the rules do not set'],
      [ada('rest'), 'rest that costs nothing'],
      [ada('meditate'), 'meditation that costs nothing'],
      [ada('spend-karma', { as: 'bonus' }), NONE],
      [ada('spend-karma', { as: 'bonus', roll: 6 }), DIE],
    ]);
  });

  test('training', () => {
    expectClaims(game(), [
      [study(), NONE],
      [study({ bonus: -1, challenge: 15 }), NONE],
      [study({ roll: 20 }), DIE],
      [study({ bonus: 1 }), 'a bonus'],
      [study({ challenge: 14 }), 'a lower challenge rating'],
      [[study(), study({ class: 'science', days: 1 })], AFTER_ROLL],
    ]);
  });
});

describe('heartbreaker', () => {
  test('typed scores finish a character at once, so they wait', () => {
    const player = heartbreaker.withKnight().as({ ...PLAYER, characters: ['di'] });
    const claimOf = (fields) => player.dryRun(about('di')('create-character', fields)).needsApproval;
    expect(claimOf(heartbreaker.knight)).toBe('typed scores');
    expect(claimOf({ name: 'Di', class: heartbreaker.knight.class })).toBe(NONE);
  });

  test('first aid is free once after each wound', () => {
    const wound = ada('damage', { amount: 12 });
    const game = after(heartbreaker.withKnight(), wound);
    expectClaims(game, [
      [ada('first-aid'), NONE],
      [ada('first-aid', { die: 2 }), DIE],
    ]);
    expect(after(game, ada('first-aid', { die: 1 })).claimIn(ada('first-aid'))).toBe(
      'more first aid for the same wounds',
    );
    expect(after(game, wound).claimIn(ada('first-aid'))).toBe(NONE);
  });
});

test('custom has no claim in play, but training can run past the downtime', () => {
  const game = custom.gameWith({ bow: { cost: { flat: 6 }, trainingDays: 40 } });
  expectClaims(game, [
    [[custom.raise('bow'), custom.train('bow', 31)], NONE],
    [[custom.raise('bow'), custom.train('bow', 32)], 'more than 30 days past today'],
  ]);
});
