// Which traits a retroactive change reaches.
import { isDeepStrictEqual } from 'node:util';
import type { Repricing } from '../../../ledger/system/repricer.js';
import { costsIn, formulasOfTrait } from '../rules/formula-fields.js';
import { figuresOf, withDefaults, type Rules, type Trait } from '../rules/shape.js';
import type { State } from '../state.js';

export interface Reach {
  /** The traits whose own price or starting rank is changed. */
  readonly costs: ReadonlySet<string>;
  readonly starts: ReadonlySet<string>;
  /** Those with a price that is a formula, which almost any change can move. */
  readonly formulas: ReadonlySet<string>;
  /** Those with a listed price that pays out, before the change or after it. */
  readonly flaws: ReadonlySet<string>;
  readonly buyOffs: ReadonlySet<string>;
  /** Whether each trait's ranks and prices depend on its own entries alone. */
  readonly isSeparable: boolean;
}

const startsOf = ({ choices = {} }: Rules, { start = 0 }: Trait, id: string): unknown[] => [
  start,
  ...Object.entries(choices).flatMap(([choice, { options }]) =>
    Object.entries(options).flatMap(([option, each]) =>
      each.start?.[id] === undefined ? [] : [choice, option, each.start[id]],
    ),
  ),
];

const reaches = new WeakMap<object, Reach>();

export function reachOf({ versions }: Repricing<Rules, State>): Reach {
  const reach = reaches.get(versions) ?? compared(versions);
  reaches.set(versions, reach);
  return reach;
}

function compared(versions: Repricing<Rules, State>['versions']): Reach {
  const [costs, starts, formulas, flaws] = [new Set<string>(), new Set<string>(), new Set<string>(), new Set<string>()];
  const buyOffs = new Set<string>();
  let isSeparable = true;
  for (const { before, after } of versions) {
    if (before.choices ?? after.choices) isSeparable = false;
    for (const id of Object.keys(after.traits)) {
      const trait = withDefaults(after, id);
      const old = Object.hasOwn(before.traits, id) ? withDefaults(before, id) : trait;
      if (!isDeepStrictEqual(costsIn(old), costsIn(trait))) costs.add(id);
      if (!isDeepStrictEqual(startsOf(before, old, id), startsOf(after, trait, id))) starts.add(id);
      for (const [field, cost] of [...costsIn(old), ...costsIn(trait)]) {
        if (cost.formula !== undefined) formulas.add(id);
        if (field === 'buyOff') buyOffs.add(id);
        if (field === 'buyOff' || figuresOf(cost).some((price) => price < 0)) flaws.add(id);
      }
      if ([old, trait].some((each) => each.creation ?? formulasOfTrait('', each)[0])) isSeparable = false;
    }
  }
  return { costs, starts, formulas, flaws, buyOffs, isSeparable };
}
