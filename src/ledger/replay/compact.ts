import type { Deciders } from '../commands/deciders.js';
import { eventOf, type GameEvent } from '../entry/entry.js';

/**
 * Makes copies of one character's events that lie side by side in memory, and share their strings. The entries
 * themselves are scattered among everyone else's, and a replay of those spends half its time waiting for memory.
 */
export function compacter(deciders: Deciders): (event: GameEvent) => GameEvent {
  const ids = new Map<unknown, unknown>();
  return (event) => {
    const played = deciders.forType(event.type);
    if (!played) return event;
    const data = { ...(event.data as Record<string, unknown>) };
    for (const { field } of played.references) {
      const id = data[field];
      if (typeof id !== 'string') continue;
      if (!ids.has(id)) ids.set(id, id);
      data[field] = ids.get(id);
    }
    return eventOf(event, data, event.day, played.type);
  };
}
