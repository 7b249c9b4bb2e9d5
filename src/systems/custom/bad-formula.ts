// What becomes of a formula that has no value for a character.
import { refused } from '../../common/errors.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { NoValue } from './formula/errors.js';
import type { State } from './state.js';

export const BAD_FORMULA = 'bad-formula';

/** Any other error is thrown on. */
function inWords(error: unknown, what: string, { name }: State): string {
  if (!(error instanceof NoValue)) throw error;
  return `For ${name}, the formula for ${what} ${error.message}.`;
}

/** With no price, an entry can have no effect. */
export const cannotPrice = (error: unknown, what: string, character: State, context: EvolveContext<unknown>): void =>
  context.impossible(BAD_FORMULA, inWords(error, what, character));

/** An entry that cannot be checked still takes effect. */
export const cannotCheck = (error: unknown, what: string, character: State, context: EvolveContext<unknown>): void =>
  context.breach(BAD_FORMULA, inWords(error, what, character));

/** For a formula that a command needs before there is any event. */
export function orRefused<Value>(what: string, character: State, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw refused(BAD_FORMULA, inWords(error, what, character));
  }
}
