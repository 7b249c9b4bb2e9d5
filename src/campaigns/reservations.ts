// A writer appends only if no other has since it read. A slow one, such as an import in another process, would never
// get in between quick ones, so it reserves the campaign and the others wait. The append still guards the stream:
// a reservation that is missed or runs out costs only time.
import { setTimeout as sleep } from 'node:timers/promises';
import type { EventStore, StoredEvent } from '../store/event-store.js';
import { retryIfMoved } from '../store/retry.js';
import { pagesOf } from './pages.js';

/** How much time a writer loses to others before it reserves. */
const PATIENCE_MS = 200;
/** How often writers look for a reservation, so that a write need not. */
const LOOK_MS = 50;
/** No one waits longer, whatever the clock of the one who reserved. */
const LONGEST_MS = 120_000;

interface Reservation extends StoredEvent {
  readonly type: 'reserve.v1';
  readonly recordedAt: number;
  /** 0 ends the one before. */
  readonly forMs: number;
}

/** One campaign's reservations, as one process knows them. It runs one write at a time. */
export class Reservations {
  private readonly stream: string;
  private head = 0;
  private lookedAt = -Infinity;
  /** When another's reservation runs out, by this process's own clock. */
  private takenUntil = 0;
  private isHeld = false;

  constructor(
    private readonly store: EventStore,
    campaignStream: string,
  ) {
    this.stream = `reservations-${campaignStream}`;
  }

  /** Runs an attempt to append until no other writer gets in first. */
  async retrying<Result>(attempt: () => Promise<Result>): Promise<Result> {
    let lostMs = 0;
    try {
      return await retryIfMoved(async () => {
        await this.waitForOthers();
        if (lostMs >= PATIENCE_MS) await this.reserve(Math.min(5_000 + 3 * lostMs, LONGEST_MS));
        const start = performance.now();
        return attempt().finally(() => (lostMs += performance.now() - start));
      });
    } finally {
      // The write's own outcome is what counts, and a reservation runs out by itself.
      if (this.isHeld) await this.record(0).catch(() => {});
      this.isHeld = false;
    }
  }

  private async waitForOthers(): Promise<void> {
    if (performance.now() - this.lookedAt >= LOOK_MS) await this.catchUp();
    while (performance.now() < this.takenUntil) {
      await sleep(LOOK_MS);
      await this.catchUp();
    }
  }

  private async reserve(forMs: number): Promise<void> {
    await this.record(Math.round(forMs));
    this.isHeld = true;
    await sleep(2 * LOOK_MS);
  }

  private async record(forMs: number): Promise<void> {
    const reservation: Reservation = { seq: this.head + 1, type: 'reserve.v1', recordedAt: Date.now(), forMs };
    await this.store.append(this.stream, this.head, [reservation]);
    this.head++;
  }

  private async catchUp(): Promise<void> {
    this.lookedAt = performance.now();
    for await (const page of pagesOf<Reservation>(this.store, this.stream, this.head)) {
      const { seq, recordedAt, forMs } = page.at(-1)!;
      const age = Math.max(0, Date.now() - recordedAt);
      [this.head, this.takenUntil, this.isHeld] = [seq, performance.now() + forMs - age, false];
    }
  }
}
