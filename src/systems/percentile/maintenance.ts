import type { Table } from '../../ledger/action.js';
import { counted } from '../../ledger/words.js';
import { degrade, ratingOf, standingIn, startingRating } from './ratings.js';
import { skillIn, type Method, type Rules } from './rules.js';
import { action, SkillCommand, type Standing, type Student } from './state.js';

export const mark = action({
  type: 'mark',
  summary: 'Give a skill its check mark for the month',
  shape: SkillCommand,
  role: 'gm',
  apply(student, { skill }) {
    standingIn(student, skill).marked = true;
  },
  tell: ({ skill }, { rules }) => `Got a check mark in ${skillIn(rules, skill).name}`,
});

export function countTowardsMark(standing: Standing, method: Method, { methods }: Rules): void {
  if (standing.marked) return;
  const days = (standing.daysThisMonth ??= { formal: 0, mentored: 0, independent: 0, 'on-task': 0 });
  standing.marked = ++days[method] >= methods[method].daysToMark;
}

/** The first day of the month after that of `day`. */
export const nextMonth = (day: number, { monthDays }: Rules): number => day - (day % monthDays) + monthDays;

/** What a skill loses when the month that ends before `newMonth` does, as things stand. */
export function pointsAtStake(student: Student, standing: Standing, newMonth: number, rules: Rules): number {
  if (standing.marked || !rules.maintenance || student.status !== 'active') return 0;
  if (student.createdOn > newMonth - rules.monthDays) return 0;
  if (standing.proficiency + standing.gained === 0) return 0;
  return Math.max(0, Math.min(rules.decay, ratingOf(student, standing) - startingRating(student, standing)));
}

function decay(student: Student, skill: string, points: number, day: number, table: Table<Rules>): void {
  const standing = standingIn(student, skill);
  degrade(student, standing, points);
  const { name } = skillIn(table.rules, skill);
  table.happened(day, () => `Lost ${counted(points, 'point')} of ${name} to a month without use`);
}

/** Says whether anything decayed. */
function endMonth(student: Student, newMonth: number, table: Table<Rules>): boolean {
  let decayed = false;
  student.skills.forEach((standing, skill) => {
    const points = pointsAtStake(student, standing, newMonth, table.rules);
    if (points > 0) decay(student, skill, points, newMonth, table);
    decayed ||= points > 0;
    standing.marked = false;
    standing.daysThisMonth = undefined;
  });
  return decayed;
}

export function passTime(student: Student, until: number, table: Table<Rules>): void {
  const first = nextMonth(student.day, table.rules);
  for (let newMonth = first; newMonth <= until; newMonth += table.rules.monthDays) {
    const decayed = endMonth(student, newMonth, table);
    // Only the first month can have marks or be spared. If a later one costs nothing, so do all the rest.
    if (!decayed && newMonth > first) return;
  }
}
