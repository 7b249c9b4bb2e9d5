// The entries that a history shows although no replay plays them: rule changes, corrections, and what these struck out.
import { isDeepStrictEqual } from 'node:util';
import type { Entry, Fact } from '../../ledger/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Standing } from '../../ledger/standing.js';
import { grouped } from '../grouped.js';
import { byPlace, isNextTrainingDay, type Step } from './steps.js';

export const aside = (facts: readonly Fact[]): Step => ({
  place: facts[0]!,
  facts,
  before: undefined,
  after: undefined,
});

const inPlace = (a: Step, b: Step): number => byPlace(a.place, b.place);

/** The correction that voided or replaced a fact, if one did. */
export const strikerOf = ({ voided, amended }: Standing, { seq, amendedBy }: Fact): number | undefined =>
  amendedBy ? undefined : (voided.get(seq) ?? amended.get(seq)?.[0]?.amendedBy);

/** The training days of one command fold if one correction struck them all. */
function correctedIn(ledger: Ledger): Step[] {
  const { standing } = ledger;
  const { corrections, voided, amended } = standing;
  const folds = (earlier: Entry, day: Entry): boolean =>
    day.request === earlier.request &&
    isNextTrainingDay(ledger, earlier, day) &&
    strikerOf(standing, day) === strikerOf(standing, earlier) &&
    day.note === earlier.note &&
    day.gmNote === earlier.gmNote &&
    isDeepStrictEqual(day.data, earlier.data);
  const runs: Entry[][] = [];
  for (const seq of Uint32Array.from([
    ...corrections.map(({ seq }) => seq),
    ...voided.keys(),
    ...amended.keys(),
  ]).sort()) {
    const [run, entry] = [runs.at(-1), ledger.entry(seq)!];
    if (run?.at(-1) === entry) continue;
    if (run && folds(run.at(-1)!, entry)) run.push(entry);
    else runs.push([entry]);
  }
  return runs.map((run) => aside(run)).sort(inPlace);
}

/** By character. A standing lasts until the next correction. */
const corrected = new WeakMap<Standing, Map<string | undefined, Step[]>>();

/**
 * What stands beside the live facts of a character or, with no character, beside those that are about no one.
 * A character who is read `alone` also gets the rule changes for everyone, which explain a new price.
 */
export function marginOf(ledger: Ledger, character?: string, alone = false): Step[] {
  const { standing, almanac } = ledger;
  const struck = corrected.get(standing) ?? grouped(correctedIn(ledger), ({ facts }) => facts[0]!.character);
  corrected.set(standing, struck);
  const own = struck.get(character) ?? [];
  const changes = almanac.changes.filter(
    (change) => character && (change.character ?? (alone && character)) === character,
  );
  return changes.length === 0 ? own : [...own, ...changes.map((change) => aside([change]))].sort(inPlace);
}
