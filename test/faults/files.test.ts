import { chmodSync, chownSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { sealed } from '../../src/ledger/entry/chain.js';
import { vale, type Cli } from '../cli/support.js';
import { daybook, inDatabase, serve } from './product.js';

const PAGE_BYTES = 16_384;
const NOBODY = 65_534;
const COMMANDS = '/campaigns/vale/commands';
const IN_VALE = `stream LIKE 'campaign-vale-%'`;
const note = (length = 10) => ({ type: 'note', character: 'ada', note: 'x'.repeat(length) });

let cli: Cli;
let store: string;
beforeEach(async () => {
  cli = await vale();
  store = cli.env.DAYBOOK_STORE;
});

/** One line that names the cause, with no stack. */
const told = (cause: string) => ({ code: 3, out: '', err: expect.stringMatching(new RegExp(`^.*${cause}.*\n$`)) });

const unavailable = (cause: string) => ({ status: 503, body: { detail: expect.stringContaining(cause) } });

describe('a full disk', () => {
  const full = { fileBytes: 256 * 1_024 };

  test('refuses a write to the server, which goes on reading and keeps all that it acknowledged', async () => {
    const { owner, stop } = await serve(store, full);
    let head = 4;
    let answer;
    while ((answer = await owner.post(COMMANDS, [note(9_000), note(9_000)])).status === 201) head = answer.body.seq;

    expect(answer).toMatchObject(unavailable('full'));
    expect(head).toBeGreaterThan(4);
    expect((await owner.get('/campaigns/vale')).body.seq).toBe(head);
    expect(await stop('SIGTERM')).toMatchObject({ code: 0 });
    await cli.ok('do vale advance-time --days 1');
    expect(await cli.head('vale')).toBe(head + 1);
  });

  test.each(['export vale', 'sheet vale ada --json', 'history vale ada --format xlsx', '--help', 'serve --port 0'])(
    'that takes only the start of what "%s" prints fails the command',
    async (line) => {
      const output = cli.file('output', Buffer.alloc(full.fileBytes - 10));

      const { code, err } = await daybook(store, line, { ...full, output });

      expect([code, err]).toEqual([3, expect.stringContaining('The output is incomplete: file too large.')]);
    },
  );

  test('leaves no part of a restore or a backup', async () => {
    await cli.ok('backup', 'demo');
    const [file, before] = [cli.file('demo.jsonl', await cli.ok('export demo')), await cli.json('list')];
    const backups = readdirSync(cli.path('daybook-backups'));

    expect(await daybook(store, `restore ${file} --as copy`, full)).toEqual(told('full'));
    expect(await daybook(store, 'backup', full)).toMatchObject({
      code: 3,
      out: expect.stringContaining('demo: FAILED. The backup folder cannot be used: file too large.'),
    });

    expect([await cli.json('list'), readdirSync(cli.path('daybook-backups'))]).toEqual([before, backups]);
    expect(inDatabase(store, (file) => file.prepare(`SELECT 1 FROM events WHERE stream LIKE '%copy%'`).all())).toEqual(
      [],
    );
    await cli.ok(`restore ${file} --as copy`);
  });
});

test('a read-only file is read and backed up, refuses writes by name, and works again when it is writable', async () => {
  // Root may write to anything.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) for (const path of [cli.folder, store]) chownSync(path, NOBODY, NOBODY);
  chmodSync(store, 0o400);
  const before = readFileSync(store);

  expect(await daybook(store, 'do vale advance-time --days 1', user)).toEqual(told('read-only'));
  const { owner, stop } = await serve(store, user);
  expect(await owner.post(COMMANDS, note())).toMatchObject(unavailable('read-only'));
  expect((await owner.get('/campaigns/vale')).body.seq).toBe(4);
  await stop('SIGTERM');

  expect(readFileSync(store).equals(before)).toBe(true);
  expect(readdirSync(cli.path('daybook-backups'))).toHaveLength(1);
  chmodSync(store, 0o600);
  expect(await daybook(store, 'do vale advance-time --days 1', user)).toMatchObject({ code: 0 });
});

const overwrite = (from: number, length: number) =>
  writeFileSync(store, readFileSync(store).fill('?', from, from + length));

test.each([
  ['with a spoilt header', () => overwrite(0, 100), 'is damaged'],
  ['that was cut short', () => truncateSync(store, statSync(store).size - PAGE_BYTES), 'is damaged'],
  ['from a newer version', () => inDatabase(store, (file) => file.pragma('user_version = 3')), 'Upgrade Daybook'],
])('a file %s stops the server and the command line, and is left as it was', async (_, harm, cause) => {
  harm();
  const before = readFileSync(store);

  for (const line of ['serve --port 0', 'do vale advance-time --days 1'])
    expect(await daybook(store, line)).toEqual(told(cause));

  expect(readFileSync(store).equals(before)).toBe(true);
});

test('a spoilt page stops its campaign alone, whose backup is kept and restores it to a new store', async () => {
  await cli.ok('demo --as zenith', 'backup');
  const [sound, backups] = [await cli.json('verify zenith'), readdirSync(cli.path('daybook-backups'))];
  const page = inDatabase(store, (file) =>
    file.prepare(`SELECT pageno FROM dbstat WHERE name = 'events' AND pagetype = 'leaf' ORDER BY path`).pluck().all(),
  ).at(10) as number;
  overwrite((page - 1) * PAGE_BYTES, PAGE_BYTES);

  expect(await daybook(store, 'verify zenith')).toMatchObject({
    code: 1,
    err: expect.stringContaining('first bad seq'),
  });
  const { owner, stop } = await serve(store);
  expect(await owner.get('/campaigns/zenith/characters')).toMatchObject(unavailable('is damaged'));
  expect((await owner.get('/campaigns/vale')).body.seq).toBe(4);
  await stop('SIGTERM');

  cli.env.DAYBOOK_STORE = cli.path('new.db');
  await cli.ok(`restore ${cli.path('daybook-backups')}/${backups.at(-1)}`);
  expect(await cli.json('verify zenith')).toEqual(sound);
});

test('an entry from a newer version stops its campaign, which is still verified and backed up whole', async () => {
  const { hash, ...last } = JSON.parse((await cli.ok('export vale')).trimEnd().split('\n').at(-1));
  const entry = JSON.stringify(sealed(hash, { ...last, seq: 5, type: 'allocate-xp.v2' }));
  inDatabase(store, (file) =>
    file.prepare(`INSERT INTO events SELECT stream, 5, ?, NULL FROM events WHERE ${IN_VALE} AND seq = 4`).run(entry),
  );

  expect(await daybook(store, 'sheet vale ada')).toEqual(told('allocate-xp.v2.*Upgrade Daybook'));
  const { owner, stop } = await serve(store);
  expect(await owner.post(COMMANDS, note())).toMatchObject(unavailable('Upgrade Daybook'));
  await stop('SIGTERM');

  expect(await cli.head('vale')).toBe(5);
  expect(readdirSync(cli.path('daybook-backups'))).toEqual([expect.stringContaining('Z_5_')]);
});

describe('daybook verify finds a row that was', () => {
  const swap = `UPDATE events SET seq = -seq WHERE ${IN_VALE} AND seq IN (2, 3); UPDATE events SET seq = 5 + seq WHERE seq < 0`;
  const tamper = (sql) =>
    inDatabase(store, (file) => file.exec(`DROP TRIGGER no_update; DROP TRIGGER no_delete; ${sql}`));

  test.each([
    ['changed', `UPDATE events SET body = replace(body, '400', '900') WHERE ${IN_VALE} AND seq = 4`, 4],
    ['made unreadable', `UPDATE events SET body = substr(body, 9) WHERE ${IN_VALE} AND seq = 3`, 3],
    ['removed', `DELETE FROM events WHERE ${IN_VALE} AND seq = 3`, 3],
    ['removed from the start', `DELETE FROM events WHERE ${IN_VALE} AND seq = 1`, 1],
    ['swapped with the next', swap, 2],
    ['swapped and renumbered', `${swap}; UPDATE events SET body = json_set(body, '$.seq', seq)`, 2],
    [
      'changed, before one that was made unreadable',
      `UPDATE events SET body = iif(seq = 2, replace(body, 'Ada', 'Eve'), '') WHERE ${IN_VALE} AND seq IN (2, 4)`,
      2,
    ],
  ])('%s', async (_, sql, seq) => {
    tamper(sql);

    expect(await cli.run('verify vale')).toMatchObject({
      code: 1,
      err: expect.stringContaining(`the first bad seq is ${seq} `),
    });
  });

  test('removed from the end, given the hash that was noted; and the longer backup is pointed out', async () => {
    const { hash } = await cli.json('verify vale');
    await cli.ok('backup');
    tamper(`DELETE FROM events WHERE ${IN_VALE} AND seq = 4`);

    expect(await daybook(store, `verify vale --head ${hash}`)).toMatchObject({
      code: 1,
      err: expect.stringContaining('cut or rewritten'),
    });
    expect(await cli.ok('backup')).toMatch(/Z_4_\w+\.jsonl has entries that this "vale" lacks/);
  });
});
