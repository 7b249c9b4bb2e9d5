import {
  decimal,
  Field,
  flag,
  id,
  listOf,
  mapOf,
  nested,
  oneOf,
  Optional,
  orBare,
  text,
  whole,
} from '../../common/shape/index.js';
import { scoresShape, type Scores } from '../common/abilities.js';
import { requirements, type Requirement } from '../common/prerequisites.js';

export const SCORES = { min: 1, max: 25 } as const;

/** From the least commitment to the most (2.12). */
export const DEVOTIONS = ['respectful', 'reverent', 'worshipful'] as const;
export type Devotion = (typeof DEVOTIONS)[number];

const RARITIES = ['common', 'uncommon', 'rare', 'very-rare'] as const;
type Rarity = (typeof RARITIES)[number];

const INTERRUPTIONS = ['restart', 'pause'] as const;
export type Interruption = (typeof INTERRUPTIONS)[number];

export const HIT_DICE = 'hit-dice';
export const LANGUAGE = 'language';

class RestrictionNote {
  @Field(text(), 'What the table must judge, such as "No armour"') text!: string;
  @Optional(oneOf(['always', 'in-use']), 'Whether it holds always (the default) or only while the skill is used')
  holds?: 'always' | 'in-use';
}

export class Restrictions {
  @Optional(nested(scoresShape(SCORES.min, SCORES.max, Optional)), 'The least ability scores')
  abilities?: Partial<Scores>;
  @Optional(listOf(id(), { min: 1 }), 'The only races that may learn it') races?: string[];
  @Optional(listOf(text(), { min: 1 }), 'The only alignments that may learn it') alignments?: string[];
  @Optional(oneOf(DEVOTIONS), 'The least devotion') devotion?: Devotion;
  @Optional(orBare('text', listOf(nested(RestrictionNote))), 'Restrictions that only the table can judge')
  notes?: RestrictionNote[];
}

class Bonus {
  @Field(whole(1, 100), 'The percentage that each level adds') percent!: number;
  @Field(text(), 'The rolls that it adds to') to!: string;
}

export class Skill {
  @Field(text(), "The skill's name") name!: string;
  @Field(whole(1), 'The base xp cost, from which its price, levels and courses follow') bxp!: number;
  @Optional(oneOf(RARITIES), 'How hard an instructor is to find (default: common)') rarity?: Rarity;
  @Optional(id(), 'Its group; hit-dice, attacks, saves, sphere and language have a meaning') group?: string;
  @Optional(id(), 'The class that it comes from, which may be closed to a race') class?: string;
  @Optional(flag(), 'Whether it needs no instructor and no fee') innate?: boolean;
  @Optional(requirements(), 'What must be held to buy it and to gain each level') requires?: Requirement[];
  @Optional(nested(Restrictions), 'Who may learn it') restrictions?: Restrictions;
  @Optional(listOf(id(), { max: 20 }), 'Skills that come with it and take no slot') includes?: string[];
  @Optional(nested(Bonus), 'What it adds to rolls, shown on the sheet') bonus?: Bonus;
  @Optional(oneOf(['source', 'daybook']), 'Who set the price that it shipped with') pricedBy?: 'source' | 'daybook';
}

class Race {
  @Field(text(), "The race's name") name!: string;
  @Field(listOf(id(), { min: 1 }), 'Its native tongue, or several to choose one from') native!: string[];
  @Optional(listOf(id()), 'The languages that a new character may take free') languages?: string[];
  @Optional(listOf(id()), 'The only classes whose skills it may buy (default: all)') classes?: string[];
  @Optional(flag(), 'Whether it changes to the second formula at high levels, as humans do') human?: boolean;
}

class Owed {
  @Optional(whole(1, 1_000), 'Owed a year by the respectful') respectful?: number;
  @Optional(whole(1, 1_000), 'Owed a year by the reverent') reverent?: number;
  @Optional(whole(1, 1_000), 'Owed a year by the worshipful') worshipful?: number;
}

class Duty {
  @Field(text(), "The duty's name") name!: string;
  @Field(nested(Owed), 'How many days or times it is owed a year, by devotion') owed!: Owed;
}

class Start {
  @Field(whole(), "A new character's xp") xp!: number;
  @Field(decimal(), "A new character's gold") gold!: number;
  @Field(id(), 'The race of a character who names none') race!: string;
  @Field(whole(1, 1_000), 'The xp that one gp converts to') xpPerGold!: number;
  @Field(listOf(id(), { unique: true }), 'The groups in which a skill is needed to begin play')
  requiredGroups!: string[];
}

