import { defer, finalize, ignoreElements, share, startWith, throttle, type Observable } from 'rxjs';
import type { Entry } from '../ledger/entry/entry.js';
import type { EventStore } from '../store/event-store.js';
import type { Campaigns } from './campaigns.js';

const BATCH = 200;

/** Tells readers of new entries, whichever process wrote them. */
export class Feeds {
  /** One subscription to the store for each campaign that has readers. */
  private readonly news = new Map<string, Observable<unknown>>();

  constructor(
    private readonly store: EventStore,
    private readonly campaigns: Campaigns,
  ) {}

  /**
   * While subscribed, hands `deliver` each entry after `after` (by default, each new one), once and in order.
   * Nothing more is read until a delivery resolves, so a stalled reader costs no memory.
   */
  async open(
    id: string,
    after: number | undefined,
    deliver: (entries: Entry[]) => Promise<void>,
  ): Promise<Observable<never>> {
    const { head } = await this.campaigns.read(id);
    const stream = await this.campaigns.directory.streamOf(id);
    let cursor = Math.min(after ?? head, head);
    let reading = true;
    const drain = async (): Promise<void> => {
      while (reading) {
        const entries = await this.store.read<Entry>(stream, cursor, BATCH);
        if (entries.length > 0 && reading) await deliver(entries);
        cursor = entries.at(-1)?.seq ?? cursor;
        if (entries.length < BATCH) return;
      }
    };
    return defer(() => this.newsOf(stream, head)).pipe(
      startWith(undefined),
      throttle(drain, { trailing: true }),
      ignoreElements(),
      finalize(() => (reading = false)),
    );
  }

  private newsOf(stream: string, head: number): Observable<unknown> {
    const news =
      this.news.get(stream) ??
      this.store.follow(stream, head).pipe(
        finalize(() => this.news.delete(stream)),
        share(),
      );
    this.news.set(stream, news);
    return news;
  }
}
