import type Fraction from 'fraction.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { rise } from './levels.js';
import { skillIn, type Rules, type Training } from './rules.js';
import { feed, type Adventurer, type Course, type Held, type Ladder } from './state.js';

/** Weeks for level 1 (3.7), and days for a higher level (3.6). */
export function courseLength(level: number, bxp: number, terms: Training): number {
  return level === 1
    ? Math.max(terms.leastFirstDays, Math.ceil((terms.weekDays * bxp) / terms.bxpPerDay))
    : Math.max(terms.leastDays, Math.ceil(bxp / terms.bxpPerDay));
}

export const newCourse = (day: number, length: number, terms: Training, ladder: Ladder, xpNeeded: number): Course => ({
  length,
  terms,
  xpNeeded,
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

/** Only a course of a week or more forgives a missed day, and only one in each week (3.8). */
function missDay(character: Adventurer, skill: string, course: Course, context: EvolveContext<Rules>): void {
  const { name } = skillIn(context.rules, skill);
  const held = character.skills.get(skill);
  const day = course.lastDay + 1;
  turnTo(course, day);
  if (!held || course.length < course.terms.weekDays || ++course.missedThisWeek > course.terms.forgivenDays) {
    character.courses.delete(skill);
    return context.happened(day, () => `Missed a day of ${name}, which sent the course back to the start`);
  }
  count(course, course.lastShare);
  if (!isDone(course)) return context.happened(day, () => `Took a day off from ${name}, which still counts`);
  finish(character, skill, held);
  feed(skill, held, course.closingShift, context);
  rise(held, course.ladder);
  context.happened(day, () => `Finished the course in ${name} on a day off`);
}

/** Only a day that lies behind the character's clock can count as missed. */
export function passTime(character: Adventurer, until: number, context: EvolveContext<Rules>): void {
  if (character.courses.size === 0) return;
  for (const [skill, course] of character.courses) {
    while (course.lastDay + 1 < until && character.courses.has(skill)) missDay(character, skill, course, context);
  }
}
