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
  /** Taking it pays out. */
  readonly isFlaw?: boolean;
  /** It is taken once for each subject, as in "Lore: rivers". */
  readonly hasSubjects?: boolean;
}

/** What a row says of a skill. With no `points`, `level` or `ranks`, it buys the next step. */
export interface Lesson {
  readonly skill: string;
  readonly subject?: string;
  readonly pool: string;
  /** What the row paid. */
  readonly points?: number;
  /** The level that the character then has, trained. */
  readonly level?: number;
  /** The ranks gained, in place of a level. */
  readonly ranks?: number;
  /** The points were granted for this skill. */
  readonly isGranted?: boolean;
  /** On an opening sheet, the points that are in the skill. */
  readonly holding?: number;
}

/** What a row paid to go from one level to another. A flaw's is below 0. */
export interface PricedStep {
  readonly from: number;
  readonly to: number;
  readonly paid: number;
}

/** A skill that a log has and the rules lack. */
export interface NewSkill {
  readonly name: string;
  readonly pool: string;
  readonly steps: readonly PricedStep[];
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
  /** What ends a character's making, if a log's purchases would otherwise go by the prices of creation. */
  beginPlay?(character: State): AnyCommand | undefined;
  /** Nothing, if the system has no command of its own for it. Money then goes by `adjust-gold`. */
  move(movement: Movement): AnyCommand | undefined;
  readonly skills?: {
    list(rules: Rules): ReadonlyMap<string, Learnable>;
    learn(lesson: Lesson, character: State, rules: Rules): Purchase;
    /** A merge patch on the rules that adds a skill at the price that its rows suggest, and that price in words. */
    add?(id: string, skill: NewSkill, rules: Rules): { patch: object; price: string };
  };
}
