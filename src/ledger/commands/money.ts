import type { Decider } from '../system/decider.js';
import { MOST_DECIMALS } from '../../common/amounts.js';
import { STATUSES, type Character } from '../system/character.js';
import { CharacterCommand } from '../system/command.js';
import type { Decimal } from '../entry/entry.js';
import { LIMITS } from '../../common/limits.js';
import { malformed, refused } from '../../common/errors.js';
import { characterId, decimal, Field, id, nonZero, Optional } from '../../common/shape/index.js';
import type { RuleSystem } from '../system.js';
import { award } from './award.js';
import { inUnits, poolFor } from './pools.js';
import { mustExist, sharedAction } from './proceeding.js';

class AdjustGold extends CharacterCommand {
  @Field(nonZero(decimal(-LIMITS.amount, LIMITS.amount, MOST_DECIMALS)), 'Money gained or, below 0, spent')
  amount!: number;
}

const adjustGold = (system: RuleSystem, pool: string): Decider<object, Character> =>
  sharedAction<AdjustGold, { amount: Decimal }>({
    type: 'adjust-gold',
    summary: 'Gain or spend money',
    role: 'player',
    shape: AdjustGold,
    statuses: STATUSES,
    gmOnly: ({ amount }) => (amount > 0 ? 'give money' : undefined),
    decide({ amount }, context) {
      poolFor(context, pool, amount, 'amount');
      return [{ data: { amount: String(amount) } }];
    },
    evolve(_, data, context) {
      const amount = Number(data.amount);
      if (amount < 0) context.pay(pool, -amount, 'This');
      else context.adjust(pool, amount);
    },
    describe: ({ amount }, { rules }) =>
      `${Number(amount) < 0 ? 'Spent' : 'Gained'} ${inUnits(system, rules, pool, Math.abs(Number(amount)))}`,
    uses: () => [`pools.${pool}`],
  });

class Transfer extends CharacterCommand {
  @Field(characterId(), 'Who receives it') to!: string;
  @Field(nonZero(decimal(0, LIMITS.amount, MOST_DECIMALS)), 'How much') amount!: number;
  @Optional(id(), 'The pool (default: money)') pool?: string;
}

/** One side of a transfer. The amount is below 0 for the giver. */
interface Transferred {
  readonly pool: string;
  readonly amount: Decimal;
  readonly other: string;
  readonly otherName: string;
}

const transfer = (system: RuleSystem, money: string): Decider<object, Character> =>
  sharedAction<Transfer, Transferred>({
    type: 'transfer',
    summary: 'Move money from one character to another',
    role: 'gm',
    shape: Transfer,
    statuses: STATUSES,
    decide({ character, to, amount, pool = money, day }, context) {
      if (to === character) throw malformed('transfer: to must be another character.', 'to');
      mustExist(context.ledger, [to]);
      if (pool !== money && !('pools' in system.rules.catalogues))
        throw refused('unknown-pool', 'Only money can change hands in this game.');
      poolFor(context, pool, amount, 'amount');
      const side = (other: string, signed: number): Transferred => ({
        pool,
        amount: String(signed),
        other,
        otherName: context.ledger.character(other)!.name,
      });
      return [
        { data: side(to, -amount) },
        { character: to, day: day ?? Math.max(context.day, context.clockOf(to)), data: side(character, amount) },
      ];
    },
    evolve(_, { pool, amount }, context) {
      if (Number(amount) < 0) context.pay(pool, -Number(amount), 'The transfer');
      else context.adjust(pool, Number(amount));
    },
    describe({ pool, amount, otherName }, { rules }) {
      const sum = inUnits(system, rules, pool, Math.abs(Number(amount)));
      return Number(amount) < 0 ? `Gave ${sum} to ${otherName}` : `Received ${sum} from ${otherName}`;
    },
    uses: ({ pool }) => [`pools.${pool}`],
  });

export function purseCommands(system: RuleSystem): Decider<object, Character>[] {
  const { money } = system.purse;
  return [award(system), ...(money ? [adjustGold(system, money), transfer(system, money)] : [])];
}
