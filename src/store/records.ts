import { DaybookError } from '../common/errors.js';
import type { StoredEvent } from './event-store.js';

export const unavailable = (code: string, detail: string, details?: Record<string, unknown>): DaybookError =>
  new DaybookError('unavailable', code, detail, details);

export const storeClosed = (): DaybookError => unavailable('store-closed', 'The store has been closed.');

export const START_AFRESH =
  'Save what "daybook backup" still can, move the file away with any -wal and -shm beside it, and run "daybook recover"';

const NEW_STORE = 'Run "daybook backup", then move to a new store and run "daybook recover".';

/** The id in the name of a campaign's stream. The list of campaigns and the list of keys have none. */
export const campaignOf = (stream: string): string | undefined => /^campaign-(.+?)(-[0-9a-f]{8})?$/.exec(stream)?.[1];

export class DamagedEntry extends DaybookError {
  constructor(
    readonly stream: string,
    readonly seq: number,
  ) {
    const campaign = campaignOf(stream);
    const detail = campaign
      ? `Entry ${seq} of "${campaign}" is damaged or missing in the store.`
      : `Entry ${seq} of the store's list of ${stream} is damaged or missing. ${NEW_STORE}`;
    super('unavailable', 'damaged-entry', detail, { stream, seq });
  }
}

/** Waiting mends an outage, but not this. */
export const isDamagedEntry = (error: unknown): error is DamagedEntry => error instanceof DamagedEntry;

/** The text to store at `seq`. A misnumbered event could never be read back, so it is not let in. */
export function toRecord(event: StoredEvent, seq: number): string {
  if (event.seq !== seq) throw new RangeError(`An event numbered ${event.seq} cannot be stored at seq ${seq}.`);
  return JSON.stringify(event);
}

/** What was found at `seq`, as an event. Readers page by an event's own `seq`, so one that names another is damaged. */
export function intact<Event extends StoredEvent>(stream: string, seq: number, found: unknown): Event {
  const event = found as Event | null | undefined;
  if (event?.seq === seq) return event;
  throw new DamagedEntry(stream, seq);
}
