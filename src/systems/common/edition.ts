import type { GameEvent } from '../../ledger/entry/entry.js';

/**
 * A rule that charges or refuses more than it once did holds only for entries with an edition. Those that an earlier
 * release stored have none, and replay as they always have.
 */
export interface Edition {
  readonly edition?: 2;
}

/** What a new entry stores. An amendment keeps the edition of the events that it replaces. */
export const editionFor = ([replaced]: readonly GameEvent[]): Edition =>
  replaced && (replaced.data as Edition).edition === undefined ? {} : { edition: 2 };
