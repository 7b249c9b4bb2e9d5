import { malformed } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { decimal, Field, id, oneOf, Optional, text, whole } from '../../common/shape/index.js';
import { CharacterCommand, droppedWith, ownFields } from '../../ledger/system/command.js';
import type { DecideContext, Draft, EvolveContext } from '../../ledger/system/decider.js';
import { editionFor } from '../common/edition.js';
import { trainingDays } from '../common/training-days.js';
import { ZERO } from './fractions.js';
import { MOST } from './rules/catalogue-shapes.js';
import { skillName, type Rules } from './rules/shape.js';
import { INTENSITIES, QUALITIES, type Intensity, type Quality } from './rules/terms.js';
import { decider, ranksIn, type Adventurer } from './state.js';
import { catalogueOf, subjectName } from './subjects.js';
import { checkTeacher, payTeacher, qualityOf, type Lesson } from './teachers.js';
import { earnPoint } from './tied-points.js';

const TIME_TAKEN: Record<Intensity, string> = { full: 'a full day', half: 'a half day', spare: 'spare time' };

/** A full day fills its date. Two half days and one spell of spare time can share one. */
function hasRoom({ schedule }: Adventurer, day: number, intensity: Intensity): boolean {
  if (schedule.day !== day) return true;
  if (intensity === 'full' || schedule.full > 0) return false;
  return intensity === 'half' ? schedule.half < 2 : schedule.spare === 0;
}

function takeTime(character: Adventurer, intensity: Intensity, context: EvolveContext<Rules>): void {
  const { name, day, schedule } = character;
  if (!hasRoom(character, day, intensity)) {
    context.breach(
      'day-taken',
      `${name} already trains on day ${day}, which has no room for ${TIME_TAKEN[intensity]}.`,
    );
  }
  if (schedule.day !== day) {
    schedule.day = day;
    schedule.full = schedule.half = schedule.spare = 0;
  }
  schedule[intensity]++;
}

function checkFamiliar(character: Adventurer, { subject, quality }: Lesson, context: EvolveContext<Rules>): void {
  if (quality !== 'independent' || !context.rules.skills[subject]?.trainedOnly || ranksIn(character, subject) > 0)
    return;
  const skill = skillName(context.rules, subject);
  context.breach(
    'prerequisite',
    `${skill} is for the trained only: alone and with no rank, ${character.name} must train it as "innovative".`,
  );
}

function attend(character: Adventurer, lesson: Lesson, context: EvolveContext<Rules>): void {
  const { subject, intensity } = lesson;
  const { training } = context.rules;
  let study = character.studies.get(subject);
  if (!study) character.studies.set(subject, (study = { progress: ZERO, paid: [] }));

  takeTime(character, intensity, context);
  checkFamiliar(character, lesson, context);
  checkTeacher(character, lesson, context);
  payTeacher(study, lesson, context);

  study.progress = study.progress.add(1, training.days[qualityOf(lesson)] * training.intensity[intensity]);
  if (study.progress.n < study.progress.d) return;
  study.progress = study.progress.sub(1);
  study.paid = [];
  earnPoint(character, subject, context);
}

function* eachDay<Data>(
  context: DecideContext<Rules, Adventurer>,
  days: number,
  intensity: Intensity,
  data: Data,
): Generator<Draft<Data>> {
  for (const { day } of trainingDays(context, (character, on) => hasRoom(character, on, intensity), days))
    yield { day, data };
}

const dayCount = whole(1, LIMITS.entriesPerRequest);

class Train extends CharacterCommand {
  @Field(id(), 'A skill, a feat, or an item such as base-attack') subject!: string;
  @Field(oneOf(QUALITIES), 'The resources or the teacher at hand') quality!: Quality;
  @Optional(oneOf(INTENSITIES), 'How much of each day it takes (default full)') intensity?: Intensity;
  @Optional(dayCount, 'How many days (default 1)') days?: number;
  @Optional(text(), "The teacher's name") trainer?: string;
  @Optional(whole(0, MOST), "The teacher's hit dice, which set the fee") trainerHitDice?: number;
  @Optional(whole(0, MOST), "The teacher's ranks in the skill; alone, they set the fee") trainerRanks?: number;
  @Optional(decimal(), "This teacher's own price, in place of the fee") price?: number;
  @Optional(whole(1, 100), "A tutor's Intelligence score") trainerInt?: number;
  @Optional(whole(1, MOST), 'How many students the tutor has at once') classSize?: number;
}

const HOW: Record<Quality, string> = {
  innovative: 'by trial and error',
  independent: 'alone',
  few: 'with few resources',
  fair: 'with fair resources',
  quality: 'with quality resources',
  tutor: 'with a tutor',
};
const WHEN: Record<Intensity, string> = { full: '', half: ', by half days', spare: ', in spare time' };

export const train = decider<Train, Lesson>({
  type: 'train',
  summary: 'Train towards a training point, day by day',
  shape: Train,
  role: 'player',
  training: true,
  claim: ({ quality }) =>
    quality === 'innovative' || quality === 'independent' ? undefined : `training ${HOW[quality]}`,
  keep: droppedWith({ quality: ['price'] }),
  decide(command, context) {
    const { days = 1, intensity = 'full', price, ...lesson } = ownFields(command);
    if (lesson.classSize !== undefined && lesson.trainerInt === undefined) {
      throw malformed("classSize is judged by the tutor's Intelligence, so it needs trainerInt.", 'trainerInt');
    }
    if (price !== undefined && lesson.quality !== 'quality' && lesson.quality !== 'tutor') {
      throw malformed(`Training ${HOW[lesson.quality]} has no teacher to ask a price.`, 'price');
    }
    const catalogue = catalogueOf(lesson.subject, context.rules);
    const ranked = context.replacing.filter(({ data }) => (data as Lesson).trainerRanks !== undefined);
    return eachDay(context, days, intensity, {
      ...lesson,
      intensity,
      ...(catalogue && { catalogue }),
      ...(price !== undefined && { price: String(price) }),
      ...(lesson.trainerRanks !== undefined && editionFor(ranked)),
    });
  },
  evolve: attend,
  describe(lesson, { rules }) {
    const how = lesson.trainer === undefined ? HOW[qualityOf(lesson)] : `with ${lesson.trainer}`;
    return `Trained ${subjectName(lesson.subject, rules)} ${how}${WHEN[lesson.intensity]}`;
  },
  uses: ({ subject, catalogue }) => (catalogue ? [`${catalogue}.${subject}`] : []),
});

class UseSkill extends CharacterCommand {
  @Field(id('skills'), 'The skill that fills the day, such as foraging with Survival') skill!: string;
  @Optional(dayCount, 'How many days (default 1)') days?: number;
}

export const useSkill = decider<UseSkill, { skill: string }>({
  type: 'use-skill',
  summary: 'Spend whole days using a skill, which trains it',
  shape: UseSkill,
  role: 'player',
  training: true,
  decide: ({ skill, days = 1 }, context) => eachDay(context, days, 'full', { skill }),
  evolve: (character, { skill }, context) =>
    attend(character, { subject: skill, quality: 'independent', intensity: 'full' }, context),
  describe: ({ skill }, { rules }) => `Worked at ${skillName(rules, skill)}`,
});
