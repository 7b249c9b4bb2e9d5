import type { Database } from 'better-sqlite3';

/** "DAYB" in ASCII. */
export const APPLICATION_ID = 0x44415942;
/** Format 1 had no checksums and no drafts. */
export const FORMAT = 2;

const REFUSAL = `BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END`;

const SINCE_FORMAT_2 = `
  CREATE TABLE drafts (
    stream TEXT PRIMARY KEY,
    host TEXT NOT NULL,
    pid INTEGER NOT NULL,
    began INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  CREATE TRIGGER no_update BEFORE UPDATE OF stream, seq, body ON events
  ${REFUSAL};

  CREATE TRIGGER no_delete BEFORE DELETE ON events
  WHEN OLD.stream NOT IN (SELECT stream FROM drafts)
  ${REFUSAL};
`;

// Without a rowid, a stream's rows lie together and an append touches one tree.
// REPLACE deletes without firing delete triggers, so it is stopped at the insert.
export const SCHEMA = `
  CREATE TABLE events (
    stream TEXT NOT NULL,
    seq INTEGER NOT NULL,
    body TEXT NOT NULL,
    checksum INTEGER,
    PRIMARY KEY (stream, seq)
  ) STRICT, WITHOUT ROWID;

  CREATE TRIGGER no_replace BEFORE INSERT ON events
  WHEN EXISTS (SELECT 1 FROM events WHERE stream = NEW.stream AND seq = NEW.seq)
  ${REFUSAL};

  ${SINCE_FORMAT_2}

  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT};
`;

const EXTENSION = `
  ALTER TABLE events ADD COLUMN checksum INTEGER;
  DROP TRIGGER IF EXISTS no_update;
  DROP TRIGGER IF EXISTS no_delete;
  ${SINCE_FORMAT_2}
`;

export const hasChecksums = (database: Database): boolean =>
  database.prepare(`SELECT 1 FROM pragma_table_info('events') WHERE name = 'checksum'`).get() !== undefined;

/** Gives a file of format 1 the tables of format 2, unless it has them. */
export function extendSchema(database: Database): void {
  database.transaction(() => hasChecksums(database) || database.exec(EXTENSION)).immediate();
}
