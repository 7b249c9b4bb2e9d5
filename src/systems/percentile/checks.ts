import { flag, Optional, whole, type Kind } from '../../common/shape/index.js';
import type { Roll } from '../../ledger/entry/entry.js';
import { ownFields } from '../../ledger/system/command.js';
import type { DecideContext } from '../../ledger/system/decider.js';
import { dieResult, recordedIn, rollOf, shown, typedDie } from '../../ledger/system/dice.js';
import { nextMonth, pointsAtStake } from './maintenance.js';
import { ratingIn, skillStateOf } from './ratings.js';
import { HIGHEST_RATING, skillIn, type Rules } from './rules.js';
import { decider, SkillCommand, type Student } from './state.js';

/** The highest roll of a d100, read as "00". */
export const DOUBLE_ZERO = 100;

export interface Circumstances {
  modifier?: number;
  d20Modifier?: number;
  attackers?: number;
  stressful?: boolean;
  instructed?: boolean;
}

const CIRCUMSTANCES: Record<keyof Circumstances | 'roll', [Kind, string]> = {
  modifier: [whole(-HIGHEST_RATING, HIGHEST_RATING), 'Added to the chance, in percent'],
  d20Modifier: [whole(-100, 100), 'Added to the chance, in d20 points: -2 against a shield'],
  attackers: [whole(1, 1_000), 'For a defence, how many attack: more than one halves the rating'],
  stressful: [flag(), 'Made under stress, so an exact roll leaves an insight'],
  instructed: [flag(), 'Made under direct instruction, which gives the unskilled a chance'],
  roll: [dieResult(), 'What the d100 showed; 100 is "00" (default: the ledger rolls)'],
};

/** Declares the fields that a check shares with each side of an opposed one. */
export const WithCircumstances: ClassDecorator = (shape) => {
  for (const [name, [kind, about]] of Object.entries(CIRCUMSTANCES)) {
    Optional(kind, about)(shape.prototype as object, name);
  }
};

export function chanceAt(rating: number, circumstances: Circumstances, { combat, instructedChance }: Rules): number {
  const { modifier = 0, d20Modifier = 0, attackers = 1, instructed } = circumstances;
  const modifiers = modifier + d20Modifier * combat.percentPerPoint;
  if (rating === 0) return instructed ? instructedChance + modifiers : 0;
  return (attackers > 1 ? Math.floor(rating / combat.outnumberedDivisor) : rating) + modifiers;
}

export const succeeds = (roll: number, chance: number): boolean => roll <= chance && roll !== DOUBLE_ZERO;

export interface Attempt extends Circumstances {
  skill: string;
  roll: Roll;
  /** The game session of a stressful check, since its insight must wait for the next. */
  session?: number;
}

export function attempted(
  { roll, ...fields }: Circumstances & { skill: string; roll?: number },
  context: DecideContext<Rules, Student>,
  old: Roll | undefined,
): Attempt {
  return { ...fields, roll: rollOf(context, roll, old, 100), ...(fields.stressful && { session: context.session }) };
}

export const chanceOf = (student: Student, attempt: Attempt, rules: Rules): number =>
  chanceAt(ratingIn(student, attempt.skill), attempt, rules);

export function resolve(student: Student, attempt: Attempt, { rules }: { rules: Rules }): void {
  const chance = chanceOf(student, attempt, rules);
  const held = skillStateOf(student, attempt.skill);
  if (!succeeds(attempt.roll.result, chance)) {
    held.failedOn = student.day;
    return;
  }
  held.marked = true;
  if (rules.spontaneous && attempt.stressful && attempt.roll.result === chance) {
    held.insightSession ??= attempt.session;
  }
}

export const rollAgainst = (roll: Roll, chance: number): string =>
  `${shown(roll)} against a chance of ${Math.max(0, chance)}`;

export function insightGained({ skill }: Attempt, before: Student, after: Student): string {
  const isNew = skillStateOf(before, skill).insightSession !== skillStateOf(after, skill).insightSession;
  return isNew ? ', and gained an insight' : '';
}

/** Whether a success now would spare a skill the month's decay, after a failure on the same day. */
function retriesForMark(student: Student, skill: string, rules: Rules): boolean {
  const held = student.skills.get(skill);
  return held?.failedOn === student.day && pointsAtStake(student, held, nextMonth(student.day, rules), rules) > 0;
}

@WithCircumstances
class Check extends SkillCommand {}

export const check = decider<Check & Circumstances & { roll?: number }, Attempt>({
  type: 'check',
  summary: 'Make a skill check that the GM called for',
  shape: Check,
  role: 'player',
  claim({ skill, roll, modifier = 0, d20Modifier = 0, instructed, stressful }, { character, rules }) {
    if (modifier > 0 || d20Modifier > 0) return 'a modifier';
    if (instructed && character && ratingIn(character, skill) === 0) return 'direct instruction';
    // A check takes no time, so it could be repeated until it leaves a mark or an insight.
    if (character && retriesForMark(character, skill, rules)) return 'another try at a check mark';
    return stressful && rules.spontaneous ? 'a check under stress' : typedDie(roll);
  },
  decide: (command, context) => [{ data: attempted(ownFields(command), context, recordedIn(context, 'roll')) }],
  evolve: resolve,
  describe(attempt, { rules, before, after }) {
    const chance = chanceOf(before, attempt, rules);
    const outcome = succeeds(attempt.roll.result, chance) ? 'Succeeded' : 'Failed';
    const skill = `${skillIn(rules, attempt.skill).name}${attempt.stressful ? ' under stress' : ''}`;
    return `${outcome} at ${skill} with ${rollAgainst(attempt.roll, chance)}${insightGained(attempt, before, after)}`;
  },
});
