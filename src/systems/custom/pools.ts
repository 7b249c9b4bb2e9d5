import { fitsDecimals, MOST_DECIMALS } from '../../common/amounts.js';
import { malformed } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { decimal, Field, flag, id, nonZero, Optional } from '../../common/shape/index.js';
import { counted, inUnit } from '../../common/words.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import { CharacterCommand, ownFields, type Own } from '../../ledger/system/command.js';
import type { DecideContext, Draft } from '../../ledger/system/decider.js';
import type { Pool } from '../../ledger/system/rules.js';
import type { Rules } from './rules.js';
import { decider, poolIn, tally, type State } from './state.js';

export const poolsOf = (rules: Rules): Record<string, Pool> =>
  Object.fromEntries(
    Object.entries(rules.pools).map(([pool, { name, one, decimals = 0 }]) => [
      pool,
      { name, unit: name, one, decimals, path: `pools.${pool}.balance`, code: 'insufficient-points' },
    ]),
  );

class PoolCommand extends CharacterCommand {
  @Field(id('pools'), 'Which pool') pool!: string;
  @Field(nonZero(decimal(0, LIMITS.amount, MOST_DECIMALS)), 'How many points') amount!: number;
}

class Spend extends PoolCommand {
  @Optional(flag(), 'The points are taken back, and no longer count as earned') takeBack?: boolean;
}

class Grant extends PoolCommand {
  @Optional(flag(), 'The points are given back, and do not count as earned') refund?: boolean;
}

type Movement = Omit<Own<Grant & Spend>, 'amount'> & { readonly amount: Decimal };

function decide(command: Grant & Spend, { rules }: DecideContext<Rules, State>): Draft<Movement>[] {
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

export const grant = decider<Grant, Movement>({
  type: 'grant',
  summary: 'Give points to a character',
  shape: Grant,
  role: 'gm',
  decide,
  evolve(character, { pool, amount, refund }, context) {
    if (!refund) return context.grant(pool, Number(amount));
    context.adjust(pool, Number(amount));
    tally(character.consumed, pool, -Number(amount));
  },
  describe: (data, { rules }) => `${data.refund ? 'Was refunded' : 'Earned'} ${spelled(data, rules)}`,
});

export const spend = decider<Spend, Movement>({
  type: 'spend',
  summary: 'Spend points on something that is not a trait',
  shape: Spend,
  role: 'player',
  gmOnly: ({ takeBack }) => (takeBack ? 'take points back' : undefined),
  decide,
  evolve(character, { pool, amount, takeBack }, context) {
    if (takeBack) return context.grant(pool, -Number(amount));
    context.pay(pool, Number(amount), 'This');
    tally(character.consumed, pool, Number(amount));
  },
  describe: (data, { rules }) => `${data.takeBack ? 'Lost' : 'Spent'} ${spelled(data, rules)}`,
});
