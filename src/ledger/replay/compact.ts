import type { Deciders } from '../commands/deciders.js';
import { eventOf, type GameEvent } from '../entry/entry.js';
import { interned } from '../entry/types.js';

/**
 * Makes copies of one character's events that lie side by side in memory, and share their strings. The entries
 * themselves are scattered among everyone else's, and a replay of those spends half its time waiting for memory.
 */
export function compacted(deciders: Deciders, events: readonly GameEvent[]): GameEvent[] {
  const ids = new Map<string, string>();
  return events.map((event) => {
    const { type, references } = deciders.forType(event.type)!;
    const data = { ...(event.data as Record<string, unknown>) };
    for (const { field } of references) {
      const id = data[field];
      if (typeof id !== 'string') continue;
      if (!ids.has(id)) ids.set(id, interned(id));
      data[field] = ids.get(id);
    }
    return eventOf(event, data, event.day, type);
  });
}
