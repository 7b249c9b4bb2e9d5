// An amount of a pool in a command.
import { fitsDecimals, MOST_DECIMALS } from '../../common/amounts.js';
import { malformed } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { decimal, Field, nonZero } from '../../common/shape/index.js';
import { counted, inUnit } from '../../common/words.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import type { Rules } from './rules/shape.js';
import { poolIn } from './state.js';

export const AmountField = Field(nonZero(decimal(0, LIMITS.amount, MOST_DECIMALS)), 'How many points');

/** As it is stored, if the pool can hold it. */
export function checkedAmount(amount: number, pool: string, rules: Rules): Decimal {
  const { name, decimals = 0 } = poolIn(rules, pool);
  if (fitsDecimals(amount, decimals)) return String(amount);
  const wanted = decimals === 0 ? 'be a whole number' : `have at most ${counted(decimals, 'decimal')}`;
  throw malformed(`An amount of ${name} must ${wanted}, not ${amount}.`, 'amount');
}

export const spelled = (amount: number | Decimal, pool: string, { pools }: Rules): string =>
  inUnit(Number(amount), { unit: pools[pool]?.name ?? pool, one: pools[pool]?.one });
