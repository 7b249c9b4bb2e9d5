import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/eventually.js';
import { seqs } from '../support/seqs.js';
import { grant, startNode, twoNodes } from './nodes.js';
import { startDouble } from './support.js';

const campaignStreamOf = (node, id) => node.campaigns.directory.streamOf(id);

const subscribed = (double) => [...double.subscriptions].map(({ stream }) => stream);

test.each([
  ['a lost reply', (double) => double.loseReply()],
  ['a stall', (double) => (double.stall(), sleep(3_500).then(() => double.resume()))],
  ['a leader change', (double) => double.changeLeader()],
  ['a dropped subscription', (double) => double.dropSubscriptions()],
  ['a restart', (double) => double.restart()],
])('%s amid the writes of two nodes loses nothing and records nothing twice', async (_, fault) => {
  const double = await startDouble({ nodes: 3 });
  const { north, south, id } = await twoNodes(double.address);
  const feeds = [await north.feed(id), await south.feed(id)];
  const stream = await campaignStreamOf(north, id);
  await eventually(() => expect(subscribed(double).filter((name) => name === stream)).toHaveLength(2));
  // It strikes between an append and its reply. The commands carry no idempotency key.
  double.log.once(stream, () => fault(double));

  const answers = await Promise.all(
    seqs(1, 10).map((amount) => (amount % 2 ? north : south).command(id, grant(amount))),
  );

  expect(answers.map(({ status }) => status)).toEqual(Array(10).fill(201));
  expect([await north.xp(id), await south.xp(id)]).toEqual([155, 155]);
  expect((await south.call('GET', `/campaigns/${id}/verify`)).body).toMatchObject({ sound: true, seq: 13 });
  await eventually(() => expect(feeds.map((feed) => feed.seqs())).toEqual([seqs(4, 13), seqs(4, 13)]));
});

test('a write whose outcome an outage hid is 503, and its repeat on another node records nothing more', async () => {
  const double = await startDouble();
  const { north, south, id } = await twoNodes(double.address);
  const once = { 'idempotency-key': 'the-ogre' };
  double.log.once(await campaignStreamOf(north, id), () => double.stop());

  expect(await north.command(id, grant(10), once)).toMatchObject({ status: 503, body: { code: 'outcome-unknown' } });
  expect((await north.call('GET', '/health')).status).toBe(503);
  await double.start();

  expect(await south.command(id, grant(10), once)).toMatchObject({ status: 201, body: { seq: 4 } });
  await eventually(async () => expect(await north.xp(id)).toBe(110));
});

test('a node that starts before its store answers 503, then serves', async () => {
  const double = await startDouble();
  double.stop();
  const node = await startNode(double.address);

  expect(await node.call('GET', '/campaigns')).toMatchObject({ status: 503, body: { code: 'store-unreachable' } });
  await double.start();

  await eventually(async () => expect((await node.call('GET', '/health')).status).toBe(200));
  expect(await node.xp(await node.found())).toBe(100);
});

describe('memory', () => {
  test('holds no more campaigns than its cap, and one that left is served again', async () => {
    const node = await startNode((await startDouble()).address, { campaigns: 2 });

    const ids = [await node.found(), await node.found(), await node.found()];

    expect(node.campaigns.cached).toEqual([ids[2], ids[1]]);
    expect(await node.xp(ids[0])).toBe(100);
  });

  test('lets go of an idle campaign, subscription and all', async () => {
    const double = await startDouble();
    const node = await startNode(double.address, { idleMs: 200 });
    const id = await node.found();
    const feed = await node.feed(id);
    const stream = await campaignStreamOf(node, id);
    await eventually(() => expect(subscribed(double)).toContain(stream));

    feed.leave();

    await eventually(() => expect([subscribed(double), node.campaigns.cached]).toEqual([[], []]));
  });
});