class Levels {
  @Field(whole(0, 1_000), "A skill's price, as a percentage of its bxp") pricePercent!: number;
  @Field(whole(2, 10), 'First formula: level 2 needs the bxp, and each later level this many times more')
  growth!: number;
  @Field(whole(2, 30), 'The last level at which humans use the first formula') lastByGrowth!: number;
  @Field(whole(1, 1_000_000), 'Second formula: each level after that needs this many times the bxp') step!: number;
}

class CharacterLevels {
  @Field(listOf(whole(), { min: 1, max: 100 }), 'The xp in all skills for each overall level, from 1') xp!: number[];
  @Field(whole(1), 'The xp for each level past that table') step!: number;
  @Optional(
    oneOf(['all-xp', 'whole-levels']),
    "Whether all of a skill's xp counts (the default), or what its level took",
  )
  counts?: 'all-xp' | 'whole-levels';
}

export class Training {
  @Field(whole(1), 'The bxp that a day of training covers, or a week of it for level 1') bxpPerDay!: number;
  @Field(whole(1, 100), 'The days in a week') weekDays!: number;
  @Field(whole(0, 100), 'How many trained days of a week are paid') paidDays!: number;
  @Field(whole(0, 99), 'The days of a week that may be missed in a course of a week or more') forgivenDays!: number;
  @Optional(whole(1, 1_000), 'The shortest course that has days off (default: a week)') daysOffFrom?: number;
  @Optional(oneOf(INTERRUPTIONS), 'Whether a missed day sends a course back to its start (the default), or it waits')
  interruption?: Interruption;
  @Field(whole(1, 1_000), 'The fewest days in a course for level 1') leastFirstDays!: number;
  @Field(whole(1, 1_000), 'The fewest days in a course for a higher level') leastDays!: number;
  @Field(decimal(), 'The fee a day when none is named') fee!: number;
  @Field(decimal(), 'The lowest fee a day') leastFee!: number;
  @Field(decimal(), 'The highest fee a day') mostFee!: number;
  @Optional(decimal(), "The lowest fee a week (default: the lowest for each of a week's paid days)")
  leastWeeklyFee?: number;
  @Optional(decimal(), "The highest fee a week (default: the highest for each of a week's paid days)")
  mostWeeklyFee?: number;
  @Field(listOf(oneOf(RARITIES), { unique: true }), 'The rarities that need a named instructor')
  needInstructor!: Rarity[];
}

export class Rules {
  @Field(nested(Start), 'Making a character') start!: Start;
  @Field(nested(Levels), 'What a skill and its levels cost') levels!: Levels;
  @Field(nested(CharacterLevels), "A character's overall level") characterLevels!: CharacterLevels;
  @Field(nested(Training), 'Courses and their fees') training!: Training;
  @Field(listOf(whole(0, 1_000), { min: SCORES.max, max: SCORES.max }), 'The language slots for Intelligence 1 to 25')
  languageSlots!: number[];
  @Optional(
    oneOf(['slots', 'unlimited']),
    "Whether a non-human's languages are free of the skill limit only in their slots (the default)",
  )
  nonHumanLanguages?: 'slots' | 'unlimited';
  @Field(whole(0, 100), 'The percentage of a grant that the GM may direct into skills') directedPercent!: number;
  @Field(whole(1, 1_000), 'How many noted uses, with no xp put in, make a skill "used often"') usedOften!: number;
  @Field(whole(1), 'A new skill with a higher bxp than this draws a remark') advisedBxp!: number;
  @Field(whole(1, 10_000), 'The days in a year of devotion, counted from day 0') yearDays!: number;
  @Field(mapOf(nested(Duty)), "Devotion's yearly duties") duties!: Record<string, Duty>;
  @Field(mapOf(nested(Race)), 'The races') races!: Record<string, Race>;
  @Field(mapOf(nested(Skill)), 'The skills') skills!: Record<string, Skill>;
}

// The ledger keeps every id that a live entry uses in the rules.
export const skillIn = (rules: Rules, skill: string): Skill => rules.skills[skill] as Skill;
export const raceIn = (rules: Rules, race: string): Race => rules.races[race] as Race;
export const dutyIn = (rules: Rules, duty: string): Duty => rules.duties[duty] as Duty;

/** The skill of speaking a tongue. */
export const speaking = (tongue: string): string => `language-${tongue}`;

/** "Lawful Good" and `lawful-good` are the same thing. */
export const asId = (words: string): string => words.trim().toLowerCase().replace(/\s+/g, '-');
