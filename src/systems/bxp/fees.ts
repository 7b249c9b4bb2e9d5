// What an instructor is paid, by the day (3.6) or by the week (3.7).
import Fraction from 'fraction.js';
import { minus, times } from '../../common/amounts.js';
import { figure } from '../../common/words.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import { GOLD_POOL } from '../common/pools.js';
import type { Training } from './rules.js';
import type { Course, TrainingDay } from './state.js';

export const weeklyRange = (terms: Training): [least: number, most: number] => [
  terms.leastWeeklyFee ?? times(terms.leastFee, terms.paidDays),
  terms.mostWeeklyFee ?? times(terms.mostFee, terms.paidDays),
];

/** "20 to 80 gp a day, not 90", if the day's fee is out of range. */
export function feeFault({ fee, weeklyFee }: TrainingDay, terms: Training): string | undefined {
  const asked = Number(weeklyFee ?? fee);
  const [least, most] = weeklyFee === undefined ? [terms.leastFee, terms.mostFee] : weeklyRange(terms);
  if (!(asked < least || asked > most)) return undefined;
  return `${figure(least)} to ${figure(most)} gp a ${weeklyFee === undefined ? 'day' : 'week'}, not ${figure(asked)}`;
}

/** The fee for each week of a course's length before that is rounded to days. */
export function coursePrice(weeklyFee: number, level: number, bxp: number, terms: Training): Decimal {
  const { bxpPerDay, weekDays, leastFirstDays, leastDays } = terms;
  const days = new Fraction(bxp, bxpPerDay).mul(level === 1 ? weekDays : 1);
  const least = level === 1 ? leastFirstDays : leastDays;
  const weeks = (days.lt(least) ? new Fraction(least) : days).div(weekDays);
  return weeks.mul(String(weeklyFee)).round(GOLD_POOL.decimals).toString();
}

/** A week's fee is spread over its paid days. */
const dailyPart = (weeklyFee: Decimal, { paidDays }: Training): number =>
  new Fraction(weeklyFee).div(Math.max(1, paidDays)).ceil(GOLD_POOL.decimals).valueOf();

/** Paying less than the fee makes a day worth less; paying more adds nothing. */
export function shareOf({ fee, weeklyFee, pay }: TrainingDay, terms: Training): Fraction | undefined {
  if (pay === undefined || pay === fee) return undefined;
  const asked = weeklyFee === undefined ? fee : String(dailyPart(weeklyFee, terms));
  return Number(pay) < Number(asked) ? new Fraction(pay).div(asked!) : undefined;
}

/** What a day costs once it has been counted. The last day of a course that is priced by the week settles the rest. */
export function dueFor({ weeklyFee, price, pay }: TrainingDay, course: Course, isLast: boolean): number {
  const isPaid = course.trainedThisWeek <= course.terms.paidDays;
  if (weeklyFee === undefined) return isPaid && pay !== undefined ? Number(pay) : 0;
  const rest = Math.max(0, minus(Number(price), course.paid));
  if (isLast) return rest;
  return isPaid ? Math.min(rest, Number(pay ?? dailyPart(weeklyFee, course.terms))) : 0;
}
