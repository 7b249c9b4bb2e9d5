import { isExact, minus } from '../../../common/amounts.js';
import type { Character } from '../../system/character.js';
import type { Decimal, GameEvent } from '../../entry/entry.js';
import { LIMITS } from '../../../common/limits.js';
import { DaybookError } from '../../../common/errors.js';
import type { Replay } from '../../replay/replay.js';
import type { BrokenRule } from '../../system.js';
import { figure } from '../../../common/words.js';

/** What a broken rule does: refuse, be set aside by the GM, or become a finding, as in an import. */
export type Strictness = 'refuse' | 'override' | 'find';

export const refusal = (brokenRules: readonly BrokenRule[]): DaybookError =>
  new DaybookError('refused', brokenRules[0]!.code, brokenRules[0]!.message, {
    flaws: brokenRules.map(({ code, message }) => ({ code, message })),
    overridable: brokenRules.every(({ severity }) => severity === 'breach'),
  });

export const pastLimit = (detail: string): DaybookError => new DaybookError('refused', 'limit', detail);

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
export function judged(
  run: Replay,
  event: GameEvent,
  strictness: Strictness,
): Pick<GameEvent, 'charged' | 'overridden'> {
  run.reach(event.day);
  const before = new Map(run.character?.pools);
  const brokenRules = run.play(event);
  const breaches = brokenRules.filter(({ severity }) => severity === 'breach');
  const impossible = brokenRules.filter(({ severity }) => severity === 'impossible');
  if (strictness === 'refuse' && breaches.length > 0)
    throw refusal(brokenRules.filter(({ severity }) => severity !== 'query'));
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
