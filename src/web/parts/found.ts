import { matches } from '../words.js';

/** What a search finds by its first text, which is its name, and after those what it finds by the others. */
export function foundAmong<Item>(
  items: readonly Item[],
  search: string,
  textsOf: (item: Item) => readonly [name: string, ...others: (string | undefined)[]],
): readonly Item[] {
  if (!search.trim()) return items;
  const byName = items.filter((item) => matches(textsOf(item)[0], search));
  return [...new Set([...byName, ...items.filter((item) => matches(textsOf(item).join(' '), search))])];
}
