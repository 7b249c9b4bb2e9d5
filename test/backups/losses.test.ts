import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { settingsFrom } from '../../src/app/settings.js';
import { startServer } from '../../src/http/serve.js';
import { vale, type Cli } from '../cli/support.js';
import { inDatabase } from '../faults/product.js';
import { startDouble } from '../store/support.js';
import { eventually } from '../support/eventually.js';
import { closedAfterTest } from '../support/scratch.js';
import { startTestServer } from '../support/server.js';

const A_DAY = 'do vale advance-time --days 1';

let cli: Cli;
let store: string;
beforeEach(async () => {
  cli = await vale();
  store = cli.env.DAYBOOK_STORE;
});

const server = async () => closedAfterTest(await startTestServer(store, cli.env));
const backups = () => readdirSync(cli.path('daybook-backups')).sort((a, b) => +a.split('_')[2] - +b.split('_')[2]);
const backupPath = (file) => join(cli.path('daybook-backups'), file);

function change(file, from, to) {
  const bytes = readFileSync(file, 'latin1');
  expect(bytes).toContain(from);
  writeFileSync(file, bytes.replaceAll(from, to), 'latin1');
}

/** Entry 4 put 400 xp into Oration. */
const changeADigit = () => change(store, '"amount":400', '"amount":900');

describe('one changed digit', () => {
  test('stops its campaign alone, names the entry and the newest good backup, and displaces none', async () => {
    await cli.ok('new marsh --system custom', 'backup vale', A_DAY, 'backup vale', A_DAY);
    const [[good, spoilt], sound] = [backups(), await cli.json('verify vale')];
    change(backupPath(spoilt), '"Ada"', '"Eve"');
    changeADigit();
    const offer = `Entry 4 of "vale" is damaged or missing in the store. The newest good backup is ${good}, with 4 entries.`;

    for (const line of ['sheet vale ada', A_DAY, 'export vale', 'backup vale', 'verify vale']) {
      const { code, err } = await cli.run(line);
      expect([code, err]).toEqual([line === 'verify vale' ? 1 : 3, expect.stringContaining(offer)]);
    }
    expect(JSON.parse((await cli.run('party vale --json')).err)).toMatchObject({
      seq: 4,
      loss: { backup: { seq: 4 } },
    });
    expect(backups()).toEqual([good, spoilt]);
    await cli.ok('party marsh');

    await cli.replay(`
      $ daybook recover
      "vale" is recovered as "vale-recovered", with 6 entries. Nothing is lost. Invite its players again.
      $ daybook recover vale
      There is nothing to recover.
      $ daybook sheet vale ada
      Entry 4 of "vale" is damaged or missing in the store. It was recovered as "vale-recovered".
      [exit 3]
    `);
    expect(await cli.json('verify vale-recovered')).toEqual(sound);
    expect(await cli.ok('backup', 'list')).toContain('The Vale (damaged: see vale-recovered)');
  });

  test('with no backup leaves the whole requests before it to recover', async () => {
    changeADigit();

    await cli.replay(`
      $ daybook party vale
      Entry 4 of "vale" is damaged or missing in the store. There is no good backup. A recovery makes a new campaign of the entries before the damage. To recover, run: daybook recover vale
      [exit 3]
      $ daybook recover vale
      "vale" is recovered as "vale-recovered", with 2 entries. What came after entry 2 must be recorded again. Invite its players again.
    `);
  });

  test('is told to a GM with the offer, and to a player without it', async () => {
    await cli.ok('backup');
    changeADigit();
    const { owner } = await server();
    const player = await owner.invite('vale', 'player', ['ada']);
    const loss = { campaign: 'vale', kind: 'damaged', seq: 4, recoverable: true, backup: { file: backups()[0] } };

    const { status, body } = await player.get('/campaigns/vale/characters/ada');

    expect([status, body.code, body.seq, body.loss]).toEqual([503, 'damaged-entry', 4, undefined]);
    expect((await player.get('/backup-failures')).body.losses).toEqual([]);
    for (const path of ['', '/export', '/backups'])
      expect((await owner.get(`/campaigns/vale${path}`)).body).toMatchObject({ loss });
    expect((await owner.post('/recover')).body).toMatchObject({ recovered: [{ id: 'vale-recovered' }], losses: [] });
    expect((await owner.post('/campaigns/vale/backups')).body).toMatchObject({
      loss: { recoveredAs: 'vale-recovered' },
    });
    expect((await owner.get('/backup-failures')).body).toEqual({ failures: [], losses: [] });
  });

  test('under a running server shows among the backups, and is recovered from memory if none holds it', async () => {
    cli.env.DAYBOOK_BACKUPS = 'off';
    const { owner } = await server();
    const { hash } = (await owner.get('/campaigns/vale')).body;

    changeADigit();

    expect((await owner.get('/campaigns/vale/backups')).body).toMatchObject({ loss: { seq: 4 } });
    expect((await owner.post('/recover?campaign=vale')).body.recovered).toMatchObject([{ seq: 4, hash }]);
    expect((await owner.get('/campaigns/vale')).status).toBe(503);
  });

  test('stops play from memory, once another process has recovered the campaign', async () => {
    const { owner } = await server();
    await owner.get('/campaigns/vale');
    changeADigit();
    await cli.ok('recover');

    await owner.post('/campaigns/vale/backups');

    expect((await owner.post('/campaigns/vale/commands', { type: 'advance-time', days: 1 })).status).toBe(503);
  });

  test('is found by a round of backups, though the campaign is unchanged and no one reads it', async () => {
    await cli.ok(A_DAY, A_DAY, 'backup');
    changeADigit();

    const { owner } = await server();

    await eventually(async () =>
      expect((await owner.get('/backup-failures')).body).toMatchObject({ failures: [{}], losses: [{ seq: 4 }] }),
    );
    expect((await owner.get('/campaigns/vale/backups')).body).toMatchObject({ upToDate: false, copies: [{ seq: 6 }] });
  });

  test('in KurrentDB is found and recovered in the same way', async () => {
    const [double, lines] = [await startDouble(), await cli.ok('export vale')];
    Object.assign(cli.env, { DAYBOOK_STORE: double.address, DAYBOOK_BACKUPS: cli.path('daybook-backups') });
    await cli.ok(`restore ${cli.file('vale.jsonl', lines)}`, 'backup');
    const record = double.log.records(JSON.parse(double.log.records('campaigns')[0].data).stream)[3];
    record.data = Buffer.from(String(record.data).replace('"amount":400', '"amount":900'));

    expect(await cli.run('sheet vale ada')).toMatchObject({ code: 3, err: expect.stringContaining(backups()[0]) });
    expect(await cli.ok('recover', 'export vale-recovered')).toBe(lines);
  });

  test('in the list of campaigns hides one campaign, which its backup brings back', async () => {
    await cli.ok('new marsh --system custom', 'backup');
    inDatabase(store, (file) =>
      file.exec(
        `DROP TRIGGER no_update; UPDATE events SET body = replace(body, 'Vale', 'Dale') WHERE stream = 'campaigns'`,
      ),
    );

    expect(await cli.run('party marsh')).toMatchObject({ code: 0, err: expect.stringContaining('list of campaigns') });
    await cli.ok('recover');
    expect((await cli.json('list')).campaigns.map(({ name }) => name)).toEqual(['marsh', 'The Vale']);
  });
});

