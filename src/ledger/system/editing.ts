// What a rule system tells the editor of its rules, beyond their shape.
import type { Character } from './character.js';

/** Each key is the name of a field, wherever in the rules it stands. */
export interface FormHints {
  /** Where the ids that a field offers are: `groups` for a catalogue's items, `traits.*.group` for a field's values. */
  readonly offers?: Readonly<Record<string, readonly string[]>>;
  /** The optional fields of a catalogue's items to show at once, in order. */
  readonly usual?: Readonly<Record<string, readonly string[]>>;
  /** The sets of fields of which a list's item has just one. The first field of a set names it. */
  readonly kinds?: Readonly<Record<string, readonly (readonly string[])[]>>;
  /** Kinds that say the same as another, and are offered only where they are in use. */
  readonly synonyms?: readonly string[];
  /** The items of a catalogue take the fields that they lack from the item that their `field` names. */
  readonly inherits?: Readonly<Record<string, { readonly field: string; readonly catalogue: string }>>;
}

export interface FormulaName {
  readonly name: string;
  /** A function has them. */
  readonly parameters?: readonly string[];
  /** How it is written, such as `INDEX('table', n)`. */
  readonly usage: string;
  readonly about: string;
}

/** What a formula can hold in one field of the rules. */
export interface Vocabulary {
  readonly names: readonly FormulaName[];
  /** The ids that go in quotes: by the parameter that takes them, or by the call that they are compared with. */
  readonly ids: Readonly<Record<string, readonly { readonly id: string; readonly name: string }[]>>;
}

export interface FormulaQuestion {
  /** The field of the rules that it is for. */
  readonly path: string;
  readonly formula: string;
  /** The first rank to give. */
  readonly from?: number;
}

export interface FormulaRow {
  /** What sets it apart from the other rows, such as "Favoured". */
  readonly label?: string;
  /** One for each rank, or just one. It is null where the formula has no value. */
  readonly values: readonly (number | string | boolean | null)[];
}

export interface FormulaResult {
  /** Why the rules cannot have it. `place` is the character at which the trouble is, from 1. */
  readonly error?: { readonly message: string; readonly place: number };
  /** Where it gives a value for each rank. */
  readonly ranks?: readonly { readonly rank: number; readonly name?: string }[];
  readonly hasHigherRanks?: boolean;
  /** What a price is paid in. */
  readonly unit?: string;
  readonly rows: readonly FormulaRow[];
  /** Why a value is null. */
  readonly failure?: string;
}

/** The rules that it is given have their shape, but may have any of the faults that `errors` finds. */
export interface FormulaHelp<Rules extends object> {
  vocabulary(rules: Rules, path: string): Vocabulary;
  /** With no character, it is for a new one. */
  result(rules: Rules, question: FormulaQuestion, character?: Character): FormulaResult;
}
