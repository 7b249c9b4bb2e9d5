import { ada, creating, playing, power, rank, RICH } from './table.js';

describe('classes', () => {
  test('five ranks are free while creating, and those not used lapse', () => {
    const game = creating();
    game.record([rank('stealth', 2), rank('lore', 4)]);
    expect(game.sheet('ada')).toMatchObject({ freeRanks: 0, skillPoints: 4 });
    const late = playing();
    late.record(rank('stealth'));
    expect(late.sheet('ada').skillPoints).toBe(4);
  });

  test('a subclass needs a rank in its parent', () => {
    expect(creating().refusal(rank('driving'))).toMatchObject({
      code: 'prerequisite',
      message: 'Driving needs a rank in Vehicles, and Ada has none.',
    });
  });

  test('a roll sums the chain at +1, +2, +3 and +4 a rank, and then adds the ability', () => {
    const game = creating({ dex: 16 });
    game.record([
      rank('vehicles', 2),
      rank('driving'),
      rank('motorcycles'),
      rank('own-motorcycle', 2),
      rank('piloting'),
    ]);
    const { training } = game.sheet('ada');
    expect(Object.values<{ bonus }>(training).map(({ bonus }) => bonus)).toEqual([2, 4, 7, 15, 4]);
    expect(training['own-motorcycle']).toEqual({
      name: 'Own motorcycle',
      tier: 'highly specialized',
      ranks: 2,
      ability: 'dex',
      bonus: 15,
      roll: 18,
    });
  });

  test('combat classes do not stack and have no ability', () => {
    const game = creating({ dex: 16 });
    game.record([rank('firearms', 2), rank('rifles', 3)]);
    expect(game.sheet('ada').training.rifles).toMatchObject({ tier: 'combat', ability: null, roll: 3 });
  });
});

describe('courses', () => {
  const course = (method, fields?) => ada('train', { class: 'lore', method, ...fields });

  test.each([
    ['master', 7, 4000, {}],
    ['study', 14, 5000, { roll: 20 }],
    ['research', 30, 5000, { roll: 20 }],
  ])('%s takes %d days for a rank or a power level', (method, days, cash, roll) => {
    const game = playing({}, RICH);
    game.record(course(method, { days: days - 1 }));
    expect(game.sheet('ada')).toMatchObject({
      cash,
      courses: [{ name: 'Lore', method, done: days - 1, length: days }],
    });
    expect(game.sheet('ada').training).toEqual({});
    expect(game.record(course(method, { days: 99, ...roll }))).toHaveLength(1);
    expect(game.sheet('ada')).toMatchObject({ cash, skillPoints: 100, courses: [], training: { lore: { ranks: 1 } } });
    expect(game.record(ada('train', { power: 'sense-chi', method, ...roll }))).toHaveLength(days);
    expect(game.sheet('ada').powers['sense-chi'].level).toBe(1);
  });

  test.each([
    [{ roll: 7 }, undefined],
    [{ roll: 8 }, 1],
    [{ roll: 4, bonus: 4 }, 1],
    [{ roll: 17, challenge: 20 }, undefined],
  ])('study with Intelligence 14 and %j', (fields, ranks) => {
    const game = playing({ int: 14 });
    game.record(course('study', fields));
    expect(game.sheet('ada').training.lore?.ranks).toBe(ranks);
    expect(game.sheet('ada').courses).toEqual([]);
  });

  test('the ledger rolls on the last day if no one else has', () => {
    const rolls = playing()
      .record(course('study'))
      .map(({ data }) => data.roll?.by);
    expect(rolls).toEqual([...Array(13).fill(undefined), 'ledger']);
  });

  test.each([
    [course('master'), 'insufficient-gold'],
    [course('study', { roll: 21 }), 'bad-roll'],
    [course('study', { days: 3, roll: 10 }), 'course-unfinished'],
    [course('study', { class: 'occult' }), 'prerequisite'],
    [course('study', { class: 'juggling' }), 'unknown-class'],
    [course('study', { power: 'telepathy' }), 'malformed'],
    [course('master', { roll: 10 }), 'malformed'],
  ])('%j is refused as %s', (command, code) => {
    expect(playing().refusal(command).code).toBe(code);
  });

  test('a day holds one course', () => {
    const game = playing();
    game.record(course('study', { day: 2, days: 1 }));
    expect(game.refusal(course('research', { day: 0 })).code).toBe('day-taken');
  });

  test('voiding a day takes the rank until the day is made up', () => {
    const game = playing();
    const [, second] = game.record(course('study', { roll: 20 }));
    game.record({ type: 'void', entries: [second.seq] });
    expect(game.sheet('ada').training).toEqual({});
    expect(game.record(course('study', { roll: 20 }))).toHaveLength(1);
    expect(game.sheet('ada').training.lore.ranks).toBe(1);
  });

  test('a retroactive change reprices a finished course and leaves its rank', () => {
    const game = playing({}, RICH);
    game.record([
      course('master'),
      { type: 'change-rules', mode: 'keep-spending', patch: { training: { master: { days: 10, fee: 1500 } } } },
    ]);
    expect(game.sheet('ada')).toMatchObject({ cash: 3500, training: { lore: { ranks: 1 } } });
  });
});

describe('powers', () => {
  const use = (id) => ada('use-power', { power: id });

  test('possession needs out of body to be known, and then to be in effect', () => {
    const game = playing({}, { levels: { chi: { base: 20 } } });
    expect(game.refusal(power('possession')).code).toBe('prerequisite');
    expect(game.refusal(use('out-of-body')).code).toBe('power-not-known');
    game.record([power('out-of-body'), power('possession')]);
    expect(game.refusal(use('possession')).message).toBe('Ada must have Out of body in effect to use Possession.');
    game.record([use('out-of-body'), use('possession')]);
    expect(game.sheet('ada')).toMatchObject({ chi: { current: 12 }, powers: { possession: { inEffect: true } } });
    game.record(ada('end-power', { power: 'out-of-body' }));
    expect(game.refusal(ada('end-power', { power: 'possession' })).code).toBe('not-in-effect');
  });

  test('chi never goes below 0, where a character is exhausted', () => {
    const game = playing();
    game.record(power('telekinesis'));
    expect(game.refusal(use('telekinesis')).code).toBe('insufficient-chi');
    game.record({ ...use('telekinesis'), override: true, note: 'A last effort' });
    expect(game.sheet('ada')).toMatchObject({ chi: { current: 0 }, condition: 'exhausted' });
    game.record(ada('meditate'));
    expect(game.sheet('ada')).toMatchObject({ chi: { current: 1 }, condition: 'ok' });
  });

  test('meditation gives 1 chi an hour, and more with advanced training', () => {
    const game = playing({}, { levels: { chi: { base: 10 } } });
    game.record([ada('damage', { to: 'chi', amount: 99 }), ada('meditate', { hours: 2 })]);
    expect(game.sheet('ada').chi.current).toBe(2);
    game.record([rank('meditation'), rank('advanced-meditation', 2), ada('meditate', { hours: 2 })]);
    expect(game.sheet('ada').chi.current).toBe(8);
    game.record(ada('meditate', { hours: 2 }));
    expect(game.sheet('ada').chi.current).toBe(10);
  });
});
