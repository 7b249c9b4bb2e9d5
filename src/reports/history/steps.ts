import type { GameEvent } from '../../ledger/entry/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Character } from '../../ledger/system/character.js';

/** Where something stands in a history. What the calendar causes comes first on its day, with a `seq` of 0. */
export interface Place {
  readonly day: number;
  readonly seq: number;
}

export const isNextTrainingDay = ({ deciders }: Ledger, earlier: GameEvent, event: GameEvent): boolean =>
  event.day === earlier.day + 1 &&
  event.type === earlier.type &&
  event.character === earlier.character &&
  deciders.isTraining(event);

/** One move of a character's replay. Its two characters are good only until the next step is asked for. */
export interface Step {
  readonly place: Place;
  /** One entry or a run of training days, or none if the calendar caused it. */
  readonly events: readonly GameEvent[];
  readonly happening?: { readonly day: number; readonly sentence: string };
  /** Undefined until the character is created. */
  readonly before: Character | undefined;
  readonly after: Character | undefined;
}

export interface Stretch {
  /** How many of the character's events to pass over. */
  readonly skip?: number;
  /** The last day. */
  readonly until: number;
  /** Whether an event belongs in one step with the event before it. */
  readonly continues?: (earlier: GameEvent, event: GameEvent) => boolean;
}

/**
 * The same replay runs twice over, which costs less than copying the character at each step: `lag` shows it before a
 * step and `lead` after.
 */
export function* stepsOf(ledger: Ledger, character: string, { skip = 0, until, continues }: Stretch): Generator<Step> {
  const timeline = ledger.timeline(character);
  const lead = timeline.after(skip);
  const lag = lead.copy();
  let place: Place = timeline.events.at(skip - 1) ?? { day: 0, seq: 0 };
  let events: GameEvent[] = [];

  const happenings: Pick<Step, 'place' | 'happening' | 'after'>[] = [];
  lead.onHappening = (day, sentence) => {
    if (day > place.day) place = { day, seq: 0 };
    happenings.push({ place, happening: { day, sentence }, after: lead.copy().character });
  };

  /** @param overshot whether `lead` has gone on past the events, as when the calendar breaks a run of days */
  function* flush(overshot = false): Generator<Step> {
    const first = events[0];
    if (first) {
      lag.reach(first.day);
      const after = overshot ? lag.copy() : lead;
      if (overshot) for (const event of events) after.play(event);
      yield { place: first, events, before: lag.character, after: after.character };
      for (const event of events) lag.play(event);
      events = [];
    }
    let before = lag.character;
    for (const { place: at, happening, after } of happenings.splice(0)) {
      yield { place: at, events: [], happening, before, after };
      before = after;
    }
  }

  for (let index = skip, count = timeline.countThrough(until); index < count; index++) {
    const event = timeline.events.at(index)!;
    const earlier = events.at(-1);
    if (earlier && (happenings.length > 0 || !continues?.(earlier, event))) yield* flush();
    lead.reach(event.day);
    if (happenings.length > 0) yield* flush(true);
    events.push((place = event));
    lead.play(event);
  }
  yield* flush();
  lead.reach(until);
  yield* flush();
}
