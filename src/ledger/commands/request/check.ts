// A new event is checked by playing it: what replay would call a finding is here a refusal.
import { isExact, minus } from '../../../common/amounts.js';
import { DaybookError, pastLimit } from '../../../common/errors.js';
import { LIMITS } from '../../../common/limits.js';
import { figure } from '../../../common/words.js';
import type { Decimal, GameEvent } from '../../entry/entry.js';
import type { Replay } from '../../replay/replay.js';
import type { Character } from '../../system/character.js';
import type { BrokenRule } from '../../system/decider.js';
import type { Strictness } from '../campaign-command.js';

export const refusal = (broken: readonly BrokenRule[]): DaybookError =>
  new DaybookError('refused', broken[0]!.code, broken[0]!.message, {
    flaws: broken.map(({ code, message }) => ({ code, message })),
    overridable: broken.every(({ severity }) => severity === 'breach'),
  });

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

function chargedSince(before: ReadonlyMap<string, number>, { pools }: Character): GameEvent['charged'] {
  const charged: [string, Decimal][] = [];
  for (const [pool, balance] of pools) {
    const moved = minus(balance, before.get(pool) ?? 0);
    if (moved !== 0) charged.push([pool, String(moved)]);
  }
  return charged.length > 0 ? Object.fromEntries(charged) : undefined;
}

/**
 * Plays an event on a replay that has reached its place, and says what must be stored of the outcome.
 * @param setAside the codes that the GM has already overridden
 */
export function check(
  replay: Replay,
  event: GameEvent,
  strictness: Strictness,
  setAside: readonly string[] = [],
): Pick<GameEvent, 'charged' | 'overridden'> {
  replay.reach(event.day);
  const before = new Map(replay.character?.pools);
  const broken = replay.play(event).filter(({ severity }) => severity !== 'query');
  const overridden = broken.filter(
    ({ severity, code }) => severity === 'breach' && (strictness === 'override' || setAside.includes(code)),
  );
  const refusing = broken.filter(
    (rule) => rule.severity === 'impossible' || (strictness === 'refuse' && !overridden.includes(rule)),
  );
  if (refusing.length > 0) throw refusal(refusing);
  checkExact(replay.character!);
  return {
    charged: chargedSince(before, replay.character!),
    overridden: overridden.length > 0 ? [...new Set(overridden.map(({ code }) => code))] : undefined,
  };
}
