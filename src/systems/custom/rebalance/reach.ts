// Which traits a retroactive change reaches.
import { isDeepStrictEqual } from 'node:util';
import { grouped } from '../../../common/grouped.js';
import type { Repricing } from '../../../ledger/system/repricer.js';
import { costsIn, formulasOfTrait } from '../rules/formula-fields.js';
import { optionsOf } from '../rules/options.js';
import { listsPayout, withDefaults, type Rules } from '../rules/shape.js';
import type { State } from '../state.js';

export interface Reach {
  /** The traits whose own price or starting rank is changed. */
  readonly costs: ReadonlySet<string>;
  readonly starts: ReadonlySet<string>;
  /** Those with a price that is a formula or depends on a balance, which almost any change can move. */
  readonly formulas: ReadonlySet<string>;
  /** Those with a listed price that pays out, before the change or after it. */
  readonly flaws: ReadonlySet<string>;
  readonly buyOffs: ReadonlySet<string>;
  /** Whether each trait's ranks and prices depend on its own entries alone. */
  readonly isSeparable: boolean;
}

/** For each trait, what the options say of its starting rank. */
const startsByOption = (rules: Rules): Map<string, unknown[]> =>
  grouped(
    Object.keys(rules.choices ?? {}).flatMap((choice) =>
      [...optionsOf(rules, choice)].flatMap(([option, { start, adds, subjects = [] }]) => [
        ...Object.keys({ ...start, ...adds }).map((id) => ({
          id,
          choice,
          option,
          start: start?.[id],
          adds: adds?.[id],
        })),
        ...subjects
          .filter((each) => each.start)
          .map((each) => ({ id: each.trait, choice, option, start: each.start, subject: each.subject })),
      ]),
    ),
    ({ id }) => id,
  );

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
    const [startedBy, startsBy] = [startsByOption(before), startsByOption(after)];
    for (const id of Object.keys(after.traits)) {
      const trait = withDefaults(after, id);
      const old = Object.hasOwn(before.traits, id) ? withDefaults(before, id) : trait;
      if (!isDeepStrictEqual(costsIn(old), costsIn(trait))) costs.add(id);
      if (!isDeepStrictEqual([old.start ?? 0, startedBy.get(id)], [trait.start ?? 0, startsBy.get(id)])) starts.add(id);
      for (const [field, cost] of [...costsIn(old), ...costsIn(trait)]) {
        if (cost.formula !== undefined || field === 'creation.otherwise.cost') formulas.add(id);
        if (field === 'buyOff') buyOffs.add(id);
        if (field === 'buyOff' || listsPayout(cost)) flaws.add(id);
      }
      if ([old, trait].some((each) => each.creation ?? formulasOfTrait('', each)[0])) isSeparable = false;
    }
  }
  return { costs, starts, formulas, flaws, buyOffs, isSeparable };
}
