import type { Database, Statement, Transaction } from 'better-sqlite3';
import { StreamMoved, type StoredEvent } from '../event-store.js';
import { intact, toRecord } from '../records.js';

type Page = [stream: string, after: number, limit: number];

const PAGE = 'FROM events WHERE stream = ? AND seq > ? ORDER BY seq LIMIT ?';

/** The SQL of the store. */
export class EventTable {
  private readonly head: Statement<[stream: string], number | null>;
  private readonly insert: Statement<[stream: string, seq: number, body: string]>;
  private readonly bodies: Statement<Page, string>;
  private readonly rows: Statement<Page, { seq: number; body: string }>;
  private readonly dataVersion: Statement<[], number>;
  private readonly appendAll: Transaction<EventTable['append']>;

  constructor(database: Database) {
    const column = <Parameters extends unknown[], Value>(sql: string): Statement<Parameters, Value> =>
      database.prepare<Parameters, Value>(sql).pluck();
    this.head = column('SELECT max(seq) FROM events WHERE stream = ?');
    this.insert = database.prepare('INSERT INTO events (stream, seq, body) VALUES (?, ?, ?)');
    this.bodies = column(`SELECT body ${PAGE}`);
    this.rows = database.prepare(`SELECT seq, body ${PAGE}`);
    this.dataVersion = column('PRAGMA data_version');
    this.appendAll = database.transaction((stream, head, events) => {
      if (this.headOf(stream) !== head) throw new StreamMoved(stream);
      let seq = head;
      for (const event of events) this.insert.run(stream, ++seq, toRecord(event, seq));
    });
  }

  append(stream: string, head: number, events: readonly StoredEvent[]): void {
    this.appendAll.immediate(stream, head, events);
  }

  read<Event extends StoredEvent>(stream: string, after: number, limit: number): Event[] {
    if (this.headOf(stream) <= after) return [];
    const events = this.bodies.all(stream, after, limit).map(parsed) as (Event | null | undefined)[];
    if (events.every((event, index): event is Event => event?.seq === after + index + 1)) return events;
    // A row is missing or damaged. Fetching each row's seq is slower, but tells which.
    return this.rows.all(stream, after, limit).map(({ seq, body }) => intact<Event>(stream, seq, parsed(body)));
  }

  /** A number that changes when another connection commits. */
  version(): number | undefined {
    return this.dataVersion.get();
  }

  private headOf(stream: string): number {
    return this.head.get(stream) ?? 0;
  }
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
