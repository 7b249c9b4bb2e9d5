import {
  NO_STREAM,
  START,
  WrongExpectedVersionError,
  type EventData,
  type KurrentDBClient,
  type ResolvedEvent,
} from '@kurrent/kurrentdb-client';
import { Semaphore } from 'async-mutex';
import { defer, filter, firstValueFrom, interval, map, merge, Observable, Subject } from 'rxjs';
import { StreamMoved } from '../event-store.js';
import { appendEvents, destroyClient, readForwards, serverVersion } from './client.js';
import { refusalIn, requireVersion } from './errors.js';

const TICK_MS = 100;
const SLOWEST_BYTES_PER_MS = 1_000;

// A server takes 100 calls at once on a connection, and leaves any more waiting without a word.
const MOST_SUBSCRIPTIONS = 64;
const APPENDS_AT_ONCE = 16;

export interface Append {
  readonly stream: string;
  readonly head: number;
  readonly events: EventData[];
  readonly bytes: number;
}

/** One client, from its first call to its first outage. No call on it waits for ever. Revisions are `seq` - 1. */
export class Connection {
  loss?: { readonly cause: unknown; readonly at: number };
  private readonly lost = new Subject<never>();
  private readonly appendSlots = new Semaphore(APPENDS_AT_ONCE);
  private subscriptions = 0;
  private greeting?: Promise<void>;

  constructor(
    private readonly client: KurrentDBClient,
    private readonly silenceMs: number,
  ) {}

  ready(): Promise<void> {
    this.greeting ??= this.watch(async () => requireVersion(await serverVersion(this.client))).catch((error) => {
      this.drop(error);
      throw error;
    });
    return this.greeting;
  }

  append({ stream, head, events, bytes }: Append): Promise<void> {
    const streamState = head === 0 ? NO_STREAM : BigInt(head - 1);
    const patienceMs = this.silenceMs + Math.round(bytes / SLOWEST_BYTES_PER_MS);
    // The client cannot cancel an append, so a deadline frees one that has been given up.
    const deadline = 2 * patienceMs;
    const send = async (): Promise<void> => {
      try {
        await appendEvents(this.client, stream, events, { streamState, deadline });
      } catch (error) {
        throw error instanceof WrongExpectedVersionError ? new StreamMoved(stream) : error;
      }
    };
    return this.appendSlots.runExclusive(() => this.watch(send, patienceMs));
  }

  /** From the leader, as a follower may lack what another node has just written. */
  read(stream: string, after: number, limit: number): Promise<ResolvedEvent[]> {
    return this.watch(async (heard) => {
      const page: ResolvedEvent[] = [];
      await readForwards(this.client, { stream, revision: after, count: limit }, (event) => {
        page.push(event);
        heard();
      });
      return page;
    });
  }

  get canSubscribe(): boolean {
    return this.subscriptions < MOST_SUBSCRIPTIONS;
  }

  /** It never completes: an end that nobody asked for is an error. */
  subscribe(stream: string, after: number): Observable<ResolvedEvent> {
    const events = new Observable<ResolvedEvent>((subscriber) => {
      this.subscriptions++;
      subscriber.add(() => this.subscriptions--);
      // Unlike a read, a subscription starts after the revision given.
      const fromRevision = after === 0 ? START : BigInt(after - 1);
      const subscription = this.client
        .subscribeToStream(stream, { fromRevision, requiresLeader: true })
        .on('data', (event) => subscriber.next(event))
        .on('end', () => subscriber.error(new Error('The server ended the subscription.')))
        .on('error', (error) => subscriber.error(this.failed(error)));
      const confirmed = new Promise<void>((resolve) => {
        subscription.once('confirmation', resolve);
        subscriber.add(() => resolve());
      });
      this.watch(() => confirmed).catch((error) => subscriber.error(error));
      return () => void Promise.allSettled([subscription.unsubscribe()]);
    });
    return merge(this.lost, events);
  }

  /** Fails every call and subscription on it, now and from now on. */
  drop(cause: unknown): void {
    if (this.loss) return;
    this.loss = { cause, at: performance.now() };
    this.lost.error(cause);
    if (this.greeting) void destroyClient(this.client);
  }

  private async watch<Result>(
    call: (heard: () => void) => Promise<Result>,
    timeouts = this.silenceMs,
  ): Promise<Result> {
    // Silence is counted in ticks, so that time spent busy in this process is not blamed on the server.
    let silence = 0;
    const stalled = interval(TICK_MS).pipe(
      filter(() => (silence += TICK_MS) >= timeouts),
      map(() => {
        throw new Error(`No answer in ${timeouts} ms.`);
      }),
    );
    const answer = defer(() => call(() => (silence = 0)));
    try {
      return await firstValueFrom(merge(this.lost, answer, stalled));
    } catch (error) {
      throw this.failed(error);
    }
  }

  private failed(error: unknown): unknown {
    if (!refusalIn(error)) this.drop(error);
    return error;
  }
}
