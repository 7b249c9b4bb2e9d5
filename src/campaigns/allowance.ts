import { sum } from '../common/amounts.js';
import { DaybookError } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { figure } from '../common/words.js';
import type { Entry } from '../ledger/entry/entry.js';
import type { CommandList } from '../ledger/entry/types.js';

const DAY_S = 86_400;

const dateOf = ({ recordedAt }: Entry): string => recordedAt.slice(0, 10);

/** A long text counts for more, or a few entries could fill the disk. */
function weightOf({ note = '', commandNotes = [], data }: Entry): number {
  const texts = [note, (data as Partial<CommandList>).commands, ...commandNotes];
  return 1 + Math.floor(sum(texts.map((text) => text?.length ?? 0)) / 1_000);
}

/** Keeps one player from filling a campaign. It counts stored entries, so it holds across restarts and servers. */
export class Allowances {
  /** For each invitation, the last real day on which it recorded, and how much. */
  private readonly used = new Map<string, { date: string; entries: number }>();

  absorb(entry: Entry): void {
    if (entry.actorId !== undefined)
      this.used.set(entry.actorId, { date: dateOf(entry), entries: this.before(entry) + weightOf(entry) });
  }

  /** @param entries those of one request */
  check(entries: readonly Entry[]): void {
    const [first] = entries;
    if (first?.actorId === undefined || this.before(first) + sum(entries.map(weightOf)) <= LIMITS.playerEntriesPerDay)
      return;
    const retryAfter = Math.ceil(DAY_S - ((Date.parse(first.recordedAt) / 1_000) % DAY_S));
    const limit = `A player records at most ${figure(LIMITS.playerEntriesPerDay)} entries in a day, counted in UTC.`;
    throw new DaybookError('throttled', 'throttled', `${limit} Ask a GM to record this.`, { retryAfter });
  }

  private before(entry: Entry): number {
    const used = this.used.get(entry.actorId!);
    return used?.date === dateOf(entry) ? used.entries : 0;
  }
}
