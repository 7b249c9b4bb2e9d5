import { fitsDecimals } from '../../common/amounts.js';
import { malformed, refused } from '../../common/errors.js';
import type { Pool, RuleSystem } from '../system.js';
import { counted, inUnit, noSuch } from '../../common/words.js';
import type { Clerk } from './proceeding.js';

/** The pool, if the rules have it and it can hold the amount in a command's field. */
export function poolFor({ ledger, rules }: Clerk, id: string, amount: number, field: string): Pool {
  const pools = ledger.deciders.poolsUnder(rules);
  const pool = pools.get(id);
  if (!pool) throw refused('unknown-pool', noSuch('pool', id, pools.keys()));
  if (fitsDecimals(amount, pool.decimals)) return pool;
  const wanted = pool.decimals === 0 ? 'be a whole number' : `have at most ${counted(pool.decimals, 'decimal')}`;
  throw malformed(`${field} must ${wanted}, not ${amount}.`, field);
}

export const inUnits = (system: RuleSystem, rules: object, pool: string, amount: number): string =>
  inUnit(amount, system.pools(rules)[pool] ?? { unit: pool });
