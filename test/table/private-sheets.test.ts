import { unzipSync } from 'fflate';
import { reports } from '../../src/reports/registry.js';
import { ROUTES } from '../access/routes.js';
import { ada, bo, headOf } from '../http/table.js';
import { propose, raise, read, send, VALE, vale } from './vale.js';

const [WORD, NUMBER] = ['wyvern', 73_917];
const SECRET = new RegExp(`${WORD}|73,?917`, 'i');

/** Bo has the secret in every place where a character can have one. */
async function planted() {
  const table = await vale({ sheets: 'private' });
  const { owner, sam } = table;
  const note = `A ${WORD}`;
  const record = async (request) => (await owner.record('vale', request)).entries[0].seq;
  const granted = await record(bo('grant', { pool: 'xp', amount: NUMBER, note }));
  await record([
    { type: 'start-session' },
    { type: 'amend', seq: granted, with: { note: `Another ${WORD}` }, note },
    bo('change-rules', {
      mode: 'keep-levels',
      patch: { traits: { lore: { name: WORD, cost: { perRank: NUMBER } } } },
      note,
    }),
    raise('lore', bo),
    bo('spend', { pool: 'gold', amount: 1, note }),
    bo('assert-balance', { path: 'pools.xp.balance', value: NUMBER }),
    bo('note', { note, day: 12 }),
    bo('award', { xp: NUMBER, note }),
  ]);
  await record({ type: 'undo', seq: await record(bo('transfer', { to: 'purse', amount: 2, note })), note });
  await record(bo('transfer', { to: 'purse', amount: 3, note }));
  const award = await record({ type: 'award', xp: 1, note: 'For all' });
  await record({ type: 'amend', seq: award, with: { type: 'award', xp: NUMBER, present: ['bo'], note } });
  await record({ type: 'award', xp: NUMBER, present: ['bo'], absent: ['ada'], absentShare: 1 });
  await record({ type: 'amend', seq: await record(ada('note', { note: 'Whose?' })), with: bo('note', { note }) });
  await sam.record('vale', bo('plan', { commands: [bo('spend', { pool: 'xp', amount: NUMBER })] }));
  const asking = [bo('adjust-gold', { amount: NUMBER, note })];
  await record({ type: 'decline', seq: await propose(sam, asking, note), note });
  await record({ type: 'approve', seq: await propose(sam, asking, note), note });
  await propose(sam, asking, note);
  await propose(sam, [{ type: 'transfer', character: 'purse', to: 'bo', amount: 1 }], note);
  await record(ada('note', { note: 'The last entry' }));
  return table;
}

async function textOf(response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  const isZip = response.headers.get('content-type')?.includes('spreadsheetml');
  return (isZip ? Object.values(unzipSync(bytes)) : [bytes]).map((part) => Buffer.from(part).toString()).join();
}

/** Every route of the campaign that the server documents, with each format, character, entry and some points. */
async function requestsTo(server) {
  const { paths } = (await server.owner.get('/docs-json')).body;
  const seqs = Array.from({ length: await headOf(server.owner) }, (_, index) => index + 1);
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([verb, { parameters = [] }]) => {
      const [method, route] = [verb.toUpperCase(), path.replace('/api', '')];
      const { least, query, body } = ROUTES[`${method} ${route}`];
      if (!route.includes('{campaign}') || ['gm', 'owner'].includes(least) || /feed|commands/.test(route)) return [];
      const takes = (name) => parameters.some((each) => each.name === name && each.in === 'query');
      const formats = reports.find(({ name }) => route.endsWith(`/reports/${name}`))?.formats ?? [];
      const variants = [
        {},
        ...(takes('format') ? formats.map((format) => ({ format })) : []),
        ...[
          { character: 'bo' },
          { character: 'purse' },
          { search: WORD },
          { seq: seqs.at(-3) },
          { session: 1 },
          { entry: 1 },
        ],
      ].filter((variant) => Object.keys(variant).every(takes));
      const targets = route.includes('{seq}') ? seqs : route.includes('{character}') ? ['ada', 'bo', 'purse'] : [''];
      return targets.flatMap((target) =>
        variants.map((variant) => ({
          method,
          path: `${route.replace('{campaign}', 'vale').replace(/\{\w+\}/, target)}?${new URLSearchParams({ ...query, ...variant })}`,
          body: body?.({}),
        })),
      );
    }),
  );
}

async function showingSecret(client, requests) {
  const showing = [];
  for (const { method, path, body } of requests) {
    const response = await client.fetch(method, path, body);
    expect([path, response.status < 500]).toEqual([path, true]);
    // A search says what it looked for, and hashes and ids hold any digits.
    const text = (await textOf(response)).replace(/[\da-f-]{32,}/g, '');
    if (path.includes('search=') ? JSON.parse(text).rows?.length : SECRET.test(text)) showing.push(path);
  }
  return showing;
}

test('no route, report or format shows a secret on a private sheet to another player or a viewer', async () => {
  const table = await planted();
  const { owner, pat, sam } = table;
  const requests = await requestsTo(table);

  expect(await showingSecret(pat, requests)).toEqual([]);
  expect(await showingSecret(await owner.invite('vale', 'viewer'), requests)).toEqual([]);
  expect((await showingSecret(sam, requests)).length).toBeGreaterThan(60);
}, 120_000);

test('nor does the feed, or the answer to a transfer to them', async () => {
  const { owner, pat } = await planted();
  const { entries } = await read(pat, '/entries?limit=1000');
  const events = await (await pat.follow('vale', { query: '?after=0' })).take(entries.length);
  expect(events.map(({ entry }) => entry)).toEqual(entries);
  expect(entries.at(-1).seq).toBe(await headOf(owner));

  const gift = ada('transfer', { to: 'bo', amount: 1 });
  const preview = (await pat.post(`${VALE}/preview`, gift)).body;
  await propose(pat, [gift]);
  const [waiting] = (await read(pat, '/proposals')).proposals;
  for (const lines of [
    preview.changes,
    preview.entries,
    preview.rows,
    waiting.changes,
    (await send(pat, gift)).body.entries,
  ])
    expect(lines.map(({ character }) => character)).toEqual(['ada']);
});

test("of the others a player gets id, name and status, and 403 for more, while their own sheet is the GM's", async () => {
  const { owner, pat } = await planted();
  expect(await read(pat, '/characters')).toEqual({
    characters: [await read(owner, '/characters/ada')],
    others: [{ id: 'bo', name: 'Bo', status: 'active' }],
  });
  expect(await read(pat, '/funds')).toEqual(await read(owner, '/funds'));
  for (const path of [
    '/characters/bo',
    '/entries?character=bo',
    '/entries/3',
    '/rules?character=bo',
    '/reports/history?character=bo',
  ])
    expect([path, (await pat.get(VALE + path)).status]).toEqual([path, 403]);

  await owner.record('vale', { type: 'configure', sheets: 'open' });
  expect((await pat.get(`${VALE}/characters/bo`)).status).toBe(200);
});

test("a note that is redacted on another's line of an award is gone from one's own", async () => {
  const { owner, sam } = await vale({ sheets: 'private' });
  const { entries } = await owner.record('vale', { type: 'award', xp: 1, note: WORD });
  const shown = async () =>
    SECRET.test(JSON.stringify([await read(sam, '/reports/history'), await read(sam, '/entries')]));
  expect(await shown()).toBe(true);
  await owner.record('vale', { type: 'redact', entries: [entries[0].seq] });
  expect(await shown()).toBe(false);
});
