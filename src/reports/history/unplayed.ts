// What a history shows although no replay plays it: rule changes, corrections, and what these struck out.
import { isDeepStrictEqual } from 'node:util';
import { grouped } from '../../common/grouped.js';
import { eventsHeldBy, targetsOf } from '../../ledger/corrections/corrections.js';
import { inReplayOrder, writtenAt, type Entry, type GameEvent } from '../../ledger/entry/entry.js';
import { AMEND } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import { isNextTrainingDay, type Step } from './steps.js';

export const unplayedStep = (events: readonly GameEvent[]): Step => ({
  place: events[0]!,
  events,
  before: undefined,
  after: undefined,
});

const inPlace = (a: Step, b: Step): number => inReplayOrder(a.place, b.place);

/** The entries that do not count, and the events that were voided one by one inside an amendment that does. */
function struckIn({ corrections, log }: Ledger): GameEvent[] {
  const all = corrections.entries.slice();
  const entries = corrections.eventsReachedBy(all).filter((event): event is Entry => log.at(event.seq) === event);
  const named = new Set(all.flatMap(targetsOf));
  const parts = all
    .filter(({ type, seq }) => type === AMEND && named.has(seq))
    .flatMap(eventsHeldBy)
    .filter(({ seq, amendedBy }) => corrections.amendmentOf(seq)?.seq === amendedBy);
  return [...entries, ...parts].filter((event) => corrections.struckBy(event));
}

/** The training days of one command fold if one correction struck them all. */
function foldedRuns(ledger: Ledger, events: readonly GameEvent[]): GameEvent[][] {
  const marksOf = (event: GameEvent): unknown[] => {
    const entry = ledger.entry(writtenAt(event))!;
    const { note, gmNote } = ledger.log.notesOf(entry);
    return [ledger.corrections.struckBy(event), event.data, entry.request, note, gmNote];
  };
  const runs: GameEvent[][] = [];
  for (const event of events.toSorted((a, b) => writtenAt(a) - writtenAt(b))) {
    const earlier = runs.at(-1)?.at(-1);
    const folds =
      earlier && isNextTrainingDay(ledger, earlier, event) && isDeepStrictEqual(marksOf(earlier), marksOf(event));
    if (folds) runs.at(-1)!.push(event);
    else runs.push([event]);
  }
  return runs;
}

type ByCharacter = ReadonlyMap<string | undefined, Step[]>;

/** For each campaign, by its first entry: what was worked out last, and after which correction. */
const latest = new WeakMap<Entry, { readonly after: Entry | undefined; readonly steps: ByCharacter }>();

function correctionSteps(ledger: Ledger): ByCharacter {
  const { entries } = ledger.corrections;
  const known = latest.get(ledger.entry(1)!);
  if (known && known.after === entries.last) return known.steps;
  const events = [...entries.slice(), ...struckIn(ledger)].map((event) => ledger.placed(event));
  const all = foldedRuns(ledger, events).map(unplayedStep).sort(inPlace);
  const steps = grouped(all, ({ events: [first] }) => first!.character);
  latest.set(ledger.entry(1)!, { after: entries.last, steps });
  return steps;
}

/** What stands beside the live events of each character, and of the campaign. */
export class Unplayed {
  private readonly corrections: ByCharacter;
  private readonly asked: ReadonlyMap<string | undefined, GameEvent[]>;

  constructor(private readonly ledger: Ledger) {
    this.corrections = correctionSteps(ledger);
    this.asked = grouped(ledger.campaignTimeline.proposalsAndPlans.slice(), ({ character }) => character);
  }

  /** Those who have rows although they were never made: a proposal can ask for a new character. */
  get unmade(): string[] {
    const { log } = this.ledger;
    return [...new Set([...this.asked.keys(), ...this.corrections.keys()])].filter(
      (id): id is string => id !== undefined && log.shows(id) && !log.has(id),
    );
  }

  /** A character who is read `alone` also gets the rule changes for everyone, which explain a new price. */
  stepsOf(character: string | undefined, alone: boolean): Step[] {
    const own = this.corrections.get(character) ?? [];
    const changes = this.ledger.campaign.changes.filter(
      (change) => character && (change.character ?? (alone && character)) === character,
    );
    const beside = [...changes, ...(this.asked.get(character) ?? [])].map((event) => unplayedStep([event]));
    return beside.length === 0 ? own : [...own, ...beside].sort(inPlace);
  }
}
