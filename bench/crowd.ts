// A busy evening on one server, on loopback: many writers and feeds, while a large campaign is opened and rebalanced.
import { setTimeout as sleep } from 'node:timers/promises';
import { fixture, ID } from './campaigns.js';
import { served } from './product.js';
import { rebalance } from './targets.js';
import { count, ms, printTable, timed } from './timing.js';

const [CLIENTS, CAMPAIGNS, FEEDS, SECONDS] = [50, 200, 500, 60];
/** Each client waits this long between commands, so that what grows is not simply the ledgers. */
const PAUSE_MS = 100;

const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export async function crowd(): Promise<void> {
  const server = await served((await fixture('bxp', 100_000)).daybook());
  const table = (index: number) => `/campaigns/table-${index % CAMPAIGNS}`;
  for (const index of count(CAMPAIGNS)) {
    await server.call('/campaigns', { id: `table-${index}`, system: 'custom' });
    await server.call(`${table(index)}/commands`, { type: 'create-character', character: 'ada', name: 'Ada' });
  }
  const [heard, written] = [count(FEEDS).fill(0), count(CAMPAIGNS).fill(0)];
  const feeds = await Promise.all(count(FEEDS).map((index) => server.open(`${table(index)}/feed`)));
  feeds.forEach((feed, index) =>
    feed.on('data', (chunk) => (heard[index] += String(chunk).match(/^id: /gm)?.length ?? 0)),
  );

  // Each client has its connection open already.
  await Promise.all(count(CLIENTS).map(() => server.call('/health')));

  const waits: Record<string, number[]> = {};
  let [phase, errors, running] = ['Nothing else', 0, true];
  const clients = count(CLIENTS).map(async (client) => {
    await sleep((client * PAUSE_MS) / CLIENTS);
    for (let index = client; running; index += CLIENTS + 1) {
      const during = (waits[phase] ??= []);
      const grant = () =>
        server.call(`${table(index)}/commands`, { type: 'grant', character: 'ada', pool: 'xp', amount: 1 });
      await timed(grant).then(
        (wait) => (during.push(wait), written[index % CAMPAIGNS]++),
        () => errors++,
      );
      await sleep(PAUSE_MS);
    }
  });
  const meanwhile = async (what: string, work: () => Promise<unknown>) => {
    await sleep(2_000);
    phase = what;
    await work();
    phase = 'Nothing else';
  };
  const memory = (async () => {
    const samples = [];
    for (let second = 0; second < SECONDS; second += 10) samples.push(await sleep(10_000).then(server.residentMiB));
    return samples;
  })();
  await meanwhile('A cold open of 100,000 entries', () => server.call(`/campaigns/${ID}/characters`));
  await meanwhile('Its rebalance report', () =>
    server.call(`/campaigns/${ID}/reports/rebalance`, { patch: rebalance('').patch }),
  );
  await meanwhile('Its rebalance, applied', async () => {
    await server.call(`/campaigns/${ID}/commands`, rebalance('keep-levels'));
    await server.call(`/campaigns/${ID}/characters`);
  });
  const samples = await memory;
  running = false;
  await Promise.all(clients);
  await sleep(500);
  const behind = heard.filter((events, index) => events !== written[index % CAMPAIGNS]).length;
  for (const feed of feeds) feed.destroy();
  await server.stop();

  printTable(
    `${CLIENTS} clients, ${CAMPAIGNS} campaigns, ${FEEDS} feeds, ${SECONDS} seconds`,
    ['Commands during', 'Count', 'Median', '99th percentile', 'Longest'],
    Object.entries(waits).map(([what, times]) => [
      what,
      times.length.toLocaleString('en'),
      ...[0.5, 0.99, 1].map((share) => ms(percentile(times, share))),
    ]),
  );
  console.log(
    `\nErrors: ${errors}. Feeds that missed or repeated an entry: ${behind}. Resident MiB, every 10 s: ${samples.join(', ')}.`,
  );
}
