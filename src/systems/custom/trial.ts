// Trying a step on a copy of a character, to see what its formulas would give afterwards.
import { copyOf } from '../../ledger/replay/copy.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import type { Rules } from './rules/shape.js';
import { tally, type State } from './state.js';

export interface Trial {
  readonly character: State;
  /** It moves the copy's pools, and heeds no broken rule. */
  readonly context: EvolveContext<Rules>;
}

const unheeded = (): void => {};

/** With a key, only that holding is copied, and no other may be changed. */
export function trialOf(original: State, rules: Rules, key?: string): Trial {
  const traits = new Map(original.traits);
  for (const [each, holding] of traits) {
    if ((key ?? each) === each) traits.set(each, { ...holding, paid: [...holding.paid] });
  }
  const character = { ...copyOf({ ...original, traits: undefined }), traits };
  const adjust = (pool: string, amount: number): void => tally(character.pools, pool, amount);
  const context: EvolveContext<Rules> = {
    rules,
    adjust,
    pay: (pool, amount) => adjust(pool, -amount),
    grant: (pool, amount) => [character.pools, character.earned].forEach((totals) => tally(totals, pool, amount)),
    breach: unheeded,
    impossible: unheeded,
    query: unheeded,
    happened: unheeded,
  };
  return { character, context };
}
