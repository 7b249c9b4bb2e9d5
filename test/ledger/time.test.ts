import { dateOf, dayOf } from '../../src/common/calendar.js';
import { wait } from '../support/game.js';
import { ada, bo, cy, grant, seqOf, spend, table, xp } from './table.js';

const withBow = () => table({ traits: { bow: { name: 'Bow', cost: { flat: 0 }, trainingDays: 5 } } });
const drill = (who) => [who('raise', { trait: 'bow' }), who('train', { trait: 'bow', days: 5 })];
const clocks = (game) => game.sheets().map(({ day }) => day);

describe('game days', () => {
  test('two characters who are told to train both start today, and run ahead of the party', () => {
    const game = withBow();
    game.record([wait(10), ...drill(ada), ...drill(bo)]);
    expect(clocks(game)).toEqual([14, 14, 10]);
  });

  test('training moves on to a free day, unless it names its day', () => {
    const game = withBow();
    const day = (more?) => ada('train', { trait: 'bow', days: 1, ...more });
    game.record([ada('raise', { trait: 'bow' }), day()]);
    expect(game.refusal(day({ day: 0 })).code).toBe('day-taken');
    expect(game.record(day())[0].day).toBe(1);
  });

  test('interrupted training loses the days from today on', () => {
    const game = withBow();
    game.record([...drill(ada), wait(2), ada('interrupt-training')]);
    expect(game.sheet('ada')).toMatchObject({ day: 2, traits: { bow: { rank: 0, course: { done: 2 } } } });
    expect(game.refusal(ada('interrupt-training')).code).toBe('not-training');
  });

  test('an award brings today up to those present, in one entry each, and its undo takes that back', () => {
    const game = withBow();
    game.record(drill(ada));
    const entries = game.record({ type: 'award', xp: 10, present: ['ada', 'bo'] });
    expect(entries.map(({ character, day }) => [character, day])).toEqual([
      ['ada', 4],
      ['bo', 4],
    ]);
    expect(clocks(game)).toEqual([4, 4, 4]);
    game.record({ type: 'undo', seq: entries[0].seq });
    expect(clocks(game)).toEqual([4, 0, 0]);
  });

  test('a backdated command is checked on its day, and replays in order of day', () => {
    const game = table();
    game.record([grant(ada, 10), wait(9), grant(ada, 100, { day: 100 })]);
    expect(game.refusal(spend(ada, 11, { day: 99 })).code).toBe('insufficient-points');
    game.record(spend(ada, 4, { day: 20 }));
    expect([9, 20, 100].map((day) => xp(game, 'ada', { day }))).toEqual([10, 6, 106]);
  });

  test('nothing happens to a character before their creation', () => {
    const game = table();
    game.record([wait(5), { type: 'create-character', character: 'di', name: 'Di' }]);
    expect(game.refusal({ ...grant(ada, 1), character: 'di', day: 4 }).code).toBe('unknown-character');
    expect(() => game.sheet('di', { day: 4 })).toThrow('did not exist yet');
  });

  test('a long history gives the right sheet on every day, after a backdated entry too', () => {
    const game = table();
    game.record(Array.from({ length: 1_500 }, (_, day) => grant(cy, 1, { day })));
    game.record(grant(cy, 10_000, { day: 600 }));
    for (const day of [0, 510, 511, 512, 599, 600, 1_023, 1_024, 1_499]) {
      expect(xp(game, 'cy', { day })).toBe(day + 1 + (day >= 600 ? 10_000 : 0));
    }
  });

  test('time stops at the limit', () => {
    const game = table();
    game.record(wait(1_000_000));
    expect(game.refusal(wait(1)).message).toContain('the limit is day 1,000,000');
  });
});

describe('points in the record', () => {
  test('a game session and a real date name the ledger as it stood', () => {
    const game = table();
    game.record([{ type: 'start-session', date: '2025-03-01' }, grant(ada, 1)]);
    game.record([{ type: 'start-session', date: '2025-03-15' }, grant(ada, 10)]);
    game.world.now = '2026-02-01T10:00:00.000Z';
    game.record(grant(ada, 100));
    expect([0, 1, 2].map((session) => xp(game, 'ada', { session }))).toEqual([0, 1, 111]);
    expect(['2025-03-14', '2026-01-31', '2026-02-01'].map((date) => xp(game, 'ada', { date }))).toEqual([1, 11, 111]);
    expect(() => game.sheet('ada', { session: 3 })).toThrow('no game session 3');
  });

  test('imported rows are placed by their own dates, whatever was played before the import', () => {
    const game = table();
    game.record(grant(ada, 1_000));
    const recorder = game.recorder();
    recorder.import(grant(ada, 10), { file: 'a.csv', row: 2, date: '2024-05-01' });
    recorder.import(grant(ada, 1), { file: 'b.csv', row: 2, date: '2023-05-01' });
    game.commit(recorder);
    expect(['2023-05-01', '2024-05-01', '2026-01-01'].map((date) => xp(game, 'ada', { date }))).toEqual([1, 11, 1_011]);
  });

  test('a sheet by seq knows no later correction, and there is none past the head', () => {
    const game = table();
    const granted = seqOf(game, grant(ada, 50));
    game.record({ type: 'void', entries: [granted] });
    expect(xp(game, 'ada', { seq: granted })).toBe(50);
    expect(() => game.sheet('ada', { seq: granted + 2 })).toThrow('There is no entry');
  });
});

describe('calendars', () => {
  const months = [
    { name: 'Frost', days: 40 },
    { name: 'Long Thaw', days: 25 },
  ];

  test.each([
    [{ start: '2024-02-28' }, 2, '1 March 2024', '2024-03-01'],
    [{ start: '0012-12-31' }, 1, '1 January 13', '13-1-1'],
    [{ start: '1372-01-39', months }, 2, '1 Long Thaw 1372', '1372-02-01'],
    [{ start: '1372-02-25', months }, 1, '1 Frost 1373', '1373-01-01'],
  ])('%j names day %d %s', (calendar, day, worded, numeric) => {
    expect([dateOf(calendar, day), dayOf(calendar, worded), dayOf(calendar, numeric)]).toEqual([worded, day, day]);
  });

  test('a date that the calendar lacks is no day, and no start', () => {
    expect(
      ['2023-02-29', '2023-13-01', '0 May 2023', 'soon'].map((date) => dayOf({ start: '2023-01-01' }, date)),
    ).toEqual(Array(4).fill(undefined));
    expect(table().refusal({ type: 'set-calendar', calendar: { start: '1372-02-26', months } }).kind).toBe('malformed');
  });
});
