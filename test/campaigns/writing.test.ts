import { CACHE_LIMITS, Campaigns } from '../../src/campaigns/campaigns.js';
import { Feeds } from '../../src/campaigns/feeds.js';
import { realWorld } from '../../src/campaigns/world.js';
import { systems } from '../../src/systems/index.js';
import { GM } from '../support/game.js';
import { ada, byGm, club, grant, xpIn } from './club.js';

const beside = (campaigns, cacheLimits?) => new Campaigns(campaigns.store, systems, realWorld, cacheLimits);

test('forty spends of one pool from two processes never overdraw it, and none fails for the race', async () => {
  const one = await club();
  const nodes = [one, beside(one)];
  const spends = Array.from({ length: 40 }, (_, index) =>
    nodes[index % 2].execute('mill', ada('spend', { pool: 'xp', amount: 4 }), byGm),
  );
  const refusals = (await Promise.allSettled(spends)).flatMap((outcome) =>
    outcome.status === 'rejected' ? [outcome.reason.code] : [],
  );
  expect(refusals).toEqual(Array(15).fill('insufficient-points'));
  expect([await xpIn(nodes[0]), await xpIn(nodes[1])]).toEqual([0, 0]);
});

test('an idempotency key gives its first answer anywhere, to the same actor and body only', async () => {
  const campaigns = await club();
  const keyed = { actor: GM, idempotencyKey: 'once' };
  const first = await campaigns.execute('mill', [grant(1), grant(2)], keyed);
  await campaigns.execute('mill', grant(4), byGm);
  expect(await beside(campaigns).execute('mill', [grant(1), grant(2)], { ...keyed, ifMatch: 3 })).toEqual(first);
  await expect(campaigns.execute('mill', grant(1), keyed)).rejects.toMatchObject({ kind: 'conflict' });
  await campaigns.execute('mill', grant(8), { ...keyed, actor: { ...GM, id: 'another' } });
  expect(await xpIn(campaigns)).toBe(115);
});

test('a write that expects an older head, a refused batch and a preview all leave no trace', async () => {
  const campaigns = await club();
  await expect(campaigns.execute('mill', grant(1), { actor: GM, ifMatch: 2 })).rejects.toMatchObject({
    kind: 'moved-on',
  });
  await expect(
    campaigns.execute('mill', [grant(1), ada('spend', { pool: 'xp', amount: 102 })], byGm),
  ).rejects.toMatchObject({ kind: 'refused' });
  await campaigns.preview('mill', grant(1), GM);
  expect([(await campaigns.read('mill')).head, await xpIn(campaigns)]).toEqual([3, 100]);
});

test('of two who make the same campaign at once, one is told that it exists', async () => {
  const one = await club();
  const outcomes = await Promise.allSettled(
    [one, beside(one)].map((node) => node.create({ id: 'ferry', system: 'custom' }, GM)),
  );
  expect(outcomes.map((outcome) => outcome.reason?.code ?? 'made').sort()).toEqual(['campaign-exists', 'made']);
});

test('campaigns past the cap leave memory, and come back whole', async () => {
  const campaigns = beside(await club(), { ...CACHE_LIMITS, campaigns: 1 });
  await campaigns.create({ id: 'ferry', system: 'custom' }, GM);
  await campaigns.read('mill');
  await campaigns.read('ferry');
  expect(campaigns.cached).toEqual(['ferry']);
  expect(await xpIn(campaigns)).toBe(100);
});

test('a campaign that grows in memory counts against the cap on entries', async () => {
  const campaigns = beside(await club(), { ...CACHE_LIMITS, entries: 10 });
  await campaigns.create({ id: 'ferry', system: 'custom' }, GM);
  await campaigns.read('ferry');
  await campaigns.execute('mill', Array(6).fill(grant(1)), byGm);
  expect(campaigns.cached).toEqual(['mill', 'ferry']);
  await campaigns.execute('mill', grant(1), byGm);
  expect(campaigns.cached).toEqual(['mill']);
});

test('an entry from a newer version gives a clear error, and nothing is written after it', async () => {
  const campaigns = await club();
  const stream = await campaigns.directory.streamOf('mill');
  await campaigns.store.append(stream, 3, [{ seq: 4, type: 'grant.v2', character: 'ada', day: 0, data: {} }]);
  const upgrade = { code: 'newer-version', message: expect.stringContaining('grant.v2') };
  await expect(campaigns.read('mill')).rejects.toMatchObject(upgrade);
  await expect(campaigns.execute('mill', grant(1), byGm)).rejects.toMatchObject(upgrade);
  expect(await campaigns.store.read(stream, 4, 1)).toEqual([]);
});

test('a feed reads nothing more for a stalled reader, who then gets each entry once, in order', async () => {
  const campaigns = await club();
  const deliveries = [];
  let resume;
  const stalled = new Promise((resolve) => (resume = resolve));
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const feed = await new Feeds(campaigns.store, campaigns).open('mill', 2, async (entries) => {
    deliveries.push(entries.map(({ seq }) => seq));
    if (entries.at(-1).seq === 6) finish();
    await stalled;
  });
  const subscription = feed.subscribe();
  for (const amount of [1, 2, 3]) await beside(campaigns).execute('mill', grant(amount), byGm);
  expect(deliveries).toEqual([[3]]);
  resume();
  await finished;
  subscription.unsubscribe();
  expect(deliveries).toEqual([[3], [4, 5, 6]]);
});
