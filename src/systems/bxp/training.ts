import { plus, times } from '../../common/amounts.js';
import { malformed } from '../../common/errors.js';
import { decimal, Optional, text, whole } from '../../common/shape/index.js';
import { figure } from '../../common/words.js';
import { droppedWith } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { editionFor } from '../common/edition.js';
import { isDayFree, takeDay, trainingDays } from '../common/training-days.js';
import { count, courseLength, finish, isDone, newCourse, turnTo } from './course.js';
import { checkFaith, checkPrerequisites, watchPrerequisites, type CheckContext } from './eligibility.js';
import { coursePrice, dueFor, feeFault, shareOf } from './fees.js';
import { heldFor, heldOrImpossible } from './known.js';
import { ladderOf, rise, xpFor } from './levels.js';
import { skillIn, type Rules } from './rules.js';
import { SkillCommand } from './skills.js';
import { decider, feed, GOLD, shiftOf, type Adventurer, type Course, type Held, type TrainingDay } from './state.js';

const SELF = 'self';

class Train extends SkillCommand {
  @Optional(whole(1), 'How many days (default: until the course is done)') days?: number;
  @Optional(decimal(), 'What the instructor asks a day (default: 20 gp)') fee?: number;
  @Optional(decimal(), 'Or what they ask a week, for the exact length of the course') weeklyFee?: number;
  @Optional(decimal(1), 'What is handed over on a paid day (default: the fee); less takes longer') pay?: number;
  @Optional(text(), `Who teaches it; "${SELF}" is free, and the GM's to allow`) instructor?: string;
}

/** The same context, but deaf to the breaches that only a later change of the rules brought about. */
const excusing = (context: EvolveContext<Rules>, excused: readonly string[]): CheckContext => ({
  rules: context.rules,
  breach(code, message) {
    if (!excused.includes(code)) context.breach(code, message);
  },
});

function checkDay(character: Adventurer, held: Held, course: Course, day: TrainingDay, context: CheckContext): void {
  const { name, rarity = 'common', innate } = skillIn(context.rules, day.skill);
  const terms = day.terms ?? context.rules.training;
  const level = held.trained + 1;
  const fault = feeFault(day, terms);
  if (fault) context.breach('fee-out-of-range', `An instructor in ${name} asks ${fault}.`);
  if (held.xp < course.xpNeeded) {
    const trained =
      held.trained > held.level ? ` Level ${held.trained} is trained already, and needs only its xp.` : '';
    const has = `${character.name} has ${figure(held.xp)} in it`;
    context.breach('not-ready', `Level ${level} of ${name} needs ${figure(course.xpNeeded)} xp and ${has}.${trained}`);
  } else if (level === 1 && day.level > 1) {
    context.breach('not-ready', `${character.name} trains for level ${day.level} of ${name} without its first course.`);
  }
  checkPrerequisites(character, day.skill, level, context);
  if (day.instructor === undefined && !innate && terms.needInstructor.includes(rarity)) {
    context.breach(
      'instructor-needed',
      `${name} is ${rarity.replace('-', ' ')}, so ${character.name} needs a named instructor.`,
    );
  }
}

function beginCourse(character: Adventurer, held: Held, day: TrainingDay, rules: Rules): Course {
  const ladder = ladderOf(character, day.skill, rules);
  // A course that a rebalance overtook may still be finished.
  const xpNeeded = day.excused?.includes('not-ready') ? 0 : xpFor(held.trained + 1, ladder);
  const course = newCourse(character.day, day, day.terms ?? rules.training, ladder, xpNeeded);
  character.courses.set(day.skill, course);
  return course;
}

/** A course that was priced by the week goes on so, until another fee is named. */
function feesFor(command: Train, level: number, course: Course | undefined, rules: Rules): Partial<TrainingDay> {
  const { bxp, innate } = skillIn(rules, command.skill);
  if (innate || command.instructor === SELF) return {};
  const weeklyFee = command.weeklyFee?.toString() ?? (command.fee === undefined ? course?.weeklyFee : undefined);
  if (weeklyFee === undefined) {
    const { fee = rules.training.fee, pay = fee } = command;
    return { fee: String(fee), pay: String(pay) };
  }
  const price =
    weeklyFee === course?.weeklyFee
      ? course.price
      : coursePrice(Number(weeklyFee), level, bxp, course?.terms ?? rules.training);
  return { weeklyFee, price, pay: command.pay?.toString() };
}

