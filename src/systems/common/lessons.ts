// What the systems share in reading a log's `skill` column.
import { plus } from '../../common/amounts.js';
import { refused, type DaybookError } from '../../common/errors.js';
import type { Learnable, Lesson } from '../../ledger/system/importing.js';

const MOST_RANKS = 1_000;

/** Each item of a catalogue, one deeper than the deepest that it `needs`. */
export function learnables<Item extends { readonly name: string }>(
  catalogue: Readonly<Record<string, Item>>,
  pools: (item: Item) => readonly string[],
  needs: (item: Item) => readonly (string | undefined)[],
): Map<string, Learnable> {
  const found = new Map<string, Learnable>();
  const depthOf = (id: string | undefined): number => {
    if (id === undefined || !Object.hasOwn(catalogue, id)) return -1;
    if (!found.has(id)) {
      const item = catalogue[id]!;
      const learnable = { name: item.name, pools: pools(item), depth: 0 };
      // It is entered first, since the members of a group may need each other.
      found.set(id, learnable);
      learnable.depth = 1 + needs(item).reduce((deepest, need) => Math.max(deepest, depthOf(need)), -1);
    }
    return found.get(id)!.depth;
  };
  Object.keys(catalogue).forEach(depthOf);
  return found;
}

/** The ids that could meet some requirements. */
export const providersIn = (
  catalogue: Readonly<Record<string, { readonly group?: string }>>,
  requires: readonly { readonly skill?: string; readonly group?: string }[] = [],
): string[] =>
  requires.flatMap(
    ({ skill, group }) => skill ?? Object.keys(catalogue).filter((id) => group && catalogue[id]!.group === group),
  );

export const alreadyAbove = (skill: string, held: number, level: number): DaybookError =>
  refused('already-known', `${skill} is at ${held} by then, and an import cannot lower it to ${level}.`);

/** The ranks that a lesson buys: up to its level, or as many as its points pay for, and at least one. */
export function ranksFor(
  lesson: Lesson,
  { name, held, most = MOST_RANKS }: { name: string; held: number; most?: number },
  priceOf: (rank: number) => number,
): { ranks: number; cost: number } {
  const { points = 0, level = lesson.ranks && held + lesson.ranks } = lesson;
  if (level !== undefined && level < held) throw alreadyAbove(name, held, level);
  let [ranks, cost] = [0, 0];
  const affordsNext = (price: number): boolean => price !== 0 && Math.abs(plus(cost, price)) <= points;
  const goesOn = (rank: number): boolean =>
    level === undefined ? ranks === 0 || (rank <= most && affordsNext(priceOf(rank))) : rank <= level;
  while (goesOn(held + ranks + 1)) cost = plus(cost, priceOf(held + ++ranks));
  return { ranks, cost };
}
