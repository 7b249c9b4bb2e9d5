import type { Database, Statement, Transaction } from 'better-sqlite3';
import { StreamMoved, type StoredEvent } from '../event-store.js';
import { checksumOf, isChained, proven, type Found } from '../integrity.js';
import { toRecord } from '../records.js';
import { unlessCorrupt } from './errors.js';
import { hasChecksums } from './schema.js';

interface Row {
  readonly body: string;
  readonly checksum: number | null;
}

/** So many rows are fetched, checked and parsed as one text. A longer one outgrows the processor's cache. */
const ROWS_AT_ONCE = 250;

const AT_SEQ = 'FROM events WHERE stream = ? AND seq = ?';

/** The SQL of the store. */
export class EventTable {
  private readonly head: Statement<[stream: string], number | null>;
  private readonly insert: Statement<[{ stream: string; seq: number } & Row]>;
  private readonly row: Statement<[stream: string, seq: number], Row>;
  private readonly checksum: Statement<[stream: string, seq: number], number | null>;
  private readonly list: Statement<[stream: string, after: number, last: number], string | null>;
  private readonly dataVersion: Statement<[], number>;
  private readonly appendAll: Transaction<EventTable['append']>;

  constructor(private readonly database: Database) {
    const column = <Parameters extends unknown[], Value>(sql: string): Statement<Parameters, Value> =>
      database.prepare<Parameters, Value>(sql).pluck();
    // A file that could not be upgraded, such as a read-only one, has no such column.
    const [checksum, insertion] = hasChecksums(database)
      ? ['checksum', '(stream, seq, body, checksum) VALUES (@stream, @seq, @body, @checksum)']
      : ['NULL', '(stream, seq, body) VALUES (@stream, @seq, @body)'];
    this.head = column('SELECT max(seq) FROM events WHERE stream = ?');
    this.insert = database.prepare(`INSERT INTO events ${insertion}`);
    this.row = database.prepare(`SELECT body, ${checksum} AS checksum ${AT_SEQ}`);
    this.checksum = column(`SELECT ${checksum} ${AT_SEQ}`);
    this.list = column(
      `SELECT '[' || group_concat(body, ',') || ']' FROM events WHERE stream = ? AND seq > ? AND seq <= ?`,
    );
    this.dataVersion = column('PRAGMA data_version');
    this.appendAll = database.transaction((stream, head, events) => {
      if (this.headOf(stream) !== head) throw new StreamMoved(stream);
      let [seq, checksum] = [head, this.checksum.get(stream, head)];
      for (const event of events) {
        const body = toRecord(event, ++seq);
        checksum = checksumOf(body, checksum);
        this.insert.run({ stream, seq, body, checksum });
      }
    });
  }

  append(stream: string, head: number, events: readonly StoredEvent[]): void {
    this.appendAll.immediate(stream, head, events);
  }

  read<Event extends StoredEvent>(stream: string, after: number, limit: number): Event[] {
    // A campaign whose last page is corrupt can still be read up to that page.
    const head = isChained(stream) ? unlessCorrupt(() => this.headOf(stream)) : this.headOf(stream);
    const end = Math.min(after + limit, head ?? Infinity);
    // A check starts at the first row, and must see the file and not SQLite's cache of it.
    if (after === 0 && end > 0) this.database.pragma('shrink_memory');
    const events: Event[] = [];
    for (let from = after; from < end; from += ROWS_AT_ONCE) {
      const last = Math.min(from + ROWS_AT_ONCE, end);
      const together = unlessCorrupt(() => this.readTogether<Event>(stream, from, last));
      events.push(...(together ?? this.readOneByOne<Event>(stream, from, last)));
    }
    return events;
  }

  /** A number that changes when another connection commits. */
  version(): number | undefined {
    return this.dataVersion.get();
  }

  headOf(stream: string): number {
    return this.head.get(stream) ?? 0;
  }

  /** Gives nothing unless the last row's checksum vouches for them all, and so for their order. */
  private readTogether<Event>(stream: string, after: number, last: number): Event[] | undefined {
    const expected = this.checksum.get(stream, last);
    const list = this.list.get(stream, after, last);
    if (!list || checksumOf(list.slice(1, -1), this.checksum.get(stream, after)) !== expected) return undefined;
    return JSON.parse(list) as Event[];
  }

  /** Slower, but it tells which row is damaged. */
  private readOneByOne<Event extends StoredEvent>(stream: string, after: number, last: number): Event[] {
    const rowAt = (seq: number): Row | undefined => unlessCorrupt(() => this.row.get(stream, seq));
    const events: Event[] = [];
    let previous = rowAt(after);
    for (let seq = after + 1; seq <= last; seq++) {
      const row = rowAt(seq);
      const found = { event: parsed(row), checksum: checksumIn(row, previous) };
      events.push(proven<Event>(stream, seq, found, () => events.at(-1) ?? parsed(previous)));
      previous = row;
    }
    return events;
  }
}

function checksumIn(row: Row | undefined, previous: Row | undefined): Found['checksum'] {
  if (!row || row.checksum === null) return 'none';
  return row.checksum === checksumOf(String(row.body), previous?.checksum) ? 'matches' : 'differs';
}

function parsed(row: Row | undefined): unknown {
  try {
    return row && JSON.parse(row.body);
  } catch {
    return undefined;
  }
}
