import { custom } from '../../src/systems/custom/index.js';
import { percentile } from '../../src/systems/percentile/index.js';
import { Game, scores } from '../support/game.js';
import { ada, ask, bo, orator, print, reprice, sentences, table } from './support.js';

const rowOf = (game, seq) => ask(game, 'history', { character: 'ada' }).rows.find((row) => row.seq === seq);

describe('a history', () => {
  it('folds a week of training into one sentence, with its price and result', () => {
    expect(rowOf(orator(), 14)).toMatchObject({
      sentence: 'Trained Oration with Mère Élodie, days 40-46, 100 gp: level 1',
      entries: [14, 15, 16, 17, 18, 19, 20],
      moved: { gold: -100 },
      balances: { xp: 1425, gold: 400 },
      recorded: { actor: 'GM', recordedAt: '2026-01-01T12:00:00.000Z' },
    });
  });

  it('parts a run where another entry falls in it, so that each balance is true', () => {
    const game = orator();
    game.record(ada('adjust-gold', { amount: 5, day: 42 }));
    const rows = ask(game, 'history', { character: 'ada', from: 41 }).rows;
    expect(rows.map(({ day, lastDay, balances }) => [day, lastDay, balances.gold])).toEqual([
      [40, 42, 440],
      [42, 42, 445],
      [43, 46, 405],
    ]);
  });

  it('keeps undone training as one struck row, which moves no balance', () => {
    const game = orator();
    game.record({ type: 'undo', seq: 14, note: 'Wrong week' });
    expect(rowOf(game, 14)).toMatchObject({
      standing: 'voided',
      lastDay: 46,
      struckBy: { seq: 21, note: 'Wrong week' },
      moved: {},
      movedThen: { gold: -100 },
      balances: { gold: 500 },
    });
    expect(sentences(game, { live: true, from: 40 })).toEqual(['Bought Oration, 100 xp', 'Undid entries 14 to 20']);
  });

  it('shows an amended entry, and its amendment in its place', () => {
    const game = table();
    game.record(ada('grant-xp', { amount: 500 }));
    game.record({ type: 'amend', seq: 12, with: { type: 'grant-xp', amount: 50 }, note: 'A slip' });
    const rows = ask(game, 'history', { character: 'ada', type: 'grant-xp' }).rows;
    expect(rows.map((row) => [row.standing, row.amendedBy, row.data.amount, row.balances.xp])).toEqual([
      ['replaced', undefined, 500, 1525],
      ['live', 13, 50, 1575],
    ]);
  });

  it('gives the price then and the price now', async () => {
    const game = orator();
    game.record(reprice('keep-levels', 500));
    expect(rowOf(game, 13)).toMatchObject({ movedThen: { xp: -100 }, moved: { xp: -250 } });
    expect(await print(game, 'history', { character: 'ada' }, 'text')).toContain('Repriced: 100 xp then, 250 xp now');
  });

  it('marks what the GM overrode', () => {
    const game = table();
    game.record(ada('adjust-gold', { amount: -600, override: true, note: 'On credit' }));
    expect(rowOf(game, 12)).toMatchObject({ overridden: ['insufficient-gold'], balances: { gold: -100 } });
  });

  it('still words a voided purchase whose skill has left the rules', () => {
    const game = table();
    game.record(ada('buy-skill', { skill: 'oration' }));
    game.record([
      { type: 'undo', seq: 12 },
      { type: 'change-rules', mode: 'keep-levels', patch: { skills: { oration: null } } },
    ]);
    expect(rowOf(game, 12).sentence).toBe('Buy skill (skill oration), 100 xp');
  });

  it('tells what the calendar caused, and downtime foresees it', () => {
    const game = new Game(percentile);
    game.record([
      ada('create-character', { name: 'Ada', abilities: scores(10, 10, 10, 10, 10, 10) }),
      ada('begin-play'),
      ada('train', { skill: 'climbing', method: 'formal', override: true, note: 'For free' }),
      ada('finish-course', { skill: 'climbing' }),
    ]);
    const [coming] = ask(game, 'downtime', { forecast: 90 }).trainees[0].toCome;
    game.record({ type: 'advance-time', days: coming.day });
    const [row] = ask(game, 'history', { character: 'ada', type: 'calendar', skill: 'climbing' }).rows;
    expect(row).toMatchObject({
      day: coming.day,
      deed: 'Lost 1 point of Climbing to a month without use',
      entries: [],
    });
    expect(row.levels[0].after).toBe(game.sheet('ada').skills.climbing.rating);
    expect(coming.sentence).toBe(row.deed);
  });

  it('orders the campaign by day, and days as numbers', () => {
    const game = table();
    game.record([
      ada('note', { note: 'c', day: 100 }),
      bo('note', { note: 'b', day: 20 }),
      { type: 'note', note: 'a', day: 3 },
    ]);
    expect(ask(game, 'history', { type: 'note' }).rows.map(({ recorded }) => recorded.note)).toEqual(['a', 'b', 'c']);
  });
});

