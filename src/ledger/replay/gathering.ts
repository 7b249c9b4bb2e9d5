import { bare, type GameEvent } from '../entry/entry.js';
import type { Deciders } from '../commands/deciders.js';

/**
 * Copies of one character's entries that lie side by side, and share their strings. The entries themselves are
 * scattered among everyone else's, and a replay of them spends half its time waiting for memory.
 */
export function gathered(deciders: Deciders, entries: readonly GameEvent[]): GameEvent[] {
  const ids = new Map<unknown, unknown>();
  return entries.map((entry) => {
    const { type, references } = deciders.forType(entry.type)!;
    const data = { ...(entry.data as Record<string, unknown>) };
    for (const { field } of references) {
      const id = data[field];
      if (typeof id !== 'string') continue;
      if (!ids.has(id)) ids.set(id, id);
      data[field] = ids.get(id);
    }
    return bare(entry, type, data);
  });
}