function payFor(character: Adventurer, course: Course, day: TrainingDay, context: EvolveContext<Rules>): void {
  const due = dueFor(day, course, day.weeklyFee !== undefined && isDone(course));
  course.weeklyFee = day.weeklyFee;
  course.price = day.price;
  if (due === 0) return;
  course.paid = plus(course.paid, due);
  context.pay(GOLD, due, `Training ${skillIn(context.rules, day.skill).name} on day ${character.day}`);
}

export const train = decider<Train, TrainingDay>({
  type: 'train',
  summary: 'Train a skill towards its next level, day by day',
  shape: Train,
  role: 'player',
  statuses: ['active', 'away'],
  training: true,
  claim({ skill, instructor, fee, weeklyFee = Infinity, pay }, { rules: { skills, training } }) {
    const { innate, rarity = 'common' } = skills[skill] ?? {};
    if (innate) return undefined;
    if (instructor === SELF) return 'training that costs nothing';
    // Low pay slows only the days that it is named for, so a week's unpaid days could still count in full.
    if (Math.min(fee ?? Infinity, pay ?? Infinity) < training.fee || weeklyFee < times(training.fee, training.paidDays))
      return 'less than the usual fee';
    return training.needInstructor.includes(rarity) ? 'an instructor in a rare skill' : undefined;
  },
  // Pay that was just the fee follows a new fee.
  recall: ([first], given) => (!given && first!.data.pay === first!.data.fee ? { pay: undefined } : {}),
  keep: droppedWith({ fee: ['weeklyFee'], weeklyFee: ['fee'] }),

  *decide(command, context) {
    const { skill, days, instructor } = command;
    const { rules } = context;
    if (command.fee !== undefined && command.weeklyFee !== undefined)
      throw malformed('train: give just one of fee and weeklyFee.', 'weeklyFee');
    const edition = editionFor(context.replacing);
    let data: TrainingDay | undefined;
    for (const { day, character } of trainingDays(context, isDayFree, days)) {
      const level = (heldFor(character, skill, edition, rules)?.trained ?? 0) + 1;
      const course = character.courses.get(skill);
      if (data && (!course || level !== data.level)) return;
      const length = course?.length ?? courseLength(level, skillIn(rules, skill).bxp, rules.training);
      const fees = feesFor(command, level, course, rules);
      data = { skill, level, length, ...(instructor !== undefined && { instructor }), ...fees, ...edition };
      yield { day, data };
    }
  },

  evolve(character, day, context) {
    const { skill } = day;
    const held = heldOrImpossible(character, day, context);
    if (!held) return;
    takeDay(character, context);
    feed(skill, held, shiftOf(day, skill), context);
    const underWay = character.courses.get(skill);
    const course = underWay ?? beginCourse(character, held, day, context.rules);
    if (!underWay && day.excused?.includes('prerequisite'))
      watchPrerequisites(character, skill, held.trained + 1, context);
    const checking = day.excused ? excusing(context, day.excused) : context;
    checkDay(character, held, course, day, checking);

    course.ladder = ladderOf(character, skill, context.rules);
    course.closingShift = day.closingShift ?? 0;
    course.interruption = day.interruption;
    turnTo(course, character.day);
    course.trainedThisWeek++;
    count(course, shareOf(day, course.terms));
    payFor(character, course, day, context);
    if (isDone(course)) finish(character, skill, held);
    const hasRisen = rise(held, course.ladder);
    if (course.needsFaith && (hasRisen || !underWay)) checkFaith(character, skill, checking);
  },

  describe({ skill, instructor }, { rules }) {
    const { name } = skillIn(rules, skill);
    if (instructor === undefined) return `Trained ${name}`;
    return instructor === SELF ? `Trained ${name} alone` : `Trained ${name} with ${instructor}`;
  },
});
