import { ada, grant, note, outcome, started } from '../http/table.js';
import { raise, read, send, VALE, vale } from './vale.js';

const listed = async (client) => (await client.get('/campaigns')).body.campaigns;

test('a campaign starts with the safe settings, or with those that it was made with', async () => {
  const { owner } = await started();
  await owner.make('/campaigns', { id: 'vale', system: 'custom' });
  await owner.make('/campaigns', { id: 'fen', system: 'custom', approval: 'all', sheets: 'private' });

  expect((await read(owner, '')).settings).toEqual({
    name: 'vale',
    archived: false,
    approval: 'claims',
    downtime: 30,
    sheets: 'open',
  });
  expect((await owner.get('/campaigns/fen')).body.settings).toMatchObject({ approval: 'all', sheets: 'private' });
});

test('a new name shows in the list and in reports, and follows an undo and a restore', async () => {
  const { owner } = await vale();
  const { seq } = await owner.record('vale', { type: 'configure', name: 'The Fen', archived: true });
  await owner.post('/restore?as=copy', await read(owner, '/export'), { 'content-type': 'application/x-ndjson' });

  expect(await listed(owner)).toMatchObject(['vale', 'copy'].map((id) => ({ id, name: 'The Fen', archived: true })));
  expect((await read(owner, '/reports/party')).stamp.campaign).toBe('The Fen');
  await owner.record('vale', [
    { type: 'configure', archived: false },
    { type: 'undo', seq },
  ]);
  expect((await listed(owner))[0]).toEqual({
    id: 'vale',
    name: 'The Vale',
    system: 'custom',
    role: 'gm',
    characters: [],
  });
});

test('an archived campaign takes nothing but configure, and is read as before', async () => {
  const { owner, pat } = await vale({ archived: true });
  const log = ['Character,XP\nAda,1\n', { 'content-type': 'application/octet-stream' }];

  for (const [client, request] of [
    [owner, grant(1)],
    [owner, { type: 'undo', seq: 4 }],
    [pat, note()],
  ])
    expect(outcome(await send(client, request))).toEqual([422, 'archived']);
  expect((await owner.post(`${VALE}/import`, ...log)).body.detail).toContain('archived');
  expect((await read(pat, '/reports/next?character=ada')).prospects[0].missing).toEqual([]);
  expect(outcome(await send(owner, { type: 'configure' }))).toEqual([400, 'malformed']);
});

test.each([{ day: 1_372 }, { day: 0 }, { session: 1 }])(
  'a player cannot name %j, even if nothing waits',
  async (field) => {
    const { pat } = await vale({ approval: 'none' });
    expect((await send(pat, { ...note(), ...field })).status).toBe(403);
  },
);

test("a request waits if it takes a clock past the downtime, or another character's at all", async () => {
  const { owner, pat } = await vale({ downtime: 2 });
  const patch = { traits: { wits: { trainingDays: 3 } } };
  await owner.record('vale', [{ type: 'change-rules', mode: 'from-now', patch }, raise()]);
  const statusOf = async (request) => (await send(pat, request)).status;
  const training = (days) => ada('train', { trait: 'wits', days });

  expect([await statusOf(training(2)), await statusOf(ada('transfer', { to: 'bo', amount: 1 }))]).toEqual([201, 202]);
  await owner.record('vale', { type: 'configure', downtime: 1 });
  expect([await statusOf(training(1)), await statusOf(note())]).toEqual([202, 201]);
  expect(await statusOf(ada('transfer', { to: 'purse', amount: 1 }))).toBe(201);
});
