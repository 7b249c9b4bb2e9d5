import type { Table } from '../../ledger/action.js';
import { ABILITY_NAMES, d20Modifier } from '../common/abilities.js';
import { skillIn, type Rules } from './rules.js';
import type { Standing, Student } from './state.js';

/** What sets a character apart in one skill from the start. */
interface Background {
  readonly unskilled?: boolean;
  readonly birthSign?: boolean;
}

export function newStanding(skill: string, rules: Rules, { unskilled = false, birthSign }: Background = {}): Standing {
  const { abilities, trainedOnly = false } = skillIn(rules, skill);
  const countsLuck = rules.luck === 'all-skills' || (rules.luck === 'birth-sign' && birthSign);
  return {
    abilities: countsLuck ? [...abilities, 'luck'] : abilities,
    startsAtZero: trainedOnly || unskilled,
    addsLuckModifier: rules.luck === 'modifier',
    proficiency: 0,
    gained: 0,
    decayed: 0,
    cap: rules.cap,
    marked: false,
    daysThisMonth: undefined,
    insightSession: undefined,
    course: undefined,
    formalCourseNeeded: false,
  };
}

/** Creation gives a character a standing in every skill, those that join the rules later included. */
export const standingIn = (student: Student, skill: string): Standing => student.skills.get(skill) as Standing;

/** The mean of the skill's abilities, rounded down. A character who has no Luck score is judged by the others. */
export function aptitude({ abilities: scores }: Student, standing: Standing): number {
  let sum = 0;
  let count = 0;
  for (const ability of standing.abilities) {
    const score = scores[ability];
    if (score === undefined) continue;
    sum += score;
    count++;
  }
  const luck = standing.addsLuckModifier && scores.luck !== undefined ? d20Modifier(scores.luck) : 0;
  return Math.max(0, Math.floor(sum / count) + luck);
}

export const startingRating = (student: Student, standing: Standing): number =>
  standing.startsAtZero ? 0 : aptitude(student, standing);

export const baseOf = (student: Student, standing: Standing): number =>
  standing.proficiency > 0 ? standing.proficiency + aptitude(student, standing) : startingRating(student, standing);

export function ratingOf(student: Student, standing: Standing): number {
  const rating = baseOf(student, standing) + standing.gained - standing.decayed;
  return Math.min(standing.cap, Math.max(0, rating));
}

/** 0 in a skill that the character's own rules lack. */
export function ratingIn(student: Student, skill: string): number {
  const standing = student.skills.get(skill);
  return standing ? ratingOf(student, standing) : 0;
}

/** Makes the terms add up to `rating`: points past the cap are gone, and are no cushion against decay. */
function settleAt(student: Student, standing: Standing, rating: number): void {
  standing.gained = rating - baseOf(student, standing) + standing.decayed;
}

export function improve(student: Student, standing: Standing, points: number, { cap }: Rules): void {
  const rating = ratingOf(student, standing);
  standing.cap = Math.max(standing.cap, cap);
  settleAt(student, standing, Math.max(rating, Math.min(cap, rating + points)));
}

export function degrade(student: Student, standing: Standing, points: number): void {
  const rating = ratingOf(student, standing);
  standing.decayed += points;
  settleAt(student, standing, rating - points);
}

/** What stands in the way of every kind of improvement. Only formal training is open after a mentor's failure. */
export function checkCanImprove(student: Student, skill: string, table: Table<Rules>, formally = false): void {
  const { rules } = table;
  const { name, requires } = skillIn(rules, skill);
  if (!formally && standingIn(student, skill).formalCourseNeeded) {
    const message = `${student.name}'s mentor failed, so ${name} gains nothing until a wholly formal course is finished.`;
    table.breach('formal-course-needed', message);
  }
  if (!requires) return;
  for (const { skill: other = '', ability, min = rules.prerequisiteRating } of requires) {
    const held = ability ? (student.abilities[ability] ?? 0) : ratingIn(student, other);
    // A skill that was later removed from the rules is no longer needed.
    const needed = ability ? ABILITY_NAMES[ability] : rules.skills[other]?.name;
    if (needed && held < min)
      table.breach('prerequisite', `${name} needs ${needed} at ${min} and ${student.name} has ${held}.`);
  }
}