describe('filters', () => {
  const game = orator();
  game.record({ type: 'start-session', title: 'The Ford' });
  game.as({ name: 'Sam', role: 'gm' }).record(ada('adjust-gold', { amount: -5, note: 'A toll at the ford' }));

  it.each([
    [{ type: 'adjust-gold' }, [22]],
    [{ skill: 'oration' }, [13, 14]],
    [{ actor: 'sam' }, [22]],
    [{ day: 43 }, [14]],
    [{ from: 1, to: 40 }, [13, 14]],
    [{ session: 1 }, [22]],
    [{ search: 'FORD toll' }, [22]],
    [{ search: 'elodie' }, [14]],
    [{ search: 'Trained Oration with Mère Élodie, days 40-46, 100 gp: level 1' }, [14]],
    [{ search: '100 gp' }, [14]],
    [{ search: 'oration 1425' }, [13]],
    [{ search: '−100 1,425' }, [13]],
    [{ search: '+100 oration' }, []],
    [{ search: '42 oration' }, []],
    [{ training: true }, [14]],
    [{ since: 18 }, [19, 22]],
  ])('%j finds %j', (query, expected) => {
    expect(ask(game, 'history', { character: 'ada', ...query }).rows.map(({ seq }) => seq)).toEqual(expected);
  });

  it("finds a row of the campaign's history by whose it is", () => {
    expect(ask(game, 'history', { search: 'Bo: 2,000' }).rows.map(({ seq }) => seq)).toEqual([7]);
  });

  it('finds no row by what its reader may not see', () => {
    const secret = table();
    secret.record(ada('adjust-gold', { amount: -7, note: 'A ferry', gmNote: 'It sinks with 9,999 gp' }));
    const found = (role) => ask(secret, 'history', { search: 'ferry 9999' }, role).rows.length;
    expect(['gm', 'player', 'viewer'].map(found)).toEqual([1, 0, 0]);
  });

  it('names the cause of a bad query', () => {
    expect(() => ask(game, 'history', { character: 'adda' })).toThrow(
      'There is no character "adda". Did you mean "ada"?',
    );
    expect(() => ask(game, 'history', { type: 'trian' })).toThrow('Did you mean "train"?');
    expect(() => ask(game, 'history', { cursor: 'x' })).toThrow('cursor must be the "next" of an earlier page');
    expect(() => ask(game, 'history', { seq: 99 })).toThrow('There is no entry 99: the last is 22.');
  });
});

it('reads a page of a long history without replaying the rest', () => {
  const game = table();
  game.record(Array(3000).fill(ada('adjust-gold', { amount: 1 })));
  game.sheet('ada');
  const plays = jest.spyOn(game.ledger.deciders.forType('adjust-gold.v1').decider, 'evolve');
  const { rows } = ask(game, 'history', { character: 'ada', order: 'newest', limit: 10 });
  expect(rows.map(({ balances }) => balances.gold)).toEqual([
    3500, 3499, 3498, 3497, 3496, 3495, 3494, 3493, 3492, 3491,
  ]);
  expect(plays.mock.calls.length).toBeLessThan(750);
  plays.mockRestore();
});

test('one of a unit is in the singular', () => {
  const game = new Game(custom, { pools: { luck: { name: 'luck points', one: 'luck point' } } });
  game.record(ada('create-character', { name: 'Ada' }));
  game.record([ada('grant', { pool: 'luck', amount: 2 }), ada('spend', { pool: 'luck', amount: 1 })]);
  game.record(ada('spend', { pool: 'luck', amount: 1 }));
  expect(sentences(game).slice(1, 3)).toEqual(['Earned 2 luck points', 'Spent 1 luck point']);
  expect(game.refusal(ada('spend', { pool: 'luck', amount: 1 })).message).toBe(
    'This costs 1 luck point and Ada has 0.',
  );
});

test("the calendar's rows are in the session last started before their day, even if that was backdated", () => {
  const game = table();
  for (const day of [10, 50, 20, 60]) game.record({ type: 'start-session', day });
  expect([10, 11, 21, 55, 61].map((day) => game.ledger.sessions.passingTo(day))).toEqual([0, 1, 3, 3, 4]);
});

test('a course that spans two periods of downtime is shared out between them', () => {
  const game = orator();
  const within = (from, to) => {
    const [{ spells, days, moved }] = ask(game, 'downtime', { character: 'ada', from, to }).trainees;
    return [spells.map(({ day, lastDay, levels }) => [day, lastDay, levels.length]), days, moved.gold];
  };
  expect(within(14, 41)).toEqual([[[40, 41, 0]], 2, -40]);
  expect(within(42, 43)).toEqual([[[42, 43, 0]], 2, -40]);
  expect(within(44, 69)).toEqual([[[44, 46, 1]], 3, -20]);
  expect(within(0, 69)).toEqual([[[40, 46, 1]], 7, -100]);
});
