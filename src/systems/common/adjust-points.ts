import { actionsOf, type Action, type Table } from '../../ledger/action.js';
import type { Character } from '../../ledger/character.js';
import { CharacterCommand, type AnyCommand } from '../../ledger/command.js';
import type { Movement } from '../../ledger/importing.js';
import { LIMITS } from '../../ledger/limits.js';
import { Field, nonZero, oneOf, Optional, whole } from '../../ledger/shape/index.js';
import { inUnit, type Unit } from '../../ledger/words.js';

/** How one pool takes points in and gives them up, so that its totals still add up. */
interface Account<Rules, State> extends Unit {
  /** By default, a plain grant. */
  earn?(character: State, amount: number, table: Table<Rules>): void;
  spend(character: State, amount: number, table: Table<Rules>): void;
}

/** For points earned or spent in a way that the rules do not name, as in the rows of an old log. */
export function adjustPoints<Rules, State extends Character>(
  accounts: Readonly<Record<string, Account<Rules, State>>>,
): { action: Action<Rules, State>; move: (movement: Movement) => AnyCommand | undefined } {
  const pools = Object.keys(accounts);

  class AdjustPoints extends CharacterCommand {
    @Field(nonZero(whole(-LIMITS.amount)), 'Points earned or, below 0, spent') amount!: number;
    @Optional(oneOf(pools), `Which pool (default: ${pools[0]})`) pool?: string;
  }

  const action = actionsOf<Rules, State>()<AdjustPoints, { pool: string; amount: number }>({
    type: 'adjust-points',
    summary: 'Earn or spend points in a way that the rules do not name',
    shape: AdjustPoints,
    role: 'gm',
    decide: ({ pool = pools[0]!, amount }) => [{ data: { pool, amount } }],
    apply(character, { pool, amount }, table) {
      const account = accounts[pool]!;
      if (amount < 0) account.spend(character, -amount, table);
      else if (account.earn) account.earn(character, amount, table);
      else table.grant(pool, amount);
    },
    tell: ({ pool, amount }) => `${amount < 0 ? 'Spent' : 'Earned'} ${inUnit(Math.abs(amount), accounts[pool]!)}`,
  });
  return {
    action,
    move: ({ pool, amount }) => (pools.includes(pool) ? { type: action.type, pool, amount } : undefined),
  };
}
