import { refused } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { Optional, whole } from '../../common/shape/index.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { isDayFree, takeDay, trainingDays } from '../common/training-days.js';
import { addDay, daysAreIn, newCourse } from './courses.js';
import { countTowardsMark } from './maintenance.js';
import { checkCanImprove, skillStateOf } from './ratings.js';
import { skillIn, type Rules } from './rules.js';
import { decider, type Course, type Student } from './state.js';
import {
  checkMentor,
  checkTeacherFields,
  checkUsable,
  dataOn,
  DaysCommand,
  keepTeacher,
  manner,
  oneMentor,
  teacherClaim,
  type Day,
} from './teachers.js';

function spendDay(student: Student, { skill, method }: Day, context: EvolveContext<Rules>): void {
  takeDay(student, context);
  countTowardsMark(skillStateOf(student, skill), method, context.rules);
}

/** A day outside any course costs its part of a week, rounded up to whole gold but never past the week's price. */
function payForDay({ skill, method, weeklyCost: asked }: Day, context: EvolveContext<Rules>): void {
  const { name, weeklyCost = 0 } = skillIn(context.rules, skill);
  const week = Number(asked ?? (method === 'formal' ? weeklyCost : 0));
  if (week > 0) context.pay('gold', Math.min(week, Math.ceil(week / context.rules.weekDays)), `A day of ${name}`);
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
  claim: teacherClaim,
  keep: keepTeacher,
  *decide(command, context) {
    checkTeacherFields(command);
    const most = command.days ?? context.rules.methods[command.method].daysToMark;
    for (const { day } of trainingDays(context, isDayFree, most)) yield { day, data: dataOn(day, command, context) };
  },
  evolve(student, day, context) {
    spendDay(student, day, context);
    if (!day.edition || day.method === 'independent') return;
    if (day.method === 'on-task') return checkUsable(student, day.skill, context);
    if (day.method === 'mentored') checkMentor(student, day, context);
    payForDay(day, context);
  },
  describe: (day, { rules }) => `Practised ${skillIn(rules, day.skill).name} ${manner(day)}`,
});

/** A teacher is paid on the first of every seven of their days, and their price holds for the rest of the course. */
function payForWeek(course: Course, { skill, method, weeklyCost: asked }: Day, context: EvolveContext<Rules>): void {
  const isFormal = method === 'formal';
  if (asked !== undefined) course[isFormal ? 'formalPrice' : 'mentoredPrice'] = Number(asked);
  if ((isFormal ? course.formalDays : course.mentoredDays) % context.rules.weekDays !== 0) return;
  const { name, weeklyCost } = skillIn(context.rules, skill);
  const price = isFormal ? (course.formalPrice ?? weeklyCost) : course.mentoredPrice;
  if (price) context.pay('gold', price, `A week of ${name}`);
}

class Train extends DaysCommand {
  @Optional(whole(1), "How many days (default: up to the course's end)") days?: number;
}

export const train = decider<Train, Day>({
  type: 'train',
  summary: 'Put days into a course',
  shape: Train,
  role: 'player',
  training: true,
  claim: teacherClaim,
  keep: keepTeacher,
  *decide(command, context) {
    const { skill, method, days, mentor, mentorRating } = command;
    checkTeacherFields(command);
    if (method === 'mentored' && (mentor ?? mentorRating) === undefined) throw oneMentor();
    let recorded = 0;
    for (const { day, character } of trainingDays(context, isDayFree, days)) {
      if (daysAreIn(skillStateOf(character, skill).course, skill, context.rules)) {
        if (recorded > 0) return;
        const { name } = skillIn(context.rules, skill);
        throw refused('course-complete', `${character.name} has all the days of a course in ${name}: finish it first.`);
      }
      yield { day, data: dataOn(day, command, context) };
      recorded++;
    }
  },
  evolve(student, day, context) {
    const { skill, method, mentorRating, edition } = day;
    const course = (skillStateOf(student, skill).course ??= newCourse(edition !== undefined));
    checkCanImprove(student, skill, context, method === 'formal');
    if (method === 'on-task' && course.needsSkill) checkUsable(student, skill, context);
    if (mentorRating !== undefined) {
      checkMentor(student, day, context);
      course.mentorRating = mentorRating;
    }
    spendDay(student, day, context);
    if (method === 'formal' || method === 'mentored') payForWeek(course, day, context);
    addDay(course, method, context.rules);
  },
  describe: (day, { rules }) => `Trained ${skillIn(rules, day.skill).name} ${manner(day)}`,
});
