import type { Role } from '../../ledger/action.js';
import type { Fact } from '../../ledger/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import { Trail } from '../../ledger/trail.js';
import type { Filter } from './filter.js';
import { Narrator } from './narrator.js';
import type { Row } from './row.js';
import { byPlace, stepsOf, type Place, type Step } from './steps.js';

export interface Placed {
  readonly place: Place;
  readonly row: Row;
}

export const START: Place = { day: -1, seq: 0 };
export const END: Place = { day: Infinity, seq: 0 };

type Continues = (earlier: Fact, fact: Fact) => boolean;

const FIRST_REACH = 64;

/** The rows of one character, or of the campaign's own entries. Reading a stretch costs only that stretch. */
export class Lane {
  private readonly facts: Trail<Fact>;
  private readonly margin: Trail<Fact>;

  constructor(
    private readonly ledger: Ledger,
    private readonly reader: { readonly role: Role; readonly filter: Filter },
    margin: Fact[],
    private readonly character?: string,
  ) {
    this.facts = character === undefined ? new Trail() : ledger.timeline(character).facts;
    this.margin = new Trail(margin);
  }

  /** Oldest first, from after one place to before another. */
  *between(from: Place, to: Place): Generator<Placed> {
    const { role, filter } = this.reader;
    const narrator = new Narrator(this.ledger, role, this.character);
    const { since = 0 } = filter;
    const continues: Continues = (earlier, fact) =>
      earlier.seq > since === fact.seq > since && narrator.continues(earlier, fact);
    for (const { step, pools, index } of this.merged(from, continues)) {
      if (byPlace(step.place, to) >= 0) return;
      if (byPlace(step.place, from) <= 0) continue;
      const heading = narrator.heading(step);
      if (!filter.admits(heading)) continue;
      const row = narrator.row(step, heading, pools, index);
      if (filter.keeps(row, step.facts)) yield { place: step.place, row };
    }
  }

  /** Newest first. A replay only runs forwards, so this reads ever longer stretches, each ending where the last began. */
  *before(to: Place): Generator<Placed> {
    for (let reach = FIRST_REACH; to !== START; reach *= 2) {
      const back = (facts: Trail<Fact>): Place => {
        const count = facts.countWhile((fact) => byPlace(fact, to) < 0);
        return count > reach ? facts.at(count - reach - 1)! : START;
      };
      const from = [back(this.facts), back(this.margin)].sort(byPlace)[1]!;
      yield* [...this.between(from, to)].reverse();
      to = from === START ? START : { day: from.day, seq: from.seq + 0.5 };
    }
  }

  /** The replay's steps with the margin's among them, from a little before a place, each with the pools after it. */
  private *merged(
    from: Place,
    continues: Continues,
  ): Generator<{ step: Step; pools?: Map<string, number>; index?: number }> {
    const { ledger, character } = this;
    const margin = folded(this.margin, runStart(this.margin, from, continues), continues);
    let aside = margin.next();
    let pools: Map<string, number> | undefined;
    if (character !== undefined) {
      const stretch = { skip: runStart(this.facts, from, continues), until: ledger.clockOf(character), continues };
      let index = 0;
      for (const step of stepsOf(ledger, character, stretch)) {
        for (; !aside.done && byPlace(aside.value.place, step.place) <= 0; aside = margin.next()) {
          yield { step: aside.value, pools: step.before?.pools };
        }
        pools = step.after?.pools;
        yield { step, pools, index: index++ };
      }
    }
    for (; !aside.done; aside = margin.next()) yield { step: aside.value, pools };
  }
}

/** Where the row that holds a place begins. */
function runStart(facts: Trail<Fact>, place: Place, continues: Continues): number {
  let index = Math.max(0, facts.countWhile((fact) => byPlace(fact, place) <= 0) - 1);
  while (index > 0 && continues(facts.at(index - 1)!, facts.at(index)!)) index--;
  return index;
}

function* folded(margin: Trail<Fact>, index: number, continues: Continues): Generator<Step, void> {
  while (index < margin.length) {
    const facts = [margin.at(index++)!];
    while (index < margin.length && continues(facts.at(-1)!, margin.at(index)!)) facts.push(margin.at(index++)!);
    yield { place: facts[0]!, facts, before: undefined, after: undefined };
  }
}
