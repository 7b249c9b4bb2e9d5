import { fitsDecimals } from '../../../common/amounts.js';
import { malformed, refused } from '../../../common/errors.js';
import { counted, inUnit, listed } from '../../../common/words.js';
import type { Pool } from '../../system/rules.js';

type Pools = Readonly<Record<string, Pool>>;

/** The pool, if the rules have it and it can hold the amount in a command's field. */
export function poolFor(pools: Pools, id: string, amount: number, field: string): Pool {
  if (!Object.hasOwn(pools, id))
    throw refused('unknown-pool', `There is no pool "${id}". The pools are ${listed(Object.keys(pools))}.`);
  const pool = pools[id]!;
  if (fitsDecimals(amount, pool.decimals)) return pool;
  const wanted = pool.decimals === 0 ? 'be a whole number' : `have at most ${counted(pool.decimals, 'decimal')}`;
  throw malformed(`${field} must ${wanted}, not ${amount}.`, field);
}

export const inUnits = (pools: Pools, pool: string, amount: number): string =>
  inUnit(amount, pools[pool] ?? { unit: pool });
