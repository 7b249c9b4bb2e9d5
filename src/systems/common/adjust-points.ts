import { LIMITS } from '../../common/limits.js';
import { Field, nonZero, oneOf, Optional, whole } from '../../common/shape/index.js';
import { inUnit, type Unit } from '../../common/words.js';
import type { Character } from '../../ledger/system/character.js';
import { CharacterCommand, type AnyCommand } from '../../ledger/system/command.js';
import { decidersOf, type Decider, type EvolveContext } from '../../ledger/system/decider.js';
import type { Movement } from '../../ledger/system/importing.js';

/** How one pool takes points in and gives them up, so that its totals still add up. */
interface Account<Rules, State> extends Unit {
  /** By default, a plain grant. */
  earn?(character: State, amount: number, context: EvolveContext<Rules>): void;
  spend(character: State, amount: number, context: EvolveContext<Rules>): void;
}

/** For points earned or spent in a way that the rules do not name, as in the rows of an old log. */
export function adjustPoints<Rules, State extends Character>(
  accounts: Readonly<Record<string, Account<Rules, State>>>,
): { decider: Decider<Rules, State>; move: (movement: Movement) => AnyCommand | undefined } {
  const pools = Object.keys(accounts);

  class AdjustPoints extends CharacterCommand {
    @Field(nonZero(whole(-LIMITS.amount)), 'Points earned or, below 0, spent') amount!: number;
    @Optional(oneOf(pools), `Which pool (default: ${pools[0]})`) pool?: string;
  }

  const decider = decidersOf<Rules, State>()<AdjustPoints, { pool: string; amount: number }>({
    type: 'adjust-points',
    summary: 'Earn or spend points in a way that the rules do not name',
    shape: AdjustPoints,
    role: 'gm',
    decide: ({ pool = pools[0]!, amount }) => [{ data: { pool, amount } }],
    evolve(character, { pool, amount }, context) {
      const account = accounts[pool]!;
      if (amount < 0) account.spend(character, -amount, context);
      else if (account.earn) account.earn(character, amount, context);
      else context.grant(pool, amount);
    },
    describe: ({ pool, amount }) => `${amount < 0 ? 'Spent' : 'Earned'} ${inUnit(Math.abs(amount), accounts[pool]!)}`,
  });
  return {
    decider,
    move: ({ pool, amount }) => (pools.includes(pool) ? { type: decider.type, pool, amount } : undefined),
  };
}
