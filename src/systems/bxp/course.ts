import type Fraction from 'fraction.js';
import { shareOf } from './fees.js';
import type { Training } from './rules.js';
import type { Adventurer, Course, Held, Ladder, TrainingDay } from './state.js';

/** Weeks for level 1 (3.7), and days for a higher level (3.6). */
export function courseLength(level: number, bxp: number, terms: Training): number {
  return level === 1
    ? Math.max(terms.leastFirstDays, Math.ceil((terms.weekDays * bxp) / terms.bxpPerDay))
    : Math.max(terms.leastDays, Math.ceil(bxp / terms.bxpPerDay));
}

/** The days that a course will take at the pay of its first: four at half pay are eight (3.8). */
function realLength(first: TrainingDay, terms: Training): number {
  const share = first.edition && shareOf(first, terms);
  return share ? share.inverse().mul(first.length).ceil().valueOf() : first.length;
}

export const newCourse = (
  day: number,
  first: TrainingDay,
  terms: Training,
  ladder: Ladder,
  xpNeeded: number,
): Course => ({
  length: first.length,
  terms,
  xpNeeded,
  hasDaysOff: realLength(first, terms) >= (terms.daysOffFrom ?? terms.weekDays),
  needsFaith: first.edition !== undefined,
  interruption: undefined,
  paid: 0,
  weeklyFee: undefined,
  price: undefined,
  fullDays: 0,
  partDays: undefined,
  lastDay: day,
  lastShare: undefined,
  weekStart: day,
  trainedThisWeek: 0,
  missedThisWeek: 0,
  ladder,
  closingShift: 0,
});

/** Rounded down to four places, so a course never looks done before it is. */
export const daysDone = ({ fullDays, partDays }: Course): number =>
  partDays?.add(fullDays).floor(4).valueOf() ?? fullDays;

/** Weeks are counted from the course's first day. */
export function turnTo(course: Course, day: number): void {
  course.lastDay = day;
  if (day < course.weekStart + course.terms.weekDays) return;
  course.weekStart += course.terms.weekDays;
  course.trainedThisWeek = 0;
  course.missedThisWeek = 0;
}

/** Counts a day, or a share of one. */
export function count(course: Course, share: Fraction | undefined): void {
  course.lastShare = share;
  if (share) course.partDays = course.partDays?.add(share) ?? share;
  else course.fullDays++;
}

export const isDone = ({ length, fullDays, partDays }: Course): boolean =>
  partDays ? partDays.gte(length - fullDays) : fullDays >= length;

/** Each finished course allows one more level. */
export function finish(character: Adventurer, skill: string, held: Held): void {
  character.courses.delete(skill);
  held.trained++;
}
