import type { Fact } from '../../ledger/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import { Trail } from '../../ledger/trail.js';
import { aside } from './margins.js';
import type { Moment, Narrator } from './narrator.js';
import { byPlace, isNextTrainingDay, stepsOf, type Place, type Step } from './steps.js';

/** The steps of one character, or the campaign's own entries. Reading a stretch costs only that stretch. */
export class Lane {
  readonly facts: Trail<Fact>;
  private readonly margin: Trail<Step>;

  /** @param since training days up to this entry are not to fold with those after it */
  constructor(
    private readonly ledger: Ledger,
    readonly narrator: Narrator,
    margin: Step[],
    private readonly since = 0,
  ) {
    const { character } = narrator;
    this.facts = character === undefined ? ledger.annals.common : ledger.timeline(character).facts;
    this.margin = new Trail(margin);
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

  /** The last day on which an entry that passes a test is shown, or -1. */
  lastDayOf(test: (fact: Fact) => boolean): number {
    let index = this.facts.length - 1;
    while (index >= 0 && !test(this.facts.at(index)!)) index--;
    const struck = this.margin.slice().findLast(({ facts }) => test(facts[0]!));
    return Math.max(this.facts.at(index)?.day ?? -1, struck?.place.day ?? -1);
  }

  /** Whether a fact is sure to begin a row in a place of its own, as far as can be told without a replay. */
  begins(index: number): boolean {
    const [earlier, fact] = [this.facts.at(index - 1), this.facts.at(index)!];
    return !earlier || (byPlace(earlier, fact) < 0 && !isNextTrainingDay(this.ledger, earlier, fact));
  }

  /** The last few places before another at which a row is sure to begin, in order. */
  startsBefore(end: Place, count: number): Place[] {
    const starts: Place[] = [];
    for (let index = this.facts.countWhile((fact) => byPlace(fact, end) < 0); index > 0 && starts.length < count;) {
      if (this.begins(--index)) starts.push(this.facts.at(index)!);
    }
    const asides = this.margin.countWhile(({ place }) => byPlace(place, end) < 0);
    return starts
      .concat(this.margin.slice(Math.max(0, asides - count), asides).map(({ place }) => place))
      .sort(byPlace)
      .slice(-count);
  }

  /** Oldest first, from after one place to before another. Each is good only until the next is asked for. */
  *between(from: Place, to: Place): Generator<Moment, void> {
    const { narrator, margin } = this;
    const plays = narrator.character !== undefined;
    let next = margin.countWhile(({ place }) => byPlace(place, from) <= 0);
    const last = margin.countWhile(({ place }) => byPlace(place, to) < 0);
    let previous: Step | undefined;
    for (const step of this.stepsAround(from)) {
      while (next < last && byPlace(margin.at(next)!.place, step.place) <= 0) {
        yield { narrator, step: margin.at(next++)!, plays: false, pools: step.before?.pools };
      }
      if (byPlace(step.place, to) >= 0) return;
      if (byPlace(step.place, from) > 0) yield { narrator, step, plays, pools: step.after?.pools, previous };
      previous = step;
    }
    while (next < last) yield { narrator, step: margin.at(next++)!, plays: false, pools: previous?.after?.pools };
  }

  private readonly continues = (earlier: Fact, fact: Fact): boolean =>
    (earlier.seq > this.since || fact.seq <= this.since) && this.narrator.continues(earlier, fact);

  /** From the start of the row that holds a place. */
  private stepsAround(from: Place): Iterable<Step> {
    const { ledger, facts, continues } = this;
    const { character } = this.narrator;
    let skip = Math.max(0, facts.countWhile((fact) => byPlace(fact, from) <= 0) - 1);
    while (skip > 0 && continues(facts.at(skip - 1)!, facts.at(skip)!)) skip--;
    if (character === undefined) return asides(facts, skip);
    return stepsOf(ledger, character, { skip, until: ledger.clockOf(character), continues });
  }
}

function* asides(facts: Trail<Fact>, skip: number): Generator<Step> {
  for (let index = skip; index < facts.length; index++) yield aside([facts.at(index)!]);
}
