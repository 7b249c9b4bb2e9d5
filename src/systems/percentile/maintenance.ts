import { counted } from '../../common/words.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { degrade, ratingOf, skillStateOf, startingRating } from './ratings.js';
import { skillIn, type Method, type Rules } from './rules.js';
import { decider, SkillCommand, type SkillState, type Student } from './state.js';

export const mark = decider({
  type: 'mark',
  summary: 'Give a skill its check mark for the month',
  shape: SkillCommand,
  role: 'gm',
  evolve(student, { skill }) {
    skillStateOf(student, skill).marked = true;
  },
  describe: ({ skill }, { rules }) => `Got a check mark in ${skillIn(rules, skill).name}`,
});

export function countTowardsMark(held: SkillState, method: Method, { methods }: Rules): void {
  if (held.marked) return;
  const days = (held.daysThisMonth ??= { formal: 0, mentored: 0, independent: 0, 'on-task': 0 });
  held.marked = ++days[method] >= methods[method].daysToMark;
}

/** The first day of the month after that of `day`. */
export const nextMonth = (day: number, { monthDays }: Rules): number => day - (day % monthDays) + monthDays;

/** What a skill loses when the month that ends before `newMonth` does, as things stand. */
export function pointsAtStake(student: Student, held: SkillState, newMonth: number, rules: Rules): number {
  if (held.marked || !rules.maintenance || student.status !== 'active') return 0;
  if (student.createdOn > newMonth - rules.monthDays) return 0;
  if (rules.decayFloor === 'zero') return Math.min(rules.decay, ratingOf(student, held));
  if (held.proficiency + held.gained === 0) return 0;
  return Math.max(0, Math.min(rules.decay, ratingOf(student, held) - startingRating(student, held)));
}

function decay(student: Student, skill: string, points: number, day: number, context: EvolveContext<Rules>): void {
  const held = skillStateOf(student, skill);
  degrade(student, held, points);
  const { name } = skillIn(context.rules, skill);
  context.happened(day, () => `Lost ${counted(points, 'point')} of ${name} to a month without use`);
}

/** Says whether anything decayed. */
function endMonth(student: Student, newMonth: number, context: EvolveContext<Rules>): boolean {
  let decayed = false;
  student.skills.forEach((held, skill) => {
    const points = pointsAtStake(student, held, newMonth, context.rules);
    if (points > 0) decay(student, skill, points, newMonth, context);
    decayed ||= points > 0;
    held.marked = false;
    held.daysThisMonth = undefined;
  });
  return decayed;
}

export function passTime(student: Student, until: number, context: EvolveContext<Rules>): void {
  const first = nextMonth(student.day, context.rules);
  for (let newMonth = first; newMonth <= until; newMonth += context.rules.monthDays) {
    const decayed = endMonth(student, newMonth, context);
    // Only the first month can have marks or be spared. If a later one costs nothing, so do all the rest.
    if (!decayed && newMonth > first) return;
  }
}
