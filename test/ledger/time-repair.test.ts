import { ask } from '../reports/support.js';
import { wait } from '../support/game.js';
import { ada, bo, grant, raise, seqOf, table, xp } from './table.js';

const lasting = (seq, days) => ({ type: 'amend', seq, with: { days } });
const daysOf = (game, id = 'ada') => game.ledger.liveEvents(id).map(({ day }) => day);
const today = (game) => game.ledger.campaign.today;

/** Days 10 to 310 pass. Bo has an entry on day 200 from before that, and Ada has four from after. */
function mistyped() {
  const game = table();
  game.record([wait(10), grant(bo, 1, { day: 200 })]);
  const seq = seqOf(game, wait(300));
  game.record([grant(ada, 1, { day: 20 }), grant(ada, 1, { day: 100 }), grant(ada, 1), wait(5), grant(ada, 1)]);
  return { game, seq };
}

test.each([
  ['shortened', (seq) => lasting(seq, 30), [0, 20, 40, 40, 45]],
  ['lengthened', (seq) => lasting(seq, 400), [0, 20, 100, 410, 415]],
  ['voided', (seq) => ({ type: 'void', entries: [seq] }), [0, 10, 10, 10, 15]],
  ['undone', (seq) => ({ type: 'undo', seq }), [0, 10, 10, 10, 15]],
])('what was recorded after a passage of time moves when that is %s, and moves back', (_, correction, days) => {
  const { game, seq } = mistyped();
  const repair = seqOf(game, correction(seq));
  expect([daysOf(game), today(game)]).toEqual([days, days.at(-1)]);
  expect(daysOf(game, 'bo')).toEqual([0, 200]);
  expect(game.replayed().sheets()).toEqual(game.sheets());
  game.record({ type: 'undo', seq: repair });
  expect([daysOf(game), today(game)]).toEqual([[0, 20, 100, 310, 315], 315]);
});

test('the next award stays in the repaired time, and follows if the repair is undone', () => {
  const { game, seq } = mistyped();
  const repair = seqOf(game, lasting(seq, 30));
  game.record({ type: 'award', xp: 10, present: ['ada'] });
  expect([today(game), xp(game, 'ada', { day: 45 })]).toEqual([45, 14]);
  game.record({ type: 'undo', seq: repair });
  expect(daysOf(game).at(-1)).toBe(315);
});

test('the history has the correction itself on the repaired day', () => {
  const { game, seq } = mistyped();
  game.record(lasting(seq, 30));
  expect(ask(game, 'history', { type: 'amend' }).rows).toMatchObject([{ day: 45 }]);
});

test('the preview says how many entries move, and by how much', () => {
  const { game, seq } = mistyped();
  expect(game.preview(lasting(seq, 30))).toMatchObject({
    moves: [
      { entries: 3, days: -270 },
      { entries: 1, days: -60 },
    ],
    remarks: ['4 entries recorded since move up to 270 days earlier.'],
  });
});

test('two training days that now fall on one day are a finding', () => {
  const game = table({ traits: { sword: { name: 'Sword', cost: { flat: 0 }, trainingDays: 30 } } });
  game.record([raise(ada), ada('train', { trait: 'sword', days: 5 })]);
  const seq = seqOf(game, wait(20));
  game.record([ada('train', { trait: 'sword', days: 2 }), lasting(seq, 4)]);
  expect(game.findings()).toMatchObject([{ seq: seq + 1, code: 'day-taken' }]);
});

test('a request that is undone and recorded again passes its days once', () => {
  const game = table();
  const session = (amount) => [{ type: 'start-session' }, { type: 'award', xp: amount }, wait(7)];
  const seq = seqOf(game, session(100));
  game.record(grant(ada, 1));
  game.record({ type: 'undo', seq });
  game.record(session(10));
  expect([today(game), game.sheet('ada').day, xp(game), game.ledger.sessions.highest]).toEqual([7, 7, 11, 1]);
});
