import { isExact, minus } from '../amounts.js';
import type { Character } from '../character.js';
import type { Decimal, Fact } from '../entry.js';
import { LIMITS } from '../limits.js';
import { Problem } from '../problem.js';
import type { Run } from '../replay/run.js';
import type { Flaw } from '../system.js';
import { figure } from '../words.js';

/** What a broken rule does: refuse, be set aside by the GM, or become a finding, as in an import. */
export type Strictness = 'refuse' | 'override' | 'find';

export const refusal = (flaws: readonly Flaw[]): Problem =>
  new Problem('refused', flaws[0]!.code, flaws[0]!.message, {
    flaws: flaws.map(({ code, message }) => ({ code, message })),
    overridable: flaws.every(({ severity }) => severity === 'breach'),
  });

export const pastLimit = (detail: string): Problem => new Problem('refused', 'limit', detail);

export function checkDay(day: number): void {
  if (day > LIMITS.day)
    throw pastLimit(`That would reach day ${figure(day)}, and the limit is day ${figure(LIMITS.day)}.`);
}

export function checkExact({ name, pools, earned }: Character): void {
  for (const totals of [pools, earned]) {
    for (const [pool, total] of totals)
      if (!isExact(total)) throw pastLimit(`${name}'s ${pool} would be too large to keep exactly.`);
  }
}

/** Plays a fact on a replay that has reached its place, and says what its entry must store of the outcome. */
export function judged(run: Run, fact: Fact, strictness: Strictness): Pick<Fact, 'charged' | 'overridden'> {
  run.reach(fact.day);
  const before = new Map(run.character?.pools);
  const flaws = run.play(fact);
  const breaches = flaws.filter(({ severity }) => severity === 'breach');
  const impossible = flaws.filter(({ severity }) => severity === 'impossible');
  if (strictness === 'refuse' && breaches.length > 0)
    throw refusal(flaws.filter(({ severity }) => severity !== 'query'));
  if (impossible.length > 0) throw refusal(impossible);

  checkExact(run.character!);
  const charged: [string, Decimal][] = [];
  for (const [pool, balance] of run.character!.pools) {
    const moved = minus(balance, before.get(pool) ?? 0);
    if (moved !== 0) charged.push([pool, String(moved)]);
  }
  return {
    ...(charged.length > 0 && { charged: Object.fromEntries(charged) }),
    ...(strictness === 'override' &&
      breaches.length > 0 && { overridden: [...new Set(breaches.map(({ code }) => code))] }),
  };
}
