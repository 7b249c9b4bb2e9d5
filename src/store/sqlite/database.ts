import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite, { type Database } from 'better-sqlite3';
import { unavailable } from '../records.js';
import { systemCodeOf } from './errors.js';
import { isOnNetworkDrive } from './network-drive.js';
import { APPLICATION_ID, FORMAT, SCHEMA } from './schema.js';
import { upgrade } from './upgrade.js';

const LOCK_WAIT_MS = 10_000;

// On macOS a plain sync leaves a commit in the drive's cache; elsewhere `fullfsync` does nothing.
// Pages of 16 KiB are read faster, and hold an entry with a long note whole. The log is kept to about 4 MiB.
const SETTINGS = `
  PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON;
  PRAGMA page_size = 16384;
  PRAGMA wal_autocheckpoint = 256;
  PRAGMA journal_size_limit = 8388608;
`;

/** Opens a store's file, making it if need be. A file that is not ours to write is left as it is. */
export async function openDatabase(path: string): Promise<Database> {
  const database = new Sqlite(path === ':memory:' ? path : privateFile(path), { timeout: LOCK_WAIT_MS });
  try {
    database.exec(SETTINGS);
    if (isBlank(database, path)) {
      database.transaction(() => isBlank(database, path) && database.exec(SCHEMA)).immediate();
    }
    // A write-ahead log needs shared memory, which a network drive cannot give. Deleting a journal needs one more sync.
    if (!database.memory && isOnNetworkDrive(path)) await useJournal(database, 'DELETE', 'EXTRA');
    else await useJournal(database, 'WAL', 'FULL');
    upgrade(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function privateFile(path: string): string {
  const file = resolve(path);
  // Never reopen one that exists: closing any handle on it would drop this process's locks.
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  }
  for (const companion of [`${file}-wal`, `${file}-shm`]) copyMode(file, companion);
  return file;
}

/** Reading a read-only store leaves read-only files beside it, which would go on refusing writes for good. */
function copyMode(file: string, companion: string): void {
  try {
    chmodSync(companion, statSync(file).mode);
  } catch {
    // There is none, or it is another user's.
  }
}

/** @throws if the file belongs to another program or a newer Daybook */
function isBlank(database: Database, path: string): boolean {
  const [owner, format, objects] = database
    .prepare('SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version')
    .raw()
    .get() as [number, number, number];
  if (owner === 0 && format === 0 && objects === 0) return true;
  if (owner !== APPLICATION_ID) {
    throw unavailable('not-a-store', `${path} is another program's database, not a Daybook store.`);
  }
  if (format > FORMAT) {
    throw unavailable(
      'store-too-new',
      `The store ${path} is from a newer Daybook (format ${format}; this one reads ${FORMAT}). Upgrade Daybook.`,
    );
  }
  return false;
}

/** SQLite does not wait for this one lock, which matters when several processes make the file at once. */
async function useJournal(database: Database, mode: 'WAL' | 'DELETE', sync: 'FULL' | 'EXTRA'): Promise<void> {
  database.pragma(`synchronous = ${sync}`);
  const deadline = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      database.pragma(`journal_mode = ${mode}`);
      return;
    } catch (error) {
      if (!systemCodeOf(error).startsWith('SQLITE_BUSY') || Date.now() > deadline) throw error;
      await sleep(10);
    }
  }
}
