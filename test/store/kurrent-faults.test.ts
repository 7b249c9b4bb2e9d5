import { StreamMoved } from '../../src/store/event-store.js';
import { KurrentStore } from '../../src/store/kurrent/kurrent-store.js';
import { eventually } from '../support/eventually.js';
import { closedAfterTest } from '../support/scratch.js';
import { seqs } from '../support/seqs.js';
import { collect, impatientStore, notes, startDouble, tirelessStore, unavailable } from './support.js';

const STREAM = 'campaign-vale';

const stored = (double, stream = STREAM) => double.log.records(stream).map(({ data }) => JSON.parse(data));

const usualStore = (address) => closedAfterTest(new KurrentStore(address));

async function connected(options?, open = tirelessStore) {
  const double = await startDouble(options);
  const store = open(double.address);
  await store.append(STREAM, 0, notes(1, 1));
  await store.ping();
  return { double, store };
}

test('entries are JSON events with their own type', async () => {
  const { double } = await connected();

  expect(double.log.records(STREAM)).toMatchObject([{ type: 'noted', contentType: 'application/json' }]);
  expect(stored(double)).toEqual([{ seq: 1, type: 'noted', text: 'A quiet day' }]);
});

test("a write may take longer to send than the server's write timeout", async () => {
  const { double, store } = await connected({ writeTimeoutMs: 1 }, usualStore);
  const large = notes(2, 1_000, 'long '.repeat(1_500));

  await store.append(STREAM, 1, large);

  expect(stored(double).slice(1)).toEqual(large);
});

test("a write does not depend on the server's clock", async () => {
  const { double, store } = await connected({}, usualStore);
  double.clockAheadMs = 3_600_000;

  await store.append(STREAM, 1, notes(2, 2));

  expect(stored(double)).toEqual(notes(1, 2));
});

test('a seed that never answers is passed over', async () => {
  const double = await startDouble({ nodes: 3 });
  double.nodes[2].isSilent = true;
  // With no time for a second try. The client shuffles the seeds, so stores connect until one has met the silent one.
  while (double.nodes[2].sockets.size === 0) {
    const store = closedAfterTest(new KurrentStore(double.address, { silenceMs: 4_500, outageMs: 0 }));

    expect(await store.read(STREAM, 0, 1)).toEqual([]);
  }
});

describe('a lost reply', () => {
  test.each(['error', 'timeout', 'silence'])('that ends in %s is resolved by resending', async (how) => {
    const { double, store } = await connected();
    double.loseReply(how);

    await store.append(STREAM, 1, notes(2, 3));

    expect(double.repliesToLose).toEqual([]);
    expect(stored(double)).toEqual(notes(1, 3));
  });

  test('is a success even if a rival appends before the resend', async () => {
    const { double, store } = await connected();
    const rival = { id: 'rival', data: Buffer.from(JSON.stringify(notes(3, 3)[0])) };
    double.loseReply();
    double.log.once(STREAM, () => double.log.append(STREAM, 1, [rival]));

    await store.append(STREAM, 1, notes(2, 2));

    expect(stored(double)).toEqual(notes(1, 3));
  });

  test('to a conflict is still a conflict', async () => {
    const { double, store } = await connected();
    double.loseReply();

    await expect(store.append(STREAM, 0, notes(1, 1))).rejects.toThrow(StreamMoved);
  });
});

test('a read that is cut short is not taken for the end of the stream', async () => {
  const { double, store } = await connected();
  await store.append(STREAM, 1, notes(2, 3));
  double.cutRead();

  expect(await store.read(STREAM, 0, 10)).toEqual(notes(1, 3));
  expect(double.readsToCut).toBe(0);
});

describe('a stalled server', () => {
  test('leaves the outcome unknown, and the write lands once when it wakes', async () => {
    const { double, store } = await connected({}, impatientStore);
    double.stall();

    await Promise.all([
      expect(store.append(STREAM, 1, notes(2, 2))).rejects.toMatchObject(unavailable('outcome-unknown', 'may have')),
      expect(store.read(STREAM, 0, 10)).rejects.toMatchObject(unavailable('store-unreachable', 'No answer')),
    ]);
    double.resume();

    await eventually(async () => expect(await store.read(STREAM, 0, 10)).toEqual(notes(1, 2)));
  });

  test('is not suspected because this process was busy', async () => {
    const { double, store } = await connected();
    const appends = jest.spyOn(double.log, 'append');

    const append = store.append(STREAM, 1, notes(2, 2));
    setImmediate(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1_200));
    await append;
    await store.ping();

    expect(appends).toHaveBeenCalledTimes(1);
  });
});

