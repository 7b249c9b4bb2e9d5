// The entries that a correction names.
import { refused } from '../../common/errors.js';
import { characterId, Optional } from '../../common/shape/index.js';
import type { Entry, GameEvent } from '../entry/entry.js';
import { AMEND, type Amendment } from '../entry/types.js';
import type { Ledger } from '../ledger.js';
import { Command } from '../system/command.js';

export class Correction extends Command {
  @Optional(characterId(), 'As a safeguard, whose entry it must be') character?: string;
}

export function correctable(ledger: Ledger, seq: number): Entry {
  const entry = ledger.entry(seq);
  if (!entry) throw refused('unknown-entry', `There is no entry ${seq}: the last is ${ledger.head}.`);
  if (seq === 1) throw refused('first-entry', "The campaign's first entry cannot be corrected.");
  return entry;
}

/** The entry itself or, for an amendment, the entries that it replaces. */
export const placesOf = (ledger: Ledger, entry: Entry): Entry[] =>
  entry.type === AMEND ? (entry.data as Amendment).replaces.map((seq) => ledger.entry(seq)!) : [entry];

/** The character whom all of the events concern, if there is just one. */
export function subjectOf(events: readonly GameEvent[], named: string | undefined): string | undefined {
  const characters = new Set(events.map(({ character }) => character));
  if (named !== undefined && !characters.has(named))
    throw refused('wrong-character', `That is no entry of "${named}".`);
  return characters.size === 1 ? events[0]?.character : undefined;
}
