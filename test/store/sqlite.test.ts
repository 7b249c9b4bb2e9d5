import fs, { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { openStore } from '../../src/store/open-store.js';
import { openDatabase } from '../../src/store/sqlite/database.js';
import { SqliteStore } from '../../src/store/sqlite/sqlite-store.js';
import { eventually } from '../support/eventually.js';
import { withoutPrivileges } from '../support/privileges.js';
import { closedAfterTest, scratchFile, scratchFolder } from '../support/scratch.js';
import { seqs } from '../support/seqs.js';
import { collect, notes, unavailable } from './support.js';

const STREAM = 'campaign-vale';
const PAGE_BYTES = 16_384;

const opened = async (file) => closedAfterTest(await openStore(file));

async function fileWith(events) {
  const file = scratchFile();
  const store = await openStore(file);
  await store.append(STREAM, 0, events);
  await store.close();
  return file;
}

function runSql(file, sql) {
  const database = new Sqlite(file);
  try {
    database.exec(sql);
  } finally {
    database.close();
  }
}

describe('the file', () => {
  test('is made with its folders, for its user alone', async () => {
    const file = join(scratchFolder(), 'games', 'daybook', 'daybook.db');

    await (await opened(file)).append(STREAM, 0, notes(1, 1));

    const modes = [dirname(file), file, `${file}-wal`].map((path) => statSync(path).mode & 0o777);
    expect(modes).toEqual([0o700, 0o600, 0o600]);
  });

  test('syncs its write-ahead log at every commit, when new and when reopened', async () => {
    for (const file of [scratchFile(), await fileWith(notes(1, 1))]) {
      const database = closedAfterTest(await openDatabase(file));
      database.prepare('SELECT * FROM events').all();

      expect(database.pragma('journal_mode')).toEqual([{ journal_mode: 'wal' }]);
      expect(database.pragma('synchronous')).toEqual([{ synchronous: 2 }]);
      expect(database.pragma('fullfsync')).toEqual([{ fullfsync: 1 }]);
    }
  });

  test('has a rollback journal on a network drive, and its log again once it is moved off it', async () => {
    const file = await fileWith(notes(1, 1));
    const onNfs = jest.spyOn(fs, 'statfsSync').mockReturnValue({ ...fs.statfsSync(file), type: 0x6969 });
    const database = await openDatabase(file).finally(() => onNfs.mockRestore());
    const store = new SqliteStore(database);

    await store.append(STREAM, 1, notes(2, 2));

    expect([database.pragma('journal_mode'), database.pragma('synchronous')]).toEqual([
      [{ journal_mode: 'delete' }],
      [{ synchronous: 3 }],
    ]);
    expect(readdirSync(dirname(file))).toEqual(['daybook.db']);
    await store.close();
    expect(await (await opened(file)).read(STREAM, 0, 9)).toEqual(notes(1, 2));
    expect(readdirSync(dirname(file))).toContain('daybook.db-wal');
  });

  test.each([
    `UPDATE events SET body = '{}'`,
    `DELETE FROM events`,
    `DELETE FROM events WHERE seq = 2`,
    `REPLACE INTO events VALUES ('${STREAM}', 1, '{}', NULL)`,
    `INSERT INTO events VALUES ('${STREAM}', 1, '{}', NULL) ON CONFLICT DO UPDATE SET body = '{}'`,
  ])('refuses %s', async (sql) => {
    const file = await fileWith(notes(1, 2));

    expect(() => runSql(file, sql)).toThrow('The ledger is append-only');

    expect(await (await opened(file)).read(STREAM, 0, 10)).toEqual(notes(1, 2));
  });
});

describe('a file that cannot be used is named and left as it was:', () => {
  test.each([
    ['a newer store', (file) => runSql(file, 'PRAGMA user_version = 3'), 'store-too-new'],
    [
      "another program's",
      (file) => (writeFileSync(file, ''), runSql(file, 'CREATE TABLE songs (title)')),
      'not-a-store',
    ],
    ['a spreadsheet', (file) => writeFileSync(file, 'name,xp\nKoulibri,90\n'), 'store-damaged'],
    [
      'a store cut short',
      (file) => writeFileSync(file, readFileSync(file).subarray(0, 2 * PAGE_BYTES)),
      'store-damaged',
    ],
  ])('%s', async (_, spoil, code) => {
    const file = await fileWith(notes(1, 2_000));
    spoil(file);
    const before = readFileSync(file);

    await expect(openStore(file)).rejects.toMatchObject(unavailable(code, file));

    expect(readFileSync(file).equals(before)).toBe(true);
    expect(readdirSync(dirname(file))).toEqual(['daybook.db']);
  });

  test('a folder', async () => {
    const folder = scratchFolder();

    await expect(openStore(folder)).rejects.toMatchObject(unavailable('store-unreachable', 'must be a file'));
  });
});

describe('faults', () => {
  test('a full disk writes no part of an append, and the store goes on when there is room', async () => {
    const database = await openDatabase(await fileWith(notes(1, 2)));
    const store = closedAfterTest(new SqliteStore(database));
    database.pragma('max_page_count = 8');

    await expect(store.append(STREAM, 2, notes(3, 5_000))).rejects.toMatchObject(unavailable('disk-full', 'is full'));
    expect(await store.read(STREAM, 0, 10)).toEqual(notes(1, 2));

    database.pragma('max_page_count = 1000');
    await store.append(STREAM, 2, notes(3, 5_000));
    expect(await store.read(STREAM, 4_999, 10)).toEqual(notes(5_000, 5_000));
  });

  test('a read-only file can be read, refuses an append, and takes one when it is writable again', async () => {
    const file = await fileWith(notes(1, 2));
    chmodSync(dirname(file), 0o777);
    chmodSync(file, 0o444);

    await withoutPrivileges(async () => {
      const store = await opened(file);
      await expect(store.append(STREAM, 2, notes(3, 3))).rejects.toMatchObject(unavailable('store-read-only', file));
      expect(await store.read(STREAM, 0, 10)).toEqual(notes(1, 2));
      await store.close();
    });
    chmodSync(file, 0o666);

    await withoutPrivileges(async () => {
      const store = await opened(file);
      await store.append(STREAM, 2, notes(3, 3));
      expect(await store.read(STREAM, 0, 10)).toEqual(notes(1, 3));
    });
  });

  test('a read-only folder is named as the cause', async () => {
    const folder = scratchFolder();
    chmodSync(folder, 0o555);

    const opening = withoutPrivileges(() => openStore(join(folder, 'daybook.db')));

    await expect(opening).rejects.toMatchObject(unavailable('store-read-only', 'may not write in its folder'));
  });

  test('a lock that another program keeps is named as the cause', async () => {
    const file = await fileWith(notes(1, 1));
    const database = await openDatabase(file);
    const store = closedAfterTest(new SqliteStore(database));
    database.pragma('busy_timeout = 1');
    closedAfterTest(new Sqlite(file)).exec('BEGIN IMMEDIATE');

    await expect(store.append(STREAM, 1, notes(2, 2))).rejects.toMatchObject(unavailable('store-busy', 'locked'));
    expect(await store.read(STREAM, 0, 10)).toEqual(notes(1, 1));
  });

  test('a damaged page fails the read that meets it, which names the first row on it', async () => {
    const file = await fileWith(notes(1, 2_000));
    writeFileSync(file, readFileSync(file).fill(0xff, 3 * PAGE_BYTES, 4 * PAGE_BYTES));
    const store = await opened(file);

    const { code, details } = await store.read(STREAM, 0, 2_000).catch((error) => error);

    expect(code).toBe('damaged-entry');
    expect(await store.read(STREAM, 0, details.seq - 1)).toEqual(notes(1, details.seq - 1));
  });

  test.each([1, 127, 128, 129, 300])('one changed digit in row %i is found, wherever a read starts', async (seq) => {
    const file = await fileWith(notes(1, 300).map((note) => ({ ...note, gold: 1_000 + note.seq })));
    const bytes = readFileSync(file, 'latin1');
    writeFileSync(file, bytes.replaceAll(`"gold":${1_000 + seq}`, `"gold":${9_000 + seq}`), 'latin1');
    const store = await opened(file);

    for (const after of [0, seq - 1])
      await expect(store.read(STREAM, after, 500)).rejects.toMatchObject({ code: 'damaged-entry', details: { seq } });
    expect(await store.read(STREAM, 0, seq - 1)).toHaveLength(seq - 1);
  });

  test.each(['{"seq":2,', '', 'null', '{"seq":1}', '{"seq":2},{"seq":3}'])('the row %j names its seq', async (body) => {
    for (const last of [2, 3]) {
      const file = await fileWith(notes(1, last));
      runSql(file, `DROP TRIGGER no_update; UPDATE events SET body = '${body}' WHERE seq = 2`);
      const store = await opened(file);
      const damaged = { ...unavailable('damaged-entry', 'Entry 2 of "vale"'), details: { seq: 2 } };

      const seen = collect(store.follow(STREAM, 0));

      await expect(store.read(STREAM, 0, 10)).rejects.toMatchObject(damaged);
      await eventually(() => expect(seen.error).toMatchObject(damaged));
    }
  });

  test('a missing row is named, and never skipped', async () => {
    const file = await fileWith(notes(1, 9));
    runSql(file, 'DROP TRIGGER no_delete; DELETE FROM events WHERE seq BETWEEN 2 AND 7');

    const reading = (await opened(file)).read(STREAM, 0, 10);

    await expect(reading).rejects.toMatchObject({ code: 'damaged-entry', details: { seq: 2 } });
  });
});

describe('followers', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  test('share one poll, read nothing while nothing changes, and are woken by an own append without it', async () => {
    const store = await opened(scratchFile());
    const followers = seqs(1, 500).map((number) => collect(store.follow(`campaign-${number}`, 0)));
    await jest.advanceTimersByTimeAsync(100);
    const reads = jest.spyOn(store, 'read');

    await jest.advanceTimersByTimeAsync(1_000);
    await store.append('campaign-1', 0, notes(1, 1));
    await jest.advanceTimersByTimeAsync(0);

    expect(followers[0].events).toEqual(notes(1, 1));
    expect(reads).toHaveBeenCalledTimes(1);
    expect(jest.getTimerCount()).toBe(1);
    await store.close();
    expect(jest.getTimerCount()).toBe(0);
  });
});

describe('a draft', () => {
  async function drafted() {
    const file = scratchFile();
    const store = await opened(file);
    const draft = await store.draft(STREAM);
    await store.append(STREAM, 0, notes(1, 3));
    return { file, store, draft };
  }

  test('is left alone while its writer lives, and is append-only once it is kept', async () => {
    const { file, draft } = await drafted();
    await opened(file);

    await draft.keep('campaigns', 0, notes(1, 1));
    await draft.discard();

    expect(await (await opened(file)).read(STREAM, 0, 9)).toEqual(notes(1, 3));
    expect(() => runSql(file, `DELETE FROM events WHERE stream = '${STREAM}'`)).toThrow('append-only');
  });

  test('that is a day old is removed, and can no longer be listed', async () => {
    const { file, store, draft } = await drafted();
    runSql(file, 'UPDATE drafts SET began = began - 25 * 3600000');
    await opened(file);

    await expect(draft.keep('campaigns', 0, notes(1, 1))).rejects.toMatchObject(unavailable('draft-discarded'));

    expect([await store.read(STREAM, 0, 9), await store.read('campaigns', 0, 9)]).toEqual([[], []]);
  });
});
