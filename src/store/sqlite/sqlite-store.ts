import type { Database } from 'better-sqlite3';
import type { Observable } from 'rxjs';
import type { Draft, EventStore, StoredEvent } from '../event-store.js';
import { storeClosed } from '../records.js';
import { openDatabase } from './database.js';
import { Drafts } from './drafts.js';
import { explain } from './errors.js';
import { EventTable } from './event-table.js';
import { Followers } from './followers.js';
import { OpenedFiles } from './opened-files.js';

/** The embedded store: one file, which several processes may use at once. */
export class SqliteStore implements EventStore {
  private readonly table: EventTable;
  private readonly drafts: Drafts;
  private readonly followers: Followers;
  private readonly files: OpenedFiles;

  static async open(path: string): Promise<SqliteStore> {
    try {
      return new SqliteStore(await openDatabase(path));
    } catch (error) {
      throw explain(error, path);
    }
  }

  constructor(private readonly database: Database) {
    this.table = new EventTable(database);
    this.drafts = new Drafts(database);
    this.drafts.sweep();
    this.followers = new Followers(this, () => this.table.version());
    this.files = new OpenedFiles(database);
  }

  append(stream: string, head: number, events: readonly StoredEvent[]): Promise<void> {
    return this.write(() => {
      this.table.append(stream, head, events);
      this.followers.wake(stream);
    });
  }

  async draft(drafted: string): Promise<Draft> {
    await this.write(() => this.drafts.begin(drafted));
    return {
      keep: (stream, head, events) =>
        this.write(() => {
          this.drafts.keep(drafted, () => this.table.append(stream, head, events));
          this.followers.wake(stream);
        }),
      discard: () => this.attempt(() => this.drafts.discard(drafted)),
    };
  }

  read<Event extends StoredEvent>(stream: string, after: number, limit: number): Promise<Event[]> {
    return this.attempt(() => this.table.read<Event>(stream, after, limit));
  }

  follow<Event extends StoredEvent>(stream: string, after: number): Observable<Event> {
    return this.followers.follow(stream, after);
  }

  async ping(): Promise<void> {
    await this.attempt(() => this.files.check());
    await this.read('ping', 0, 1);
  }

  close(): Promise<void> {
    this.followers.dismiss();
    this.files.beforeClose();
    this.database.close();
    return Promise.resolve();
  }

  /** Reads go on from a file that has been replaced, so that what it holds can still be backed up. */
  private write<Result>(work: () => Result): Promise<Result> {
    return this.attempt(() => {
      this.files.check();
      return work();
    });
  }

  // eslint-disable-next-line @typescript-eslint/require-await -- SQLite is synchronous, but the port rejects and never throws
  private async attempt<Result>(work: () => Result): Promise<Result> {
    if (!this.database.open) throw storeClosed();
    try {
      return work();
    } catch (error) {
      throw explain(error, this.database.name);
    }
  }
}
