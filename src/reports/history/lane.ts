import type { Role } from '../../ledger/action.js';
import type { Fact } from '../../ledger/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import { Trail } from '../../ledger/trail.js';
import type { Filter } from './filter.js';
import { Narrator, type Moment } from './narrator.js';
import type { Row } from './row.js';
import { byPlace, stepsOf, type Place, type Step } from './steps.js';

export interface Placed {
  readonly place: Place;
  readonly row: Row;
}

export const START: Place = { day: -1, seq: 0 };

const FIRST_REACH = 64;

/** The rows of one character, or of the campaign's own entries. Reading a stretch costs only that stretch. */
export class Lane {
  private readonly facts: Trail<Fact>;
  private readonly margin: Trail<Step>;
  private readonly narrator: Narrator;

  constructor(
    private readonly ledger: Ledger,
    private readonly reader: { readonly role: Role; readonly filter: Filter },
    margin: Step[],
    private readonly character?: string,
  ) {
    this.facts = character === undefined ? new Trail() : ledger.timeline(character).facts;
    this.margin = new Trail(margin);
    this.narrator = new Narrator(ledger, reader.role, character);
  }

  /** A place that comes before every row which reaches a day, and not long before. */
  ahead(day: number): Place {
    const { facts, continues } = this;
    let first = facts.countWhile((fact) => fact.day < day);
    while (first > 0 && first < facts.length && continues(facts.at(first - 1)!, facts.at(first)!)) first--;
    const struck = this.margin.slice().find((step) => step.facts.at(-1)!.day >= day);
    const days = [day, facts.at(first)?.day ?? day, struck?.place.day ?? day];
    return { day: Math.min(...days) - 1, seq: Infinity };
  }

  /** Oldest first, from after one place to before another. */
  *between(from: Place, to: Place): Generator<Placed, void> {
    const { filter } = this.reader;
    for (const moment of this.momentsAround(from)) {
      const { place, facts } = moment.step;
      if (byPlace(place, to) >= 0) return;
      if (byPlace(place, from) <= 0) continue;
      const heading = this.narrator.heading(moment.step);
      if (!filter.admits(heading)) continue;
      const row = this.narrator.row(moment, heading);
      if (filter.keeps(row, facts)) yield { place, row };
    }
  }

  /** Newest first. A replay only runs forwards, so this reads ever longer stretches, each ending where the last began. */
  *before(end: Place): Generator<Placed, void> {
    for (let [to, reach] = [end, FIRST_REACH]; ; reach *= 2) {
      const facts = this.facts.countWhile((fact) => byPlace(fact, to) < 0);
      const asides = this.margin.countWhile(({ place }) => byPlace(place, to) < 0);
      const starts = [this.facts.at(facts - reach - 1) ?? START, this.margin.at(asides - reach - 1)?.place ?? START];
      const from = starts.sort(byPlace)[1]!;
      yield* [...this.between(from, to)].reverse();
      if (from === START) return;
      to = { day: from.day, seq: from.seq + 1 };
    }
  }

  private readonly continues = (earlier: Fact, fact: Fact): boolean => {
    const { since = 0 } = this.reader.filter;
    return (earlier.seq > since || fact.seq <= since) && this.narrator.continues(earlier, fact);
  };

  /** The replay's steps with the margin's among them, from the start of the row that holds a place. */
  private *momentsAround(from: Place): Generator<Moment> {
    const { ledger, character, facts, margin, continues } = this;
    let next = margin.countWhile(({ place }) => byPlace(place, from) <= 0);
    let previous: Step | undefined;
    if (character !== undefined) {
      let skip = Math.max(0, facts.countWhile((fact) => byPlace(fact, from) <= 0) - 1);
      while (skip > 0 && continues(facts.at(skip - 1)!, facts.at(skip)!)) skip--;
      for (const step of stepsOf(ledger, character, { skip, until: ledger.clockOf(character), continues })) {
        while (next < margin.length && byPlace(margin.at(next)!.place, step.place) <= 0) {
          yield { step: margin.at(next++)!, plays: false, pools: step.before?.pools };
        }
        yield { step, plays: true, pools: step.after?.pools, previous };
        previous = step;
      }
    }
    while (next < margin.length) yield { step: margin.at(next++)!, plays: false, pools: previous?.after?.pools };
  }
}
