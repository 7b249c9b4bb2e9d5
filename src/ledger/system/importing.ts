// How a row of a GM's own log becomes a rule system's commands.
import type { Character } from './character.js';
import type { AnyCommand } from './command.js';

/** Points that a row adds to a pool or, below 0, takes from it. */
export interface Movement {
  readonly pool: string;
  readonly amount: number;
  /** They are given back, and do not count as earned, if the system can tell the two apart. */
  readonly refund?: boolean;
  /** They leave the pool as if they had never been earned, if the system can say so. */
  readonly takeBack?: boolean;
}

/** Something that a `skill` column can name. */
export interface Learnable {
  readonly name: string;
  /** The pools that can pay for it, the usual one first. */
  readonly pools: readonly string[];
  /** A sheet's skills are taken in rising order of this, so that prerequisites come first. */
  readonly depth: number;
}

/** What a row says of a skill. With neither `points` nor `level`, it buys the next step. */
export interface Lesson {
  readonly skill: string;
  readonly pool: string;
  /** What the row paid. */
  readonly points?: number;
  /** The level that the character then has, trained. */
  readonly level?: number;
  /** On an opening sheet, the points that are in the skill. */
  readonly holding?: number;
}

export interface Purchase {
  readonly commands: readonly AnyCommand[];
  /** What the commands take from the lesson's pool. */
  readonly cost: number;
}

/** The commands here have no `character`, `day` or `note`: the import adds them. */
export interface Importing<Rules, State extends Character> {
  /** Whether a name is all that `create-character` needs. */
  readonly createsByName?: boolean;
  /** A merge patch on the rules that adds a pool. */
  addPool?(id: string, name: string, decimals: number): object;
  /** Nothing, if the system has no command of its own for it. Money then goes by `adjust-gold`. */
  move(movement: Movement): AnyCommand | undefined;
  readonly skills?: {
    list(rules: Rules): ReadonlyMap<string, Learnable>;
    learn(lesson: Lesson, character: State, rules: Rules): Purchase;
  };
}
