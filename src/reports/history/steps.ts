import type { Character } from '../../ledger/character.js';
import type { Fact } from '../../ledger/entry.js';
import type { Ledger } from '../../ledger/ledger.js';

/** Where something stands in a history. What the calendar causes comes first on its day, with a `seq` of 0. */
export interface Place {
  readonly day: number;
  readonly seq: number;
}

export const byPlace = (a: Place, b: Place): number => a.day - b.day || a.seq - b.seq;

export const isNextTrainingDay = ({ repertoire }: Ledger, earlier: Fact, fact: Fact): boolean =>
  fact.day === earlier.day + 1 &&
  fact.type === earlier.type &&
  fact.character === earlier.character &&
  repertoire.ruleFor(fact.type)?.action.training === true;

/** One move of a character's replay. Its two characters are good only until the next step is asked for. */
export interface Step {
  readonly place: Place;
  /** One entry or a run of training days, or none if the calendar caused it. */
  readonly facts: readonly Fact[];
  readonly happening?: { readonly day: number; readonly sentence: string };
  /** Undefined until the character is created. */
  readonly before: Character | undefined;
  readonly after: Character | undefined;
}

export interface Stretch {
  /** How many of the character's facts to pass over. */
  readonly skip?: number;
  /** The last day. */
  readonly until: number;
  /** Whether a fact belongs in one step with the fact before it. */
  readonly continues?: (earlier: Fact, fact: Fact) => boolean;
}

/**
 * The same replay runs twice over, which costs less than copying the character at each step: `lag` shows it before a
 * step and `lead` after.
 */
export function* stepsOf(ledger: Ledger, character: string, { skip = 0, until, continues }: Stretch): Generator<Step> {
  const timeline = ledger.timeline(character);
  const lead = timeline.after(skip);
  const lag = lead.copy();
  let place: Place = timeline.facts.at(skip - 1) ?? { day: 0, seq: 0 };
  let facts: Fact[] = [];

  const happenings: Pick<Step, 'place' | 'happening' | 'after'>[] = [];
  lead.onHappening = (day, sentence) => {
    if (day > place.day) place = { day, seq: 0 };
    happenings.push({ place, happening: { day, sentence }, after: lead.copy().character });
  };

  /** @param overshot whether `lead` has gone on past the facts, as when the calendar breaks a run of days */
  function* flush(overshot = false): Generator<Step> {
    const first = facts[0];
    if (first) {
      lag.reach(first.day);
      const after = overshot ? lag.copy() : lead;
      if (overshot) for (const fact of facts) after.play(fact);
      yield { place: first, facts, before: lag.character, after: after.character };
      for (const fact of facts) lag.play(fact);
      facts = [];
    }
    let before = lag.character;
    for (const { place: at, happening, after } of happenings.splice(0)) {
      yield { place: at, facts: [], happening, before, after };
      before = after;
    }
  }

  for (let index = skip, count = timeline.countThrough(until); index < count; index++) {
    const fact = timeline.facts.at(index)!;
    const earlier = facts.at(-1);
    if (earlier && (happenings.length > 0 || !continues?.(earlier, fact))) yield* flush();
    lead.reach(fact.day);
    if (happenings.length > 0) yield* flush(true);
    facts.push((place = fact));
    lead.play(fact);
  }
  yield* flush();
  lead.reach(until);
  yield* flush();
}
