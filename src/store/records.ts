import { DaybookError } from '../common/errors.js';
import type { StoredEvent } from './event-store.js';

export const unavailable = (code: string, detail: string, details?: Record<string, unknown>): DaybookError =>
  new DaybookError('unavailable', code, detail, details);

export const storeClosed = (): DaybookError => unavailable('store-closed', 'The store has been closed.');

const DAMAGED_ENTRY = 'damaged-entry';

/** Waiting mends an outage, but not this. */
export const isDamagedEntry = (error: unknown): boolean =>
  error instanceof DaybookError && error.code === DAMAGED_ENTRY;

/** The text to store at `seq`. A misnumbered event could never be read back, so it is not let in. */
export function toRecord(event: StoredEvent, seq: number): string {
  if (event.seq !== seq) throw new RangeError(`An event numbered ${event.seq} cannot be stored at seq ${seq}.`);
  return JSON.stringify(event);
}

/** What was found at `seq`, as an event. Readers page by an event's own `seq`, so one that names another is damaged. */
export function intact<Event extends StoredEvent>(stream: string, seq: number, found: unknown): Event {
  const event = found as Event | null | undefined;
  if (event?.seq === seq) return event;
  throw unavailable(DAMAGED_ENTRY, `Entry ${seq} of ${stream} is damaged or out of place. Restore a backup.`, {
    stream,
    seq,
  });
}
