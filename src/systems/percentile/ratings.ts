import type { EvolveContext } from '../../ledger/system/decider.js';
import { ABILITY_NAMES, d20Modifier } from '../common/abilities.js';
import { skillIn, type Rules } from './rules.js';
import type { SkillState, Student } from './state.js';

/** What sets a character apart in one skill from the start. */
interface Background {
  readonly unskilled?: boolean;
  readonly birthSign?: boolean;
}

export function newSkillState(
  skill: string,
  rules: Rules,
  { unskilled = false, birthSign }: Background = {},
): SkillState {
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
    failedOn: undefined,
    daysThisMonth: undefined,
    insightSession: undefined,
    course: undefined,
    formalCourseNeeded: false,
  };
}

/** Creation gives a character a state for every skill, those that join the rules later included. */
export const skillStateOf = (student: Student, skill: string): SkillState => student.skills.get(skill) as SkillState;

/** The mean of the skill's abilities, rounded down. A character who has no Luck score is judged by the others. */
export function aptitude({ abilities: scores }: Student, held: SkillState): number {
  let sum = 0;
  let count = 0;
  for (const ability of held.abilities) {
    const score = scores[ability];
    if (score === undefined) continue;
    sum += score;
    count++;
  }
  const luck = held.addsLuckModifier && scores.luck !== undefined ? d20Modifier(scores.luck) : 0;
  return Math.max(0, Math.floor(sum / count) + luck);
}

export const startingRating = (student: Student, held: SkillState): number =>
  held.startsAtZero ? 0 : aptitude(student, held);

export const baseOf = (student: Student, held: SkillState): number =>
  held.proficiency > 0 ? held.proficiency + aptitude(student, held) : startingRating(student, held);

export function ratingOf(student: Student, held: SkillState): number {
  const rating = baseOf(student, held) + held.gained - held.decayed;
  return Math.min(held.cap, Math.max(0, rating));
}

/** 0 in a skill that the character's own rules lack. */
export function ratingIn(student: Student, skill: string): number {
  const held = student.skills.get(skill);
  return held ? ratingOf(student, held) : 0;
}

/** Makes the terms add up to `rating`: points past the cap are gone, and are no cushion against decay. */
function settleAt(student: Student, held: SkillState, rating: number): void {
  held.gained = rating - baseOf(student, held) + held.decayed;
}

export function improve(student: Student, held: SkillState, points: number, { cap }: Rules): void {
  const rating = ratingOf(student, held);
  held.cap = Math.max(held.cap, cap);
  settleAt(student, held, Math.max(rating, Math.min(cap, rating + points)));
}

export function degrade(student: Student, held: SkillState, points: number): void {
  const rating = ratingOf(student, held);
  held.decayed += points;
  settleAt(student, held, rating - points);
}

/** What stands in the way of every kind of improvement. Only formal training is open after a mentor's failure. */
export function checkCanImprove(
  student: Student,
  skill: string,
  context: EvolveContext<Rules>,
  formally = false,
): void {
  const { rules } = context;
  const { name, requires } = skillIn(rules, skill);
  if (!formally && skillStateOf(student, skill).formalCourseNeeded) {
    const message = `${student.name}'s mentor failed, so ${name} gains nothing until a wholly formal course is finished.`;
    context.breach('formal-course-needed', message);
  }
  if (!requires) return;
  for (const { skill: other = '', ability, min = rules.prerequisiteRating } of requires) {
    const held = ability ? (student.abilities[ability] ?? 0) : ratingIn(student, other);
    // A skill that was later removed from the rules is no longer needed.
    const needed = ability ? ABILITY_NAMES[ability] : rules.skills[other]?.name;
    if (needed && held < min)
      context.breach('prerequisite', `${name} needs ${needed} at ${min} and ${student.name} has ${held}.`);
  }
}
