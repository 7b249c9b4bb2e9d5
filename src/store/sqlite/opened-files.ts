import { statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { unavailable } from '../records.js';
import { unlessUnwritable } from './errors.js';

const inodeOf = (path: string): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/**
 * The files that a connection holds open. A sync program puts a new file under the old name,
 * and with a write-ahead log SQLite would go on committing to one that nobody can open again.
 */
export class OpenedFiles {
  private readonly inodes: readonly (readonly [path: string, inode?: bigint])[];

  constructor(private readonly database: Database) {
    const paths = database.memory ? [] : [database.name, `${database.name}-wal`];
    this.inodes = paths.map((path) => [path, inodeOf(path)] as const).filter(([, inode]) => inode !== undefined);
  }

  /** @throws if one of them is no longer at its path */
  check(): void {
    const path = this.replaced();
    if (path === undefined) return;
    this.emptyLog();
    throw unavailable(
      'store-replaced',
      `Another program replaced or removed ${path} while Daybook had it open, so nothing more can be recorded. ` +
        'Stop Daybook and start it again. Keep the store out of synced folders.',
    );
  }

  beforeClose(): void {
    if (this.database.open && this.replaced() !== undefined) this.emptyLog();
  }

  private replaced(): string | undefined {
    return this.inodes.find(([path, inode]) => inodeOf(path) !== inode)?.[0];
  }

  /** The log belongs to the file that was opened. Left beside another, it would be played into that one. */
  private emptyLog(): void {
    unlessUnwritable(() => this.database.pragma('wal_checkpoint(TRUNCATE)'));
  }
}
