import type { Random } from 'random-js';
import type { Decider, EvolveContext } from './system/decider.js';
import type { Character, Sheet } from './system/character.js';
import type { AnyCommand } from './system/command.js';
import type { GameEvent } from './entry/entry.js';
import type { Importing } from './system/importing.js';
import type { Layout } from './system/layout.js';
import type { FieldError, Shape } from '../common/shape/index.js';
import type { Unit } from '../common/words.js';

export const MODES = ['from-now', 'keep-levels', 'keep-spending'] as const;
export type Mode = (typeof MODES)[number];

export interface Pool extends Unit {
  readonly name: string;
  readonly decimals: number;
  /** Where its balance is on the sheet. */
  readonly path: string;
  /** The code of an overdraft. */
  readonly code: string;
}

export interface BrokenRule {
  readonly severity: 'impossible' | 'breach' | 'query';
  readonly code: string;
  readonly message: string;
  /** The pool that is overdrawn, if that is the flaw. */
  readonly pool?: string;
}

/** A replay on the side, from nothing, of whichever facts it is given. */
export interface SideReplay<State extends Character> {
  /** Undefined until its creation is played. */
  readonly character: State | undefined;
  /** Lets the calendar run up to a day. `play` does so by itself. */
  reach(day: number): void;
  play(event: GameEvent): readonly BrokenRule[];
  copy(): SideReplay<State>;
}

/** One retroactive change, seen from one character. */
export interface Repricing<Rules, State extends Character> {
  readonly mode: Exclude<Mode, 'from-now'>;
  /** The character's live facts recorded before the change, in replay order, as earlier changes left them. */
  readonly events: readonly GameEvent[];
  /** The rules for the fact with this `seq`. Facts under the same rules get the same object. */
  rulesFor(seq: number, side: 'before' | 'after'): Rules;
  /** Every pair of rules that `rulesFor` can give, to see what the change touches. Like characters get one list. */
  readonly versions: readonly { readonly before: Rules; readonly after: Rules }[];
  rehearse(side: 'before' | 'after'): SideReplay<State>;
}

/** What a demo's script can see of the campaign that it is writing. */
export interface DemoContext {
  readonly random: Random;
  /** The `seq` of the latest entry. */
  readonly head: number;
  readonly today: number;
  sheet(character: string): Sheet;
  allows(request: AnyCommand | AnyCommand[]): boolean;
}

export interface Demo {
  readonly name: string;
  /** A merge patch on the default rules. */
  readonly rules?: object;
  /** Each value is one request. It is stamped with the `date` of the latest `start-session`. */
  script(campaign: DemoContext): Iterable<AnyCommand | AnyCommand[]>;
}

/** Everything that the ledger, the reports and the fronts know of a game. */
export interface RuleSystem<Rules extends object = object, State extends Character = Character> {
  readonly id: string;
  readonly name: string;
  readonly summary: string;

  readonly rules: {
    readonly shape: Shape<Rules>;
    readonly defaults: Rules;
    /**
     * The top-level maps that commands refer to, each with its noun: `{ skills: 'skill' }` gives `unknown-skill`.
     * An item that was added `from-now` is inherited by the map in older entries' rules: it is there, but no own key.
     */
    readonly catalogues: Readonly<Record<string, string>>;
    /** Paths that cannot change `from-now` without moving a level. A `*` stands for each member of a map. */
    readonly retroactiveOnly?: readonly string[];
    /** What the shape cannot say: references, cycles, order. */
    errors?(rules: Rules): readonly FieldError[];
    /** Advice on a change, which never refuses it. */
    remarks?(before: Rules, after: Rules): readonly string[];
  };

  pools(rules: Rules): Readonly<Record<string, Pool>>;
  /** The pools that `award`, `adjust-gold` and `transfer` move. */
  readonly purse: { readonly xp?: string; readonly money?: string };
  /** The scores that `set-ability` can set, if the game has any. */
  readonly abilities?: { readonly ids: readonly string[]; readonly min: number; readonly max: number };

  /** The system's own part of a character, just before `create-character` is applied. The status is `creating`. */
  blank(): Omit<State, keyof Character>;
  /** One is `create-character`. One with the name of a shared command takes its place. */
  readonly deciders: readonly Decider<Rules, State>[];

  /** Takes the place of `table.grant` for a party's award, where a grant does more than fill a pool. */
  receive?(character: State, pool: string, amount: number, context: EvolveContext<Rules>): void;

  /**
   * What the calendar causes as the clock goes from `character.day` to `until`. Two short steps must do what one long
   * one does, and a long one must be quick.
   */
  passTime?(character: State, until: number, context: EvolveContext<Rules>): void;

  /**
   * Where a retroactive mode means more than a replay at the new prices: new data for the facts that it affects.
   * Nothing is stored; it is derived again on each replay, change by change.
   */
  restate?(repricing: Repricing<Rules, State>): ReadonlyMap<GameEvent, unknown>;

  /** The system's own fields of the sheet, under the newest rules. It shares no object with the character. */
  sheet(character: State, rules: Rules): object;
  layout(rules: Rules): Layout;
  /**
   * The values behind the layout's `levels`, with the ids of their owners. Where a sheet is slow to make, this spares a
   * history two of them for each row that moves no level.
   */
  attained?(character: State, rules: Rules): readonly (string | number)[];
  /** The terms that add up to a derived number of the sheet, such as a limit. */
  parts?(path: string, character: State, rules: Rules): readonly { label: string; value: number }[] | undefined;
  /** What a player might do next, each without its `character`. The ledger tries them to see what is missing. */
  prospects(character: State, rules: Rules): readonly { label: string; command: AnyCommand }[];
  /** Partly filled sheets to print and hand round a table. */
  blanks?(rules: Rules): readonly { title: string; sheet: object }[];

  /** How the rows of an imported table become commands. Without it, a table can move only money. */
  readonly importing?: Importing<Rules, State>;

  readonly demo: Demo;
}
