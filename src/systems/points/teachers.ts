import { times } from '../../common/amounts.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { d20Modifier } from '../common/abilities.js';
import { spelledHitDice } from './hit-dice.js';
import { skillName, type Rules } from './rules/shape.js';
import type { Intensity, Quality } from './rules/terms.js';
import { ranksIn, type Adventurer, type Study, type Teacher } from './state.js';
import type { Catalogue } from './subjects.js';

/** One day of training, with all that it needs to know of the teacher. */
export interface Lesson {
  readonly subject: string;
  readonly catalogue?: Catalogue;
  readonly quality: Quality;
  readonly intensity: Intensity;
  readonly trainer?: string;
  readonly trainerHitDice?: number;
  readonly trainerRanks?: number;
  readonly trainerInt?: number;
  readonly classSize?: number;
}

/** A tutor with more students than their Intelligence modifier gives only quality training. */
export function qualityOf({ quality, classSize, trainerInt }: Lesson): Quality {
  const crowded = classSize !== undefined && trainerInt !== undefined && classSize > d20Modifier(trainerInt);
  return quality === 'tutor' && crowded ? 'quality' : quality;
}

export function checkTeacher(character: Adventurer, lesson: Lesson, context: EvolveContext<Rules>): void {
  const { subject, catalogue, quality, trainerRanks, trainer = 'the teacher' } = lesson;
  if (trainerRanks === undefined || catalogue !== 'skills' || (quality !== 'quality' && quality !== 'tutor')) return;
  const needed = ranksIn(character, subject) + context.rules.training.teacherLead;
  if (trainerRanks >= needed) return;
  const teaching = `Teaching ${character.name} ${skillName(context.rules, subject)}`;
  context.breach('prerequisite', `${teaching} takes ${needed} ranks and ${trainer} has ${trainerRanks}.`);
}

/** A teacher who trained past the caps charges for the hit dice that xp would have needed. */
function hitDiceToTeach({ subject, catalogue, trainerRanks = 0 }: Lesson, rules: Rules): number {
  if (catalogue === 'skills') return trainerRanks - rules.caps.ranksOverHitDice;
  return catalogue === 'feats' ? (rules.feats[subject]?.minHitDice ?? 0) : 0;
}

const teaches = ({ name, quality, hitDice }: Teacher, lesson: Lesson): boolean =>
  quality === qualityOf(lesson) &&
  hitDice === lesson.trainerHitDice &&
  (name === lesson.trainer || name === undefined || lesson.trainer === undefined);

/** Each teacher is paid once for each point, on their first day of it. */
export function payTeacher(study: Study, lesson: Lesson, context: EvolveContext<Rules>): void {
  const { trainer, trainerHitDice } = lesson;
  const quality = qualityOf(lesson);
  const fee = context.rules.training.fees[quality];
  if (trainerHitDice === undefined || fee === undefined) return;
  if (study.paid.some((teacher) => teaches(teacher, lesson))) return;
  study.paid.push({ name: trainer, quality, hitDice: trainerHitDice });
  const hitDice = Math.max(trainerHitDice, hitDiceToTeach(lesson, context.rules));
  context.pay(
    'gold',
    times(fee, hitDice),
    `A ${quality === 'tutor' ? 'tutor' : 'trainer'} of ${spelledHitDice(hitDice)}`,
  );
}
