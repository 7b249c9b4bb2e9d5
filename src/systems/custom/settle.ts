import { minus, plus } from '../../common/amounts.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { notePeriods } from './periods.js';
import { chargeOf } from './prices.js';
import type { Rules } from './rules/shape.js';
import { bankedIn, combined, isCreating, paidRank, tally } from './state.js';
import type { Amounts, Holding, Payment, Price, State } from './state.js';
import { nameOf, opened, type Target } from './target.js';

/** Points in a trait that no rank has taken yet. */
export type Bank = Omit<Price, 'pool'>;

/** What an entry does to a trait. A rule works it out from the command, unless a rule change has restated it. */
export interface Step {
  /** The price of each rank bought. */
  readonly buys: readonly Price[];
  readonly gift?: boolean;
  /** How many ranks are given up. */
  readonly sheds: number;
  /** What they cost is lost, not given back. */
  readonly drain?: boolean;
  /** What giving them up costs beside their own payments or, below 0, pays. */
  readonly fee?: number;
  /** What is left in the trait towards its next rank. */
  readonly banked: Bank;
  /** By how many ranks its training moves. */
  readonly courses: number;
}

export const bankOf = ({ banked }: Holding): Bank => banked ?? EMPTY_BANK;

const EMPTY_BANK: Bank = { points: 0 };

/** What stays banked once it has gone towards some prices. */
export function bankAfter(bank: Bank, prices: readonly Price[]): Bank {
  if (bank.points === 0 && !bank.also) return bank;
  const left = (banked: number, price = 0): number => Math.max(0, minus(banked, Math.max(0, price)));
  return prices.reduce<Bank>(({ points, also = {} }, price) => {
    const others = Object.entries(also).map(([pool, banked]) => [pool, left(banked, price.also?.[pool])]);
    return { points: left(points, price.points), also: combined(undefined, Object.fromEntries(others) as Amounts) };
  }, bank);
}

/** Moves a price into a holding or out of it. Each part is tallied in the totals that its sign picks. */
function moved(
  holding: Holding,
  { pool, points, also }: Price,
  sign: 1 | -1,
  costs: Map<string, number>,
  payouts = costs,
): void {
  holding.spent = plus(holding.spent, sign * points);
  tally(points < 0 ? payouts : costs, pool, sign * points);
  if (!also) return;
  holding.alsoSpent = combined(holding.alsoSpent, also, sign);
  for (const [other, each] of Object.entries(also)) tally(each < 0 ? payouts : costs, other, sign * each);
}

function paymentFor(character: State, { pool, points, also }: Price, gift = false): Payment {
  const inPlay = !gift && !isCreating(character);
  const [day, order] = inPlay ? [character.day, ++character.purchases] : [];
  return { pool, points, also, gift, day, order };
}

function payDues(dues: ReadonlyMap<string, number>, what: string, context: EvolveContext<Rules>): void {
  for (const [pool, points] of dues) {
    if (points > 0) context.pay(pool, points, what);
    else if (points < 0) context.adjust(pool, -points);
  }
}

/**
 * The one place where points enter or leave a trait. Whatever the trait gains, a pool loses, and whatever it loses goes
 * to the pool that paid or is drained: so no entry, under any rules, makes points from nothing.
 */
export function settle(character: State, target: Target, step: Step, context: EvolveContext<Rules>): void {
  const { buys, sheds, drain, fee, banked } = step;
  const holding = opened(character, target);
  const { pool } = chargeOf(target.trait, character);
  const trained = holding.trained + step.courses;
  const dues = new Map<string, number>();
  const drained = drain ? new Map<string, number>() : dues;
  // With a price of its own for buying it off, what a flaw paid out is kept.
  const buyOff = drain ? target.trait.buyOff : undefined;
  const kept = buyOff ? new Map<string, number>() : undefined;

  for (let shed = Math.min(sheds, paidRank(holding)); shed > 0; shed--) {
    const payment = holding.paid.pop();
    if (payment) moved(holding, payment, -1, drained, kept ?? dues);
    else holding.free--;
  }
  if (fee) for (const totals of [dues, character.consumed]) tally(totals, buyOff?.pool ?? pool, fee);
  if (kept) for (const [from, points] of kept) tally(character.consumed, from, -points);

  for (const price of buys) {
    notePeriods(character, context.rules);
    holding.paid.push(paymentFor(character, price, step.gift));
    holding.trained = Math.max(holding.trained, Math.min(trained, paidRank(holding)));
    moved(holding, price, 1, dues);
  }
  if (banked.points !== bankedIn(holding) || banked.also !== holding.banked?.also) {
    if (holding.banked) moved(holding, holding.banked, -1, drained);
    holding.banked = banked.points > 0 || banked.also ? { pool, points: banked.points, also: banked.also } : undefined;
    if (holding.banked) moved(holding, holding.banked, 1, drained);
  }
  holding.trained = Math.max(holding.free, trained);

  if (drain) {
    for (const [from, points] of drained) tally(points < 0 ? character.consumed : dues, from, Math.abs(points));
  }
  const name = nameOf(target, character);
  payDues(dues, sheds > 0 ? `Lowering ${name}` : name, context);
}
