import { ask } from '../reports/support.js';
import { PLAYER } from '../support/game.js';
import { ada, bo, grant, seqOf, table, xp } from './table.js';

const start = (more?) => ({ type: 'start-session', ...more });
const award = (amount, more?) => ({ type: 'award', xp: amount, ...more });
const numbers = (game) => game.ledger.sessions.all().map(({ number }) => number);
const ofAll = (game) => ['ada', 'bo', 'cy'].map((id) => xp(game, id));

function on(date, game, request) {
  game.world.now = `${date}T20:00:00.000Z`;
  return seqOf(game, request);
}

describe("a game session's number", () => {
  test('stays when an earlier one is voided, and a gap is filled only at the end', () => {
    const game = table();
    const [, second, , fourth] = [1, 2, 3, 4].map(() => seqOf(game, start()));
    game.record({ type: 'void', entries: [second, fourth] });
    expect(numbers(game)).toEqual([1, 3]);
    game.record(start());
    expect(numbers(game)).toEqual([1, 3, 4]);
  });

  test('can be given, but is never used twice', () => {
    const game = table();
    const seq = seqOf(game, start({ number: 12 }));
    expect(game.refusal(start({ number: 12 })).code).toBe('session-exists');
    const voiding = seqOf(game, { type: 'void', entries: [seq] });
    game.record([start({ number: 12 }), start()]);
    expect(numbers(game)).toEqual([12, 13]);
    expect(game.refusal({ type: 'void', entries: [voiding] }).code).toBe('session-exists');
  });

  test('follows the imported ones', () => {
    const game = table();
    const recorder = game.recorder();
    recorder.import(grant(ada, 5), { file: 'log.csv', row: 2, session: 40 });
    game.commit(recorder);
    expect(game.refusal(start({ number: 40 })).code).toBe('session-exists');
    game.record(start());
    expect(numbers(game)).toEqual([40, 41]);
  });

  test('outlasts an amendment of its title, date and attendance', () => {
    const game = table();
    const seq = seqOf(game, [start({ title: 'The mil' }), start()]);
    const session = { title: 'The mill', date: '2025-05-01', present: ['bo'] };
    game.record({ type: 'amend', seq, with: session });
    expect(game.ledger.sessions.all()).toMatchObject([{ number: 1, ...session }, { number: 2 }]);
    expect(game.refusal({ type: 'amend', seq, with: { number: 7 } }).code).toBe('not-amendable');
  });
});

describe('an award that names nobody', () => {
  test('goes to those at the table on that real day, and later to everyone', () => {
    const game = table();
    on('2026-02-01', game, [start({ present: ['ada'] }), award(100)]);
    on('2026-02-02', game, award(10));
    on('2026-02-03', game, award(1, { session: 1 }));
    expect(ofAll(game)).toEqual([111, 10, 10]);
  });

  test('goes to everyone if the session lists nobody, or if the award has absentees', () => {
    const game = table();
    game.record([start(), award(100), start({ present: ['ada'] }), award(10, { absent: ['cy'] })]);
    expect(ofAll(game)).toEqual([110, 110, 105]);
  });

  test.each([
    ['undone', (seq) => ({ type: 'undo', seq })],
    ['voided', (seq) => ({ type: 'void', entries: [seq] })],
  ])('follows an amendment of the attendance, until that is %s', (_, takingBack) => {
    const game = table();
    const seq = seqOf(game, [
      start({ present: ['ada'] }),
      award(600, { mode: 'split' }),
      award(10, { present: ['ada'] }),
    ]);
    game.record([start({ present: ['cy'] }), award(5), award(1, { session: 1 })]);
    const amendment = seqOf(game, { type: 'amend', seq, with: { present: ['ada', 'bo'] } });
    expect(ofAll(game)).toEqual([311, 301, 5]);
    expect(game.record({ type: 'amend', seq, with: { title: 'The mill' } })).toHaveLength(1);
    game.record({ type: 'undo', seq: game.ledger.head });
    game.record(takingBack(amendment));
    expect(ofAll(game)).toEqual([611, 0, 5]);
  });

  test('holds up such an amendment if its split would leave something over', () => {
    const game = table();
    const seq = seqOf(game, [start({ present: ['ada'] }), award(5, { mode: 'split' })]);
    const amendment = { type: 'amend', seq, with: { present: ['ada', 'bo'] } };
    expect(game.refusal(amendment).message).toContain(`First amend the award at entry ${seq + 1}`);
    game.record([{ type: 'amend', seq: seq + 1, with: { remainderTo: 'ada' } }, amendment]);
    expect(ofAll(game)).toEqual([3, 2, 0]);
  });
});

describe('what belongs to a game session', () => {
  /** The award of session 1 is amended during session 2, and so is that session's own. Bo's grant comes late. */
  function played() {
    const game = table();
    const first = on('2026-02-01', game, [start(), award(100, { present: ['ada', 'bo'] })]) + 1;
    const second = on('2026-02-08', game, [start(), award(10, { present: ['ada', 'bo'] })]) + 1;
    on('2026-02-15', game, [
      { type: 'amend', seq: first, with: { xp: 200 } },
      { type: 'amend', seq: second, with: { xp: 20 } },
      grant(bo, 3, { session: 1 }),
    ]);
    return game;
  }

  test('counts there in every report, and each total is the sum of its rows', () => {
    const game = played();
    const { sessions, earners } = ask(game, 'fairness');
    expect(sessions.map(({ earned }) => earned)).toEqual([
      { ada: 200, bo: 203 },
      { ada: 20, bo: 20 },
    ]);
    expect(earners.map(({ earned }) => earned)).toEqual([220, 223, 0]);
    for (const [session, total] of [
      [1, 203],
      [2, 20],
    ]) {
      const { rows, outcomes } = ask(game, 'recap', { session });
      const own = rows.filter(({ character, struckBy }) => character === 'bo' && !struckBy);
      expect(own.reduce((sum, { moved }) => sum + moved.xp, 0)).toBe(total);
      const { changes } = outcomes.find(({ character }) => character === 'bo');
      const { before, after } = changes.find(({ path }) => path === 'pools.xp.balance');
      expect(after - before).toBe(total);
      expect(ask(game, 'history', { session, character: 'bo', live: true }).rows).toHaveLength(own.length);
    }
  });

  test.each([
    [{ session: 0 }, 0],
    [{ session: 1 }, 203],
    [{ date: '2026-02-07' }, 203],
    [{ date: '2026-02-08' }, 223],
  ])('is all that %j shows', (point, amount) => {
    expect(xp(played(), 'bo', point)).toBe(amount);
  });

  test('is for a GM to say, of a session that exists', () => {
    const game = played();
    expect(game.refusal(grant(ada, 1, { session: 3 })).code).toBe('unknown-session');
    expect(game.as(PLAYER).refusal(ada('note', { note: 'Late', session: 1 })).kind).toBe('forbidden');
  });
});
