// The server's records as events, each checked by the checksum in its metadata.
import type { ResolvedEvent } from '@kurrent/kurrentdb-client';
import type { StoredEvent } from '../event-store.js';
import { checksumOf, proven, type Found } from '../integrity.js';
import { DamagedEntry, intact } from '../records.js';

/** The client hands over parsed data, which gives the text that was written again. */
function foundIn({ event }: ResolvedEvent): Found {
  const crc = (event?.metadata as { crc?: unknown } | undefined)?.crc;
  if (crc === undefined) return { event: event?.data, checksum: 'none' };
  return { event: event?.data, checksum: crc === checksumOf(JSON.stringify(event?.data)) ? 'matches' : 'differs' };
}

export const lacksChecksum = (recorded: ResolvedEvent): boolean => foundIn(recorded).checksum !== 'matches';

/** @param previous the record before the page, which is needed if the first lacks a good checksum */
export const eventsIn = <Event extends StoredEvent>(
  stream: string,
  after: number,
  page: readonly ResolvedEvent[],
  previous?: ResolvedEvent,
): Event[] =>
  page.map((recorded, index) =>
    proven<Event>(stream, after + index + 1, foundIn(recorded), () => (page[index - 1] ?? previous)?.event?.data),
  );

/** For a subscription, which has no earlier record at hand to check a hash with. */
export function eventIn<Event extends StoredEvent>(stream: string, recorded: ResolvedEvent): Event {
  const [seq, { event, checksum }] = [Number(recorded.event?.revision) + 1, foundIn(recorded)];
  if (checksum === 'differs') throw new DamagedEntry(stream, seq);
  return intact(stream, seq, event);
}
