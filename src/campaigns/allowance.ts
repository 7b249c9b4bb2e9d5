import { DaybookError } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { figure } from '../common/words.js';
import type { Entry } from '../ledger/entry/entry.js';

const DAY_S = 86_400;

const dateOf = ({ recordedAt }: Entry): string => recordedAt.slice(0, 10);

/** Keeps one player from filling a campaign. It counts stored entries, so it holds across restarts and servers. */
export class Allowances {
  /** For each invitation, the last real day on which it recorded, and how much. */
  private readonly used = new Map<string, { date: string; entries: number }>();

  absorb(entry: Entry): void {
    if (entry.actorId !== undefined)
      this.used.set(entry.actorId, { date: dateOf(entry), entries: this.before(entry) + 1 });
  }

  /** @param entries those of one request */
  check(entries: readonly Entry[]): void {
    const [first] = entries;
    if (first?.actorId === undefined || this.before(first) + entries.length <= LIMITS.playerEntriesPerDay) return;
    const retryAfter = Math.ceil(DAY_S - ((Date.parse(first.recordedAt) / 1_000) % DAY_S));
    const limit = `A player records at most ${figure(LIMITS.playerEntriesPerDay)} entries in a day, counted in UTC.`;
    throw new DaybookError('throttled', 'throttled', `${limit} Ask a GM to record this.`, { retryAfter });
  }

  private before(entry: Entry): number {
    const used = this.used.get(entry.actorId!);
    return used?.date === dateOf(entry) ? used.entries : 0;
  }
}
