import type { Desk, Table } from '../../ledger/action.js';
import { LIMITS } from '../../ledger/limits.js';
import { malformed, refused } from '../../ledger/problem.js';
import { characterId, Field, oneOf, Optional, whole } from '../../ledger/shape/index.js';
import { isDayFree, takeDay, trainingDays } from '../common/training-days.js';
import { addDay, daysAreIn, newCourse } from './courses.js';
import { countTowardsMark } from './maintenance.js';
import { checkCanImprove, ratingIn, standingIn } from './ratings.js';
import { HIGHEST_RATING, METHODS, skillIn, type Method, type Rules } from './rules.js';
import { action, SkillCommand, type Student } from './state.js';

interface Day {
  skill: string;
  method: Method;
  mentorRating?: number;
  mentorName?: string;
}

function spendDay(student: Student, { skill, method }: Day, table: Table<Rules>): void {
  takeDay(student, table);
  countTowardsMark(standingIn(student, skill), method, table.rules);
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

export const practice = action<Practice, Day>({
  type: 'practice',
  summary: 'Spend days on keeping a skill, outside any course',
  shape: Practice,
  role: 'player',
  training: true,
  *decide({ skill, method, days }, desk) {
    const most = days ?? desk.rules.methods[method].daysToMark;
    for (const { day } of trainingDays(desk, isDayFree, most)) yield { day, data: { skill, method } };
  },
  apply: spendDay,
  tell: (day, { rules }) => `Practised ${skillIn(rules, day.skill).name} ${manner(day)}`,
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

function mentorOn(day: number, { skill, mentor, mentorRating }: Train, desk: Desk<Rules, Student>): Partial<Day> {
  if (mentor === undefined) return mentorRating === undefined ? {} : { mentorRating };
  const teacher = desk.on(day, mentor);
  if (teacher.status === 'dead') throw refused('mentor-unfit', `${teacher.name} is dead on day ${day}.`);
  return { mentorRating: ratingIn(teacher, skill), mentorName: teacher.name };
}

function checkMentor(student: Student, skill: string, mentorRating: number, table: Table<Rules>): void {
  const least = Math.max(ratingIn(student, skill) + 1, table.rules.tiers.accomplished.from);
  if (mentorRating >= least) return;
  const needed = `accomplished and better than ${student.name}: a rating of at least ${least}, not ${mentorRating}`;
  table.breach('mentor-unfit', `A mentor in ${skillIn(table.rules, skill).name} must be ${needed}.`);
}

export const train = action<Train, Day>({
  type: 'train',
  summary: 'Put days into a course',
  shape: Train,
  role: 'player',
  training: true,
  *decide(command, desk) {
    checkMentorGiven(command);
    const { skill, method, days } = command;
    let recorded = 0;
    for (const { day, character } of trainingDays(desk, isDayFree, days)) {
      if (daysAreIn(standingIn(character, skill).course, skill, desk.rules)) {
        if (recorded > 0) return;
        const { name } = skillIn(desk.rules, skill);
        throw refused('course-complete', `${character.name} has all the days of a course in ${name}: finish it first.`);
      }
      yield { day, data: { skill, method, ...mentorOn(day, command, desk) } };
      recorded++;
    }
  },
  apply(student, day, table) {
    const { skill, method, mentorRating } = day;
    const { rules } = table;
    const course = (standingIn(student, skill).course ??= newCourse());
    checkCanImprove(student, skill, table, method === 'formal');
    if (mentorRating !== undefined) {
      checkMentor(student, skill, mentorRating, table);
      course.mentorRating = mentorRating;
    }
    spendDay(student, day, table);
    if (method === 'formal' && course.formalDays % rules.weekDays === 0) {
      const { name, weeklyCost = 0 } = skillIn(rules, skill);
      if (weeklyCost > 0) table.pay('gold', weeklyCost, `A week of ${name}`);
    }
    addDay(course, method, rules);
  },
  tell: (day, { rules }) => `Trained ${skillIn(rules, day.skill).name} ${manner(day)}`,
});
