// The entries that a history shows although no replay plays them: affairs, corrections, and what these struck out.
import { isDeepStrictEqual } from 'node:util';
import { CORRECTIONS } from '../../ledger/entry-types.js';
import type { Entry, Fact } from '../../ledger/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Standing } from '../../ledger/standing.js';
import { grouped } from '../grouped.js';
import { byPlace, isNextTrainingDay, type Step } from './steps.js';

export const aside = (...facts: Fact[]): Step => ({ place: facts[0]!, facts, before: undefined, after: undefined });

/** The correction that voided or replaced a fact, if one did. */
export const strikerOf = ({ voided, amended }: Standing, { seq, amendedBy }: Fact): number | undefined =>
  amendedBy ? undefined : (voided.get(seq) ?? amended.get(seq)?.[0]?.amendedBy);

/** The training days of one command fold if one correction struck them all. */
function correctedIn(ledger: Ledger): Step[] {
  const { standing } = ledger;
  const marks = (day: Entry): unknown[] => [day.request, day.data, day.note, day.gmNote, strikerOf(standing, day)];
  const runs: Entry[][] = [];
  for (const entry of ledger.entries()) {
    if (!CORRECTIONS.has(entry.type) && !strikerOf(standing, entry)) continue;
    const earlier = runs.at(-1)?.at(-1);
    const folds =
      earlier && isNextTrainingDay(ledger, earlier, entry) && isDeepStrictEqual(marks(earlier), marks(entry));
    if (folds) runs.at(-1)!.push(entry);
    else runs.push([entry]);
  }
  return runs.map((run) => aside(...run));
}

/** By character. A standing lasts until the next correction, so only then is the whole record read again. */
const corrected = new WeakMap<Standing, Map<string | undefined, Step[]>>();

const isCampaigns = ({ type, character }: Fact): boolean => character === undefined && !CORRECTIONS.has(type);

/**
 * What stands beside a character's replay or, with no character, the entries that are about no one.
 * A character who is read `alone` also gets the rule changes for everyone, which explain a new price.
 */
export function marginOf(ledger: Ledger, character?: string, alone = false): Step[] {
  const { standing, almanac } = ledger;
  if (!corrected.has(standing))
    corrected.set(
      standing,
      grouped(correctedIn(ledger), ({ facts }) => facts[0]!.character),
    );
  const live =
    character === undefined
      ? standing.live(ledger.entries().filter(isCampaigns), isCampaigns)
      : almanac.changes.filter((change) => (change.character ?? (alone && character)) === character);
  return [...(corrected.get(standing)!.get(character) ?? []), ...live.map((fact) => aside(fact))].sort((a, b) =>
    byPlace(a.place, b.place),
  );
}
