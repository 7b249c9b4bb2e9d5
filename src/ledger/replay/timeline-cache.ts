import type { Deciders } from '../commands/deciders.js';
import { inReplayOrder, type GameEvent } from '../entry/entry.js';
import type { RuleHistory } from '../rules/rule-history.js';
import { Timeline } from './timeline.js';

interface Cached {
  readonly timeline: Timeline;
  /** The first `seq` from which its events may be out of date. */
  staleFrom: number;
}

/** Keeps each character's timeline, and asks again for only those events that may have changed. It decides nothing. */
export class TimelineCache {
  constructor(
    private readonly deciders: Deciders,
    private readonly cached = new Map<string, Cached>(),
  ) {}

  get(character: string, history: RuleHistory, eventsFrom: (seq: number) => GameEvent[]): Timeline {
    const known = this.cached.get(character);
    if (known?.staleFrom === Infinity && known.timeline.history === history) return known.timeline;
    // A rule change has looked at every event before it, so one of those cannot change alone.
    const isUsable =
      known && known.staleFrom > known.timeline.history.changedAt && history.follows(known.timeline.history);
    const kept = isUsable ? known.timeline : Timeline.empty(this.deciders, history.initial);
    const from = isUsable ? known.staleFrom : 1;
    if (from < Infinity) kept.replaceFrom(from, eventsFrom(from).sort(inReplayOrder));
    const timeline = kept.under(history);
    if (timeline.events.length > 0) this.cached.set(character, { timeline, staleFrom: Infinity });
    else this.cached.delete(character);
    return timeline;
  }

  invalidate(character: string, from: number): void {
    const known = this.cached.get(character);
    if (known) known.staleFrom = Math.min(known.staleFrom, from);
  }

  invalidateAll(from: number): void {
    for (const character of this.cached.keys()) this.invalidate(character, from);
  }

  branch(): TimelineCache {
    const cached = new Map<string, Cached>();
    for (const [id, { timeline, staleFrom }] of this.cached) cached.set(id, { timeline: timeline.branch(), staleFrom });
    return new TimelineCache(this.deciders, cached);
  }
}
