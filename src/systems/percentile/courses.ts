import { Optional, whole } from '../../common/shape/index.js';
import type { Roll } from '../../ledger/entry/entry.js';
import { dieResult, rolled, shown, typedDie } from '../../ledger/system/dice.js';
import { succeeds } from './checks.js';
import { checkCanImprove, improve, ratingIn, skillStateOf } from './ratings.js';
import { skillIn, type Method, type Rules } from './rules.js';
import { decider, SkillCommand, type Course, type Student } from './state.js';

/** Every slowness from 1 to 10 divides it, so fractions of days add up exactly. */
const FULL_DAY = 2520;
const USUAL_COURSE_DAYS = 7;
const [D20, D100] = [20, 100];
const POINT = D100 / D20;

export const newCourse = (needsSkill = true): Course => ({
  progress: 0,
  formalDays: 0,
  mentoredDays: 0,
  formalPrice: undefined,
  mentoredPrice: undefined,
  needsSkill,
  whollyFormal: true,
  mentorRating: undefined,
  furtherWeeks: 0,
});

export const daysNeeded = (course: Course, skill: string, rules: Rules): number =>
  (skillIn(rules, skill).courseDays ?? USUAL_COURSE_DAYS) + course.furtherWeeks * rules.weekDays;

/** For show: rounded down to hundredths. */
export const daysDone = ({ progress }: Course): number => Math.floor((progress * 100) / FULL_DAY) / 100;

export const daysAreIn = (course: Course | undefined, skill: string, rules: Rules): boolean =>
  course !== undefined && course.progress >= daysNeeded(course, skill, rules) * FULL_DAY;

export function addDay(course: Course, method: Method, { methods }: Rules): void {
  course.progress += FULL_DAY / methods[method].slowness;
  if (method === 'formal') course.formalDays++;
  else course.whollyFormal = false;
  if (method === 'mentored') course.mentoredDays++;
}

/** A whole week, however far the last day ran over. */
function addWeek(course: Course, skill: string, rules: Rules): void {
  course.progress = Math.min(course.progress, daysNeeded(course, skill, rules) * FULL_DAY);
  course.furtherWeeks++;
}

class FinishCourse extends SkillCommand {
  @Optional(dieResult(), "What the skill's die showed (default: the ledger rolls)") die?: number;
  @Optional(dieResult(), "The mentor's d100, if a day was mentored (default: the ledger rolls)") mentorRoll?: number;
  @Optional(dieResult(), 'The die of the learning check, if any (default: the ledger rolls)') learningRoll?: number;
  @Optional(whole(-20, 20), "The instructor's bonus or penalty to the learning check, in d20 points")
  instructorBonus?: number;
}

/** A check that was not called for at the time has no roll, and no later change can fail it. */
interface Examination {
  skill: string;
  die: Roll;
  mentorRoll?: Roll;
  learningRoll?: Roll;
  /** The sides of the die that it was rolled on, if that was no d20. */
  learningDie?: number;
  instructorBonus?: number;
}

const mentorFails = ({ mentorRating }: Course, { mentorRoll }: Examination): boolean =>
  mentorRating !== undefined && mentorRoll !== undefined && !succeeds(mentorRoll.result, mentorRating);

const learningDieOf = ({ learningDie, learningSkill }: Rules): number => learningDie ?? (learningSkill ? D100 : D20);

/** It is worked out in percent, where a point of a d20 or of Intelligence is five. */
function learningFails(student: Student, course: Course, examination: Examination, rules: Rules): boolean {
  const { skill, learningRoll, learningDie = D20, instructorBonus = 0 } = examination;
  if (!rules.learningCheck || !learningRoll) return false;
  const { learningSkill } = rules;
  const { difficulty = 0 } = skillIn(rules, skill);
  const score = learningSkill ? ratingIn(student, learningSkill) : (student.abilities.int ?? 0) * POINT;
  const chance = score + (instructorBonus + course.furtherWeeks - difficulty) * POINT;
  return learningDie === D100 ? !succeeds(learningRoll.result, chance) : learningRoll.result * POINT > chance;
}

export const finishCourse = decider<FinishCourse, Examination>({
  type: 'finish-course',
  summary: "End a course and add the skill's die",
  shape: FinishCourse,
  role: 'player',
  claim: ({ die, mentorRoll, learningRoll, instructorBonus = 0 }) =>
    typedDie(die, mentorRoll, learningRoll) ?? (instructorBonus > 0 ? "an instructor's bonus" : undefined),
  *decide(command, context) {
    const { skill, mentorRoll, learningRoll, instructorBonus } = command;
    const data: Examination = { skill, die: rolled(context, command, 'die', skillIn(context.rules, skill).die) };
    const mentored = skillStateOf(context.on(context.day), skill).course?.mentorRating !== undefined;
    if (mentored || mentorRoll !== undefined) data.mentorRoll = rolled(context, command, 'mentorRoll', 100);
    if (context.rules.learningCheck || learningRoll !== undefined) {
      const sides = learningDieOf(context.rules);
      data.learningRoll = rolled(context, command, 'learningRoll', sides);
      if (sides !== D20) data.learningDie = sides;
    }
    if (instructorBonus) data.instructorBonus = instructorBonus;
    yield { data };
  },
  evolve(student, examination, context) {
    const { skill, die } = examination;
    const { rules } = context;
    const held = skillStateOf(student, skill);
    const course = held.course ?? newCourse();
    if (!daysAreIn(course, skill, rules)) {
      const days = `${daysDone(course)} of the ${daysNeeded(course, skill, rules)} full days`;
      context.breach(
        'course-unfinished',
        `${student.name} has done ${days} of a course in ${skillIn(rules, skill).name}.`,
      );
    }
    checkCanImprove(student, skill, context, course.whollyFormal);
    if (mentorFails(course, examination)) {
      held.course = undefined;
      held.formalCourseNeeded = true;
    } else if (learningFails(student, course, examination, rules)) {
      addWeek(course, skill, rules);
    } else {
      held.course = undefined;
      if (course.whollyFormal) held.formalCourseNeeded = false;
      improve(student, held, die.result, rules);
    }
  },
  describe(examination, { rules, before }) {
    const { skill, die, mentorRoll, learningRoll } = examination;
    const { name } = skillIn(rules, skill);
    const course = skillStateOf(before, skill).course ?? newCourse();
    if (mentorRoll && mentorFails(course, examination)) {
      return `Wasted a course in ${name}: the mentor rolled ${shown(mentorRoll)} against ${course.mentorRating}`;
    }
    if (learningRoll && learningFails(before, course, examination, rules)) {
      return `Failed the learning check in ${name} with ${shown(learningRoll)}, and needs another week`;
    }
    return `Finished a course in ${name}, and the die showed ${shown(die)}`;
  },
});

export const abandonCourse = decider({
  type: 'abandon-course',
  summary: 'Leave a course behind, with its days and fees',
  shape: SkillCommand,
  role: 'player',
  evolve(student, { skill }, context) {
    const held = skillStateOf(student, skill);
    if (!held.course) {
      return context.impossible('no-course', `${student.name} has no course in ${skillIn(context.rules, skill).name}.`);
    }
    held.course = undefined;
  },
  describe: ({ skill }, { rules }) => `Gave up a course in ${skillIn(rules, skill).name}`,
});
