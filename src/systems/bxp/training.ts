import Fraction from 'fraction.js';
import { decimal, Optional, text, whole } from '../../common/shape/index.js';
import { figure } from '../../common/words.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { isDayFree, takeDay, trainingDays } from '../common/training-days.js';
import { count, courseLength, finish, isDone, newCourse, turnTo } from './course.js';
import { checkPrerequisites, watchPrerequisites, type CheckContext } from './eligibility.js';
import { ladderOf, rise, xpFor } from './levels.js';
import { skillIn, type Rules, type Training } from './rules.js';
import { SkillCommand } from './skills.js';
import {
  decider,
  feed,
  GOLD,
  heldOrImpossible,
  shiftOf,
  type Adventurer,
  type Course,
  type Held,
  type Shifted,
} from './state.js';

const SELF = 'self';

class Train extends SkillCommand {
  @Optional(whole(1), 'How many days (default: until the course is done)') days?: number;
  @Optional(decimal(), 'What the instructor asks a day (default: 20 gp)') fee?: number;
  @Optional(decimal(1), 'What is handed over on a paid day (default: the fee); less takes longer') pay?: number;
  @Optional(text(), `Who teaches it; "${SELF}" is free, and the GM's to allow`) instructor?: string;
}

export interface TrainingDay extends Shifted {
  readonly skill: string;
  /** The level that the course was for, and its length, when this was recorded. */
  readonly level: number;
  readonly length: number;
  readonly instructor?: string;
  /** Both are left out where no one is paid. */
  readonly fee?: Decimal;
  readonly pay?: Decimal;

  // Never stored: how retroactive changes let this day stand.
  readonly terms?: Training;
  readonly excused?: readonly string[];
  readonly closingShift?: number;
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
  const { leastFee, mostFee, needInstructor } = day.terms ?? context.rules.training;
  const level = held.trained + 1;
  if (day.fee !== undefined && (Number(day.fee) < leastFee || Number(day.fee) > mostFee)) {
    const range = `${figure(leastFee)} to ${figure(mostFee)} gp a day`;
    context.breach('fee-out-of-range', `An instructor in ${name} asks ${range}, not ${figure(Number(day.fee))}.`);
  }
  if (held.xp < course.xpNeeded) {
    const trained =
      held.trained > held.level ? ` Level ${held.trained} is trained already, and needs only its xp.` : '';
    const has = `${character.name} has ${figure(held.xp)} in it`;
    context.breach('not-ready', `Level ${level} of ${name} needs ${figure(course.xpNeeded)} xp and ${has}.${trained}`);
  } else if (level === 1 && day.level > 1) {
    context.breach('not-ready', `${character.name} trains for level ${day.level} of ${name} without its first course.`);
  }
  checkPrerequisites(character, day.skill, level, context);
  if (day.instructor === undefined && !innate && needInstructor.includes(rarity)) {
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
  const course = newCourse(character.day, day.length, day.terms ?? rules.training, ladder, xpNeeded);
  character.courses.set(day.skill, course);
  return course;
}

/** Paying less than the fee makes a day worth less; paying more adds nothing (3.6). */
const shareOf = ({ fee, pay }: TrainingDay): Fraction | undefined =>
  pay !== undefined && fee !== undefined && Number(pay) < Number(fee) ? new Fraction(pay).div(fee) : undefined;

export const train = decider<Train, TrainingDay>({
  type: 'train',
  summary: 'Train a skill towards its next level, day by day',
  shape: Train,
  role: 'player',
  statuses: ['active', 'away'],
  training: true,
  claim({ skill, instructor, fee, pay }, { rules: { skills, training } }) {
    const { innate, rarity = 'common' } = skills[skill] ?? {};
    if (innate) return undefined;
    if (instructor === SELF) return 'training that costs nothing';
    // Low pay slows only the days that it is named for, so a week's unpaid days could still count in full.
    if (Math.min(fee ?? Infinity, pay ?? Infinity) < training.fee) return 'less than the usual fee';
    return training.needInstructor.includes(rarity) ? 'an instructor in a rare skill' : undefined;
  },
  // Pay that was just the fee follows a new fee.
  recall: ([first], given) => (!given && first!.data.pay === first!.data.fee ? { pay: undefined } : {}),

  *decide({ skill, days, instructor, fee: asked, pay }, context) {
    const { bxp, innate } = skillIn(context.rules, skill);
    const fee = asked ?? context.rules.training.fee;
    const fees = !innate && instructor !== SELF && { fee: String(fee), pay: String(pay ?? fee) };
    let data: TrainingDay | undefined;
    for (const { day, character } of trainingDays(context, isDayFree, days)) {
      const level = (character.skills.get(skill)?.trained ?? 0) + 1;
      const course = character.courses.get(skill);
      if (data && (!course || level !== data.level)) return;
      const length = course?.length ?? courseLength(level, bxp, context.rules.training);
      data = { skill, level, length, ...(instructor !== undefined && { instructor }), ...fees };
      yield { day, data };
    }
  },

  evolve(character, day, context) {
    const { skill } = day;
    const held = heldOrImpossible(character, skill, context);
    if (!held) return;
    takeDay(character, context);
    feed(skill, held, shiftOf(day, skill), context);
    const underWay = character.courses.get(skill);
    const course = underWay ?? beginCourse(character, held, day, context.rules);
    if (!underWay && day.excused?.includes('prerequisite'))
      watchPrerequisites(character, skill, held.trained + 1, context);
    checkDay(character, held, course, day, day.excused ? excusing(context, day.excused) : context);

    course.ladder = ladderOf(character, skill, context.rules);
    course.closingShift = day.closingShift ?? 0;
    turnTo(course, character.day);
    if (++course.trainedThisWeek <= course.terms.paidDays && Number(day.pay) > 0) {
      context.pay(GOLD, Number(day.pay), `Training ${skillIn(context.rules, skill).name} on day ${character.day}`);
    }
    count(course, shareOf(day));
    if (isDone(course)) finish(character, skill, held);
    rise(held, course.ladder);
  },

  describe({ skill, instructor }, { rules }) {
    const { name } = skillIn(rules, skill);
    if (instructor === undefined) return `Trained ${name}`;
    return instructor === SELF ? `Trained ${name} alone` : `Trained ${name} with ${instructor}`;
  },
});
