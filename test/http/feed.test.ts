import { once } from 'node:events';
import { get } from 'node:http';
import { MOST_FEEDS } from '../../src/http/feed/feed.service.js';
import { eventually } from '../support/eventually.js';
import { scratchFile } from '../support/scratch.js';
import { seqs } from '../support/seqs.js';
import { OWNER_KEY } from '../support/server.js';
import { ada, note, outcome, started, table, times } from './table.js';

const ids = (events) => events.map(({ id }) => id);

test('a feed gives each new entry, with its seq as the id', async () => {
  const { owner } = await table();
  const feed = await owner.follow('vale');

  const { entries } = await owner.record('vale', [note('One\n\nid: 9'), note()]);

  expect(feed.headers.get('content-type')).toBe('text/event-stream');
  expect(await feed.take(2)).toEqual(entries.map((entry) => ({ id: entry.seq, entry })));
});

test('it resumes by Last-Event-ID, which outranks ?after', async () => {
  const { owner } = await table();
  const fromQuery = await owner.follow('vale', { query: '?after=0' });
  const resumed = await owner.follow('vale', { query: '?after=0', headers: { 'last-event-id': '3' } });

  await times(20, () => owner.record('vale', note()));

  expect(ids(await fromQuery.take(24))).toEqual(seqs(1, 24));
  expect(ids(await resumed.take(21))).toEqual(seqs(4, 24));
  expect(outcome(await owner.get('/campaigns/vale/feed', { 'last-event-id': 'x' }))).toEqual([400, 'malformed']);
});

test('only a GM is fed a gmNote', async () => {
  const { owner } = await table();
  const feeds = await times(3, async (index) =>
    (await owner.invite('vale', ['gm', 'player', 'viewer'][index])).follow('vale'),
  );

  await owner.record('vale', ada('note', { note: 'A gift', gmNote: 'Cursed' }));

  const events = await Promise.all(feeds.map((feed) => feed.take(1)));
  expect(events.map(([{ entry }]) => entry.gmNote)).toEqual(['Cursed', undefined, undefined]);
});

test('a revocation on another server closes that feed and no other', async () => {
  const file = scratchFile();
  const [{ owner }, elsewhere] = [await table(file), await started(file)];
  const [leaving, staying] = await times(2, () => owner.invite('vale', 'viewer'));
  const [closed, open] = [await leaving.follow('vale'), await staying.follow('vale')];

  await elsewhere.owner.call('DELETE', `/campaigns/vale/invitations/${leaving.id}`);

  expect(await closed.take(1)).toEqual([]);
  await owner.record('vale', note());
  expect(ids(await open.take(1))).toEqual([5]);
});

test('nothing recorded after a revocation is fed, even before the news of it comes', async () => {
  const file = scratchFile();
  const [{ owner }, elsewhere] = [await table(file), await started(file)];
  const viewer = await owner.invite('vale', 'viewer');
  const feed = await viewer.follow('vale');

  await elsewhere.daybook.keys.revoke('vale', viewer.id);
  await owner.record('vale', note());

  expect(await feed.take(1)).toEqual([]);
});

test('a reader who stalls is sent no more, holds up nobody, and misses nothing', async () => {
  const { owner, daybook, url } = await table();
  const read = jest.spyOn(daybook.store, 'read');
  const [stalled] = await once(
    get(`${url}/api/campaigns/vale/feed`, { headers: { authorization: `Bearer ${OWNER_KEY}` } }),
    'response',
  );
  const actor = { name: 'GM', role: 'gm' } as const;

  // 30 MB, which is more than the sockets hold.
  for (let batch = 0; batch < 15; batch++)
    await daybook.campaigns.execute('vale', Array(200).fill(note('x'.repeat(10_000))), { actor });

  expect(ids(await (await owner.follow('vale', { query: '?after=3003' })).take(1))).toEqual([3004]);
  const feedReads = read.mock.calls.filter(([, after, limit]) => limit === 200 && after < 3003);
  expect(Math.max(...feedReads.map(([, after]) => after))).toBeLessThan(1_500);
  let text = '';
  for await (const chunk of stalled) {
    text += String(chunk).replaceAll(/x+/g, '');
    if (text.includes('id: 3004\n')) break;
  }
  expect([...text.matchAll(/^id: (\d+)$/gm)].map(([, id]) => Number(id))).toEqual(seqs(5, 3004));
});

test('an invitation has a limit on open feeds, and closing one makes room', async () => {
  const { owner } = await table();
  const viewer = await owner.invite('vale', 'viewer');
  const feeds = await times(MOST_FEEDS, () => viewer.follow('vale'));

  expect(outcome(await viewer.get('/campaigns/vale/feed'))).toEqual([429, 'too-many-feeds']);

  feeds[0].close();
  await eventually(async () => expect((await viewer.follow('vale')).status).toBe(200));
});

test('HEAD opens no feed', async () => {
  const { owner } = await table();

  expect((await owner.call('HEAD', '/campaigns/vale/feed')).status).toBe(200);
});

test('a quiet feed has a heartbeat every 15 seconds', async () => {
  const { owner } = await table();
  const intervals = jest.spyOn(globalThis, 'setInterval');
  const reader = (await owner.fetch('GET', '/campaigns/vale/feed')).body
    .pipeThrough(new TextDecoderStream())
    .getReader();
  await reader.read();

  const [beat] = intervals.mock.calls.find(([, ms]) => ms === 15_000);
  intervals.mockRestore();
  beat();

  expect((await reader.read()).value).toBe(': \n\n');
});
