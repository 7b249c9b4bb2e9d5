import { readFileSync } from 'node:fs';
import { scratchFile } from '../support/scratch.js';
import { found, headOf, outcome, started, table, times, xpOf } from './table.js';

const KEY = { 'idempotency-key': 'first-try' };
const INVITATIONS = '/campaigns/vale/invitations';
const PAT = { name: 'Pat', role: 'player' };
const uploading = (type) => ({ ...KEY, 'content-type': type });
const idsAt = async (client) => (await client.get('/campaigns')).body.campaigns.map(({ id }) => id);

/** For each write: how to send it, how to send another under the same key, and what shows that it was done. */
const WRITES = {
  campaign: {
    send: (owner, name = 'Fen') => owner.post('/campaigns', { id: 'fen', name, system: 'custom' }, KEY),
    count: async (owner) => (await idsAt(owner)).length - 1,
  },
  demo: {
    send: (owner, id = 'sample') => owner.post('/demos', { system: 'heartbreaker', id }, KEY),
    count: async (owner) => (await idsAt(owner)).length - 1,
  },
  restore: {
    async send(owner, as = 'copy') {
      const { body } = await owner.get('/campaigns/vale/export');
      return owner.post(`/restore?as=${as}`, body, uploading('application/x-ndjson'));
    },
    count: async (owner) => (await idsAt(owner)).length - 1,
  },
  invitation: {
    send: (owner, name = 'Pat') => owner.post(INVITATIONS, { ...PAT, name }, KEY),
    count: async (owner) => (await owner.get(INVITATIONS)).body.invitations.length,
  },
  import: {
    send(owner, note = 'mill') {
      const headers = { ...uploading('application/octet-stream'), 'if-match': '"4"' };
      return owner.post('/campaigns/vale/import?file=log.csv', `Character,XP,Note\nAda,1,${note}\n`, headers);
    },
    count: async (owner) => (await xpOf(owner)) - 100,
  },
};

test.each(Object.entries(WRITES))('a repeated %s is made once, on any server', async (_, { send, count }) => {
  const store = scratchFile();
  const one = await started(store, { DAYBOOK_PUBLIC_URL: 'https://table.example' });
  await found(one.owner);
  const [first, ...beside] = await times(3, () => send(one.owner));
  const { owner } = await started(store, { DAYBOOK_PUBLIC_URL: 'https://table.example' });

  expect(first.status).toBe(201);
  for (const { status, body } of [...beside, await send(owner)]) expect([status, body]).toEqual([201, first.body]);
  expect(outcome(await send(owner, 'another'))).toEqual([409, 'idempotency-key-reused']);
  expect(await count(owner)).toBe(1);
});

test('a repeated import tells what it did at the time', async () => {
  const { owner } = await table();
  const first = await WRITES.import.send(owner);
  await owner.record('vale', { type: 'undo', seq: 5 });

  expect((await WRITES.import.send(owner)).body).toEqual(first.body);
  expect(await headOf(owner)).toBe(6);
});

test("a repeated invitation's key works, is each inviter's own, and is not in the store", async () => {
  const store = scratchFile();
  const server = await table(store);
  const gm = await server.owner.invite('vale', 'gm');
  const keyFor = async (inviter) => (await inviter.post(INVITATIONS, PAT, KEY)).body.key;
  const [first, again, owners] = [await keyFor(gm), await keyFor(gm), await keyFor(server.owner)];

  expect([again, (await server.as(again).get('/campaigns/vale')).status]).toEqual([first, 200]);
  expect(owners).not.toBe(first);
  await server.close();
  expect(readFileSync(store, 'latin1')).toContain('first-try');
  expect(readFileSync(store, 'latin1')).not.toContain(first);
});

test('a repeated assignment leaves a later one alone, and a repeated revocation succeeds', async () => {
  const { owner } = await table();
  const path = `${INVITATIONS}/${(await owner.invite('vale', 'player')).id}`;
  await owner.call('PATCH', path, { characters: ['ada'] }, KEY);
  await owner.call('PATCH', path, { characters: ['bo'] });

  expect((await owner.call('PATCH', path, { characters: ['ada'] }, KEY)).body.characters).toEqual(['ada']);
  expect((await owner.get(INVITATIONS)).body.invitations[0].characters).toEqual(['bo']);
  const revoke = async () => (await owner.call('DELETE', path, undefined, { 'idempotency-key': 'second' })).status;
  expect([await revoke(), await revoke()]).toEqual([204, 204]);
});
