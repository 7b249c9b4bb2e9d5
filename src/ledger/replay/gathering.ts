import { bare, type Fact } from '../entry.js';
import type { Repertoire } from '../repertoire.js';

/**
 * Copies of one character's entries that lie side by side, and share their strings. The entries themselves are
 * scattered among everyone else's, and a replay of them spends half its time waiting for memory.
 */
export function gathered(repertoire: Repertoire, entries: readonly Fact[]): Fact[] {
  const ids = new Map<unknown, unknown>();
  return entries.map((entry) => {
    const { type, references } = repertoire.ruleFor(entry.type)!;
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
