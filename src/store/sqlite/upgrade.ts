// Gives a file of format 1 its checksums. A row without one is checked by its hash on every read, so an upgrade that is
// cut short, or cannot be made at all, costs only speed. The next opening takes it up again.
import type { Database } from 'better-sqlite3';
import { checksumOf } from '../integrity.js';
import { isDamagedEntry } from '../records.js';
import { unlessCorrupt, unlessUnwritable } from './errors.js';
import { EventTable } from './event-table.js';
import { extendSchema, FORMAT } from './schema.js';

const ROWS_AT_ONCE = 1_000;

export function upgrade(database: Database): void {
  if (database.pragma('user_version', { simple: true }) === FORMAT) return;
  unlessUnwritable(() => {
    extendSchema(database);
    const table = new EventTable(database);
    for (const stream of streamsIn(database)) {
      try {
        unlessCorrupt(() => database.transaction(() => addChecksums(database, table, stream)).immediate());
      } catch (error) {
        // A damaged stream gets no checksums, so its hashes go on showing the damage.
        if (!isDamagedEntry(error)) throw error;
      }
    }
    database.pragma(`user_version = ${FORMAT}`);
  });
}

/** By seeking from one to the next, as a scan would stop at any damaged page. */
function* streamsIn(database: Database): Generator<string> {
  const next = database.prepare<[string], string | null>('SELECT min(stream) FROM events WHERE stream > ?').pluck();
  for (let stream = next.get(''); stream; stream = next.get(stream)) yield stream;
}

function addChecksums(database: Database, table: EventTable, stream: string): void {
  const isDone = database.prepare('SELECT 1 FROM events WHERE stream = ? AND seq = 1 AND checksum NOTNULL').get(stream);
  if (isDone) return;
  const head = table.headOf(stream);
  // Reading proves each row, and throws at the first that is damaged.
  for (let after = 0; after < head; after += ROWS_AT_ONCE) table.read(stream, after, ROWS_AT_ONCE);
  const body = database
    .prepare<[string, number], string>('SELECT body FROM events WHERE stream = ? AND seq = ?')
    .pluck();
  const update = database.prepare('UPDATE events SET checksum = ? WHERE stream = ? AND seq = ?');
  let checksum: number | undefined;
  for (let seq = 1; seq <= head; seq++) {
    checksum = checksumOf(body.get(stream, seq)!, checksum);
    update.run(checksum, stream, seq);
  }
}
