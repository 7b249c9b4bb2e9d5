import type { Observable } from 'rxjs';

/** Plain JSON. `seq` counts from 1 in each stream, with no gaps. */
export interface StoredEvent {
  readonly seq: number;
  readonly type: string;
}

/** Append-only streams. A store that cannot do its job throws a `DaybookError` of kind `unavailable`. */
export interface EventStore {
  /**
   * Durably appends all of the events or none.
   * @param head the `seq` that the stream must end with; 0 for a new stream
   * @throws StreamMoved if it ends elsewhere
   */
  append(stream: string, head: number, events: readonly StoredEvent[]): Promise<void>;

  /** Announces a new stream that will take many appends, and counts only once it is listed in another. */
  draft(stream: string): Promise<Draft>;

  /**
   * Up to `limit` events after `after`, with every acknowledged append from any process. A missing stream is empty.
   * @throws DamagedEntry, which names the first of them which is missing, or is not as it was written
   */
  read<Event extends StoredEvent>(stream: string, after: number, limit: number): Promise<Event[]>;

  /** Every event after `after`, once and in order, then each new one from any process. It outlasts outages. */
  follow<Event extends StoredEvent>(stream: string, after: number): Observable<Event>;

  /** Resolves if the store answers. */
  ping(): Promise<void>;

  close(): Promise<void>;
}

export interface Draft {
  /** The append that lists the drafted stream. Until it succeeds, the store may remove the stream if its writer dies. */
  readonly keep: EventStore['append'];

  /** Gives the stream up, unless it was kept. */
  discard(): Promise<void>;
}

/** Someone else appended first. Nothing was written. */
export class StreamMoved extends Error {
  constructor(stream: string) {
    super(`The stream ${stream} has moved on.`);
  }
}
