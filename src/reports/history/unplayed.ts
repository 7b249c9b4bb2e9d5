// The entries that a history shows although no replay plays them: rule changes, corrections, and what these struck out.
import { isDeepStrictEqual } from 'node:util';
import { CORRECTIONS } from '../../ledger/entry/types.js';
import type { Entry, GameEvent } from '../../ledger/entry/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import { targetsOf, type Standing } from '../../ledger/corrections/corrections.js';
import { grouped } from '../../common/grouped.js';
import { byPlace, isNextTrainingDay, type Step } from './steps.js';

export const unplayedStep = (events: readonly GameEvent[]): Step => ({
  place: events[0]!,
  events,
  before: undefined,
  after: undefined,
});

const inPlace = (a: Step, b: Step): number => byPlace(a.place, b.place);

/** The correction that voided or replaced a fact, if one did. */
export const correctedBy = ({ voided, amended }: Standing, { seq, amendedBy }: GameEvent): number | undefined =>
  amendedBy ? undefined : (voided.get(seq) ?? amended.get(seq)?.[0]?.amendedBy);

/** Some corrections and struck entries. The training days of one command fold if one correction struck them all. */
function stepsFor(ledger: Ledger, seqs: readonly number[]): Step[] {
  const { standing } = ledger;
  const marks = (day: Entry): unknown[] => [day.request, day.data, day.note, day.gmNote];
  const entries = [...new Set(seqs)].sort((a, b) => a - b).map((seq) => ledger.entry(seq)!);
  const runs: Entry[][] = [];
  for (const struck of grouped(entries, (entry) => correctedBy(standing, entry)).values()) {
    struck.forEach((entry, index) => {
      const earlier = struck[index - 1];
      const folds =
        earlier && isNextTrainingDay(ledger, earlier, entry) && isDeepStrictEqual(marks(earlier), marks(entry));
      if (folds) runs.at(-1)!.push(entry);
      else runs.push([entry]);
    });
  }
  return runs.map(unplayedStep);
}

interface UnplayedSteps {
  readonly standing: Standing;
  readonly byCharacter: ReadonlyMap<string | undefined, Step[]>;
}

/** The latest that were worked out, by the campaign's first entry. */
const latest = new WeakMap<Entry, UnplayedSteps>();

/** What newer corrections add to a margin, unless they disturb what is in it already. */
function addedSince(was: Standing, ledger: Ledger): number[] | undefined {
  const { corrections } = ledger.standing;
  if (corrections[was.corrections.length - 1] !== was.corrections.at(-1)) return undefined;
  const newer = corrections.slice(was.corrections.length);
  const targets = newer.flatMap(targetsOf).map((seq) => ledger.entry(seq)!);
  if (targets.some((entry) => CORRECTIONS.has(entry.type) || correctedBy(was, entry))) return undefined;
  return [...newer, ...targets.filter((entry) => correctedBy(ledger.standing, entry))].map(({ seq }) => seq);
}

function allUnplayed(ledger: Ledger): UnplayedSteps {
  const { standing } = ledger;
  const known = latest.get(ledger.entry(1)!);
  if (known?.standing === standing) return known;
  const added = known && addedSince(known.standing, ledger);
  const { corrections, voided, amended } = standing;
  const seqs = added ?? [...corrections.map(({ seq }) => seq), ...voided.keys(), ...amended.keys()];
  const byCharacter = new Map(added && known.byCharacter);
  for (const [character, steps] of grouped(stepsFor(ledger, seqs), ({ events }) => events[0]!.character))
    byCharacter.set(character, steps.concat(byCharacter.get(character) ?? []).sort(inPlace));
  latest.set(ledger.entry(1)!, { standing, byCharacter });
  return { standing, byCharacter };
}

/**
 * What stands beside the live facts of a character or, with no character, beside those that are about no one.
 * A character who is read `alone` also gets the rule changes for everyone, which explain a new price.
 */
export function unplayedSteps(ledger: Ledger, character?: string, alone = false): Step[] {
  const own = allUnplayed(ledger).byCharacter.get(character) ?? [];
  const changes = ledger.almanac.changes.filter(
    (change) => character && (change.character ?? (alone && character)) === character,
  );
  return changes.length === 0 ? own : [...own, ...changes.map((change) => unplayedStep([change]))].sort(inPlace);
}
