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
 * The same replay runs three times over, which costs less than copying the character at each step: `lag` shows it
 * before a step and `lead` after, while `scout` goes ahead to learn whether the calendar breaks a run of days.
 */
export function* stepsOf(ledger: Ledger, character: string, { skip = 0, until, continues }: Stretch): Generator<Step> {
  const timeline = ledger.timeline(character);
  const lead = timeline.after(skip);
  const lag = lead.copy();
  let place: Place = timeline.facts.at(skip - 1) ?? { day: 0, seq: 0 };
  let facts: Fact[] = [];

  const scout = lead.copy();
  const happenings: Omit<Step, 'before'>[] = [];
  scout.onHappening = (day, sentence) => {
    if (day > place.day) place = { day, seq: 0 };
    happenings.push({ place, facts: [], happening: { day, sentence }, after: scout.copy().character });
  };

  function* flush(): Generator<Step> {
    const [first] = facts;
    if (first) {
      for (const run of [lag, lead]) run.reach(first.day);
      for (const fact of facts) lead.play(fact);
      yield { place: first, facts, before: lag.character, after: lead.character };
      for (const fact of facts) lag.play(fact);
      facts = [];
    }
    let before = lead.character;
    for (const happening of happenings.splice(0)) {
      yield { ...happening, before };
      before = happening.after;
    }
  }

  for (let index = skip, count = timeline.countThrough(until); index < count; index++) {
    const fact = timeline.facts.at(index)!;
    scout.reach(fact.day);
    const earlier = facts.at(-1);
    if (happenings.length > 0 || !earlier || !continues?.(earlier, fact)) yield* flush();
    facts.push((place = fact));
    scout.play(fact);
  }
  scout.reach(until);
  yield* flush();
}
