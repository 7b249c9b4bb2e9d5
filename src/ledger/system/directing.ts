import type { Character } from './character.js';
import type { EvolveContext } from './decider.js';

/** By id, the xp that goes into each of some items of a catalogue. */
export type Directed = Readonly<Record<string, number>>;

/** Where the GM can direct part of an award's xp into what a character holds. */
export interface Directing<Rules, State extends Character> {
  readonly catalogue: string;
  /** Throws the refusal of what no override may record. */
  check(character: State, direct: Directed, rules: Rules): void;
  /** Runs once the character has received `xp`. `line` is the event's data, with what a repricer has restated. */
  evolve(character: State, xp: number, line: { readonly direct?: Directed }, context: EvolveContext<Rules>): void;
}
