import { quick20 } from '../../../src/systems/quick20/index.js';
import { Game, scores, wait } from '../../support/game.js';
import { ada, creating, levels, playing, rank, RICH, spend } from './table.js';

test('a courier takes a flaw for a second attack, then buys HP at level 2', () => {
  const game = creating({ dex: 15, con: 14, wis: 7 });
  expect(game.sheet('ada')).toMatchObject({
    status: 'creating',
    level: 1,
    skillPoints: 5,
    hp: { max: 6, current: 6 },
    chi: { max: 1, current: 1 },
    defense: 12,
    movement: 5,
    attacks: [0],
    saves: { reflex: 2, fortitude: 2, will: -2 },
  });
  game.record([
    ada('take-flaw', { flaw: 'Vertigo', severity: 'major' }),
    spend('attack', 6),
    ada('begin-play'),
    wait(1),
  ]);
  expect(game.sheet('ada')).toMatchObject({ status: 'active', skillPoints: 1, attacks: [6, 1] });
  expect(game.refusal(spend('hp')).code).toBe('wrong-time');
  game.record([ada('level-up'), spend('hp')]);
  expect(game.sheet('ada')).toMatchObject({ level: 2, skillPoints: 5, hp: { max: 14 }, chi: { max: 2 } });
});

describe('abilities', () => {
  test('the bonuses from 3 to 18', () => {
    const bonuses = Array.from({ length: 16 }, (_, index) => creating({ str: index + 3 }).sheet('ada').bonuses.str);
    expect(bonuses).toEqual([-4, -3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4]);
  });

  test.each([2, 19])('a score of %d is malformed', (str) => {
    const abilities = scores(str, 10, 10, 10, 10, 10);
    expect(new Game(quick20).refusal(ada('create-character', { name: 'Ada', abilities })).kind).toBe('malformed');
  });

  test('left out, they are rolled and must be assigned as rolled', () => {
    const game = creating({}, undefined, { abilities: undefined });
    const rolls: Parameters<typeof scores> = game.sheet('ada').rolls;
    expect(game.refusal(ada('begin-play')).code).toBe('scores-unassigned');
    expect(game.refusal(ada('assign-scores', { abilities: scores(18, 18, 18, 18, 18, 18) })).code).toBe('bad-roll');
    game.record([ada('assign-scores', { abilities: scores(...rolls) }), ada('begin-play')]);
    expect(game.sheet('ada')).toMatchObject({
      rolls: [],
      abilities: scores(...rolls),
      hp: { max: 4 + Math.floor((rolls[2] - 10) / 2) },
    });
  });
});

describe('levels', () => {
  test('each gives at least 1 HP and 1 chi', () => {
    const game = playing({ con: 3, wis: 3 });
    game.record(levels(2));
    expect(game.sheet('ada')).toMatchObject({ hp: { max: 3 }, chi: { max: 3 }, skillPoints: 15 });
  });

  test('the fourth raises an ability, which counts for that level and not for those before', () => {
    const game = playing({ con: 13, str: 18 });
    expect(game.refusal(ada('level-up', { ability: 'con' })).code).toBe('wrong-time');
    game.record(levels(2));
    expect(game.refusal(ada('level-up', { ability: 'str' })).code).toBe('at-maximum');
    game.record(ada('level-up', { ability: 'con' }));
    expect(game.sheet('ada')).toMatchObject({ abilities: { con: 14 }, hp: { max: 5 + 5 + 5 + 6 } });
  });

  test('a new score reaches the first level only until play begins', () => {
    const game = creating();
    game.record([
      ada('set-ability', { ability: 'con', score: 14 }),
      ada('begin-play'),
      ada('set-ability', { ability: 'con', score: 18 }),
    ]);
    expect(game.sheet('ada')).toMatchObject({ hp: { max: 6 }, saves: { fortitude: 4 } });
  });
});

describe('skill points', () => {
  test.each([
    [spend('hp', 2), { hp: { max: 8, current: 8 } }],
    [spend('chi', 2), { chi: { max: 3 } }],
    [spend('save', 2, { save: 'will' }), { saves: { reflex: 0, fortitude: 0, will: 2 } }],
    [spend('attack', 2), { attacks: [2] }],
    [spend('defense', 2), { defense: 12 }],
    [spend('initiative', 2), { initiative: 2, initiativeWith: { dex: 2, cha: 5 } }],
    [spend('movement', 2), { movement: 7 }],
    [spend('power', 2, { power: 'telekinesis' }), { powers: { telekinesis: { level: 2 } } }],
    [spend('wealth', 2), { cash: 2000 }],
  ])('%j', (command, expected) => {
    const game = creating({ cha: 16 });
    game.record(command);
    expect(game.sheet('ada')).toMatchObject({ skillPoints: 3, ...expected });
  });

  test('too few are refused', () => {
    expect(creating().refusal(spend('attack', 6))).toMatchObject({
      code: 'insufficient-points',
      message: 'Attack costs 6 skill points and Ada has 5.',
    });
  });

  test.each([spend('save'), spend('training'), spend('power'), spend('hp', 1, { save: 'will' })])(
    '%j is malformed',
    (command) => {
      expect(creating().refusal(command).kind).toBe('malformed');
    },
  );

  test.each(['hp', 'chi', 'wealth'])('%s is bought only on the day of a level-up', (on) => {
    const game = playing();
    expect(game.refusal(spend(on)).code).toBe('wrong-time');
    game.record([wait(3), ada('level-up'), spend(on), wait(1)]);
    expect(game.refusal(spend(on)).code).toBe('wrong-time');
    game.record({ ...spend(on), day: 3 });
  });

  test('movement goes from 25 feet an action to 12, a run of 240 feet a round', () => {
    const game = creating({}, RICH);
    expect(game.sheet('ada').feet.perAction).toBe(25);
    game.record(spend('movement', 7));
    expect(game.sheet('ada')).toMatchObject({ movement: 12, feet: { runPerRound: 240 } });
    expect(game.refusal(spend('movement')).code).toBe('at-maximum');
  });
});

