import type Fraction from 'fraction.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import type { Character } from '../../ledger/system/character.js';
import { decidersOf, type EvolveContext } from '../../ledger/system/decider.js';
import type { Edition } from '../common/edition.js';
import { HIT_DICE, skillIn, type Devotion, type Interruption, type Rules, type Training } from './rules.js';

export const XP = 'xp';
export const GOLD = 'gold';

/** One skill's table of levels for one character (2.6). */
export interface Ladder {
  readonly bxp: number;
  readonly growth: number;
  readonly lastByGrowth: number;
  readonly step: number;
}

/** A course under way. It keeps the length, the terms and the xp needed that it had on its first day. */
export interface Course {
  readonly length: number;
  readonly terms: Training;
  readonly xpNeeded: number;
  /** Whether it is long enough, at the pay of its first day, to forgive a missed day. */
  readonly hasDaysOff: boolean;
  /** Whether its start and its level need the devotion and the alignment that the skill asks. */
  readonly needsFaith: boolean;
  /** What a missed day did before a retroactive change. Without one, the calendar's rules say. */
  interruption?: Interruption;
  /** The gold that it has cost so far. */
  paid: number;
  /** If its latest day was priced by the week: that fee, and what the whole course costs at it. */
  weeklyFee?: Decimal;
  price?: Decimal;
  fullDays: number;
  /** What the underpaid days add up to, if there were any. */
  partDays?: Fraction;
  /** The latest day that counted, and how much of a day it was worth if not a whole one. */
  lastDay: number;
  lastShare?: Fraction;
  weekStart: number;
  trainedThisWeek: number;
  missedThisWeek: number;
  /** The table of its latest training entry, which judges the level if a forgiven day finishes it. */
  ladder: Ladder;
  /** The xp that `keep-levels` changes move into the skill in that case. */
  closingShift: number;
}

/** A skill as one character holds it. */
export interface Held {
  level: number;
  xp: number;
  /** The highest level that creation and finished courses allow. */
  trained: number;
  /** Settled at the purchase, so that a `from-now` change of group moves no hit die. */
  readonly givesHitDice: boolean;
  /** The uses that the GM has noted since xp last went in. */
  unfedUses: number;
}

/** What draining took from one skill. */
export interface Loss {
  /** The level before it. */
  readonly level: number;
  readonly xp: number;
  readonly courses: number;
  readonly givesHitDice: boolean;
}

export interface Adventurer extends Character {
  race: string;
  nativeTongue: string;
  devotion?: Devotion;
  alignment?: string;
  concept?: string;
  readonly skills: Map<string, Held>;
  /** The courses under way, by skill. */
  readonly courses: Map<string, Course>;
  /** By skill, how many courses were broken off and what they had cost. */
  readonly lostCourses: Map<string, { readonly count: number; readonly paid: number }>;
  lastTrainingDay: number;
  /** One for each level drained and not yet restored, the latest last. */
  readonly drains: Map<string, Loss>[];
  /** How much of each duty was done in the year of its latest `day`. */
  readonly duties: Map<string, { day: number; done: number }>;
  /** The xp that came from gold. */
  converted: number;
  /** The prices of all skills bought, lost ones too, and the xp spent on anything else. */
  purchases: number;
  /** The xp that drains took and no magic gave back. */
  drained: number;
}

export const decider = decidersOf<Rules, Adventurer>();

export const blank = (): Omit<Adventurer, keyof Character> => ({
  race: '',
  nativeTongue: '',
  devotion: undefined,
  alignment: undefined,
  concept: undefined,
  skills: new Map(),
  courses: new Map(),
  lostCourses: new Map(),
  lastTrainingDay: -1,
  drains: [],
  duties: new Map(),
  converted: 0,
  purchases: 0,
  drained: 0,
});

export const newlyHeld = (level: number, givesHitDice: boolean): Held => ({
  level,
  xp: 0,
  trained: level,
  givesHitDice,
  unfedUses: 0,
});

export function learn(character: Adventurer, skill: string, level: number, rules: Rules): void {
  character.skills.set(skill, newlyHeld(level, skillIn(rules, skill).group === HIT_DICE));
}

/** Never stored: the xp that `keep-levels` changes move into each skill at this entry, beyond what it says. */
export interface Shifted {
  readonly shifts?: ReadonlyMap<string, number>;
}

export interface TrainingDay extends Edition, Shifted {
  readonly skill: string;
  /** The level that the course was for, and its length, when this was recorded. */
  readonly level: number;
  readonly length: number;
  readonly instructor?: string;
  /** A paid instructor asks either a fee a day, or a fee a week and with it a price for the whole course. */
  readonly fee?: Decimal;
  readonly weeklyFee?: Decimal;
  readonly price?: Decimal;
  readonly pay?: Decimal;

  // Never stored: how retroactive changes let this day stand.
  readonly terms?: Training;
  readonly interruption?: Interruption;
  readonly excused?: readonly string[];
  readonly closingShift?: number;
}

export const shiftOf = ({ shifts }: Shifted, skill: string): number => shifts?.get(skill) ?? 0;

/** Moves xp from the pool into a skill, or back if it is negative. */
export function feed(skill: string, held: Held, xp: number, context: EvolveContext<Rules>): void {
  if (xp === 0) return;
  const moved = Math.max(xp, -held.xp);
  held.xp += moved;
  if (moved > 0) context.pay(XP, moved, `Raising ${skillIn(context.rules, skill).name}`);
  else context.adjust(XP, -moved);
}
