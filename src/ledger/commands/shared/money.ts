import { MOST_DECIMALS } from '../../../common/amounts.js';
import { malformed, refused } from '../../../common/errors.js';
import { LIMITS } from '../../../common/limits.js';
import { characterId, decimal, Field, id, nonZero, Optional, text } from '../../../common/shape/index.js';
import type { Decimal } from '../../entry/entry.js';
import type { Transferred } from '../../entry/types.js';
import type { RuleSystem } from '../../system.js';
import { STATUSES, type Character } from '../../system/character.js';
import { CharacterCommand, Command } from '../../system/command.js';
import type { ClaimContext } from '../../system/decider.js';
import { sharedDecider, type AnyDecider } from './context.js';
import { inUnits, poolFor } from './pools.js';

export class CreateFund extends Command {
  @Field(id(), "The fund's id") fund!: string;
  @Field(text(), 'Its name') name!: string;
}

const createFund = (system: RuleSystem, pool: string): AnyDecider =>
  sharedDecider<CreateFund, { name: string }>({
    type: 'create-fund',
    summary: "Make a holder of money that is no character, such as the party's purse",
    role: 'gm',
    shape: CreateFund,
    recall: ([event]) => ({ fund: event!.character }),
    decide({ fund, name }, context) {
      poolFor(system.pools(context.rules), pool, 0, 'fund');
      return [{ character: fund, data: { name } }];
    },
    evolve() {},
    describe: () => 'Was opened as a fund',
  });

const takingFromFund = (_: unknown, { character }: ClaimContext<object, Character>): string | undefined =>
  character?.isFund && 'money from a fund';

class AdjustGold extends CharacterCommand {
  @Field(nonZero(decimal(-LIMITS.amount, LIMITS.amount, MOST_DECIMALS)), 'Money gained or, below 0, spent')
  amount!: number;
}

const adjustGold = (system: RuleSystem, pool: string): AnyDecider =>
  sharedDecider<AdjustGold, { amount: Decimal }>({
    type: 'adjust-gold',
    summary: 'Gain or spend money',
    role: 'player',
    shape: AdjustGold,
    takesFunds: true,
    statuses: STATUSES,
    gmOnly: ({ amount }) => (amount > 0 ? 'give money' : undefined),
    claim: takingFromFund,
    decide({ amount }, context) {
      poolFor(system.pools(context.rules), pool, amount, 'amount');
      return [{ data: { amount: String(amount) } }];
    },
    evolve(_, data, context) {
      const amount = Number(data.amount);
      if (amount < 0) context.pay(pool, -amount, 'This');
      else context.adjust(pool, amount);
    },
    describe: ({ amount }, { rules }) =>
      `${Number(amount) < 0 ? 'Spent' : 'Gained'} ${inUnits(system.pools(rules), pool, Math.abs(Number(amount)))}`,
    describeAsked: ({ amount }, { rules }) =>
      `${amount < 0 ? 'Spend' : 'Gain'} ${inUnits(system.pools(rules), pool, Math.abs(amount))}`,
    uses: () => [`pools.${pool}`],
  });

class Transfer extends CharacterCommand {
  @Field(characterId(), 'Who receives it') to!: string;
  @Field(nonZero(decimal(0, LIMITS.amount, MOST_DECIMALS)), 'How much') amount!: number;
  @Optional(id(), 'The pool (default: money)') pool?: string;
}

const transfer = (system: RuleSystem, money: string): AnyDecider =>
  sharedDecider<Transfer, Transferred>({
    type: 'transfer',
    summary: 'Move money to another character or a fund',
    role: 'player',
    gmOnly: ({ pool = money }) => (pool === money ? undefined : 'transfer anything but money'),
    claim: takingFromFund,
    takesFunds: true,
    shape: Transfer,
    statuses: STATUSES,
    party: true,
    recall: ([giver]) => ({ to: giver!.data.other, amount: Math.abs(Number(giver!.data.amount)) }),
    decide({ character, to, amount, pool = money }, context) {
      if (to === character) throw malformed('transfer: to must be another character.', 'to');
      const { party } = context;
      if (!party.isFund(to)) party.mustExist([to]);
      if (pool !== money && [character, to].some(party.isFund))
        throw refused('unknown-pool', 'A fund holds only money.');
      if (pool !== money && !('pools' in system.rules.catalogues))
        throw refused('unknown-pool', 'Only money can change hands in this game.');
      poolFor(system.pools(context.rules), pool, amount, 'amount');
      // A fund stays with the party's day, or it would take whoever drew on it next into the future.
      const arrival = party.isFund(to) ? context.dayFor(to) : Math.max(context.day, context.dayFor(to));
      const side = (other: string, day: number, signed: number): Transferred => ({
        pool,
        amount: String(signed),
        other,
        otherName: party.nameOn(day, other),
      });
      return [
        { data: side(to, arrival, -amount) },
        { character: to, day: arrival, data: side(character, context.day, amount) },
      ];
    },
    evolve(_, { pool, amount, other, stranded }, context) {
      if (stranded) return context.impossible('unknown-character', `There is no character "${other}" by then.`);
      if (Number(amount) < 0) context.pay(pool, -Number(amount), 'The transfer');
      else context.adjust(pool, Number(amount));
    },
    describe({ pool, amount, otherName }, { rules }) {
      const sum = inUnits(system.pools(rules), pool, Math.abs(Number(amount)));
      return Number(amount) < 0 ? `Gave ${sum} to ${otherName}` : `Received ${sum} from ${otherName}`;
    },
    describeAsked: ({ character, to, amount, pool = money }, { rules, nameOf }) =>
      `Move ${inUnits(system.pools(rules), pool, amount)} from ${nameOf(character)} to ${nameOf(to)}`,
    uses: ({ pool }) => [`pools.${pool}`],
  });

export function moneyDeciders(system: RuleSystem): AnyDecider[] {
  const { money } = system.purse;
  return money ? [adjustGold(system, money), transfer(system, money), createFund(system, money)] : [];
}
