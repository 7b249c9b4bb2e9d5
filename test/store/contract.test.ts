import { firstValueFrom, take, toArray } from 'rxjs';
import { StreamMoved } from '../../src/store/event-store.js';
import { openStore } from '../../src/store/open-store.js';
import { eventually } from '../support/eventually.js';
import { closedAfterTest, scratchFile } from '../support/scratch.js';
import { seqs } from '../support/seqs.js';
import { collect, kurrentAddress, notes, unavailable, uniqueName } from './support.js';

describe.each([
  ['SQLite', scratchFile],
  ['KurrentDB', kurrentAddress],
])('%s', (_, newAddress) => {
  let store, other, stream;

  beforeEach(async () => {
    const address = await newAddress();
    store = closedAfterTest(await openStore(address));
    other = closedAfterTest(await openStore(address));
    stream = uniqueName('campaign');
  });

  describe('read', () => {
    test('finds nothing in a missing stream', async () => {
      expect(await store.read(stream, 0, 10)).toEqual([]);
    });

    test('gives up to `limit` events after `after`', async () => {
      await store.append(stream, 0, notes(1, 5));

      expect(await store.read(stream, 0, 2)).toEqual(notes(1, 2));
      expect(await store.read(stream, 1, 3)).toEqual(notes(2, 4));
      expect(await store.read(stream, 3, 10)).toEqual(notes(4, 5));
      expect(await store.read(stream, 5, 10)).toEqual([]);
      expect(await store.read(stream, 9, 10)).toEqual([]);
    });

    test('keeps streams apart', async () => {
      await store.append(stream, 0, notes(1, 1, 'Here'));
      await store.append(`${stream}-2`, 0, notes(1, 2, 'There'));

      expect(await store.read(stream, 0, 10)).toEqual(notes(1, 1, 'Here'));
    });

    test('sees at once what another connection appended', async () => {
      for (const note of notes(1, 5)) {
        await other.append(stream, note.seq - 1, [note]);
        expect(await store.read(stream, note.seq - 1, 10)).toEqual([note]);
      }
    });

    test('gives back any JSON exactly', async () => {
      const text = `Ælfwynn 龍 🎲 \u0000 \ud800 "'); DROP TABLE events;-- ],[ \\ \n`;
      const data = JSON.parse('{"__proto__": {"xp": 1}, "list": [null, true, 0.1, 1e21, -9007199254740991]}');
      const events = [{ seq: 1, type: 'noted', text, data, long: 'x'.repeat(2_000_000) }];

      await store.append(stream, 0, events);

      expect(JSON.stringify(await store.read(stream, 0, 1))).toBe(JSON.stringify(events));
    });
  });

  describe('append', () => {
    test.each([0, 1, 3])('writes nothing at head %i of a stream that ends at 2', async (head) => {
      await store.append(stream, 0, notes(1, 2));

      await expect(other.append(stream, head, notes(head + 1, head + 3, 'Late'))).rejects.toThrow(StreamMoved);

      expect(await store.read(stream, 0, 10)).toEqual(notes(1, 2));
    });

    test('does not start a stream in its middle', async () => {
      await expect(store.append(stream, 1, notes(2, 2))).rejects.toThrow(StreamMoved);
    });

    test('takes an equal append for a rival, not for a repeat', async () => {
      await store.append(stream, 0, notes(1, 1));

      await expect(store.append(stream, 0, notes(1, 1))).rejects.toThrow(StreamMoved);
    });

    test('lets exactly one of forty racers win', async () => {
      const rivals = Array.from({ length: 40 }, (_, racer) => notes(1, 2, `Racer ${racer}`));

      const results = await Promise.allSettled(
        rivals.map((events, racer) => (racer % 2 ? store : other).append(stream, 0, events)),
      );

      const winner = results.findIndex(({ status }) => status === 'fulfilled');
      expect(results.filter((result) => result.reason instanceof StreamMoved)).toHaveLength(39);
      expect(await store.read(stream, 0, 10)).toEqual(rivals[winner]);
    });

    test.each([
      ['is misnumbered', { seq: 7, type: 'noted' }, 'numbered 7'],
      ['is not JSON', { seq: 3, type: 'noted', xp: 1n }, 'BigInt'],
    ])('writes nothing if the last event %s', async (_, last, message) => {
      await expect(store.append(stream, 0, [...notes(1, 2), last])).rejects.toThrow(message);

      expect(await store.read(stream, 0, 10)).toEqual([]);
    });

    test('takes 100,000 events at once', async () => {
      await store.append(stream, 0, notes(1, 100_000));

      expect(await other.read(stream, 0, 2)).toEqual(notes(1, 2));
      expect(await other.read(stream, 99_998, 10)).toEqual(notes(99_999, 100_000));
    });
  });

  describe('follow', () => {
    test.each([0, 1, 3])('gives what came after %i, then what any connection appends', async (after) => {
      await store.append(stream, 0, notes(1, 3));
      const seen = collect(store.follow(stream, after));

      await store.append(stream, 3, notes(4, 4));
      await eventually(() => expect(seen.events).toEqual(notes(after + 1, 4)));
      await other.append(`${stream}-2`, 0, notes(1, 9, 'Elsewhere'));
      await other.append(stream, 4, notes(5, 6));

      await eventually(() => expect(seen.events).toEqual(notes(after + 1, 6)));
    });

    test('waits for a stream that does not exist yet', async () => {
      const first = firstValueFrom(store.follow(stream, 0));
      await store.ping();

      await other.append(stream, 0, notes(1, 1));

      expect([await first]).toEqual(notes(1, 1));
    });

    test('misses and repeats nothing when appends come during a long backlog', async () => {
      await store.append(stream, 0, notes(1, 1_100));
      const all = firstValueFrom(store.follow(stream, 0).pipe(take(1_120), toArray()));

      for (const note of notes(1_101, 1_120)) await (note.seq % 2 ? store : other).append(stream, note.seq - 1, [note]);

      expect(await all).toEqual(notes(1, 1_120));
    });

    test('serves more streams than a server takes calls on one connection', async () => {
      const streams = seqs(1, 150).map((number) => `${stream}-${number}`);
      const followers = streams.map((each) => collect(store.follow(each, 0)));
      await store.ping();

      await Promise.all(streams.map((each) => store.append(each, 0, notes(1, 1, each))));
      await Promise.all(streams.map((each) => other.append(each, 1, notes(2, 2, each))));

      const expected = streams.map((each) => notes(1, 2, each));
      await eventually(() => expect(followers.map(({ events }) => events)).toEqual(expected));
    });

    test('starts afresh for each subscriber', async () => {
      await store.append(stream, 0, notes(1, 2));
      const firstTwo = store.follow(stream, 0).pipe(take(2), toArray());

      expect(await firstValueFrom(firstTwo)).toEqual(notes(1, 2));
      expect(await firstValueFrom(firstTwo)).toEqual(notes(1, 2));
    });
  });

  test('closing completes followers and refuses further calls', async () => {
    const seen = collect(store.follow(stream, 0));
    await store.ping();

    await store.close();

    expect(seen).toEqual({ events: [], error: undefined, completed: true });
    await expect(store.ping()).rejects.toMatchObject(unavailable('store-closed'));
    await expect(store.append(stream, 0, notes(1, 1))).rejects.toMatchObject(unavailable('store-closed'));
  });
});
