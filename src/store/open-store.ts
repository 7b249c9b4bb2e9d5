import type { EventStore } from './event-store.js';
import { unavailable } from './records.js';

const KURRENT_ADDRESS = /^(kurrentdb|esdb)(\+discover)?:\/\//;
const URL_SCHEME = /^\s*([a-z][a-z0-9+.-]+):\/\//i;

/** Whether the address names a SQLite file (or `:memory:`) and not a server. */
export const isEmbedded = (address: string): boolean => !URL_SCHEME.test(address);

/** Each store has a native part, so only the one in use is loaded. */
export async function openStore(address: string): Promise<EventStore> {
  if (isEmbedded(address)) {
    const { SqliteStore } = await import('./sqlite/sqlite-store.js');
    return SqliteStore.open(address);
  }
  if (KURRENT_ADDRESS.test(address)) {
    const { KurrentStore } = await import('./kurrent/kurrent-store.js');
    return new KurrentStore(address);
  }
  // The address is not repeated: it may hold a password.
  throw unavailable('bad-store-address', "A store's address is a file's path, or starts with kurrentdb:// or esdb://.");
}
