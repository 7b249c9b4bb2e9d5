// How a store tells that what it reads is what was written.
import { crc32 } from 'node:zlib';
import { breakIn } from '../ledger/entry/chain.js';
import type { Entry } from '../ledger/entry/entry.js';
import type { StoredEvent } from './event-store.js';
import { campaignOf, DamagedEntry, intact } from './records.js';

/** What a store holds at one `seq`. */
export interface Found {
  readonly event: unknown;
  /** Version 0.1.0 wrote no checksums. */
  readonly checksum: 'matches' | 'differs' | 'none';
}

/**
 * A CRC-32 of an event's text, which can run on from that of the event before it.
 * Texts that are joined by commas then give the checksum of the last, so that one call checks them all.
 */
export const checksumOf = (text: string, previous?: number | null): number => crc32(text, crc32(',', previous ?? 0));

/** The list of campaigns and the list of keys have no hashes. */
export const isChained = (stream: string): boolean => campaignOf(stream) !== undefined;

/**
 * The event, if its checksum or else its hash vouches for it. The hash takes many times as long.
 * @param previous gives the event before it
 */
export function proven<Event extends StoredEvent>(
  stream: string,
  seq: number,
  found: Found,
  previous: () => unknown,
): Event {
  const event = intact<Event>(stream, seq, found.event);
  if (found.checksum === 'matches') return event;
  const isSound = isChained(stream) ? follows(previous(), event) : found.checksum === 'none';
  if (isSound) return event;
  throw new DamagedEntry(stream, seq);
}

function follows(previous: unknown, event: StoredEvent): boolean {
  try {
    return breakIn(previous as Entry | undefined, event as Entry) === undefined;
  } catch {
    // Damage can make a number such as 1e999, which has no canonical form.
    return false;
  }
}
