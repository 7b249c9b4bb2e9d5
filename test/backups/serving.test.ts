import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { settingsFrom } from '../../src/app/settings.js';
import { Cli, vale } from '../cli/support.js';
import { eventually } from '../support/eventually.js';
import { closedAfterTest } from '../support/scratch.js';
import { startTestServer } from '../support/server.js';

const serverAt = async ({ env }: Cli) => closedAfterTest(await startTestServer(env.DAYBOOK_STORE, env));

test.each([
  [{ DAYBOOK_STORE: '/games/vale.db' }, resolve('/games/vale-backups')],
  [{ DAYBOOK_STORE: '/games/vale.db', DAYBOOK_BACKUPS: 'synced' }, resolve('synced')],
  [{ DAYBOOK_STORE: '/games/vale.db', DAYBOOK_BACKUPS: 'off' }, undefined],
  [{ DAYBOOK_STORE: ':memory:' }, undefined],
  [{ DAYBOOK_STORE: 'kurrentdb://localhost' }, undefined],
  [{ DAYBOOK_STORE: 'kurrentdb://localhost', DAYBOOK_BACKUPS: '/safe' }, resolve('/safe')],
])('with %j the folder is %s', (variables, folder) => {
  expect(settingsFrom(variables).backups).toBe(folder);
});

test('the database is deleted, and its backup gives the same sheets and head hash', async () => {
  const cli = new Cli();
  const first = await serverAt(cli);
  await first.owner.make('/demos', {});
  await first.owner.record('demo', { type: 'award', xp: 250, gold: 12.5 });
  const standing = ({ owner }) =>
    Promise.all(
      ['verify', 'characters', 'findings'].map(async (part) => (await owner.get(`/campaigns/demo/${part}`)).body),
    );
  const before = await standing(first);
  await first.close();

  rmSync(cli.env.DAYBOOK_STORE);
  expect(await cli.json('list')).toEqual({ campaigns: [] });
  const latest = readdirSync(cli.path('daybook-backups')).find((file) => file.includes(`_${before[0].seq}_`));
  await cli.ok(`restore ${cli.path(join('daybook-backups', latest))}`);

  expect(before[1].characters).toHaveLength(6);
  expect(await standing(await serverAt(cli))).toEqual(before);
});

test('what the command line recorded is backed up, before the server ran and while it runs', async () => {
  const cli = await vale();
  const server = await serverAt(cli);
  const listed = async () => (await server.owner.get('/campaigns/vale/backups')).body;
  await eventually(async () => expect(await listed()).toMatchObject({ upToDate: true, copies: [{ seq: 4 }] }));

  await cli.ok('do vale advance-time --days 1');
  expect(await listed()).toMatchObject({ on: true, folder: cli.path('daybook-backups'), upToDate: false });
  await server.close();

  expect(
    readdirSync(cli.path('daybook-backups'))
      .sort()
      .map((file) => file.split('_')[2]),
  ).toEqual(['4', '5']);
});

test("a failure is logged and shown to the campaign's GMs alone, until a backup works", async () => {
  const cli = await vale();
  await cli.ok('new marsh --system custom');
  cli.env.DAYBOOK_BACKUPS = cli.file('not-a-folder', '');
  const { owner, logged } = await serverAt(cli);
  const [gm, player] = [await owner.invite('vale', 'gm'), await owner.invite('vale', 'player', ['ada'])];
  const failing = async (client) =>
    (await client.get('/backup-failures')).body.failures.map(({ campaign }) => campaign);
  const detail = 'The backup folder cannot be used: not a directory.';

  await eventually(() => expect(logged.join()).toContain(`Not backed up. ${detail}`));
  expect(await Promise.all([owner, gm, player].map(failing))).toEqual([['vale', 'marsh'], ['vale'], []]);
  expect((await gm.get('/campaigns/vale/backups')).body).toMatchObject({ failure: { detail } });

  rmSync(cli.env.DAYBOOK_BACKUPS);
  const { body } = await gm.post('/campaigns/vale/backups');
  expect(body).toEqual({ on: true, campaign: 'vale', upToDate: true, copies: [expect.anything()], others: [] });
  expect(await failing(owner)).toEqual(['marsh']);
});

test('backups that are off say so, and write nothing', async () => {
  const cli = await vale();
  cli.env.DAYBOOK_BACKUPS = 'off';
  const server = await serverAt(cli);

  expect((await server.owner.post('/campaigns/vale/backups')).body).toEqual({ on: false });
  await server.close();
  await cli.replay(`
    $ daybook backup
    Backups are off for this store. Name a folder with --to, or in DAYBOOK_BACKUPS.
    [exit 2]
  `);
  expect(readdirSync(cli.folder)).toEqual(['daybook.db']);
});

test('daybook backup says what it did, and fails aloud', async () => {
  const [cli, fresh] = [await vale(), new Cli()];
  const told = await cli.ok('backup');
  const [file] = readdirSync(cli.path('daybook-backups'));
  expect(told).toBe(`Backups are in ${cli.path('daybook-backups')}\nvale: backed up, 4 entries in ${file}\n`);
  writeFileSync(cli.path('stick'), '');
  await cli.replay(`
    $ daybook backup vale
    Backups are in ~/daybook-backups
    vale: unchanged, 4 entries in ${file}
    $ daybook backup vael
    There is no campaign "vael". Did you mean "vale"?
    [exit 1]
    $ daybook backup --to ~/stick
    Backups are in ~/stick
    vale: FAILED. The backup folder cannot be used: not a directory.
    1 backup failed.
    [exit 3]
  `);

  expect(await fresh.ok('new vale --system bxp', `backup --to ${cli.path('daybook-backups')}`)).toContain(
    `  ${file} has entries that this "vale" lacks, and is kept.`,
  );
});
