import { MOST_DECIMALS } from '../../common/amounts.js';
import { refused } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { Field, id } from '../../common/shape/index.js';
import { figure } from '../../common/words.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import { AmountField, checkedAmount, spelled } from './amounts.js';
import { cannotPrice, orRefused } from './bad-formula.js';
import { NoValue } from './formula/errors.js';
import { compare, exact, floor, multiply, round, toAmount, type Exact } from './formula/exact.js';
import { checkConditions } from './requirements.js';
import { compiled } from './rules/compiled.js';
import type { Exchange, Rules } from './rules/shape.js';
import { decider, tally, type State } from './state.js';
import { scopeOf } from './target.js';
import { workedOut } from './workings.js';

class MakeExchange extends CharacterCommand {
  @Field(id('exchanges'), 'Which exchange') exchange!: string;
  @AmountField amount!: number;
}

const exchangeIn = (rules: Rules, exchange: string): Exchange => rules.exchanges![exchange]!;

function yieldOf(character: State, { rate }: Exchange, amount: number, rules: Rules): Exact {
  const gain = multiply(exact(amount), compiled(rules).number(rate, 'character')(scopeOf(character)));
  if (compare(gain, 0) < 0 || compare(gain, LIMITS.amount) > 0)
    throw new NoValue(`gives an amount that is not from 0 to ${figure(LIMITS.amount)}`);
  return gain;
}

/** After a change of rate, an old exchange may give a part of a point. */
const roundedDown = (gain: Exact, { to }: Exchange, { pools }: Rules): number =>
  toAmount(gain, pools[to]?.decimals ?? 0, floor);

export const exchange = decider<MakeExchange, { exchange: string; amount: Decimal }>({
  type: 'exchange',
  summary: "Turn points of one pool into another's",
  shape: MakeExchange,
  role: 'player',
  decide({ exchange: which, amount }, context) {
    const { rules } = context;
    const [terms, character] = [exchangeIn(rules, which), context.on(context.day)];
    const data = { exchange: which, amount: checkedAmount(amount, terms.from, rules) };
    const gain = orRefused(`the rate of ${terms.name}`, character, () => yieldOf(character, terms, amount, rules));
    if (gain === 0 || compare(gain, exact(roundedDown(gain, terms, rules))) !== 0) {
      const gained = spelled(toAmount(gain, MOST_DECIMALS, round), terms.to, rules);
      throw refused('uneven', `${spelled(amount, terms.from, rules)} would give ${gained}. Exchange another amount.`);
    }
    return [{ data }];
  },
  evolve(character, data, context) {
    const { rules } = context;
    const [terms, amount] = [exchangeIn(rules, data.exchange), Number(data.amount)];
    const { name, from, to, requires = [] } = terms;
    let gain: number;
    try {
      gain = roundedDown(yieldOf(character, terms, amount, rules), terms, rules);
    } catch (error) {
      return cannotPrice(error, `the rate of ${name}`, character, context);
    }
    checkConditions(requires, scopeOf(character), 'character', name, context);
    context.pay(from, amount, name);
    context.adjust(to, gain);
    tally(character.consumed, from, amount);
    tally(character.consumed, to, -gain);
  },
  describe: (data, { rules }) => `Made an exchange: ${exchangeIn(rules, data.exchange).name}`,
  workings(data, { rules, before }) {
    const { rate } = exchangeIn(rules, data.exchange);
    return workedOut('The rate', rate, 'character', scopeOf(before), rules);
  },
});
