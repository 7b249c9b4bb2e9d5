import { Field, id } from '../../common/shape/index.js';
import type { Character } from '../../ledger/system/character.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import { decidersOf } from '../../ledger/system/decider.js';
import type { Method, Rules } from './rules.js';

export interface Course {
  /** In `FULL_DAY`s. */
  progress: number;
  /** The days with each kind of teacher, and the price for a week that each last named. */
  formalDays: number;
  mentoredDays: number;
  formalPrice: number | undefined;
  mentoredPrice: number | undefined;
  /** Whether a skill at 0 cannot be trained at work. An earlier release began courses in which it can. */
  readonly needsSkill: boolean;
  whollyFormal: boolean;
  /** The rating of the latest mentor, if any day was mentored. */
  mentorRating: number | undefined;
  /** One for each failed learning check. */
  furtherWeeks: number;
}

/** Where a character stands in one skill. */
export interface SkillState {
  // The terms of the base are fixed at creation, so a from-now change reaches only later characters.
  readonly abilities: readonly string[];
  readonly startsAtZero: boolean;
  readonly addsLuckModifier: boolean;

  /** What a proficiency added, or 0 without one. */
  proficiency: number;
  gained: number;
  decayed: number;
  /** The highest cap that the rating has grown under: one lowered from now takes nothing away. */
  cap: number;

  marked: boolean;
  /** The day of the latest check that failed. */
  failedOn: number | undefined;
  /** This month's days by each method, if there were any. */
  daysThisMonth: Record<Method, number> | undefined;
  /** The game session in which an unused insight came; 0 before the first. */
  insightSession: number | undefined;
  course: Course | undefined;
  /** A mentor has failed. */
  formalCourseNeeded: boolean;
}

export interface Student extends Character {
  readonly skills: Map<string, SkillState>;
  createdOn: number;
  /** The latest day of training or practice. */
  lastTrainingDay: number;
}

export const decider = decidersOf<Rules, Student>();

export class SkillCommand extends CharacterCommand {
  @Field(id('skills'), 'Which skill') skill!: string;
}
