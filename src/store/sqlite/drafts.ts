import { hostname } from 'node:os';
import type { Database } from 'better-sqlite3';
import { unavailable } from '../records.js';
import { systemCodeOf, unlessUnwritable } from './errors.js';
import { extendSchema } from './schema.js';

/** Only its age tells that a draft is abandoned, if its writer was on another machine or its pid is in use again. */
const LONGEST_DRAFT_MS = 24 * 60 * 60_000;

interface Row {
  readonly stream: string;
  readonly host: string;
  readonly pid: number;
  readonly began: number;
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) === 'ESRCH';
  }
}

const isAbandoned = ({ host, pid, began }: Row): boolean =>
  (host === hostname() && hasEnded(pid)) || Date.now() - began > LONGEST_DRAFT_MS;

/** The streams that are still being written, and by whom. No other stream's rows can be deleted. */
export class Drafts {
  constructor(private readonly database: Database) {}

  begin(stream: string): void {
    extendSchema(this.database);
    this.sweep();
    this.database.prepare('INSERT INTO drafts VALUES (?, ?, ?, ?)').run(stream, hostname(), process.pid, Date.now());
  }

  /** Ends a draft and runs `listing`, in one transaction. */
  keep(stream: string, listing: () => void): void {
    const keeping = this.database.transaction(() => {
      if (!this.end(stream))
        throw unavailable('draft-discarded', 'The campaign took too long to write, and nothing was kept. Try again.');
      listing();
    });
    keeping.immediate();
  }

  /** Whatever cannot be removed now is left to a later sweep. */
  discard(stream: string): void {
    const discarding = this.database.transaction(() => {
      this.database
        .prepare('DELETE FROM events WHERE stream = (SELECT stream FROM drafts WHERE stream = ?)')
        .run(stream);
      this.end(stream);
    });
    unlessUnwritable(() => discarding.immediate());
  }

  /** Discards the drafts of processes that were killed. */
  sweep(): void {
    unlessUnwritable(() => {
      const drafts = this.database.prepare<[], Row>('SELECT * FROM drafts').all();
      for (const { stream } of drafts.filter(isAbandoned)) this.discard(stream);
    });
  }

  private end(stream: string): boolean {
    return this.database.prepare('DELETE FROM drafts WHERE stream = ?').run(stream).changes > 0;
  }
}
