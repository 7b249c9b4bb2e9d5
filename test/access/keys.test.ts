import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { actorIn } from '../../src/access/caller.js';
import { bo, COMMANDS, found, outcome, spend, started, table } from '../http/table.js';
import { scratchFile } from '../support/scratch.js';

const INVITATIONS = '/campaigns/vale/invitations';

test('an invitation is listed, given other characters and revoked, and another server obeys at once', async () => {
  const file = scratchFile();
  const [{ owner }, elsewhere] = [await table(file), await started(file)];
  const { id, key } = await owner.invite('vale', 'player', ['bo'], 'Élodie');
  const player = elsewhere.as(key);
  expect((await player.post(COMMANDS, spend(1))).status).toBe(403);

  await owner.call('PATCH', `${INVITATIONS}/${id}`, { characters: ['ada'] });
  expect((await player.post(COMMANDS, spend(1))).status).toBe(201);
  expect((await owner.get(INVITATIONS)).body.invitations).toEqual([
    { id, campaign: 'vale', name: 'Élodie', role: 'player', characters: ['ada'], createdAt: expect.any(String) },
  ]);

  expect((await owner.call('DELETE', `${INVITATIONS}/${id}`)).status).toBe(204);
  expect(outcome(await player.get('/campaigns/vale'))).toEqual([401, 'bad-key']);
  expect((await owner.get(INVITATIONS)).body.invitations).toEqual([]);
});

test('a request that was begun before a revocation cannot be finished after it', async () => {
  const { owner, url } = await table();
  const gm = await owner.invite('vale', 'gm');
  const headers = { authorization: `Bearer ${gm.key}`, 'content-type': 'application/json' };
  const slow = request(`${url}/api${INVITATIONS}`, { method: 'POST', headers });
  slow.write('{"name": "Back again", ');
  await sleep(100);

  await owner.call('DELETE', `${INVITATIONS}/${gm.id}`);
  const [response] = await once(slow.end('"role": "gm"}'), 'response');

  expect(response.resume().statusCode).toBe(401);
  expect((await owner.get(INVITATIONS)).body.invitations).toEqual([]);
});

test('a GM has nothing in other campaigns, and cannot tell which exist', async () => {
  const { owner } = await table();
  await found(owner, 'secret-marsh');
  const [gm, stranger] = [await owner.invite('vale', 'gm'), await owner.invite('secret-marsh', 'viewer')];

  const [real, nearMiss] = [await gm.get('/campaigns/secret-marsh'), await gm.get('/campaigns/secret-marsk')];

  expect([real.status, real.body]).toEqual([403, nearMiss.body]);
  expect((await gm.get('/campaigns')).body.campaigns).toEqual([
    { id: 'vale', name: 'The Vale', system: 'custom', role: 'gm', characters: [] },
  ]);
  expect(outcome(await gm.call('DELETE', `${INVITATIONS}/${stranger.id}`))).toEqual([404, 'unknown-invitation']);
  expect(outcome(await gm.call('PATCH', `${INVITATIONS}/${stranger.id}`, { characters: [] }))).toEqual([
    404,
    'unknown-invitation',
  ]);
});

test('a new owner key ends the old one and its feeds, and no invitation', async () => {
  const file = scratchFile();
  await table(file);
  const server = await started(file, { DAYBOOK_OWNER_KEY: '' });
  await server.greeting;
  const lost = server.as(await server.daybook.keys.replaceOwnerKey());
  const [viewer, feed] = [await lost.invite('vale', 'viewer'), await lost.follow('vale')];

  const owner = server.as(await server.daybook.keys.replaceOwnerKey());

  const answers = await Promise.all([lost, owner, viewer].map((client) => client.get('/campaigns')));
  expect(answers.map(({ status }) => status)).toEqual([401, 200, 200]);
  expect(await feed.take(1)).toEqual([]);
});

test('DAYBOOK_OWNER_KEY takes the place of the stored key', async () => {
  const file = scratchFile();
  const given = await table(file);
  const plain = await started(file, { DAYBOOK_OWNER_KEY: '' });
  const stored = await plain.daybook.keys.replaceOwnerKey();

  expect((await given.as(stored).get('/campaigns')).status).toBe(401);
  expect((await plain.as(given.owner.key).get('/campaigns')).status).toBe(401);
  await expect(given.daybook.keys.replaceOwnerKey()).rejects.toThrow('DAYBOOK_OWNER_KEY sets the owner key');
});

test('no key is in the store, an export or the log', async () => {
  const { owner, daybook, logged, as } = await table();
  const player = await owner.invite('vale', 'player', ['ada']);
  await player.record('vale', spend(1));
  await player.post('/session');
  await as().get(`/campaigns/${player.key}?key=${owner.key}`);

  const kept = JSON.stringify([
    await daybook.store.read('keys', 0, 10),
    (await owner.get('/campaigns/vale/export')).body,
    logged,
  ]);

  expect(logged.join()).toContain(player.id);
  for (const { key } of [owner, player]) expect(kept).not.toContain(key);
});

test.each(['Owner', ' owner ', 'OWN\u200bER', 'Ｏｗｎｅｒ', 'Owner\u3164'])(
  'an invitation named %j does not pass for the owner',
  (name) => {
    const invitation = { id: 'a1', campaign: 'vale', name, role: 'player', characters: [], createdAt: '' } as const;

    expect(actorIn({ owner: false, invitations: [invitation] }, 'vale').name).toBe(`${name} (invited)`);
  },
);

test('a player undoes their own latest request, and not that of a namesake', async () => {
  const { owner } = await table();
  const [first, second] = [
    await owner.invite('vale', 'player', ['ada', 'bo'], 'Sam'),
    await owner.invite('vale', 'player', ['bo'], 'Sam'),
  ];
  const { seq } = await first.record('vale', [spend(1), bo('note', { note: 'Hello' })]);

  expect((await second.post(COMMANDS, { type: 'undo', seq })).status).toBe(403);
  expect((await first.post(COMMANDS, { type: 'undo', seq })).status).toBe(201);
});

test('a list of keys from a newer version lets no invitation in', async () => {
  const { owner, daybook } = await table();
  const viewer = await owner.invite('vale', 'viewer');

  await daybook.store.append('keys', 1, [{ seq: 2, type: 'expire.v1' }]);

  expect(outcome(await viewer.get('/campaigns/vale'))).toEqual([503, 'newer-version']);
});