describe('a store that is behind its backups', () => {
  let ahead;
  beforeEach(async () => {
    copyFileSync(store, cli.path('earlier.db'));
    await cli.ok(A_DAY, A_DAY, 'backup');
    ahead = await cli.json('verify vale');
    copyFileSync(cli.path('earlier.db'), store);
  });

  test('says so at every command, until it has caught up', async () => {
    const warning = expect.stringMatching(
      /^The store is behind the backups of "vale".* with 6 entries.*recover vale\s*$/,
    );

    for (const line of ['list', 'sheet vale ada --json'])
      expect(await cli.run(line)).toMatchObject({ code: 0, err: warning });
    expect(JSON.parse((await cli.run('sheet vale bo --json')).err).warnings).toEqual([warning]);

    expect(await cli.ok('recover vale')).toBe('"vale" has 2 entries back, of 6.\n');
    expect([await cli.json('verify vale'), (await cli.run('list')).err]).toEqual([ahead, '']);
  });

  test('and has gone its own way keeps both histories', async () => {
    await cli.ok('do vale advance-time --days 9', A_DAY, A_DAY, 'backup');
    const own = await cli.json('verify vale');

    await cli.ok('recover');

    expect([await cli.json('verify vale'), await cli.json('verify vale-recovered')]).toEqual([own, ahead]);
    expect((await cli.run('list')).err).toBe('');
  });

  test('catches up under a server, whose invitations stay good', async () => {
    const { owner } = await server();
    const player = await owner.invite('vale', 'player', ['ada']);
    expect((await owner.get('/backup-failures')).body.losses).toMatchObject([{ kind: 'behind', backup: { seq: 6 } }]);

    await owner.post('/recover');

    expect((await player.get('/campaigns/vale')).body).toMatchObject({ seq: 6, hash: ahead.hash });
  });

  test('is never caught up from a backup that was cut short', async () => {
    const path = backupPath(backups()[0]);
    writeFileSync(path, readFileSync(path, 'utf8').replace('"exportLength":6,', '').replace(/.*\n$/, ''));

    expect(await cli.run('recover')).toMatchObject({ code: 3, err: expect.stringContaining('.jsonl is damaged') });
    expect(await cli.head('vale')).toBe(4);
  });
});

describe('a store of 0 bytes', () => {
  test('says so, though it has no backups', async () => {
    writeFileSync(store, '');

    expect(await cli.run('list')).toMatchObject({ code: 0, err: expect.stringContaining('was an empty file') });
  });

  test.each([
    ['', () => writeFileSync(store, '')],
    ['or one that is gone, ', () => rmSync(store)],
  ])('%sgreets with the offer and no demo, and is recovered', async (_, harm) => {
    await cli.ok('backup');
    const sound = await cli.json('verify vale');
    harm();

    const started = closedAfterTest(
      await startServer(settingsFrom(cli.env), { port: 0, log: pino({ enabled: false }) }),
    );

    expect(await started.greeting).toMatch(/WARNING: The store lacks the campaign "vale".*daybook recover vale/);
    expect(await cli.ok('recover')).toBe('"vale" is back, with 4 entries. Invite its players again.\n');
    expect([await cli.json('verify vale'), (await cli.json('list')).campaigns.length]).toEqual([sound, 1]);
  });
});
