import { malformed } from '../../common/errors.js';
import { Field, flag, id, Optional } from '../../common/shape/index.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import { earned } from '../../ledger/system/character.js';
import { CharacterCommand, droppedWith } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import type { Pool } from '../../ledger/system/rules.js';
import { AmountField, checkedAmount, spelled } from './amounts.js';
import { decideInvesting, evolveInvesting, type Investing } from './invest.js';
import { chargeOf } from './prices.js';
import type { Rules } from './rules/shape.js';
import { decider, poolIn, tally } from './state.js';
import { nameOf, SubjectField, targetOf } from './target.js';
import { pricesWorkedOut } from './workings.js';

export const poolsOf = (rules: Rules): Record<string, Pool> =>
  Object.fromEntries(
    Object.entries(rules.pools).map(([pool, { name, one, decimals = 0 }]) => [
      pool,
      { name, unit: name, one, decimals, path: `pools.${pool}.balance`, code: 'insufficient-points' },
    ]),
  );

class Move extends CharacterCommand {
  @Field(id('pools'), 'Which pool') pool!: string;
  @AmountField amount!: number;
}

class Grant extends Move {
  @Optional(flag(), 'The points are given back, and do not count as earned') refund?: boolean;
  @Optional(id('traits'), 'A trait into which the points go at once') trait?: string;
  @SubjectField subject?: string;
}

interface Movement {
  readonly pool: string;
  readonly amount: Decimal;
}

type Granting = Movement & { readonly refund?: boolean } & (Investing | { readonly trait?: undefined });

const movementOf = ({ pool, amount }: Move, rules: Rules): Movement => ({
  pool,
  amount: checkedAmount(amount, pool, rules),
});

export const grant = decider<Grant, Granting>({
  type: 'grant',
  summary: 'Give points to a character',
  shape: Grant,
  role: 'gm',
  keep: droppedWith({ trait: ['subject'] }),
  decide(command, context) {
    const { pool, refund, trait, subject } = command;
    const { rules } = context;
    const data = { ...movementOf(command, rules), ...(refund !== undefined && { refund }) };
    if (trait === undefined) {
      if (subject !== undefined) throw malformed('grant: a subject needs its trait.', 'trait');
      return [{ data }];
    }
    const target = targetOf({ trait }, rules);
    const paying = chargeOf(target.trait, context.on(context.day)).pool;
    if (paying !== pool)
      throw malformed(
        `${nameOf(target)} is paid for in ${poolIn(rules, paying).name}, not ${poolIn(rules, pool).name}.`,
        'pool',
      );
    return [{ data: { ...data, ...decideInvesting({ ...command, trait }, context) } }];
  },
  evolve(character, data, context) {
    const amount = Number(data.amount);
    if (!data.refund) context.grant(data.pool, amount);
    else {
      context.adjust(data.pool, amount);
      tally(character.consumed, data.pool, -amount);
    }
    if (data.trait !== undefined) evolveInvesting(character, data, context);
  },
  describe(data, { rules, after }) {
    const into = data.trait === undefined ? '' : ` in ${nameOf(targetOf(data, rules), after)}`;
    return `${data.refund ? 'Was refunded' : 'Earned'} ${spelled(data.amount, data.pool, rules)}${into}`;
  },
  workings: (data, context) => (data.trait === undefined ? [] : pricesWorkedOut(data, context)),
});

export const spend = decider<Move, Movement>({
  type: 'spend',
  summary: 'Spend points on something that is not a trait',
  shape: Move,
  role: 'player',
  decide: (command, { rules }) => [{ data: movementOf(command, rules) }],
  evolve(character, { pool, amount }, context) {
    context.pay(pool, Number(amount), 'This');
    tally(character.consumed, pool, Number(amount));
  },
  describe: ({ pool, amount }, { rules }) => `Spent ${spelled(amount, pool, rules)}`,
});

/** Takes points out of a pool and out of what was earned. Only `pay` sees an overdraft, and only `grant` moves both. */
export function unearn(pool: string, amount: number, what: string, context: EvolveContext<Rules>): void {
  context.pay(pool, amount, what);
  context.adjust(pool, amount);
  context.grant(pool, -amount);
}

export const takeBack = decider<Move, Movement>({
  type: 'take-back',
  summary: 'Take back points that were earned, with a note that says why',
  shape: Move,
  role: 'gm',
  decide(command, { rules }) {
    if (!command.note?.trim() && !command.gmNote?.trim())
      throw malformed('take-back: give the reason in note or gmNote.', 'note');
    return [{ data: movementOf(command, rules) }];
  },
  evolve(character, { pool, amount }, context) {
    const had = earned(character, pool);
    if (Number(amount) > had)
      context.breach('not-earned', `${character.name} has earned only ${spelled(had, pool, context.rules)}.`);
    unearn(pool, Number(amount), 'Taking this back', context);
  },
  describe: ({ pool, amount }, { rules }) => `Had ${spelled(amount, pool, rules)} taken back`,
});
