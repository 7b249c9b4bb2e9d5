import { openDaybook } from '../../src/app/daybook.js';
import { settingsFrom } from '../../src/app/settings.js';
import { startTestServer } from '../support/server.js';
import { vale } from './support.js';

test('an invitation opens a running server until it is revoked', async () => {
  const desk = await vale();
  const server = await startTestServer(desk.env.DAYBOOK_STORE);
  try {
    const { key, url } = await desk.json('invite vale Sam --characters ada --host table.example --port 80');
    expect(url).toBe(`http://table.example:80/#key=${key}`);
    const sheet = () =>
      fetch(`${server.url}/api/campaigns/vale/characters/ada`, { headers: { authorization: `Bearer ${key}` } });
    expect(await (await sheet()).json()).toEqual(await desk.json('sheet vale ada'));

    await desk.ok('assign vale sam ada,bo');
    expect(await desk.ok('invitations vale')).toMatch(/ Sam +player +ada, bo /);
    await desk.ok('revoke vale Sam');
    expect((await sheet()).status).toBe(401);
  } finally {
    await server.close();
  }
});

test('a name that two invitations share revokes neither', async () => {
  const desk = await vale();
  const [first, second] = [await desk.json('invite vale Sam'), await desk.json('invite vale Sam --role viewer')];
  expect((await desk.run('revoke vale Sam')).err).toBe(
    `Several invitations are for Sam. Give the id: ${first.id} or ${second.id}.\n`,
  );
  await desk.ok(`revoke vale ${first.id}`);
  expect((await desk.json('invitations vale')).invitations).toMatchObject([{ id: second.id, role: 'viewer' }]);
});

test('a new owner key takes the place of the old', async () => {
  const desk = await vale();
  desk.env.DAYBOOK_PUBLIC_URL = 'https://daybook.example';
  const [lost, found] = [await desk.json('owner-key'), await desk.json('owner-key')];
  expect(found.url).toBe(`https://daybook.example/#key=${found.key}`);
  const daybook = await openDaybook(settingsFrom(desk.env));
  expect(await daybook.keys.identify([lost.key])).toBeUndefined();
  expect(await daybook.keys.identify([found.key])).toMatchObject({ owner: true });
  await daybook.store.close();
});
