// What the days without training do to a course (3.8).
import { minus, plus } from '../../common/amounts.js';
import { figure } from '../../common/words.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { count, finish, isDone, turnTo } from './course.js';
import { unmetFaith } from './eligibility.js';
import { rise } from './levels.js';
import { skillIn, type Rules } from './rules.js';
import { feed, type Adventurer, type Course } from './state.js';

const NONE_LOST = { count: 0, paid: 0 };

export function breakOff({ courses, lostCourses }: Adventurer, skill: string, course: Course): void {
  const lost = lostCourses.get(skill) ?? NONE_LOST;
  lostCourses.set(skill, { count: lost.count + 1, paid: plus(lost.paid, course.paid) });
  courses.delete(skill);
}

/** Only a long course forgives a missed day, and only one in each week. */
function missDay(character: Adventurer, skill: string, course: Course, context: EvolveContext<Rules>): void {
  const { name } = skillIn(context.rules, skill);
  const held = character.skills.get(skill);
  const day = course.lastDay + 1;
  turnTo(course, day);
  if (!held || !course.hasDaysOff || ++course.missedThisWeek > course.terms.forgivenDays) {
    breakOff(character, skill, course);
    return context.happened(day, () => `Missed a day of ${name}, which sent the course back to the start`);
  }
  count(course, course.lastShare);
  if (!isDone(course)) return context.happened(day, () => `Took a day off from ${name}, which still counts`);
  finish(character, skill, held);
  feed(skill, held, course.closingShift, context);
  // No entry is there to refuse, so the level waits until the skill is next fed.
  if (!course.needsFaith || unmetFaith(character, skill, context.rules).length === 0) rise(held, course.ladder);
  context.happened(day, () => `Finished the course in ${name} on a day off`);
}

/** The course's weeks wait with it, so that it costs what it would have without the gap. */
function wait(course: Course, until: number): void {
  const missed = until - 1 - course.lastDay;
  course.lastDay += missed;
  course.weekStart += missed;
}

/** Only a day that lies behind the character's clock can count as missed. */
export function passTime(character: Adventurer, until: number, context: EvolveContext<Rules>): void {
  if (character.courses.size === 0) return;
  for (const [skill, course] of character.courses) {
    while (course.lastDay + 1 < until && character.courses.has(skill)) {
      if ((course.interruption ?? context.rules.training.interruption) === 'pause') wait(course, until);
      else missDay(character, skill, course, context);
    }
  }
}

export const setbacks = (before: Adventurer, after: Adventurer, rules: Rules): string[] =>
  [...after.lostCourses].flatMap(([skill, lost]) => {
    const earlier = before.lostCourses.get(skill) ?? NONE_LOST;
    if (lost.count <= earlier.count) return [];
    const paid = minus(lost.paid, earlier.paid);
    const fees = paid > 0 ? `the ${figure(paid)} gp paid for it are lost` : 'nothing was paid for it';
    return `${after.name}'s course in ${skillIn(rules, skill).name} goes back to its start, and ${fees}.`;
  });
