import { once } from 'node:events';
import type { Writable } from 'node:stream';
import { Inject, Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { defer, fromEvent, interval, merge, ReplaySubject, share, startWith, takeUntil, tap, throttle } from 'rxjs';
import { admittedTo } from '../../access/caller.js';
import { Daybook } from '../../app/daybook.js';
import { Feeds } from '../../campaigns/feeds.js';
import type { Role } from '../../ledger/system/command.js';
import type { Entry } from '../../ledger/entry/entry.js';
import { DaybookError } from '../../common/errors.js';
import { badKey, keysOf } from './credentials.js';
import { LOG, type Log } from './log.js';

export const EVENT_STREAM = 'text/event-stream';
export const MOST_FEEDS = 100;
const HEARTBEAT_MS = 15_000;
const STALL_MS = 60_000;

const eventOf = (entry: Entry): string => `id: ${entry.seq}\ndata: ${JSON.stringify(entry)}\n\n`;

/** Says whether there is room for more. */
const written = (response: Writable, text: string): boolean => response.writableEnded || response.write(text);

/** The open feeds, as server-sent events. */
@Injectable()
export class EventStreams implements BeforeApplicationShutdown {
  private readonly feeds: Feeds;
  private readonly keyChanges = defer(() => this.daybook.keys.follow()).pipe(share());
  private readonly closing = new ReplaySubject<void>(1);
  /** How many each invitation has open. */
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly daybook: Daybook,
    @Inject(LOG) private readonly log: Log,
  ) {
    this.feeds = new Feeds(daybook.store, daybook.campaigns);
  }

  beforeApplicationShutdown(): void {
    this.closing.next();
  }

  /** Runs until the reader leaves or stalls, their key is revoked, the store fails or the server stops. */
  async send(campaign: string, after: number | undefined, reply: FastifyReply): Promise<void> {
    const { raw: response, request } = reply;
    const role = (): Promise<Role> => this.roleOf(keysOf(request), campaign);
    const entries = await this.feeds.open(campaign, after, async (batch) => {
      for (const entry of await this.daybook.campaigns.shownTo(campaign, await role(), batch))
        if (!written(response, eventOf(entry))) await once(response, 'drain');
    });
    if (response.destroyed) return;
    const release = this.reserve(request.actor?.id);
    reply.hijack();
    response.writeHead(200, {
      'content-type': EVENT_STREAM,
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
      connection: 'close',
    });
    if (request.method === 'HEAD') response.end();
    response.setTimeout(STALL_MS, () => response.destroy());
    const heartbeats = interval(HEARTBEAT_MS).pipe(
      startWith(0),
      tap(() => response.writableNeedDrain || written(response, ':\n\n')),
    );
    const checks = this.keyChanges.pipe(startWith(0), throttle(role, { trailing: true }));
    merge(heartbeats, checks, entries)
      .pipe(takeUntil(merge(fromEvent(response, 'close'), this.closing)))
      .subscribe({ error: (error: unknown) => this.note(error) })
      .add(() => {
        release();
        if (response.writableNeedDrain) response.destroy();
        else response.end();
      });
  }

  private async roleOf(keys: readonly string[], campaign: string): Promise<Role> {
    const caller = await this.daybook.keys.identify(keys);
    if (!caller) throw badKey();
    return admittedTo(caller, campaign, 'viewer').role;
  }

  private reserve(invitation: string | undefined): () => void {
    if (invitation === undefined) return () => {};
    const count = (): number => this.counts.get(invitation) ?? 0;
    if (count() >= MOST_FEEDS)
      throw new DaybookError('throttled', 'too-many-feeds', `An invitation can have at most ${MOST_FEEDS} feeds open.`);
    this.counts.set(invitation, count() + 1);
    return () => this.counts.set(invitation, count() - 1);
  }

  private note(error: unknown): void {
    if (error instanceof DaybookError) this.log.debug({ code: error.code }, 'feed closed');
    else this.log.error({ err: error }, 'feed failed');
  }
}
