import { setImmediate } from 'node:timers/promises';
import { Ledger } from '../../src/ledger/ledger.js';
import { Replay } from '../../src/ledger/replay/replay.js';
import { paced } from '../../src/pacing/pacing.js';
import { reportNamed } from '../../src/reports/registry.js';
import { dataOf } from '../../src/reports/render.js';
import { custom } from '../../src/systems/custom/index.js';
import { Game } from '../support/game.js';
import { ada, ask, finished, print, table } from './support.js';

afterEach(() => jest.restoreAllMocks());

/** Repeats what a request records, unsealed, which is far quicker than recording it again. */
function repeated(game, request, times) {
  const { ledger } = game;
  const head = ledger.head;
  game.record(request);
  const entries = ledger.entries(head);
  const renumbered = ({ data }) => (data.number ? { number: ledger.sessions.highest + 1 } : data);
  while (--times > 0) {
    const day = ledger.campaign.today;
    for (const entry of entries)
      ledger.append({ ...entry, seq: ledger.head + 1, command: ledger.head + 1, day, data: renumbered(entry) });
  }
  ledger.branch();
  return game;
}

const evenings = (count) =>
  repeated(table(), [{ type: 'start-session' }, { type: 'award', xp: 10 }, { type: 'advance-time', days: 1 }], count);

describe('an ordinary page does no more work in a long campaign than in a short one', () => {
  const games = [evenings(256), evenings(256 + 2_048)];

  function workFor(game, name, query) {
    const spies = [jest.spyOn(Replay.prototype, 'play'), jest.spyOn(Ledger.prototype, 'entry')];
    const slices = jest.spyOn(Ledger.prototype, 'entries');
    ask(game, name, { ...query, ...(name === 'downtime' && { from: game.ledger.campaign.today - 10 }) });
    const counts = [
      ...spies.map(({ mock }) => mock.calls.length),
      ...slices.mock.results.map(({ value }) => value.length),
    ];
    jest.restoreAllMocks();
    return counts.reduce((a, b) => a + b);
  }

  it.each([
    ['history', { limit: 20 }],
    ['history', { limit: 20, order: 'newest' }],
    ['history', { limit: 20, order: 'newest', character: 'ada' }],
    ['history', { limit: 1, type: 'create-character', character: 'ada' }],
    ['recap', {}],
    ['downtime', {}],
    ['findings', {}],
  ])('%s %j, right after an undo', (name, query) => {
    const [short, long] = games.map((game) => {
      game.record({ type: 'advance-time', days: 1 });
      game.record({ type: 'undo', seq: game.ledger.head });
      return workFor(game, name, query);
    });
    expect(long).toBe(short);
  });
});

test('a report past the row limit is refused before any row is told, and a page of it is still served', () => {
  const game = repeated(table(), ada('grant-xp', { amount: 1 }), 200_000);
  const replays = jest.spyOn(Replay.prototype, 'play');
  for (const name of ['history', 'chronicle', 'workbook'])
    expect(() => ask(game, name)).toThrow('A report holds at most 200,000 rows. Ask for one character');
  expect(replays).not.toHaveBeenCalled();
  jest.restoreAllMocks();
  expect(ask(game, 'history', { limit: 3, order: 'newest' }).rows).toHaveLength(3);
  expect(ask(game, 'history', { character: 'bo' }).rows).toHaveLength(5);
});

test('a series with too many rows for a spreadsheet is refused as soon as that is sure', async () => {
  const game = repeated(table(), ada('grant-xp', { amount: 1 }), 110_000);
  let pauses = 0;
  expect(() => {
    for (const task = dataOf(reportNamed('series'), game.ledger, { by: 'entry' }, 'gm', 'csv'); !task.next().done;)
      pauses++;
  }).toThrow('A report holds at most 200,000 rows. Ask for one character or skill, or for fewer points.');
  expect(pauses).toBeLessThan(101_000);
});

test('a report stays at its entry while the campaign moves on under it', () => {
  const game = evenings(20);
  const { head } = game.ledger;
  const task = dataOf(reportNamed('chronicle'), game.ledger, {}, 'gm');
  for (let step = 0; step < 30; step++) expect(task.next().done).toBe(false);
  game.record(ada('grant-xp', { amount: 7, day: 19 }));
  game.record({ type: 'undo', seq: head });
  expect(JSON.parse(JSON.stringify(finished(task)))).toEqual(ask(game, 'chronicle', { seq: head }));
});

test('other work gets turns while a report is made and while it is written', async () => {
  const game = evenings(20);
  let [clock, turns, done] = [0, 0, false];
  jest.spyOn(performance, 'now').mockImplementation(() => (clock += 20));
  void (async () => {
    for (; !done; turns++) await setImmediate();
  })();
  const { rows } = await paced(dataOf(reportNamed('history'), game.ledger, {}, 'gm'));
  const making = turns;
  await print(game, 'history', {}, 'html');
  done = true;
  expect(making).toBeGreaterThan(rows.length);
  expect(turns - 2 * making).toBeGreaterThan(rows.length);
});

test('a report that is no longer wanted stops at its next pause', async () => {
  const task = dataOf(reportNamed('history'), evenings(20).ledger, {}, 'gm');
  let clock = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => (clock += 20));
  const hangUp = () => {
    throw new Error('Gone');
  };
  await expect(paced(task, hangUp)).rejects.toThrow('Gone');
  expect(task.next().done).toBe(false);
});

test('what next reads each trait of a long chain of prerequisites a few times, and finds the levels that move', () => {
  const needing = (index) => ({ name: `T${index}`, cost: { flat: 1 }, requires: index ? [`t${index - 1}`] : [] });
  const traits = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`t${index}`, needing(index)]));
  const game = new Game(custom, { traits });
  game.record(ada('create-character', { name: 'Ada' }));
  const sheets = jest.spyOn(custom, 'sheet');

  const { prospects } = ask(game, 'next');
  expect(prospects.map(({ levels }) => levels)).toMatchObject(
    Object.keys(traits).map((id) => [{ path: `traits.${id}.rank`, before: 0, after: 1 }]),
  );
  expect(sheets.mock.results.flatMap(({ value }) => Object.keys(value.traits)).length).toBeLessThan(5 * 300);
});
