// How a rule system plugs into repricing, where a retroactive mode means more than a replay at the new prices.
import type { GameEvent } from '../entry/entry.js';
import type { Mode } from '../entry/types.js';
import type { Character } from './character.js';
import type { BrokenRule } from './decider.js';

/** A replay on the side, from nothing, of only the events that a change concerns. */
export interface SideReplay<State extends Character> {
  /** Undefined until its creation is played. */
  readonly character: State | undefined;
  /** Lets the calendar run up to a day. `play` does so by itself. */
  reach(day: number): void;
  play(event: GameEvent): readonly BrokenRule[];
}

/** One retroactive change, seen from one character. */
export interface Repricing<Rules, State extends Character> {
  readonly mode: Exclude<Mode, 'from-now'>;
  /** Every pair of rules that `rulesFor` can give, to see what the change touches. Like characters get one list. */
  readonly versions: readonly { readonly before: Rules; readonly after: Rules }[];
  /** The character under the old rules, and under the new with the events as restated so far. */
  readonly before: SideReplay<State>;
  readonly after: SideReplay<State>;
  /** All of the character's events from before the change. */
  events(): readonly GameEvent[];
  rulesFor(seq: number, side: 'before' | 'after'): Rules;
  /** Sets some fields of an event's data, for every replay from now on. */
  restate(event: GameEvent, fields: object): void;
}

/** The steps that the ledger takes for each event, in this order. */
export interface Repricer {
  /** An event that cannot move what the change touches is skipped on both sides. */
  concerns(event: GameEvent): boolean;
  /** Neither side has played the event. */
  prepare?(event: GameEvent): void;
  /** The old rules have played it. This restates it so that the new ones keep what the mode keeps. */
  keep(event: GameEvent, brokenBefore: readonly BrokenRule[]): void;
  /** Both sides have played it. */
  review?(event: GameEvent, brokenBefore: readonly BrokenRule[], brokenAfter: readonly BrokenRule[]): void;
  /** After the last event. */
  finish?(): void;
}
