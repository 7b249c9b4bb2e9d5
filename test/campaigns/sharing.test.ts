// One request, or one key, must not take the campaign or the server from the others.
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { Campaigns, recording } from '../../src/campaigns/campaigns.js';
import { realWorld } from '../../src/campaigns/world.js';
import { LIMITS } from '../../src/common/limits.js';
import { BranchingList } from '../../src/common/branching-list.js';
import { paced } from '../../src/pacing/pacing.js';
import { reportNamed } from '../../src/reports/registry.js';
import { dataOf } from '../../src/reports/render.js';
import { systems } from '../../src/systems/index.js';
import { GM, PLAYER, wait } from '../support/game.js';
import { ada, byGm, club, grant, xpIn } from './club.js';

afterEach(() => jest.restoreAllMocks());

const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));
const newcomer = (index) => ({ type: 'create-character', character: `c${index}`, name: `Guest ${index}` });

test("a command's notes are stored once, and shown with each of its entries", async () => {
  const campaigns = await club();
  await campaigns.execute('mill', listOf(3, newcomer), byGm);
  const notes = { note: 'For the flood', gmNote: 'They caused it' };
  const { entries } = await campaigns.execute('mill', { type: 'award', xp: 5, ...notes }, byGm);
  const stored = await campaigns.store.read(await campaigns.directory.streamOf('mill'), entries[0].seq - 1, 10);

  expect(stored.map(({ note, gmNote }) => note ?? gmNote)).toEqual([notes.note, undefined, undefined, undefined]);
  const reopened = await new Campaigns(campaigns.store, systems).read('mill');
  const { rows } = await paced(dataOf(reportNamed('history'), reopened, { character: 'c2' }, 'gm'));
  expect(rows.at(-1).recorded).toMatchObject(notes);
});

test('other work gets a turn after each command of a long batch', async () => {
  const campaigns = await club();
  let [clock, turns, done] = [0, 0, false];
  jest.spyOn(performance, 'now').mockImplementation(() => (clock += 20));
  void (async () => {
    for (; !done; turns++) await setImmediate();
  })();
  await campaigns.preview(
    'mill',
    listOf(100, () => grant(1)),
    GM,
  );
  done = true;
  expect(turns).toBeGreaterThan(100);
});

describe('ten times the input takes about ten times the steps', () => {
  const cases = {
    async 'a batch of voids'(campaigns, size) {
      await campaigns.execute(
        'mill',
        listOf(size, () => grant(1)),
        byGm,
      );
      return () =>
        campaigns.execute(
          'mill',
          listOf(size, (index) => ({ type: 'void', entries: [index + 4] })),
          byGm,
        );
    },
    async 'an undo of passages of time'(campaigns, size) {
      const { seq } = await campaigns.execute(
        'mill',
        listOf(size, () => wait(1)),
        byGm,
      );
      await campaigns.execute(
        'mill',
        listOf(size, () => grant(1)),
        byGm,
      );
      return () => campaigns.execute('mill', { type: 'undo', seq }, byGm);
    },
    'a batch of new characters': (campaigns, size) => () => campaigns.execute('mill', listOf(size, newcomer), byGm),
    async 'what next, for everyone'(campaigns, size) {
      const patch = { traits: { wits: { name: 'Wits', cost: { perRank: 1 } } } };
      await campaigns.execute(
        'mill',
        [{ type: 'change-rules', mode: 'from-now', patch }, ...listOf(size, newcomer)],
        byGm,
      );
      return async () => paced(dataOf(reportNamed('next'), await campaigns.read('mill'), {}, 'gm'));
    },
  };

  test.each(Object.entries(cases))('%s', async (_, prepare) => {
    const steps = [];
    for (const size of [20, 200]) {
      const run = await prepare(await club(), size);
      const spies = ['at', 'branch'].map((method) => jest.spyOn(BranchingList.prototype, method));
      await run();
      steps.push(spies[0].mock.calls.length + spies[1].mock.calls.length);
      jest.restoreAllMocks();
    }
    expect(steps[1] / steps[0]).toBeGreaterThan(5);
    expect(steps[1] / steps[0]).toBeLessThan(15);
  });
});

test("a player's key has a daily allowance, which a restart does not renew and the next day does", async () => {
  jest.replaceProperty(LIMITS, 'playerEntriesPerDay', 5);
  const { store } = await club();
  const at = (time) => new Campaigns(store, systems, { ...realWorld, now: () => `2030-01-${time}:00.000Z` });
  const notes = (count) => listOf(count, () => ada('note', { note: 'Again' }));
  const [pat, sam] = ['pat', 'sam'].map((id) => ({ actor: { ...PLAYER, id } }));

  await at('01T09:00').execute('mill', notes(4), pat);
  await expect(at('01T23:00').execute('mill', notes(2), pat)).rejects.toMatchObject({
    kind: 'throttled',
    details: { retryAfter: 3_600 },
  });
  await at('01T23:00').execute('mill', notes(1), pat);
  await expect(at('01T23:00').execute('mill', ada('note', { note: 'a'.repeat(5_000) }), sam)).rejects.toThrow(
    'at most',
  );
  await at('01T23:00').execute('mill', notes(5), sam);
  await at('01T23:00').execute('mill', notes(6), { actor: { ...GM, id: 'invited' } });
  expect((await at('02T00:00').execute('mill', notes(5), pat)).seq).toBe(3 + 4 + 1 + 5 + 6 + 5);
});

describe('beside a busy server', () => {
  const slowly = (campaigns, request, onAttempt = () => {}) =>
    campaigns.write('mill', byGm, async (recorder) => {
      onAttempt();
      await sleep(250);
      await recording(request)(recorder);
    });

  /** Gives a function that stops it and says how many writes it made. */
  function keepBusy(server) {
    let [count, done] = [0, false];
    const busy = (async () => {
      for (; !done; count++) await Promise.all([server.execute('mill', grant(1), byGm), sleep(5)]);
    })();
    return () => ((done = true), busy.then(() => count));
  }

  test('a slow writer in another process gets in, and no write is lost', async () => {
    const server = await club();
    const stop = keepBusy(server);
    let attempts = 0;
    await slowly(new Campaigns(server.store, systems), grant(1_000), () => attempts++);
    const count = await stop();

    expect(attempts).toBeLessThanOrEqual(3);
    expect(await xpIn(server)).toBe(1_100 + count);
  });

  test('the reservation of a writer who was killed runs out', async () => {
    const server = await club();
    const stream = `reservations-${await server.directory.streamOf('mill')}`;
    const recordedAt = Date.now();
    await server.store.append(stream, 0, [{ seq: 1, type: 'reserve.v1', recordedAt, forMs: 300 }]);
    const { entries } = await new Campaigns(server.store, systems).execute('mill', grant(1), byGm);

    expect(Date.parse(entries[0].recordedAt)).toBeGreaterThanOrEqual(recordedAt + 290);
  });
});
