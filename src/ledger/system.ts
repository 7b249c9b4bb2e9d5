import type { Character } from './system/character.js';
import type { Decider, EvolveContext } from './system/decider.js';
import type { Demo } from './system/demo.js';
import type { Directing } from './system/directing.js';
import type { Importing } from './system/importing.js';
import type { Repricer, Repricing } from './system/repricer.js';
import type { Pool, RulesDefinition } from './system/rules.js';
import type { CharacterViews } from './system/views.js';

/** Everything that the ledger, the reports and the fronts know of a game. */
export interface RuleSystem<Rules extends object = object, State extends Character = Character> extends CharacterViews<
  Rules,
  State
> {
  readonly id: string;
  readonly name: string;
  readonly summary: string;

  readonly rules: RulesDefinition<Rules>;
  pools(rules: Rules): Readonly<Record<string, Pool>>;
  /** The pools that `award`, `adjust-gold` and `transfer` move. */
  readonly purse: { readonly xp?: string; readonly money?: string };
  /** The scores that `set-ability` can set, if the game has any. */
  readonly abilities?: { readonly ids: readonly string[]; readonly min: number; readonly max: number };

  /** The system's own part of a character, just before `create-character`. The status is `creating`. */
  blank(): Omit<State, keyof Character>;
  /** One is `create-character`. One with the name of a shared command takes its place. */
  readonly deciders: readonly Decider<Rules, State>[];
  /** Takes the place of `context.grant` for a party's award, where a grant does more than fill a pool. */
  receive?(character: State, pool: string, amount: number, context: EvolveContext<Rules>): void;
  /** Gives `award` its field `direct`. */
  readonly directing?: Directing<Rules, State>;
  /**
   * What the calendar causes as the clock goes from `character.day` to `until`. Two short steps must do what one long
   * one does, and a long one must be quick.
   */
  passTime?(character: State, until: number, context: EvolveContext<Rules>): void;
  /** Sees the character after each event, those of the shared commands too. */
  afterEvent?(character: State, rules: Rules): void;
  /** Nothing, if a plain replay at the new prices does what the change's mode says. */
  repricer?(change: Repricing<Rules, State>): Repricer | undefined;

  /** How the rows of an imported table become commands. Without it, a table can move only money. */
  readonly importing?: Importing<Rules, State>;
  readonly demo: Demo;
}
