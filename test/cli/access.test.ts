import { openDaybook } from '../../src/app/daybook.js';
import { settingsFrom } from '../../src/app/settings.js';
import { startTestServer } from '../support/server.js';
import { vale } from './support.js';

test('an invitation opens a running server until it is revoked', async () => {
  const cli = await vale();
  const server = await startTestServer(cli.env.DAYBOOK_STORE);
  try {
    const { key, url } = await cli.json('invite vale Sam --characters ada --host table.example --port 80');
    expect(url).toBe(`http://table.example:80/#key=${key}`);
    const sheet = () =>
      fetch(`${server.url}/api/campaigns/vale/characters/ada`, { headers: { authorization: `Bearer ${key}` } });
    expect(await (await sheet()).json()).toEqual(await cli.json('sheet vale ada'));

    await cli.ok('assign vale sam ada,bo');
    expect(await cli.ok('invitations vale')).toMatch(/ Sam +player +ada, bo /);
    await cli.ok('revoke vale Sam');
    expect((await sheet()).status).toBe(401);
  } finally {
    await server.close();
  }
});

test('a name that two invitations share revokes neither', async () => {
  const cli = await vale();
  const [first, second] = [await cli.json('invite vale Sam'), await cli.json('invite vale Sam --role viewer')];
  expect((await cli.run('revoke vale Sam')).err).toBe(
    `Several invitations are for Sam. Give the id: ${first.id} or ${second.id}.\n`,
  );
  await cli.ok(`revoke vale ${first.id}`);
  expect((await cli.json('invitations vale')).invitations).toMatchObject([{ id: second.id, role: 'viewer' }]);
});

test('a new owner key takes the place of the old', async () => {
  const cli = await vale();
  cli.env.DAYBOOK_PUBLIC_URL = 'https://daybook.example';
  const [lost, found] = [await cli.json('owner-key'), await cli.json('owner-key')];
  expect(found.url).toBe(`https://daybook.example/#key=${found.key}`);
  const daybook = await openDaybook(settingsFrom(cli.env));
  expect(await daybook.keys.identify([lost.key])).toBeUndefined();
  expect(await daybook.keys.identify([found.key])).toMatchObject({ owner: true });
  await daybook.store.close();
});