describe('karma', () => {
  test.each([
    [4, 1],
    [5, 2],
    [9, 2],
    [10, 3],
  ])('at level %d it is %d dice', (level, dice) => {
    const game = playing();
    game.record(levels(level - 1));
    expect(game.sheet('ada').karmaDice).toBe(dice);
    for (const roll of [dice - 1, dice * 6 + 1])
      expect(game.refusal(ada('spend-karma', { as: 'bonus', roll })).code).toBe('bad-roll');
  });

  test('each use costs a point, and the entry says who rolled', () => {
    const game = playing();
    const entries = game.record(
      [{ as: 'bonus', roll: 6 }, { as: 'bonus' }, { as: 'auto-20' }].map((use) => ada('spend-karma', use)),
    );
    expect(entries.map(({ data }) => data.roll?.by)).toEqual(['table', 'ledger', undefined]);
    expect(game.sheet('ada').skillPoints).toBe(2);
  });
});

describe('flaws', () => {
  const limp = ada('take-flaw', { flaw: 'Limp', severity: 'minor', effects: { movement: -2, reflex: -1, chi: -5 } });

  test('one gives points that are not earned, and its effects go with it', () => {
    const game = playing();
    const before = game.sheet('ada');
    game.record(limp);
    expect(game.sheet('ada')).toMatchObject({
      skillPoints: 6,
      skillPointsEarned: 5,
      movement: 3,
      saves: { reflex: -1 },
      chi: { max: 1 },
    });
    expect(game.refusal(limp).code).toBe('already-taken');
    game.record(ada('remove-flaw', { flaw: 'limp' }));
    expect(game.sheet('ada')).toEqual(before);
    expect(game.refusal(ada('remove-flaw', { flaw: 'Limp' })).code).toBe('flaw-not-held');
  });

  test.each(['from-now', 'keep-levels'])('removing one costs what it gave, after a %s change too', (mode) => {
    const game = playing();
    game.record([
      limp,
      { type: 'change-rules', mode, patch: { flaws: { minor: 4 } } },
      ada('remove-flaw', { flaw: 'Limp' }),
    ]);
    expect(game.sheet('ada').skillPoints).toBe(5);
  });

  test('one is no way past the limit on movement', () => {
    const game = playing({}, RICH);
    game.record([spend('movement', 7), limp]);
    expect(game.refusal(spend('movement')).code).toBe('at-maximum');
  });
});

describe('rule changes', () => {
  const patch = { perPoint: { hp: 3 }, levels: { hp: { base: 6 }, skillPoints: 4 }, start: { defense: 11 } };

  test.each([
    ['from-now', { hp: { max: 12 }, skillPoints: 8, defense: 10 }],
    ['keep-levels', { hp: { max: 18 }, skillPoints: 7, defense: 11 }],
    ['keep-spending', { hp: { max: 18 }, skillPoints: 7, defense: 11 }],
  ])('%s', (mode, expected) => {
    const game = playing();
    game.record([ada('level-up'), spend('hp', 2), { type: 'change-rules', mode, patch }]);
    expect(game.sheet('ada')).toMatchObject(expected);
  });

  test.each([
    [{ classes: { vehicles: { parent: 'driving' } } }, 'classes.vehicles.parent'],
    [{ classes: { wheelies: { name: 'Wheelies', parent: 'own-motorcycle' } } }, 'classes.wheelies.parent'],
    [{ powers: { 'out-of-body': null } }, 'powers.possession.requires.0'],
    [{ equipment: { bow: { class: 'constructor' } } }, 'equipment.bow.class'],
    [{ start: { dice: { keep: 4 } } }, 'start.dice'],
  ])('%j is refused at %s', (bad, path) => {
    expect(playing().refusal({ type: 'change-rules', mode: 'from-now', patch: bad })).toMatchObject({
      code: 'invalid-rules',
      details: { path },
    });
  });
});

test('whatever gives points, money or scores is for the GM', () => {
  const player = creating().as({ name: 'Pat', role: 'player', characters: ['ada'] });
  player.record([rank('stealth'), spend('hp'), ada('begin-play'), ada('rest'), ada('meditate')]);
  const gms = [
    ada('level-up'),
    spend('wealth'),
    ada('take-flaw', { flaw: 'Shy', severity: 'minor' }),
    ada('heal', { amount: 1 }),
  ];
  expect(gms.map((command) => player.refusal(command).kind)).toEqual(gms.map(() => 'forbidden'));
});
