import type { FormulaError } from './errors.js';
import type { Exact } from './exact.js';

export type Value = Exact | string;

/** A part of a formula that is ready to work out. A `Scope` is what its names are read from. */
export interface Term<Scope> {
  readonly evaluate: (scope: Scope) => Value;
  /** Every text that it can give. It has none if it gives a number. */
  readonly texts?: readonly string[];
  /** What those texts are the ids of, if they are the only ones that there are: "option of Clan". */
  readonly noun?: string;
}

export type Numeric<Scope> = (scope: Scope) => Exact;

/** The arguments of one call. */
export interface Arguments<Scope> {
  readonly terms: readonly Term<Scope>[];
  readonly number: (index: number) => Numeric<Scope>;
  readonly numbers: () => Numeric<Scope>[];
  readonly error: (index: number, message: string) => FormulaError;
}

/** A name such as `rank`, or a function. */
export interface Definition<Scope, Context = unknown> {
  readonly name: string;
  /** A function has them. One in square brackets may be left out, and `...` stands for any more. */
  readonly parameters?: readonly string[];
  readonly about: string;
  compile(given: Arguments<Scope>, context: Context): Term<Scope>;
}
