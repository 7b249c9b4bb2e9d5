import { jsonEvent } from '@kurrent/kurrentdb-client';
import { filter, ReplaySubject, Subject, takeUntil, type Observable } from 'rxjs';
import { DaybookError } from '../../common/errors.js';
import type { Draft, EventStore, StoredEvent } from '../event-store.js';
import { checksumOf } from '../integrity.js';
import { toRecord, unavailable } from '../records.js';
import { Address } from './address.js';
import type { Append } from './connection.js';
import { eventsIn, lacksChecksum } from './events.js';
import { follow } from './follow.js';
import { Link, STORE_UNREACHABLE, type Timeouts } from './link.js';

/** What the protocol adds to each event: its id, its content type, its checksum and the framing. */
const ENVELOPE_BYTES = 200;

/** The replicated store. It connects at its first call, so it can be opened before the server is up. */
export class KurrentStore implements EventStore {
  private readonly link: Link;
  private readonly appended = new Subject<string>();
  private readonly closed = new ReplaySubject<void>(1);

  constructor(address: string, timeouts: Timeouts = { silenceMs: 3_000, outageMs: 2_000 }) {
    this.link = new Link(new Address(address), timeouts);
  }

  async append(stream: string, head: number, events: readonly StoredEvent[]): Promise<void> {
    const append = prepare(stream, head, events);
    let sent = false;
    try {
      await this.link.insist((connection) => {
        sent = true;
        return connection.append(append);
      });
      this.appended.next(stream);
    } catch (error) {
      if (!(sent && error instanceof DaybookError && error.code === STORE_UNREACHABLE)) throw error;
      throw unavailable(
        'outcome-unknown',
        `${error.message} The write may have been recorded: look before repeating it.`,
      );
    }
  }

  /** An abandoned stream stays on the server, where nothing reads it. */
  draft(): Promise<Draft> {
    return Promise.resolve({ keep: this.append.bind(this), discard: () => Promise.resolve() });
  }

  async read<Event extends StoredEvent>(stream: string, after: number, limit: number): Promise<Event[]> {
    const page = await this.link.insist((connection) => connection.read(stream, after, limit));
    const needsPrevious = after > 0 && page[0] !== undefined && lacksChecksum(page[0]);
    const [previous] = needsPrevious
      ? await this.link.insist((connection) => connection.read(stream, after - 1, 1))
      : [];
    return eventsIn<Event>(stream, after, page, previous);
  }

  follow<Event extends StoredEvent>(stream: string, after: number): Observable<Event> {
    const ownAppends = this.appended.pipe(filter((appended) => appended === stream));
    return follow<Event>(this.link, stream, after, ownAppends).pipe(takeUntil(this.closed));
  }

  async ping(): Promise<void> {
    await this.read('ping', 0, 1);
  }

  close(): Promise<void> {
    this.closed.next();
    this.link.close();
    return Promise.resolve();
  }
}

/** The ids are drawn once, at random. By them the server tells a resend, which succeeds, from a rival, which fails. */
function prepare(stream: string, head: number, events: readonly StoredEvent[]): Append {
  const records = events.map((event, index) => toRecord(event, head + index + 1));
  return {
    stream,
    head,
    events: events.map((event, index) =>
      jsonEvent({ type: event.type, data: { ...event }, metadata: { crc: checksumOf(records[index]!) } }),
    ),
    bytes: records.reduce((sum, record) => sum + Buffer.byteLength(record) + ENVELOPE_BYTES, 0),
  };
}
