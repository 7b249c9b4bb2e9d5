import { ada, buy, feat, ranks, veteran } from './table.js';

const magic =
  (item) =>
  (level, count = 1, fields?) =>
    buy(item, 'tp', { tradition: 'arcane', level, count, ...fields });
const [slots, known, spellLike] = ['spell-slot', 'known-spell', 'spell-like-ability'].map(magic);
const listLevels = (tradition, count = 1) => buy('caster-level', 'tp', { tradition, count });
const divine = { tradition: 'divine' };
const byFaith = { tradition: 'divine', with: 'divine' };
const slotsOf = (game) => game.sheet('ada').spells.arcane.levels.map((level) => level.slots);

describe.each([
  ['arcane slots', slots],
  ['known arcane spells', known],
])('the pyramid of %s', (what, gain) => {
  test('needs two of the level below, in the same tradition', () => {
    const game = veteran(0);
    game.record([gain(0), gain(0, 2, divine)]);
    expect(game.refusal(gain(1))).toMatchObject({
      code: 'spell-pyramid',
      message: `Ada needs 2 ${what} of level 0 before one of level 1, and has 1.`,
    });
  });

  test('is never wider than a lower level', () => {
    const game = veteran(0);
    game.record([gain(0, 2), gain(1, 2)]);
    expect(game.refusal(gain(2, 3)).message).toBe(`Ada would have more ${what} of level 2 (3) than of level 0 (2).`);
  });
});

test('each daily use of a spell-like ability counts as a slot', () => {
  const game = veteran(0);
  game.record([spellLike(0, 2, { spell: 'Light' }), slots(1), spellLike(1, 1, { spell: 'Sleep' })]);
  expect(game.refusal(spellLike(1, 1, { spell: 'sleep' })).code).toBe('spell-pyramid');
  expect(game.sheet('ada').spells.arcane.spellLike).toEqual([
    { name: 'Light', level: 0, perDay: 2 },
    { name: 'Sleep', level: 1, perDay: 1 },
  ]);
});

describe('a caster level', () => {
  test('by known spells is four with one spell of level 2, and five with two', () => {
    const game = veteran(0);
    game.record([known(0, 2), known(1, 2), known(2, 1, { spell: 'Web' })]);
    expect(game.sheet('ada').casterLevels).toEqual({ arcane: 4, divine: 0 });
    expect(game.refusal(known(2, 1, { spell: 'web' })).code).toBe('already-known');
    game.record([known(2), listLevels('arcane', 2)]);
    expect(game.sheet('ada')).toMatchObject({
      casterLevels: { arcane: 5 },
      spells: { arcane: { listLevel: 2, knownLevel: 5 } },
    });
  });

  test('for a spell list costs 6 points', () => {
    expect(veteran(0).record(listLevels('arcane'))[0].charged).toEqual({ tp: '-6' });
  });

  test('is not raised past the hit dice by a spell that xp buys', () => {
    const game = veteran(1);
    game.record(known(0, 2, { with: 'xp' }));
    expect(game.refusal(known(1, 1, { with: 'xp' })).code).toBe('hit-die-cap');
    expect(game.record([known(1), known(0, 1, { with: 'xp' })])).toHaveLength(2);
  });
});

