import { LRUCache } from 'lru-cache';
import type { Task } from '../common/task.js';
import { maySee, readsAll, type Actor } from '../ledger/commands/request/permissions.js';
import type { Entry } from '../ledger/entry/entry.js';
import type { Ledger } from '../ledger/ledger.js';
import { filtered, filtering, isShown } from '../ledger/table/privacy.js';

/** In all of one campaign's private ledgers together. The one that was read longest ago is dropped, and made again. */
const MOST_ENTRIES = 5_000_000;

/** A campaign's ledger as each reader may see it. */
export class PrivateLedgers {
  /** By the reader's characters. */
  private readonly kept = new LRUCache<string, Ledger>({ maxSize: MOST_ENTRIES });

  constructor(private readonly whole: Ledger) {}

  /** @param ledger the campaign's own, or a branch of it */
  *seenBy(actor: Actor, ledger = this.whole): Task<Ledger> {
    const { whole, kept } = this;
    if (readsAll(whole, actor)) return ledger;
    const key = actor.characters?.toSorted().join() ?? '';
    const seen = kept.get(key) ?? whole.emptyFor((id) => maySee(whole, actor, id));
    // The cache weighs a value only when it is new.
    kept.delete(key);
    kept.set(key, seen, { size: whole.head });
    yield* filtering(whole, seen);
    if (ledger === whole) return seen;
    let shared = Math.min(ledger.head, seen.head);
    while (ledger.entry(shared)!.hash !== seen.entry(shared)!.hash) shared--;
    return yield* filtering(ledger, shared === seen.head ? seen.branch() : seen.until(shared));
  }

  /** What `seenBy` would hold of some entries, without the cost of the rest. */
  entriesFor(actor: Actor, entries: readonly Entry[]): readonly Entry[] {
    const { whole } = this;
    if (readsAll(whole, actor)) return entries;
    const shows = (id: string): boolean => maySee(whole, actor, id);
    return entries.map(({ seq }) => filtered(whole.entry(seq)!, whole, shows)).filter((entry) => isShown(entry, shows));
  }
}
