import type { FieldError, Shape } from '../../common/shape/index.js';
import type { Unit } from '../../common/words.js';
import type { FormHints, FormulaHelp } from './editing.js';

/** A rule system's rules document. */
export interface RulesDefinition<Rules extends object> {
  readonly shape: Shape<Rules>;
  readonly defaults: Rules;
  /**
   * The top-level maps that commands refer to, each with its noun: `{ skills: 'skill' }` gives `unknown-skill`.
   * An item that was added `from-now` is inherited by the map in older entries' rules: it is there, but no own key.
   */
  readonly catalogues: Readonly<Record<string, string>>;
  /** By catalogue, the ids of the defaults that the first release lacked. A GM can take them into an older campaign. */
  readonly additions?: Readonly<Record<string, readonly string[]>>;
  /** Paths that cannot change `from-now` without moving a level. A `*` stands for each member of a map. */
  readonly retroactiveOnly?: readonly string[];
  /** What the shape cannot say: references, cycles, order. */
  errors?(rules: Rules): readonly FieldError[];
  /** What a retroactive change must not leave in the rules that earlier entries replay under. */
  errorsInPast?(rules: Rules): readonly FieldError[];
  /** The other items that one such as `traits.sword` takes its numbers from. */
  itemsBehind?(item: string, rules: Rules): readonly string[];
  /** Advice on a change, which never refuses it. */
  remarks?(before: Rules, after: Rules): readonly string[];
  readonly formHints?: FormHints;
  /** Needed if a field takes a formula. */
  readonly formulas?: FormulaHelp<Rules>;
}

/** Points or money that a character holds. */
export interface Pool extends Unit {
  readonly name: string;
  readonly decimals: number;
  /** Where its balance is on the sheet. */
  readonly path: string;
  /** The code of an overdraft. */
  readonly code: string;
}
