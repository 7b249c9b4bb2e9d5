import { times } from '../../common/amounts.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { d20Modifier } from '../common/abilities.js';
import type { Edition } from '../common/edition.js';
import { spelledHitDice } from './hit-dice.js';
import { skillName, type Rules } from './rules/shape.js';
import type { Intensity, Quality } from './rules/terms.js';
import { ranksIn, type Adventurer, type Study, type Teacher } from './state.js';
import type { Catalogue } from './subjects.js';

/** One day of training, with all that it needs to know of the teacher. */
export interface Lesson extends Edition {
  readonly subject: string;
  readonly catalogue?: Catalogue;
  readonly quality: Quality;
  readonly intensity: Intensity;
  readonly trainer?: string;
  readonly trainerHitDice?: number;
  readonly trainerRanks?: number;
  readonly trainerInt?: number;
  readonly classSize?: number;
  readonly price?: Decimal;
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

/** With ranks alone, a teacher has the hit dice that xp would have needed for them. */
function hitDiceOf({ trainerHitDice, trainerRanks, edition }: Lesson, { caps }: Rules): number | undefined {
  if (trainerHitDice !== undefined || trainerRanks === undefined || !edition) return trainerHitDice;
  return Math.max(1, trainerRanks - caps.ranksOverHitDice);
}

/** One who was hired without hit dice teaches that point out on the terms of their first day. */
const teaches = (hired: Teacher, teacher: Teacher, lesson: Lesson): boolean =>
  hired.quality === teacher.quality &&
  (hired.hitDice === teacher.hitDice || hired.hitDice === lesson.trainerHitDice) &&
  (hired.name === teacher.name || hired.name === undefined || teacher.name === undefined);

/** Each teacher is paid once for each point, on their first day of it, unless the rules pay by the day. */
export function payTeacher(study: Study, lesson: Lesson, context: EvolveContext<Rules>): void {
  const { trainer, trainerHitDice, trainerRanks, price } = lesson;
  if ((trainerHitDice ?? trainerRanks ?? price) === undefined) return;
  const { rules } = context;
  const quality = qualityOf(lesson);
  const fee = rules.training.fees[quality];
  if (fee === undefined && price === undefined) return;
  const teacher = { name: trainer, quality, hitDice: hitDiceOf(lesson, rules) };
  if (!study.paid.some((hired) => teaches(hired, teacher, lesson))) study.paid.push(teacher);
  else if (rules.training.feePer !== 'day') return;
  const who = `A ${quality === 'tutor' ? 'tutor' : 'trainer'}`;
  if (price !== undefined) return context.pay('gold', Number(price), who);
  if (fee === undefined || teacher.hitDice === undefined) return;
  const hitDice = Math.max(teacher.hitDice, hitDiceToTeach(lesson, rules));
  context.pay('gold', times(fee, hitDice), `${who} of ${spelledHitDice(hitDice)}`);
}
