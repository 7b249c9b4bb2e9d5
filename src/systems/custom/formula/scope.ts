import type { Rules } from '../rules/shape.js';
import type { State } from '../state.js';
import type { FormulaError } from './errors.js';
import type { Term, Value } from './term.js';

/** What a formula is worked out for. */
export interface Scope {
  readonly character: State;
  readonly rank: number;
  readonly favoured: boolean;
  /** How many of the trait, its group and its tags are favoured. */
  readonly favours?: number;
  /** The derived values that have been worked out, so that none is twice. */
  values?: Map<string, Value>;
}

/** What a field belongs to, which says whether it has a `rank` and can be `favoured`. */
export type Owner = 'trait' | 'group' | 'character';

/** What is known while one formula is compiled. */
export interface Context {
  readonly rules: Rules;
  readonly owner: Owner;
  /** The items of the rules that it reads, such as `tables.levels`, and the derived values that it counts `recent` by. */
  readonly uses: Set<string>;
  readonly periods: Set<string>;
  derived(id: string, error: (message: string) => FormulaError): Term<Scope>;
}
