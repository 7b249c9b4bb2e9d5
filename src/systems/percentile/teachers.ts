// What practice and training share: who teaches, whether they are fit to, and what they ask.
import { malformed, refused } from '../../common/errors.js';
import { characterId, decimal, Field, oneOf, Optional, whole } from '../../common/shape/index.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import { droppedWith } from '../../ledger/system/command.js';
import type { ClaimContext, DecideContext, EvolveContext } from '../../ledger/system/decider.js';
import { editionFor, type Edition } from '../common/edition.js';
import { ratingIn } from './ratings.js';
import { HIGHEST_RATING, METHODS, skillIn, type Method, type Rules } from './rules.js';
import { SkillCommand, type Student } from './state.js';

export class DaysCommand extends SkillCommand {
  @Field(oneOf(METHODS), 'How the days are spent') method!: Method;
  @Optional(whole(0, HIGHEST_RATING), "The mentor's rating in the skill") mentorRating?: number;
  @Optional(characterId(), 'Or a mentor of this campaign, whose rating is looked up') mentor?: string;
  @Optional(decimal(), "This teacher's price for a week (default: the skill's; a mentor asks nothing)")
  weeklyCost?: number;
}

export interface Day extends Edition {
  skill: string;
  method: Method;
  mentorRating?: number;
  mentorName?: string;
  weeklyCost?: Decimal;
}

export const keepTeacher = droppedWith({
  method: ['mentor', 'mentorRating', 'weeklyCost'],
  mentor: ['mentorRating'],
  mentorRating: ['mentor'],
});

export function teacherClaim(command: DaysCommand, { rules }: ClaimContext<Rules, Student>): string | undefined {
  const { skill, method, mentorRating, weeklyCost = Infinity } = command;
  if (mentorRating !== undefined) return "a mentor's rating";
  return method === 'formal' && weeklyCost < (rules.skills[skill]?.weeklyCost ?? 0)
    ? 'less than the usual fee'
    : undefined;
}

export const oneMentor = (): Error =>
  malformed('Mentored training needs just one of mentorRating and mentor.', 'mentorRating');

export function checkTeacherFields({ method, mentor, mentorRating, weeklyCost }: DaysCommand): void {
  if (method === 'mentored') {
    if (mentor !== undefined && mentorRating !== undefined) throw oneMentor();
  } else if ((mentor ?? mentorRating) !== undefined) {
    throw malformed(`Training that is ${method} has no mentor.`, 'method');
  } else if (method !== 'formal' && weeklyCost !== undefined) {
    throw malformed(`Training that is ${method} has no teacher to pay.`, 'weeklyCost');
  }
}

function mentorOn(
  day: number,
  { skill, mentor, mentorRating }: DaysCommand,
  context: DecideContext<Rules, Student>,
): Partial<Day> {
  if (mentor === undefined) {
    // An entry of format 1 has no mentor's id, so an amendment with the same rating keeps the name.
    const old = context.replacing[0]?.data as Day | undefined;
    return { mentorRating, mentorName: old?.mentorRating === mentorRating ? old?.mentorName : undefined };
  }
  const teacher = context.on(day, mentor);
  if (teacher.status === 'dead') throw refused('mentor-unfit', `${teacher.name} is dead on day ${day}.`);
  return { mentorRating: ratingIn(teacher, skill), mentorName: teacher.name };
}

export const dataOn = (day: number, command: DaysCommand, context: DecideContext<Rules, Student>): Day => ({
  skill: command.skill,
  method: command.method,
  weeklyCost: command.weeklyCost?.toString(),
  ...mentorOn(day, command, context),
  ...editionFor(context.replacing),
});

export function checkMentor(student: Student, { skill, mentorRating }: Day, context: EvolveContext<Rules>): void {
  const { tiers, mentorTier = 'accomplished' } = context.rules;
  const least = Math.max(ratingIn(student, skill) + 1, tiers[mentorTier].from);
  if (mentorRating !== undefined && mentorRating >= least) return;
  const found = mentorRating === undefined ? 'and none is named' : `not ${mentorRating}`;
  const needed = `${mentorTier} and better than ${student.name}: a rating of at least ${least}, ${found}`;
  context.breach('mentor-unfit', `A mentor in ${skillIn(context.rules, skill).name} must be ${needed}.`);
}

/** A skill at 0 cannot be used, so no work uses it. */
export function checkUsable(student: Student, skill: string, context: EvolveContext<Rules>): void {
  if (ratingIn(student, skill) > 0) return;
  const { name } = skillIn(context.rules, skill);
  context.breach('unskilled', `${student.name} has 0% in ${name}, and so cannot learn it by using it at work.`);
}

export function manner({ method, mentorName = 'a mentor', mentorRating }: Day): string {
  if (method === 'mentored') return `with ${mentorName}${mentorRating ? ` (rating ${mentorRating})` : ''}`;
  return { formal: 'with an instructor', independent: 'alone', 'on-task': 'at work' }[method];
}
