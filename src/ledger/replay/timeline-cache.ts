import type { Deciders } from '../commands/deciders.js';
import { inReplayOrder, type GameEvent } from '../entry/entry.js';
import type { RuleHistory } from '../rules/rule-history.js';
import { Timeline } from './timeline.js';

interface Cached {
  readonly timeline: Timeline;
  /** The first `seq` from which its events may be out of date. */
  staleFrom: number;
}

const branchOf = ({ timeline, staleFrom }: Cached): Cached => ({ timeline: timeline.branch(), staleFrom });

/** Keeps each character's timeline, and asks again for only those events that may have changed. It decides nothing. */
export class TimelineCache {
  private readonly own = new Map<string, Cached>();
  /** The characters whose own timelines may have changed since the last branch. */
  private readonly touched = new Set<string>();

  constructor(
    private readonly deciders: Deciders,
    /** What branches start from. None of them changes it, and each takes only the characters that it needs. */
    private shared: ReadonlyMap<string, Cached> = new Map(),
    /** The latest changes to `shared`, kept apart so that a branch need not copy everyone for the sake of one. */
    private recent: ReadonlyMap<string, Cached> = new Map(),
  ) {}

  get isEmpty(): boolean {
    return this.own.size === 0 && this.shared.size === 0;
  }

  get(character: string, history: RuleHistory, eventsFrom: (seq: number) => GameEvent[]): Timeline {
    const known = this.cachedFor(character);
    if (known?.staleFrom === Infinity && known.timeline.history === history) return known.timeline;
    // A rule change has looked at every event before it, so one of those cannot change alone.
    const isUsable =
      known && known.staleFrom > known.timeline.history.changedAt && history.follows(known.timeline.history);
    const kept = isUsable ? known.timeline : Timeline.empty(this.deciders, history.initial);
    const from = isUsable ? known.staleFrom : 1;
    if (from < Infinity) kept.replaceFrom(from, eventsFrom(from).sort(inReplayOrder));
    const timeline = kept.under(history);
    if (known ?? timeline.events.length > 0) this.keep(character, { timeline, staleFrom: Infinity });
    return timeline;
  }

  invalidate(character: string, from: number): void {
    const known = this.cachedFor(character);
    if (known) known.staleFrom = Math.min(known.staleFrom, from);
  }

  invalidateAll(from: number): void {
    for (const character of new Set([...this.shared.keys(), ...this.recent.keys(), ...this.own.keys()]))
      this.invalidate(character, from);
  }

  branch(): TimelineCache {
    if (this.touched.size > 0) {
      const recent = new Map(this.recent);
      for (const character of this.touched) recent.set(character, branchOf(this.own.get(character)!));
      if (recent.size ** 2 < this.shared.size) this.recent = recent;
      else [this.shared, this.recent] = [new Map([...this.shared, ...recent]), new Map()];
      this.touched.clear();
    }
    return new TimelineCache(this.deciders, this.shared, this.recent);
  }

  private cachedFor(character: string): Cached | undefined {
    const inherited = this.recent.get(character) ?? this.shared.get(character);
    const known = this.own.get(character) ?? (inherited && branchOf(inherited));
    if (known) this.keep(character, known);
    return known;
  }

  private keep(character: string, cached: Cached): void {
    this.own.set(character, cached);
    this.touched.add(character);
  }
}