describe('a leader change', () => {
  test.each([
    ['every node', (double) => double.address],
    ['only the old leader', (double) => `kurrentdb://127.0.0.1:${double.nodes[0].port}?tls=false`],
    ['a name to discover', (double) => `esdb+discover://127.0.0.1:${double.nodes[2].port}?tls=false`],
  ])('is followed when the address gives %s', async (_, addressOf) => {
    const double = await startDouble({ nodes: 3 });
    const store = tirelessStore(addressOf(double));
    const seen = collect(store.follow(STREAM, 0));
    await store.append(STREAM, 0, notes(1, 2));
    await store.ping();

    double.changeLeader();
    expect(await store.read(STREAM, 0, 10)).toEqual(notes(1, 2));
    double.changeLeader();
    await store.append(STREAM, 2, notes(3, 3));

    expect(await store.read(STREAM, 0, 10)).toEqual(notes(1, 3));
    await eventually(() => expect(seen.events).toEqual(notes(1, 3)));
  });

  test('leaves no connection open to the old leader', async () => {
    const { double, store } = await connected({ nodes: 3 });
    const oldLeader = double.leader;
    expect(oldLeader.sockets.size).toBeGreaterThan(0);

    double.changeLeader();
    await store.ping();

    await eventually(() => expect(oldLeader.sockets.size).toBe(0));
  });

  test('is followed when the old leader has died', async () => {
    const { double, store } = await connected({ nodes: 3 });

    double.leader.stop();
    double.changeLeader();
    await store.append(STREAM, 1, notes(2, 2));

    expect(await store.read(STREAM, 0, 10)).toEqual(notes(1, 2));
  });
});

describe('a subscription', () => {
  test.each(['error', 'end'])('dropped with an %s resumes after the last event handled', async (how) => {
    const { double, store } = await connected();
    const seen = collect(store.follow(STREAM, 0));
    await eventually(() => expect(seen.events).toHaveLength(1));

    double.dropSubscriptions(how);
    await store.append(STREAM, 1, notes(2, 3));

    await eventually(() => expect(seen.events).toEqual(notes(1, 3)));
    expect(double.subscriptions.size).toBe(1);
  });

  test('is released on the server when its follower leaves', async () => {
    const { double, store } = await connected();
    const subscription = store.follow(STREAM, 0).subscribe();
    await eventually(() => expect(double.subscriptions.size).toBe(1));

    subscription.unsubscribe();

    await eventually(() => expect(double.subscriptions.size).toBe(0));
  });
});

describe('an outage', () => {
  test.each([1, 3])('of %i nodes that began before the store was opened ends by itself', async (nodes) => {
    const double = await startDouble({ nodes });
    double.stop();
    const store = impatientStore(double.address);
    const seen = collect(store.follow(STREAM, 0));
    const unreachable = unavailable('store-unreachable', double.hosts);

    await expect(store.ping()).rejects.toMatchObject(unreachable);
    await expect(store.append(STREAM, 0, notes(1, 1))).rejects.toMatchObject(unreachable);
    await double.start();

    await eventually(() => store.ping());
    await store.append(STREAM, 0, notes(1, 1));
    await eventually(() => expect(seen.events).toEqual(notes(1, 1)));
  });

  test('as short as a restart fails no call, with a hundred appends and followers under way', async () => {
    const { double, store } = await connected();
    const streams = seqs(1, 100).map((number) => `campaign-${number}`);
    const followers = streams.map((stream) => collect(store.follow(stream, 0)));
    await eventually(() => expect(double.subscriptions.size).toBe(64));
    double.log.once('campaign-20', () => setImmediate(() => double.restart()));

    await Promise.all(streams.map((stream) => store.append(stream, 0, notes(1, 2, stream.repeat(1_000)))));

    for (const stream of streams) expect(stored(double, stream)).toEqual(notes(1, 2, stream.repeat(1_000)));
    await eventually(() => expect(followers.map(({ events }) => events.length)).toEqual(Array(100).fill(2)));
  });
});

describe('a refusal names its cause:', () => {
  test('a server that is too old', async () => {
    const double = await startDouble({ version: '24.10.1' });

    await expect(impatientStore(double.address).ping()).rejects.toMatchObject(unavailable('store-too-old', '24.10.1'));
  });

  test("an append past the server's limit", async () => {
    const { double, store } = await connected({ maxAppendBytes: 1_000 });

    await expect(store.append(STREAM, 1, notes(2, 100))).rejects.toMatchObject({
      kind: 'too-large',
      message: 'KurrentDB takes at most 1000 bytes in one write.',
    });
    expect(stored(double)).toEqual(notes(1, 1));
  });

  test('one changed letter', async () => {
    const { double, store } = await connected();
    await store.append(STREAM, 1, notes(2, 3));
    double.log.records(STREAM)[1].data = Buffer.from(JSON.stringify(notes(2, 2, 'A quiet bay')[0]));

    await expect(store.read(STREAM, 0, 10)).rejects.toMatchObject({ code: 'damaged-entry', details: { seq: 2 } });
  });

  test('a damaged entry', async () => {
    const { double, store } = await connected();
    await store.append(STREAM, 1, notes(2, 3));
    double.log.records(STREAM)[1].data = Buffer.from('{"seq":2,');
    const damaged = { ...unavailable('damaged-entry', 'Entry 2'), details: { seq: 2 } };

    const seen = collect(store.follow(STREAM, 0));

    await expect(store.read(STREAM, 0, 10)).rejects.toMatchObject(damaged);
    await eventually(() => expect(seen).toMatchObject({ events: notes(1, 1), error: damaged }));
  });
});
