import { minus, plus } from '../../common/amounts.js';
import type { GameEvent } from '../../ledger/entry/entry.js';
import type { Amounts } from './row.js';

export type Balances = ReadonlyMap<string, number> | undefined;

/** Most rows move nothing, and share this. */
const NOTHING: Amounts = Object.freeze({});

export function movement(before: Balances, after: Balances): Amounts {
  let moved: Record<string, number> | undefined;
  after?.forEach((balance, pool) => {
    const amount = minus(balance, before?.get(pool) ?? 0);
    if (amount !== 0) (moved ??= {})[pool] = amount;
  });
  return moved ?? NOTHING;
}

export function chargedFor(events: readonly GameEvent[]): Amounts {
  const total = new Map<string, number>();
  for (const { charged } of events) {
    for (const pool in charged) total.set(pool, plus(total.get(pool) ?? 0, Number(charged[pool])));
  }
  return movement(undefined, total);
}

export function totalOf(parts: readonly Amounts[]): Amounts {
  const total = new Map<string, number>();
  for (const part of parts) for (const pool in part) total.set(pool, plus(total.get(pool) ?? 0, part[pool]!));
  return movement(undefined, total);
}

export function areSame(one: Amounts, other: Amounts): boolean {
  for (const pool in one) if (one[pool] !== other[pool]) return false;
  for (const pool in other) if (one[pool] !== other[pool]) return false;
  return true;
}
