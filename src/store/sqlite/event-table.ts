import type { Database, Statement, Transaction } from 'better-sqlite3';
import { StreamMoved, type StoredEvent } from '../event-store.js';
import { fromRecord, toRecord } from '../records.js';

type Page = [stream: string, after: number, limit: number];

const PAGE = 'SELECT seq, body FROM events WHERE stream = ? AND seq > ? ORDER BY seq LIMIT ?';

/** The SQL of the store. */
export class EventTable {
  private readonly head: Statement<[stream: string], number | null>;
  private readonly insert: Statement<[stream: string, seq: number, body: string]>;
  private readonly rows: Statement<Page, { seq: number; body: string }>;
  private readonly joinedRows: Statement<Page, string | null>;
  private readonly dataVersion: Statement<[], number>;
  private readonly appendAll: Transaction<EventTable['append']>;

  constructor(database: Database) {
    const column = <Parameters extends unknown[], Value>(sql: string): Statement<Parameters, Value> =>
      database.prepare<Parameters, Value>(sql).pluck();
    this.head = column('SELECT max(seq) FROM events WHERE stream = ?');
    this.insert = database.prepare('INSERT INTO events (stream, seq, body) VALUES (?, ?, ?)');
    this.rows = database.prepare(PAGE);
    this.joinedRows = column(`SELECT '[' || group_concat(body) || ']' FROM (${PAGE})`);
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
    return (
      this.readJoined<Event>(stream, after, limit) ??
      this.rows.all(stream, after, limit).map(({ seq, body }) => fromRecord<Event>(stream, seq, body))
    );
  }

  /** A number that changes when another connection commits. */
  version(): number | undefined {
    return this.dataVersion.get();
  }

  private headOf(stream: string): number {
    return this.head.get(stream) ?? 0;
  }

  /** One parse for the whole page. If anything is amiss, it takes a reading row by row to say where. */
  private readJoined<Event extends StoredEvent>(...page: Page): Event[] | undefined {
    const [, after] = page;
    try {
      const events = JSON.parse(this.joinedRows.get(...page) ?? '[]') as Event[];
      return events.every((event, index) => event.seq === after + index + 1) ? events : undefined;
    } catch {
      return undefined;
    }
  }
}
