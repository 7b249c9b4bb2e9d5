import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { Inject, Injectable, type BeforeApplicationShutdown, type MessageEvent } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import {
  catchError,
  defer,
  EMPTY,
  finalize,
  ignoreElements,
  map,
  merge,
  ReplaySubject,
  share,
  startWith,
  Subject,
  takeUntil,
  throttle,
  interval,
  type Observable,
} from 'rxjs';
import { admittedTo } from '../../access/caller.js';
import { Keys } from '../../access/keys.js';
import { Campaigns } from '../../campaigns/campaigns.js';
import { Feeds } from '../../campaigns/feeds.js';
import { DaybookError } from '../../common/errors.js';
import type { Actor } from '../../ledger/commands/request/permissions.js';
import { badKey, keysOf } from '../access/credentials.js';
import { LOG, type Log } from '../server/log.js';

export const MOST_FEEDS = 100;
const HEARTBEAT_MS = 15_000;
const STALL_MS = 60_000;

/** Nest queues what a slow reader has yet to take, so no more is read from the store until that has gone out. */
async function drained(response: ServerResponse): Promise<void> {
  for (await setImmediate(); response.writableNeedDrain; await setImmediate())
    await once(response, 'drain', { signal: AbortSignal.timeout(STALL_MS) });
}

/** The open feeds, as server-sent events. */
@Injectable()
export class FeedService implements BeforeApplicationShutdown {
  private readonly feeds: Feeds;
  private readonly keyChanges = defer(() => this.keys.follow()).pipe(share());
  private readonly closing = new ReplaySubject<void>(1);
  /** How many each invitation has open. */
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly campaigns: Campaigns,
    private readonly keys: Keys,
    @Inject(LOG) private readonly log: Log,
  ) {
    this.feeds = new Feeds(campaigns.store, campaigns);
  }

  beforeApplicationShutdown(): void {
    this.closing.next();
  }

  /** It runs until the reader leaves or stalls, their key is revoked, the store fails or the server stops. */
  async follow(campaign: string, after: number | undefined, reply: FastifyReply): Promise<Observable<MessageEvent>> {
    const { raw: response, request } = reply;
    const actor = (): Promise<Actor> => this.actorOf(keysOf(request), campaign);
    const events = new Subject<MessageEvent>();
    const reading = await this.feeds.open(campaign, after, async (batch) => {
      for (const entry of await this.campaigns.shownTo(campaign, await actor(), batch))
        events.next({ id: String(entry.seq), data: entry });
      await drained(response);
    });
    const heartbeats = interval(HEARTBEAT_MS).pipe(
      startWith(0),
      map((): MessageEvent => ({ comment: '' })),
    );
    const checks = this.keyChanges.pipe(startWith(0), throttle(actor, { trailing: true }), ignoreElements());
    const feed = merge(events, heartbeats, checks, reading).pipe(
      takeUntil(this.closing),
      catchError((error: unknown) => this.ended(error)),
      finalize(() => response.writableNeedDrain && response.destroy()),
    );
    return this.counted(request.actor?.id, feed);
  }

  private async actorOf(keys: readonly string[], campaign: string): Promise<Actor> {
    const caller = await this.keys.identify(keys);
    if (!caller) throw badKey();
    return admittedTo(caller, campaign, 'viewer');
  }

  private counted<Value>(invitation: string | undefined, feed: Observable<Value>): Observable<Value> {
    if (invitation === undefined) return feed;
    const count = (): number => this.counts.get(invitation) ?? 0;
    return defer(() => {
      if (count() >= MOST_FEEDS)
        throw new DaybookError(
          'throttled',
          'too-many-feeds',
          `An invitation can have at most ${MOST_FEEDS} feeds open.`,
        );
      this.counts.set(invitation, count() + 1);
      return feed.pipe(finalize(() => this.counts.set(invitation, count() - 1)));
    });
  }

  private ended(error: unknown): Observable<never> {
    if (error instanceof DaybookError) this.log.debug({ code: error.code }, 'feed closed');
    else if ((error as Error).name === 'AbortError') this.log.debug('feed stalled');
    else this.log.error({ err: error }, 'feed failed');
    return EMPTY;
  }
}
