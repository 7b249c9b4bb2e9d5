// The peer: Emmett on SQLite, holding the very same entries as one stream.
import { getSQLiteEventStore, sqliteConnection } from '@event-driven-io/emmett-sqlite';

const STREAM = 'campaign-bench';
const BATCH = 1_000;

const eventOf = ({ type, ...data }) => ({ type, data });

/** By default Emmett opens a connection for each call. It is faster on one that stays open. */
export function emmettOn(fileName, { keptOpen = true } = {}) {
  const connection = keptOpen ? sqliteConnection({ fileName }) : undefined;
  const store = getSQLiteEventStore({
    fileName,
    ...(connection && { connectionOptions: { singleton: true, connection } }),
  });
  return {
    /** Reads the stream and adds up what each character was charged: far less than Daybook's rules do. */
    readAndFold: () =>
      store.aggregateStream(STREAM, {
        initialState: () => new Map(),
        evolve: (totals, { data }) =>
          totals.set(data.character, (totals.get(data.character) ?? 0) + Number(data.charged?.xp ?? 0)),
      }),
    append: (entries) => store.appendToStream(STREAM, entries.map(eventOf)),
    query: (sql) => connection.query(sql),
    close: () => connection?.close(),
  };
}

export async function copyToEmmett(file, entries) {
  const emmett = emmettOn(file);
  // Emmett asks for this too, but does not wait for it, and on a new file sometimes loses the race.
  await emmett.query('PRAGMA journal_mode = WAL');
  for (let from = 0; from < entries.length; from += BATCH) await emmett.append(entries.slice(from, from + BATCH));
  await emmett.query('PRAGMA wal_checkpoint(TRUNCATE)');
  emmett.close();
}
