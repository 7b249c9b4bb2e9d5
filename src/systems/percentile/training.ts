import { malformed, refused } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { characterId, Field, oneOf, Optional, whole } from '../../common/shape/index.js';
import { droppedWith } from '../../ledger/system/command.js';
import type { DecideContext, EvolveContext } from '../../ledger/system/decider.js';
import { isDayFree, takeDay, trainingDays } from '../common/training-days.js';
import { addDay, daysAreIn, newCourse } from './courses.js';
import { countTowardsMark } from './maintenance.js';
import { checkCanImprove, ratingIn, skillStateOf } from './ratings.js';
import { HIGHEST_RATING, METHODS, skillIn, type Method, type Rules } from './rules.js';
import { decider, SkillCommand, type Student } from './state.js';

interface Day {
  skill: string;
  method: Method;
  mentorRating?: number;
  mentorName?: string;
}

function spendDay(student: Student, { skill, method }: Day, context: EvolveContext<Rules>): void {
  takeDay(student, context);
  countTowardsMark(skillStateOf(student, skill), method, context.rules);
}

function manner({ method, mentorName = 'a mentor', mentorRating }: Day): string {
  if (method === 'mentored') return `with ${mentorName}${mentorRating ? ` (rating ${mentorRating})` : ''}`;
  return { formal: 'with an instructor', independent: 'alone', 'on-task': 'at work' }[method];
}

class DaysCommand extends SkillCommand {
  @Field(oneOf(METHODS), 'How the days are spent') method!: Method;
}

class Practice extends DaysCommand {
  @Optional(whole(1, LIMITS.entriesPerRequest), 'How many days (default: as many as give a mark)') days?: number;
}

export const practice = decider<Practice, Day>({
  type: 'practice',
  summary: 'Spend days on keeping a skill, outside any course',
  shape: Practice,
  role: 'player',
  training: true,
  claim: ({ method }) => (method === 'formal' || method === 'mentored' ? 'a teacher who costs nothing' : undefined),
  *decide({ skill, method, days }, context) {
    const most = days ?? context.rules.methods[method].daysToMark;
    for (const { day } of trainingDays(context, isDayFree, most)) yield { day, data: { skill, method } };
  },
  evolve: spendDay,
  describe: (day, { rules }) => `Practised ${skillIn(rules, day.skill).name} ${manner(day)}`,
});

class Train extends DaysCommand {
  @Optional(whole(1), "How many days (default: up to the course's end)") days?: number;
  @Optional(whole(0, HIGHEST_RATING), "The mentor's rating in the skill") mentorRating?: number;
  @Optional(characterId(), 'Or a mentor of this campaign, whose rating is looked up') mentor?: string;
}

function checkMentorGiven({ method, mentor, mentorRating }: Train): void {
  const given = [mentor, mentorRating].filter((field) => field !== undefined).length;
  if (method === 'mentored' && given !== 1) {
    throw malformed('Mentored training needs just one of mentorRating and mentor.', 'mentorRating');
  }
  if (method !== 'mentored' && given > 0) throw malformed(`Training that is ${method} has no mentor.`, 'method');
}

function mentorOn(
  day: number,
  { skill, mentor, mentorRating }: Train,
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

function checkMentor(student: Student, skill: string, mentorRating: number, context: EvolveContext<Rules>): void {
  const least = Math.max(ratingIn(student, skill) + 1, context.rules.tiers.accomplished.from);
  if (mentorRating >= least) return;
  const needed = `accomplished and better than ${student.name}: a rating of at least ${least}, not ${mentorRating}`;
  context.breach('mentor-unfit', `A mentor in ${skillIn(context.rules, skill).name} must be ${needed}.`);
}

export const train = decider<Train, Day>({
  type: 'train',
  summary: 'Put days into a course',
  shape: Train,
  role: 'player',
  training: true,
  claim: ({ mentorRating }) => (mentorRating === undefined ? undefined : "a mentor's rating"),
  keep: droppedWith({ method: ['mentor', 'mentorRating'], mentor: ['mentorRating'], mentorRating: ['mentor'] }),
  *decide(command, context) {
    checkMentorGiven(command);
    const { skill, method, days } = command;
    let recorded = 0;
    for (const { day, character } of trainingDays(context, isDayFree, days)) {
      if (daysAreIn(skillStateOf(character, skill).course, skill, context.rules)) {
        if (recorded > 0) return;
        const { name } = skillIn(context.rules, skill);
        throw refused('course-complete', `${character.name} has all the days of a course in ${name}: finish it first.`);
      }
      yield { day, data: { skill, method, ...mentorOn(day, command, context) } };
      recorded++;
    }
  },
  evolve(student, day, context) {
    const { skill, method, mentorRating } = day;
    const { rules } = context;
    const course = (skillStateOf(student, skill).course ??= newCourse());
    checkCanImprove(student, skill, context, method === 'formal');
    if (mentorRating !== undefined) {
      checkMentor(student, skill, mentorRating, context);
      course.mentorRating = mentorRating;
    }
    spendDay(student, day, context);
    if (method === 'formal' && course.formalDays % rules.weekDays === 0) {
      const { name, weeklyCost = 0 } = skillIn(rules, skill);
      if (weeklyCost > 0) context.pay('gold', weeklyCost, `A week of ${name}`);
    }
    addDay(course, method, rules);
  },
  describe: (day, { rules }) => `Trained ${skillIn(rules, day.skill).name} ${manner(day)}`,
});
