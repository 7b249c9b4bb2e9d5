import { balance } from '../../ledger/system/character.js';
import { daysAreIn, daysDone, daysNeeded } from './courses.js';
import { nextMonth, pointsAtStake } from './maintenance.js';
import { ratingOf, skillStateOf } from './ratings.js';
import { skillIn, tierOf, type Rules, type TierName } from './rules.js';
import type { Student } from './state.js';

export interface SkillLine {
  name: string;
  rating: number;
  tier: TierName;
  modifier: number;
  proficient: boolean;
  marked: boolean;
  /** It decays at this month's end unless it is marked first. */
  atRisk: boolean;
  insight: boolean;
  formalCourseNeeded: boolean;
  course: { days: number; needed: number; ready: boolean } | null;
}

export function skillLine(student: Student, skill: string, rules: Rules): SkillLine {
  const held = skillStateOf(student, skill);
  const { course } = held;
  const rating = ratingOf(student, held);
  const tier = tierOf(rating, rules);
  return {
    name: skillIn(rules, skill).name,
    rating,
    tier,
    modifier: rules.tiers[tier][rules.combat.modifiers],
    proficient: held.proficiency > 0,
    marked: held.marked,
    atRisk: pointsAtStake(student, held, nextMonth(student.day, rules), rules) > 0,
    insight: held.insightSession !== undefined,
    formalCourseNeeded: held.formalCourseNeeded,
    course: course
      ? { days: daysDone(course), needed: daysNeeded(course, skill, rules), ready: daysAreIn(course, skill, rules) }
      : null,
  };
}

export const skillsOf = (student: Student, rules: Rules): string[] =>
  Object.keys(rules.skills).filter((skill) => student.skills.has(skill));

export function attained(student: Student): (string | number)[] {
  const ratings: (string | number)[] = [];
  student.skills.forEach((held, skill) => ratings.push(skill, ratingOf(student, held)));
  return ratings;
}

export function sheet(student: Student, rules: Rules): object {
  const lines = skillsOf(student, rules).map((skill) => [skill, skillLine(student, skill, rules)] as const);
  const weapons = lines
    .filter(([skill]) => skillIn(rules, skill).weapon)
    .map(([skill, { name, rating, modifier }]) => [skill, { name, rating, modifier }] as const);
  return {
    abilities: { ...student.abilities },
    gold: balance(student, 'gold'),
    proficiencies: balance(student, 'proficiencies'),
    buildPoints: balance(student, 'buildPoints'),
    monthEndsOn: nextMonth(student.day, rules) - 1,
    skillsAtRisk: lines.filter(([, line]) => line.atRisk).length,
    blocksAndParries: Math.floor((student.abilities.dex ?? 0) / rules.combat.parryDivisor),
    skills: Object.fromEntries(lines),
    weapons: Object.fromEntries(weapons),
  };
}
