import { longestFirst, type Copy } from './copy.js';

/** Each rule keeps the longest copy of so many periods. Only periods that have a copy count. */
const KEPT: readonly (readonly [periods: number, periodOf: (copy: Copy) => string])[] = [
  [5, ({ file }) => file],
  [7, ({ madeAt }) => madeAt.slice(0, 'YYYY-MM-DD'.length)],
  [12, ({ madeAt }) => madeAt.slice(0, 'YYYY-MM'.length)],
];

function longestOfEach(copies: readonly Copy[], periodOf: (copy: Copy) => string): Copy[] {
  const longest = new Map<string, Copy>();
  for (const copy of copies) if (!longest.has(periodOf(copy))) longest.set(periodOf(copy), copy);
  return [...longest.values()];
}

/**
 * The earlier copies that can go, now that a fresh one has been verified.
 * Only one that the fresh copy holds whole is ever among them, so rotation cannot lose an entry.
 */
export function surplus(fresh: Copy, ofSameChain: readonly Copy[]): Copy[] {
  const held = ofSameChain.filter(({ file, seq }) => file !== fresh.file && seq <= fresh.seq);
  const candidates = [fresh, ...held.filter(({ seq }) => seq < fresh.seq).sort(longestFirst)];
  const kept = new Set(KEPT.flatMap(([periods, periodOf]) => longestOfEach(candidates, periodOf).slice(0, periods)));
  return held.filter((copy) => !kept.has(copy));
}
