import { Injectable } from '@nestjs/common';
import { Semaphore, withTimeout, type SemaphoreInterface } from 'async-mutex';
import type { FastifyReply } from 'fastify';
import { firstValueFrom, fromEvent, merge } from 'rxjs';
import { DaybookError } from '../../common/errors.js';

export const MOST_DOWNLOADS = { ofAll: 6, ofEach: 2 };
const LONGEST_WAIT_S = 60;

const tooMany = new DaybookError(
  'throttled',
  'too-many-downloads',
  'Too many reports are being downloaded. Try again in a minute.',
  { retryAfter: LONGEST_WAIT_S },
);

const places = (count: number): SemaphoreInterface =>
  withTimeout(new Semaphore(count), LONGEST_WAIT_S * 1_000, tooMany);

/** A long report stays in memory until it has been read, so only a few are made at once, and the rest wait. */
@Injectable()
export class Downloads {
  private readonly ofAll = places(MOST_DOWNLOADS.ofAll);
  /** By invitation, so that no one key takes every place. */
  private readonly ofEach = new Map<string | undefined, SemaphoreInterface>();

  /** Waits for a place, which is held until the answer ends or its reader leaves. */
  async admit({ request, raw: response }: FastifyReply): Promise<void> {
    const { socket } = request;
    if (socket.destroyed) return;
    // An answer that waits behind another on its connection is not told when that closes.
    const ended = firstValueFrom(merge(fromEvent(response, 'close'), fromEvent(socket, 'close')));
    const { id } = request.actor!;
    const own = this.ofEach.get(id) ?? places(MOST_DOWNLOADS.ofEach);
    this.ofEach.set(id, own);
    for (const semaphore of [own, this.ofAll]) {
      const [, release] = await semaphore.acquire();
      void ended.then(release);
    }
  }
}
