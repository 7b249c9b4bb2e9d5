import { malformed, refused } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { Field, oneOf, Optional, whole } from '../../common/shape/index.js';
import { counted, figure } from '../../common/words.js';
import type { Decimal, Roll } from '../../ledger/entry/entry.js';
import { droppedWith } from '../../ledger/system/command.js';
import type { DecideContext } from '../../ledger/system/decider.js';
import { dieResult, rolled, shown, typedDie } from '../../ledger/system/dice.js';
import { isDayFree, takeDay, trainingDays } from '../common/training-days.js';
import { dollars, modifier, small, type Rules } from './rules.js';
import { bonus, CASH, decider, type State } from './state.js';
import { checkLearning, learn, ranksIn, SubjectCommand, subjectOf, type About } from './subjects.js';

const METHODS = ['master', 'study', 'research'] as const;

class Train extends SubjectCommand {
  @Field(oneOf(METHODS), 'With a master, from a book or alone') method!: (typeof METHODS)[number];
  @Optional(whole(1, LIMITS.entriesPerRequest), 'How many days (default: until the course is done)') days?: number;
  @Optional(dollars, "This master's own price for the course, or the book's (default: the method's fee)")
  price?: number;
  @Optional(dieResult(), 'The d20 that ends study or research (default: the ledger rolls it)') roll?: number;
  @Optional(modifier, 'Added to that roll, as karma is') bonus?: number;
  @Optional(small, "The challenge rating (default: the subject's, or else the method's)") challenge?: number;
}

interface Trial {
  readonly roll: Roll;
  readonly bonus?: number;
  readonly challenge: number;
}

/** A course keeps the length and the challenge that it was given, so that no rule change takes its rank away. */
type TrainingDay = About &
  Pick<Train, 'method'> & {
    readonly length: number;
    readonly tested?: true;
    readonly price?: Decimal;
  } & Partial<Trial>;

const courseKey = (day: About & Pick<Train, 'method'>): string =>
  day.class ? `${day.method} class ${day.class}` : `${day.method} power ${day.power}`;

function trialOf(command: Train, usual: number, context: DecideContext<Rules, State>): Trial {
  const challenge = command.challenge ?? subjectOf(context.rules, command).challenge ?? usual;
  return { roll: rolled(context, command, 'roll', context.rules.training.die), bonus: command.bonus, challenge };
}

/** What is said of the closing roll would be lost on a command that does not reach it. */
function checkTrialFields(command: Train, tested: boolean, daysLeft: number): void {
  const given = (['roll', 'bonus', 'challenge'] as const).find((field) => command[field] !== undefined);
  if (!given) return;
  if (!tested) throw malformed(`train: the method ${command.method} ends in no roll, so it takes no ${given}.`, given);
  if ((command.days ?? daysLeft) < daysLeft) {
    throw refused(
      'course-unfinished',
      `The course has ${counted(daysLeft, 'day')} left. Give the ${given} with its last day.`,
    );
  }
}

/** A course is paid for on its first day, so another price on a later one would be lost. */
function checkPrice({ price }: Train, paid: number): void {
  if (price === undefined || price === paid) return;
  throw refused(
    'already-paid',
    `This course was paid for on its first day, with $${figure(paid)}. Amend that day to change the price.`,
  );
}

const passes = (character: State, { roll, bonus: extra = 0, challenge = 0 }: TrainingDay, rules: Rules): boolean =>
  !roll || roll.result + extra + bonus(character, rules.training.ability) >= challenge;

const VERBS = { master: 'Practiced', study: 'Studied', research: 'Researched' } as const;

export const train = decider<Train, TrainingDay>({
  type: 'train',
  summary: 'Learn a rank or a power level with a master, by study or by research',
  shape: Train,
  role: 'player',
  training: true,
  claim(
    { class: trained = '', power = '', method, price = Infinity, roll, bonus: extra = 0, challenge = Infinity },
    { rules },
  ) {
    if (price < rules.training[method].fee) return 'less than the usual fee';
    const usual = (rules.classes[trained] ?? rules.powers[power])?.challenge ?? rules.training[method].challenge ?? 0;
    if (challenge < usual) return 'a lower challenge rating';
    return extra > 0 ? 'a bonus' : typedDie(roll);
  },
  keep: droppedWith({ class: ['power'], power: ['class'], method: ['price', 'roll', 'bonus', 'challenge'] }),

  *decide(command, context) {
    const { class: trained, power, method, days } = command;
    if ((trained === undefined) === (power === undefined))
      throw malformed('train: name just one of class and power.', 'class');
    const { days: fullLength, challenge } = context.rules.training[method];
    const tested = challenge !== undefined || undefined;
    let left: number | undefined;
    for (const { day, character } of trainingDays(context, isDayFree, days)) {
      const course = character.courses.get(courseKey(command));
      const { length = fullLength, done = 0 } = course ?? {};
      if (left === undefined) checkTrialFields(command, challenge !== undefined, length - done);
      if (course && context.replacing.length === 0) checkPrice(command, course.paid);
      left = length - done - 1;
      const trial = left <= 0 && challenge !== undefined ? trialOf(command, challenge, context) : undefined;
      yield {
        day,
        data: { class: trained, power, method, length, tested, price: command.price?.toString(), ...trial },
      };
      if (left <= 0) return;
    }
  },

  evolve(character, data, context) {
    const { method, length, tested, roll } = data;
    const { rules } = context;
    takeDay(character, context);

    const key = courseKey(data);
    let course = character.courses.get(key);
    if (!course) {
      checkLearning(character, data, 1, context);
      const paid = Number(data.price ?? rules.training[method].fee);
      context.pay(CASH, paid, `A course in ${subjectOf(rules, data).name}`);
      character.courses.set(
        key,
        (course = { about: { class: data.class, power: data.power }, method, length, paid, done: 0 }),
      );
    }
    // After a correction the last day may be one without the roll. The course then waits for a day that has it.
    if (++course.done < course.length || (tested && !roll)) return;
    character.courses.delete(key);
    if (passes(character, data, rules)) learn(character, data, 1, context);
  },

  describe(data, { rules, before, after }) {
    const { method, roll, challenge } = data;
    const trained = `${VERBS[method]} ${subjectOf(rules, data).name}${method === 'master' ? ' with a master' : ''}`;
    if (!roll) return trained;
    const outcome = ranksIn(after, data) > ranksIn(before, data) ? 'met' : 'failed';
    return `${trained}, rolled ${shown(roll)} and ${outcome} the challenge of ${challenge}`;
  },
});
