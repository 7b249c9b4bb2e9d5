import { balance } from '../../ledger/character.js';
import { daysAreIn, daysDone, daysNeeded } from './courses.js';
import { nextMonth, pointsAtStake } from './maintenance.js';
import { ratingOf, standingIn } from './ratings.js';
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
  const standing = standingIn(student, skill);
  const { course } = standing;
  const rating = ratingOf(student, standing);
  const tier = tierOf(rating, rules);
  return {
    name: skillIn(rules, skill).name,
    rating,
    tier,
    modifier: rules.tiers[tier][rules.combat.modifiers],
    proficient: standing.proficiency > 0,
    marked: standing.marked,
    atRisk: pointsAtStake(student, standing, nextMonth(student.day, rules), rules) > 0,
    insight: standing.insightSession !== undefined,
    formalCourseNeeded: standing.formalCourseNeeded,
    course: course
      ? { days: daysDone(course), needed: daysNeeded(course, skill, rules), ready: daysAreIn(course, skill, rules) }
      : null,
  };
}

export const skillsOf = (student: Student, rules: Rules): string[] =>
  Object.keys(rules.skills).filter((skill) => student.skills.has(skill));

export function attained(student: Student): (string | number)[] {
  const ratings: (string | number)[] = [];
  student.skills.forEach((standing, skill) => ratings.push(skill, ratingOf(student, standing)));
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
