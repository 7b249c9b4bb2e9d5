import { ask } from '../reports/support.js';
import { ada, grant, table, xp } from './table.js';

/** The campaign is made on 2026-01-01. Each further request is made when the clock shows a date. */
function played(...requests) {
  const game = table();
  for (const [date, request] of requests) {
    game.world.now = `${date}T20:00:00.000Z`;
    game.record(typeof request === 'number' ? grant(ada, request) : request);
  }
  return game;
}

const inJanuary = (game, ...days) => days.map((day) => xp(game, 'ada', { date: `2026-01-${day}` }));
const TWO_EVENINGS = [
  ['2026-01-08', 1],
  ['2026-01-15', 10],
];

describe.each(['1970-01-01', '2026-01-03', '2026-01-10', '2026-06-01', '2036-01-20'])(
  'a clock that shows %s',
  (wrong) => {
    test('changes no date that is past', () => {
      expect(inJanuary(played(...TWO_EVENINGS, [wrong, 100]), '01', '07', '08', '14', '15')).toEqual([0, 0, 1, 1, 11]);
    });

    test('gives its entry the date of the next, and hides nothing after it', () => {
      const game = played(...TWO_EVENINGS, [wrong, 100], ['2026-01-22', 1_000]);
      expect(inJanuary(game, '07', '14', '15', '21', '22')).toEqual([0, 1, 11, 11, 1_111]);
      const { date, recorded } = ask(game, 'history', { type: 'grant' }).rows[2];
      expect([date, recorded.recordedAt]).toEqual(['2026-01-22', `${wrong}T20:00:00.000Z`]);
    });

    test('leaves its entry in the game session of that evening', () => {
      const start = { type: 'start-session', date: '2026-01-14' };
      const game = played(['2026-01-08', 1], ['2026-01-15', start], [wrong, 10], ['2026-01-15', 100]);
      expect(inJanuary(game, '13', '14')).toEqual([1, 111]);
    });

    test('does not date a game session, whose award still goes to those at the table', () => {
      const evening = [
        [wrong, { type: 'start-session', present: ['ada'] }],
        ...Array(20).fill([wrong, { type: 'award', xp: 5 }]),
      ];
      const twice = (date) => Array(2).fill([date, 1]);
      const game = played(...twice('2026-01-15'), ...evening, ...twice('2026-01-22'));
      expect(game.ledger.sessions.find(1).date).toBe('2026-01-22');
      expect([...inJanuary(game, '14', '21', '22'), xp(game, 'bo')]).toEqual([0, 2, 104, 0]);
    });
  },
);

test('a clock that runs a week ahead is found out by the next two requests', () => {
  const game = played(['2026-01-08', 1], ['2026-01-22', 10], ['2026-01-15', 100], ['2026-01-15', 1_000]);
  expect(inJanuary(game, '14', '15')).toEqual([1, 1_111]);
});

test('a last entry under a clock that is behind counts from the day after the one before it', () => {
  expect(inJanuary(played(...TWO_EVENINGS, ['2001-01-01', 100]), '15', '16')).toEqual([11, 111]);
});

test('a long pause in play is believed', () => {
  const game = played(['2026-01-08', 1], ['2029-01-08', 10], ['2001-01-01', 100]);
  expect(['2029-01-07', '2029-01-08', '2029-01-09'].map((date) => xp(game, 'ada', { date }))).toEqual([1, 11, 111]);
});

test('the ledger at an entry is dated by what was known then', () => {
  const game = played(['2036-01-01', 1], ['2026-01-15', 10]);
  expect([5, 6].map((seq) => xp(game, 'ada', { seq, date: '2026-01-15' }))).toEqual([0, 11]);
});
