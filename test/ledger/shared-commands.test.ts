import { wait } from '../support/game.js';
import { ada, bo, gold, grant, seqOf, spend, table, xp } from './table.js';

const award = (fields) => ({ type: 'award', ...fields });
const everyones = (game, pool) => ['ada', 'bo', 'cy'].map((id) => pool(game, id));

describe('award', () => {
  test('each active character gets it, and an absentee a share', () => {
    const game = table();
    game.record(award({ xp: 101, gold: 10, absent: ['cy'] }));
    expect([everyones(game, xp), everyones(game, gold)]).toEqual([
      [101, 101, 50],
      [10, 10, 5],
    ]);
    game.record([bo('set-status', { status: 'retired' }), award({ xp: 1 })]);
    expect(everyones(game, xp)).toEqual([102, 101, 51]);
  });

  test('an uneven split is refused until someone is named for what is left', () => {
    const game = table();
    const split = award({ xp: 1_000, gold: 100, mode: 'split' });
    expect(game.refusal(split)).toMatchObject({ code: 'remainder', details: { remainder: { xp: 1, gold: 0.01 } } });
    game.record({ ...split, remainderTo: 'bo' });
    expect([everyones(game, xp), everyones(game, gold)]).toEqual([
      [333, 334, 333],
      [33.33, 33.34, 33.33],
    ]);
  });

  test("a split counts an absentee's share within the total", () => {
    const game = table();
    game.record(award({ xp: 900, mode: 'split', absent: ['cy'], absentShare: 25 }));
    expect(everyones(game, xp)).toEqual([400, 400, 100]);
  });

  test('amending it from any of its entries amends it for everyone', () => {
    const game = table();
    game.record({ type: 'amend', seq: seqOf(game, award({ xp: 10 })), with: award({ xp: 99 }) });
    expect(everyones(game, xp)).toEqual([99, 99, 99]);
  });
});

describe('money', () => {
  test('it adds up exactly', () => {
    const game = table();
    game.record([0.1, 0.2, 1e9, -1e9].map((amount) => ada('adjust-gold', { amount })));
    expect(gold(game)).toBe(0.3);
  });

  test('a transfer makes none, and overdraws no one', () => {
    const game = table();
    game.record([ada('adjust-gold', { amount: 20 }), ada('transfer', { to: 'bo', amount: 12.5 })]);
    expect(everyones(game, gold)).toEqual([7.5, 12.5, 0]);
    expect(game.refusal(ada('transfer', { to: 'bo', amount: 8 })).message).toMatch(
      /^The transfer costs 8 \w+ and Ada has 7.5.$/,
    );
  });

  test('a balance that a JSON number could not hold is refused', () => {
    const fortune = Array(101).fill(ada('adjust-gold', { amount: 999_999_999.99 }));
    expect(table().refusal(fortune)).toMatchObject({ code: 'limit' });
  });
});

test('the dead do nothing until they are raised, and the death stays on its day', () => {
  const game = table();
  game.record([wait(1), ada('set-status', { status: 'dead' })]);
  expect(game.refusal(grant(ada, 1)).code).toBe('wrong-status');
  game.record([wait(1), ada('set-status', { status: 'active' }), grant(ada, 1)]);
  expect([0, 1, 2].map((day) => game.sheet('ada', { day }).status)).toEqual(['active', 'dead', 'active']);
});

test('a character may be called constructor', () => {
  const game = table();
  expect(game.refusal({ ...grant(ada, 1), character: 'constructor' }).code).toBe('unknown-character');
  game.record([{ type: 'create-character', character: 'constructor', name: 'Builder' }, award({ xp: 3 })]);
  expect(xp(game, 'constructor')).toBe(3);
});

describe('bad input names its cause', () => {
  const deep = JSON.parse(`${'{"a":'.repeat(100)}1${'}'.repeat(100)}`);

  test.each([
    [null, 'must be an object with a type'],
    [[], 'at least one command'],
    [[[grant(ada, 1)]], 'must be an object with a type'],
    [{ type: 'grnat' }, 'Did you mean "grant"?'],
    [{ type: 'constructor' }, 'There is no command'],
    [grant(ada, '50'), 'not "50"'],
    [grant(ada, 1, { amuont: 1 }), 'amuont is not a known field. Did you mean "amount"?'],
    [grant(ada, 1, { constructor: 1 }), 'constructor is not a known field'],
    [grant(ada, 1, { actor: 'Bo' }), 'actor is not a known field'],
    [grant(ada, 1, { day: null }), 'day must be a whole number'],
    [grant(ada, 1, { day: 1_000_001 }), 'from 0 to 1,000,000'],
    [grant(ada, Infinity), 'finite'],
    [grant(ada, 1, { note: 'x'.repeat(10_001) }), 'at most 10,000 characters'],
    [grant(ada, 1, { note: '\ud800' }), 'note must be text'],
    [{ type: 'grant', pool: 'xp', amount: 1 }, 'character is missing'],
    [ada('rename', { name: ' ' }), 'name must be text of 1 to 200'],
    [ada('adjust-gold', { amount: 0 }), 'and not 0'],
    [ada('adjust-gold', { amount: 0.001 }), 'at most 2 decimals'],
    [ada('note'), 'the text goes in note'],
    [award({ xp: 1.5 }), 'xp must be a whole number'],
    [award({ xp: 1, present: ['ada', 'ada'] }), 'different'],
    [{ type: 'start-session', date: '2026-02-30' }, 'a date such as'],
    [{ type: 'change-rules', mode: 'from-now', patch: deep }, 'nested more than'],
    [{ type: 'amend', seq: 2, with: 'this' }, 'with must be an object'],
    [[spend(ada, 1), grant(ada, -1)], 'Command 2 of 2'],
  ])('case %#', (request, cause) => {
    expect(table().refusal(request)).toMatchObject({ kind: 'malformed', message: expect.stringContaining(cause) });
  });

  test('a request of more than 10,000 entries', () => {
    expect(table().refusal(Array(3_334).fill(award({ xp: 1 }))).message).toContain('at most 10,000 entries');
  });
});

describe('a player', () => {
  const player = { name: 'Pat', id: 'pat', role: 'player', characters: ['ada'] };

  test.each([
    grant(ada, 1),
    spend(bo, 1),
    spend(ada, 1, { day: 0 }),
    spend(ada, 1, { override: true, note: 'please' }),
    spend(ada, 1, { gmNote: 'psst' }),
    ada('adjust-gold', { amount: 1 }),
    { type: 'note', note: 'for all' },
    { type: 'undo', seq: 7 },
  ])('may not give %j', (command) => {
    const game = table();
    game.record([grant(ada, 10), grant(bo, 10), wait(1)]);
    expect(game.as(player).refusal(command).kind).toBe('forbidden');
  });

  test('undoes their own request only while nothing has come after it', () => {
    const game = table();
    game.record(grant(ada, 10));
    const undo = (seq) => ({ type: 'undo', seq });
    const first = seqOf(game.as(player), spend(ada, 1));
    const second = seqOf(game.as(player), spend(ada, 2));
    expect(game.as(player).refusal(undo(first)).kind).toBe('forbidden');
    expect(game.as({ ...player, id: 'another-pat' }).refusal(undo(second)).kind).toBe('forbidden');
    game.as(player).record(undo(second));
    expect(xp(game)).toBe(9);
  });
});
