import { ada, ask, bo, orator, reprice, table } from './support.js';

it.each([
  ['keep-levels', { skills: { oration: { bxp: 1250 } } }, ', keeping levels: Oration bxp to 1,250'],
  ['from-now', { skills: { 'sea-lore': { name: 'Sea Lore', bxp: 50 } } }, ' from now on: Sea Lore bxp to 50'],
  ['from-now', { skills: { oration: { name: 'Rhetoric' } } }, ' from now on: oration named Rhetoric'],
])('tells a %s change of the rules in words', (mode, patch, words) => {
  const game = table();
  game.record({ type: 'change-rules', mode, patch });
  expect(ask(game, 'history', { type: 'change-rules' }).rows[0].deed).toBe(`Changed the rules${words}`);
});

describe('explain', () => {
  it('lists the entries that fed a level, and the rules that they replay under', () => {
    const game = orator();
    game.record([
      reprice('from-now', 300),
      ada('allocate-xp', { skill: 'oration', amount: 300 }),
      ada('train', { skill: 'oration' }),
    ]);
    const { value, terms, rules } = ask(game, 'explain', { character: 'ada', path: 'skills.oration.level' });
    expect(value).toBe(2);
    expect(terms.map((term) => [term.entries[0], term.change, term.total, term.rules])).toEqual([
      [13, 0, 0, [1]],
      [14, 1, 1, [1]],
      [22, 0, 1, [1, 21]],
      [23, 1, 2, [1, 21]],
    ]);
    expect(rules.map(({ seq }) => seq)).toEqual([1, 21]);
  });

  it('shows the parts of the skill limit', () => {
    const { value, parts } = ask(table(), 'explain', { character: 'ada', path: 'skillLimit.limit' });
    expect([value, parts.map((part) => part.value)]).toEqual([17, [16, 1]]);
  });

  it('brings earlier terms forward', () => {
    const { terms } = ask(orator(), 'explain', { character: 'ada', path: 'xp.unspent', last: 1 });
    expect(terms.map(({ change }) => change)).toEqual([1525, -100]);
  });

  it('points to the numbers near a path that holds none', () => {
    const explain = (path) => () => ask(table(), 'explain', { character: 'ada', path });
    expect(explain('skillLimit')).toThrow('Try skillLimit.limit');
    expect(explain('xp.unspnt')).toThrow('Did you mean "xp.unspent"?');
  });
});

describe('compare', () => {
  const moves = ({ outcomes }) =>
    outcomes.flatMap(({ name, changes }) =>
      changes.filter(({ kind }) => kind !== 'detail').map(({ label, before, after }) => [name, label, before, after]),
    );

  it('sets two days side by side', () => {
    expect(moves(ask(orator(), 'compare', { character: 'ada', fromDay: 41, day: 46 }))).toEqual([
      ['Ada', 'Gold', 460, 400],
      ['Ada', 'Oration level', 0, 1],
    ]);
  });

  it('needs a point to start from', () => {
    expect(() => ask(orator(), 'compare', {})).toThrow('give fromDay, fromSeq, fromSession or fromDate');
  });

  it('says what was recorded since an entry, and what it changed', () => {
    const game = orator();
    game.record(bo('grant-xp', { amount: 75 }));
    const since = ask(game, 'since', { entry: 20 });
    expect(moves(since)).toEqual([['Bo', 'Unspent xp', 1525, 1600]]);
    expect(since.rows.map(({ seq }) => seq)).toEqual([21]);
  });
});

describe('what next', () => {
  const prospect = (game, type) =>
    ask(game, 'next', { character: 'ada' }).prospects.find(
      ({ command }) => command.type === type && command.skill === 'oration',
    );

  it('gives the price, days and result of what can be done', () => {
    const game = table();
    game.record(ada('buy-skill', { skill: 'oration' }));
    expect(prospect(game, 'train')).toMatchObject({
      missing: [],
      moved: { gold: -100 },
      days: 7,
      levels: [{ after: 1 }],
    });
  });

  it('says what is missing in the words of the refusal, and still gives the price', () => {
    const game = table();
    game.record(ada('allocate-xp', { skill: 'priest-attacks', amount: 1435 }));
    const { missing, moved, command } = prospect(game, 'buy-skill');
    expect(missing).toEqual([{ code: 'insufficient-xp', message: game.refusal(command).message }]);
    expect(moved).toEqual({ xp: -100 });
  });
});

describe('the party', () => {
  function played() {
    const game = table();
    game.record([
      { type: 'start-session', title: 'One' },
      { type: 'award', xp: 100 },
    ]);
    game.record([
      { type: 'start-session', title: 'Two' },
      { type: 'award', xp: 300, absent: ['bo'] },
    ]);
    return game;
  }

  it('shows who is ahead', () => {
    expect(ask(orator(), 'party').members.map(({ ahead }) => ahead)).toEqual([6, 0]);
  });

  it('shows xp per session attended, leaving out the starting xp', () => {
    expect(ask(played(), 'fairness').earners).toEqual([
      { character: 'ada', name: 'Ada', earned: 400, attended: 2, perSession: 200, versusParty: -8 },
      { character: 'bo', name: 'Bo', earned: 250, attended: 1, perSession: 250, versusParty: 15 },
    ]);
  });

  it('recaps a session, by default the latest', () => {
    const game = played();
    expect(ask(game, 'recap')).toMatchObject({ number: 2, title: 'Two', names: ['Ada'] });
    const first = ask(game, 'recap', { session: 1 });
    expect(first.rows.map(({ seq }) => seq)).toEqual([12, 13, 14]);
    expect(first.outcomes[0].changes[0]).toMatchObject({ path: 'xp.unspent', before: 1525, after: 1625 });
    expect(() => ask(game, 'recap', { session: 3 })).toThrow('There is no game session 3.');
  });

  it('adds up downtime and its cost', () => {
    expect(ask(orator(), 'downtime').trainees).toMatchObject([
      { days: 7, moved: { gold: -100 }, ahead: 6, spells: [{ day: 40, lastDay: 46 }] },
      { days: 0, spells: [] },
    ]);
  });

  it('thins a line on request, and keeps both of its ends', () => {
    const { lines } = ask(orator(), 'series', { character: 'ada', points: 2 });
    expect(lines.find(({ path }) => path === 'xp.unspent').points).toEqual([
      { at: 0, value: 1525 },
      { at: 46, value: 1425 },
    ]);
  });

  it('adds up what was earned, which spending does not lower', () => {
    const game = orator();
    game.record(ada('grant-xp', { amount: 300 }));
    const { lines } = ask(game, 'series', { character: 'ada' });
    const [first, ...later] = lines.find(({ label }) => label === 'Earned xp').points;
    expect(later).toEqual([{ at: 46, value: first.value + 300 }]);
    expect(later[0].value).toBe(game.sheet('ada').xp.earned);
  });

  it('draws by day, or by session where no day has passed', () => {
    const xp = (game) =>
      ask(game, 'series', { character: 'ada' }).lines.find(({ path }) => path === 'xp.unspent').points;
    expect(xp(orator())).toEqual([
      { at: 0, value: 1525 },
      { at: 40, value: 1425 },
      { at: 46, value: 1425 },
    ]);
    expect(xp(played())).toEqual([
      { at: 0, value: 1525 },
      { at: 1, value: 1625 },
      { at: 2, value: 1925 },
    ]);
  });
});
