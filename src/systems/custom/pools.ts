import type { Desk, Draft } from '../../ledger/action.js';
import { fitsDecimals, MOST_DECIMALS } from '../../ledger/amounts.js';
import { CharacterCommand, ownFields, type Own } from '../../ledger/command.js';
import type { Decimal } from '../../ledger/entry.js';
import { LIMITS } from '../../ledger/limits.js';
import { malformed } from '../../ledger/problem.js';
import { decimal, Field, flag, id, nonZero, Optional } from '../../ledger/shape/index.js';
import type { Pool } from '../../ledger/system.js';
import { counted, inUnit } from '../../ledger/words.js';
import type { Rules } from './rules.js';
import { action, poolIn, tally, type State } from './state.js';

export const poolsOf = (rules: Rules): Record<string, Pool> =>
  Object.fromEntries(
    Object.entries(rules.pools).map(([pool, { name, one, decimals = 0 }]) => [
      pool,
      { name, unit: name, one, decimals, path: `pools.${pool}.balance`, code: 'insufficient-points' },
    ]),
  );

class Spend extends CharacterCommand {
  @Field(id('pools'), 'Which pool') pool!: string;
  @Field(nonZero(decimal(0, LIMITS.amount, MOST_DECIMALS)), 'How many points') amount!: number;
}

class Grant extends Spend {
  @Optional(flag(), 'The points are given back, and do not count as earned') refund?: boolean;
}

type Movement = Omit<Own<Grant>, 'amount'> & { readonly amount: Decimal };

function decide(command: Grant, { rules }: Desk<Rules, State>): Draft<Movement>[] {
  const { name, decimals = 0 } = poolIn(rules, command.pool);
  if (!fitsDecimals(command.amount, decimals)) {
    const wanted = decimals === 0 ? 'be a whole number' : `have at most ${counted(decimals, 'decimal')}`;
    throw malformed(`An amount of ${name} must ${wanted}, not ${command.amount}.`, 'amount');
  }
  return [{ data: { ...ownFields(command), amount: String(command.amount) } }];
}

function spelled({ pool, amount }: Movement, rules: Rules): string {
  const { name, one } = poolIn(rules, pool);
  return inUnit(Number(amount), { unit: name, one });
}

export const grant = action<Grant, Movement>({
  type: 'grant',
  summary: 'Give points to a character',
  shape: Grant,
  role: 'gm',
  decide,
  apply(character, { pool, amount, refund }, table) {
    if (!refund) return table.grant(pool, Number(amount));
    table.adjust(pool, Number(amount));
    tally(character.consumed, pool, -Number(amount));
  },
  tell: (data, { rules }) => `${data.refund ? 'Was refunded' : 'Earned'} ${spelled(data, rules)}`,
});

export const spend = action<Spend, Movement>({
  type: 'spend',
  summary: 'Spend points on something that is not a trait',
  shape: Spend,
  role: 'player',
  decide,
  apply(character, { pool, amount }, table) {
    table.pay(pool, Number(amount), 'This');
    tally(character.consumed, pool, Number(amount));
  },
  tell: (data, { rules }) => `Spent ${spelled(data, rules)}`,
});
