import { ledgerFrom } from '../ledger/commands/create-campaign.js';
import type { Entry } from '../ledger/entry/entry.js';
import { asStored } from '../ledger/entry/upcast.js';
import type { Ledger } from '../ledger/ledger.js';
import type { RuleSystem } from '../ledger/system.js';
import { paced } from '../pacing/pacing.js';
import { replaying } from '../pacing/replaying.js';
import type { EventStore } from '../store/event-store.js';
import { DamagedEntry } from '../store/records.js';
import { Allowances } from './allowance.js';
import { KeyedEvents, type Keyed } from './idempotency.js';
import { pagesOf } from './pages.js';
import { PrivateLedgers } from './private-ledgers.js';

/** A campaign in memory. It follows its stream, whoever writes to it, and can be thrown away at any time. */
export class Projection {
  readonly privateLedgers: PrivateLedgers;
  readonly allowances = new Allowances();
  private readonly keyed = new KeyedEvents<Entry>();
  private replayedAt = 0;

  private constructor(
    private readonly store: EventStore,
    readonly stream: string,
    readonly ledger: Ledger,
  ) {
    this.privateLedgers = new PrivateLedgers(ledger);
  }

  static async open(store: EventStore, stream: string, systems: readonly RuleSystem[]): Promise<Projection> {
    let projection: Projection | undefined;
    // No one can see it yet, so each page is taken in while it is fresh in the processor's cache.
    for await (const page of pagesOf<Entry>(store, stream)) {
      projection ??= new Projection(store, stream, ledgerFrom(systems, page[0]!));
      projection.absorb(page);
    }
    if (!projection) throw new DamagedEntry(stream, 1);
    return projection;
  }

  async catchUp(): Promise<void> {
    const pages: Entry[][] = [];
    for await (const page of pagesOf<Entry>(this.store, this.stream, this.ledger.head)) pages.push(page);
    // All at once, so that no reader sees half of a request.
    for (const page of pages) this.absorb(page);
    const { head } = this.ledger;
    if (this.replayedAt < head) await paced(replaying(this.ledger));
    this.replayedAt = head;
  }

  absorb(entries: readonly Entry[]): void {
    for (const entry of entries) {
      if (entry.seq <= this.ledger.head) continue;
      if (entry.seq !== this.ledger.head + 1) throw new DamagedEntry(this.stream, this.ledger.head + 1);
      this.ledger.append(entry);
      this.keyed.absorb(entry);
      this.allowances.absorb(entry);
    }
  }

  /** What the same request recorded when it was first sent. */
  repeatedBy(request: Keyed): Entry[] | undefined {
    const first = this.keyed.repeatedBy(request);
    return first && this.ledger.log.requestAround(first).map(asStored);
  }
}
