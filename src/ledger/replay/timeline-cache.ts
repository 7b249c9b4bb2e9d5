import type { Deciders } from '../commands/deciders.js';
import { eventOf, inReplayOrder, type GameEvent } from '../entry/entry.js';
import type { RuleHistory } from '../rules/rule-history.js';
import { Timeline } from './timeline.js';

/**
 * Copies of one character's events that lie side by side in memory, and share their strings. The entries themselves
 * are scattered among everyone else's, and a replay of those spends half its time waiting for memory.
 */
function compacted(deciders: Deciders, events: readonly GameEvent[]): GameEvent[] {
  const ids = new Map<unknown, unknown>();
  const copies = events.map((event) => {
    const { type, references } = deciders.forType(event.type)!;
    const data = { ...(event.data as Record<string, unknown>) };
    for (const { field } of references) {
      const id = data[field];
      if (typeof id !== 'string') continue;
      if (!ids.has(id)) ids.set(id, id);
      data[field] = ids.get(id);
    }
    return eventOf(event, data, event.day, type);
  });
  return copies.sort(inReplayOrder);
}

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
    const events = (from: number): GameEvent[] => compacted(this.deciders, eventsFrom(from));
    // A rule change has looked at every event before it, so one of those cannot change alone.
    const isUsable =
      known && known.staleFrom > known.timeline.history.changedAt && history.follows(known.timeline.history);
    const kept = isUsable ? known.timeline : Timeline.empty(this.deciders, history.initial);
    const from = isUsable ? known.staleFrom : 1;
    if (from < Infinity) kept.replaceFrom(from, events(from));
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