describe('an invocation', () => {
  const invoke = (fields) =>
    buy('invocation', 'tp', { tradition: 'arcane', level: 1, spell: 'Charm Person', ...fields });
  function caster() {
    const game = veteran(0);
    game.record([listLevels('arcane'), slots(0, 8), slots(1, 7), slots(2, 2)]);
    return game;
  }

  test.each([
    [{ duration: 'instantaneous' }, 5],
    [{ duration: 'simultaneous' }, 5],
    [{ duration: 'rounds' }, 4],
    [{ duration: 'minutes' }, 3],
    [{ duration: 'tens-of-minutes' }, 2],
    [{ duration: 'hours' }, 1],
    [{ duration: 'instantaneous', castingTime: 'free' }, 6],
    [{ duration: 'rounds', castingTime: 'rounds' }, 3],
    [{ duration: 'rounds', castingTime: 'minutes' }, 2],
    [{ duration: 'rounds', concentration: true }, 3],
    [{ duration: 'hours', castingTime: 'minutes', concentration: true }, 1],
  ])('of %j takes %i daily uses', (spell, uses) => {
    const game = caster();
    game.record(invoke(spell));
    expect(slotsOf(game)).toEqual([8, 7 - uses, 2]);
    expect(game.sheet('ada').spells.arcane.spellLike).toEqual([{ name: 'Charm Person', level: 1, perDay: 'at will' }]);
  });

  test("takes the chosen slots first, then the spell's own uses, then the lowest slots", () => {
    const game = caster();
    game.record([spellLike(1, 1, { spell: 'Charm Person' }), invoke({ duration: 'minutes', sacrifice: [2] })]);
    expect(slotsOf(game)).toEqual([8, 6, 1]);
    expect(game.sheet('ada').spells.arcane.spellLike).toHaveLength(1);
  });

  test('needs access to the spell, and enough uses that can cast it', () => {
    const game = veteran(0);
    game.record([slots(0, 5), slots(1, 2), spellLike(1, 1, { spell: 'Sleep' })]);
    expect(game.refusal(invoke({ duration: 'hours' })).message).toBe(
      'Ada has no access to Charm Person as a level 1 arcane spell.',
    );
    game.record([known(0, 2), known(1, 1, { spell: 'Charm Person' })]);
    expect(game.refusal(invoke({ duration: 'minutes' })).message).toBe(
      'Charm Person at will takes 3 daily uses of level 1 or higher and Ada has 2.',
    );
    expect(game.refusal(invoke({ duration: 'hours', sacrifice: [0] })).message).toBe(
      'Ada has no level 0 slot left that can cast Charm Person.',
    );
  });

  test('counts as one slot in the pyramid', () => {
    const game = veteran(0);
    game.record([listLevels('arcane'), slots(0, 2), slots(1, 2), invoke({ duration: 'tens-of-minutes' })]);
    expect(game.refusal(slots(2)).message).toContain(
      'needs 2 arcane slots of level 1 before one of level 2, and has 1',
    );
    expect(game.refusal(invoke({ duration: 'hours' })).code).toBe('already-known');
  });
});

describe('divine points', () => {
  test.each([
    [false, 12],
    [true, 24],
  ])('with taboo %s are %i for two caster levels', (taboo, divinePoints) => {
    const game = veteran(0, { taboo });
    game.record([listLevels('divine', 2), listLevels('arcane')]);
    expect(game.sheet('ada').divinePoints).toBe(divinePoints);
  });

  test('come with levels from known spells, unless they bought those spells', () => {
    const game = veteran(0);
    game.record([known(0, 2, divine), known(1, 2, byFaith)]);
    expect(game.sheet('ada')).toMatchObject({ casterLevels: { divine: 3 }, divinePoints: 0, hitDice: 0 });
    expect(game.refusal(slots(0, 1, byFaith)).code).toBe('insufficient-tp');
  });

  test.each([
    ranks('heal', 'divine'),
    feat('swords', 'divine'),
    slots(0, 1, { with: 'divine' }),
    buy('caster-level', 'divine', divine),
  ])('do not buy the $item', (command) => {
    const game = veteran(0);
    game.record(listLevels('divine'));
    expect(game.refusal(command)).toMatchObject({
      code: 'prerequisite',
      message: expect.stringContaining('Divine points cannot buy'),
    });
  });
});

test.each([
  ['domain-spell-slot', 'slots'],
  ['domain-spontaneity', 'spontaneous'],
])('%s needs a domain, and is taken once for each spell level', (item, list) => {
  const game = veteran(2);
  game.record(listLevels('divine', 2));
  expect(game.refusal(buy(item, 'divine', { level: 1 })).code).toBe('prerequisite');
  game.record([buy('domain-access', 'divine', { domain: 'Sun' }), buy(item, 'xp', { level: 1 })]);
  expect(game.refusal(buy(item, 'divine', { level: 1 })).code).toBe('already-known');
  expect(game.refusal(buy(item, 'xp', { level: 2 })).code).toBe('hit-die-cap');
  game.record(buy(item, 'divine', { level: 2 }));
  expect(game.sheet('ada')).toMatchObject({ divinePoints: 6, domains: { names: ['Sun'], [list]: [1, 2] } });
});

test('spiritual energy is xp x 50 x caster level, and that xp is neither spent nor earned again', () => {
  const game = veteran(1);
  const convert = (amount) => ada('convert-xp', { amount, tradition: 'arcane' });
  expect(game.refusal(convert(1)).code).toBe('prerequisite');
  game.record([listLevels('arcane', 3), convert(2), ada('spend-energy', { amount: 25, on: 'A scroll' })]);
  expect(game.sheet('ada')).toMatchObject({
    spiritualEnergy: 275,
    xp: { unspent: 13, spent: 20, earned: 35, converted: 2 },
  });
  expect(game.refusal(convert(14)).code).toBe('insufficient-xp');
  expect(game.refusal(ada('spend-energy', { amount: 276 })).code).toBe('insufficient-energy');
});
