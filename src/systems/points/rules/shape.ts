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
  satisfying,
  whole,
  type Kind,
} from '../../../common/shape/index.js';
import { Feat, MOST, Skill } from './catalogue-shapes.js';
import {
  BUILT_IN_ITEMS,
  CASTING_TIMES,
  DIFFICULTIES,
  DURATIONS,
  HIGHEST_SPELL_LEVEL,
  INTENSITIES,
  QUALITIES,
  type BuiltInItem,
  type CastingTime,
  type Difficulty,
  type Duration,
  type Intensity,
  type Quality,
} from './terms.js';

const FRACTION = /^\d{1,3}(\/[1-9]\d{0,2})?$/;
const fraction = satisfying(
  'a fraction as text, such as "1/3" or "1"',
  { type: 'string', pattern: FRACTION.source },
  (value) => typeof value === 'string' && FRACTION.test(value),
);
const amount = whole(0, MOST);
const positive = whole(1, MOST);

/** One of the rulebook's tables: the same kind of value in each of its rows. */
function tableOf(rows: readonly string[], kind: Kind, about: string, declare = Field): Kind {
  class Rows {}
  for (const row of rows) declare(kind, `${about}: ${row}`)(Rows.prototype, row);
  return nested(Rows);
}

class Campaign {
  @Field(amount, 'The budget for ability scores') pointBuy!: number;
  @Field(amount, 'The training points of a new character') initialTp!: number;
  @Field(positive, 'The xp spent for each hit die') xpPerHitDie!: number;
  @Field(positive, 'The xp for a game session') xpPerSession!: number;
}

class Creation {
  @Field(amount, "How many hit dice's worth of xp a new character has") hitDice!: number;
  @Field(decimal(), 'The gold of a new character') gold!: number;
  @Field(amount, 'The extra training points of a weak race') weakRaceTp!: number;
  @Field(whole(1, 50), 'The lowest score that can be bought') lowestScore!: number;
  @Field(listOf(amount, { min: 1, max: 50 }), 'The price of each score, from the lowest up') scoreCosts!: number[];
  @Field(positive, 'The innate points that make one effective level') innatePointsPerLevel!: number;
}

const PRICED_AS_FEATS = BUILT_IN_ITEMS.filter((item) => item !== 'caster-level');

class Costs {
  @Field(amount, 'The price of a feat, and of every item that is bought as one') feat!: number;
  @Field(amount, 'The price of a skill rank in xp or TP') rank!: number;
  @Field(amount, 'The price of a caster level') casterLevel!: number;
  @Field(whole(1, 100), 'What the price of a cross-class rank is multiplied by') crossClassTimes!: number;
  @Optional(tableOf(PRICED_AS_FEATS, amount, 'Its own price', Optional), 'Items that do not cost a feat')
  items?: Partial<Record<BuiltInItem, number>>;
}

class HitDie {
  @Field(fraction, 'The base attack that each hit die gives') baseAttack!: string;
  @Field(fraction, 'What each hit die gives to each save') save!: string;
  @Field(positive, 'An ability score can be raised once for this many hit dice') abilityEvery!: number;
}

class Gains {
  @Field(amount, 'The vitality from one purchase of hit points') hitPoints!: number;
  @Field(fraction, 'The base attack from one purchase') baseAttack!: string;
  @Field(fraction, 'The save from one purchase') save!: string;
}

class Caps {
  @Field(amount, 'Ranks may exceed hit dice by this many') ranksOverHitDice!: number;
  @Field(fraction, 'The most base attack for each hit die') baseAttackPerHitDie!: string;
  @Field(amount, 'The highest save with no hit dice') saveBase!: number;
  @Field(fraction, 'What each hit die adds to the highest save') savePerHitDie!: string;
  @Field(amount, 'The most caster levels for each hit die') casterLevelsPerHitDie!: number;
  @Field(amount, 'The most standard feats for each hit die') featsPerHitDie!: number;
}

class Training {
  @Field(tableOf(QUALITIES, positive, 'Full days for one point'), 'The days of training for one point')
  days!: Record<Quality, number>;
  @Field(tableOf(INTENSITIES, whole(1, 100), 'Multiplier'), 'What the days are multiplied by')
  intensity!: Record<Intensity, number>;
  @Field(tableOf(['quality', 'tutor'], decimal(0, MOST), 'Gold per hit die'), "A teacher's fee")
  fees!: Partial<Record<Quality, number>>;
  @Optional(oneOf(['point', 'day']), 'Whether that fee is paid once for each point (the default), or for each day')
  feePer?: 'point' | 'day';
  @Field(amount, 'How many more ranks than the student a teacher of a skill needs') teacherLead!: number;
  @Field(flag(), 'A point earned can be spent only on the subject that was trained') tied!: boolean;
}

class Magic {
  @Field(amount, 'The slots or spells of one level that open the next') pyramidBase!: number;
  @Field(whole(1, 100), 'The caster levels that go with each spell level') casterLevelsPerSpellLevel!: number;
  @Field(amount, 'The caster levels for knowing several spells of the highest level') severalSpellsBonus!: number;
  @Field(amount, 'The divine points for each divine caster level') divinePoints!: number;
  @Field(amount, 'The further divine points for each level of one who keeps a taboo') tabooPoints!: number;
  @Field(amount, 'The spiritual energy for one xp, for each caster level') energyPerXp!: number;
}

class Invocations {
  @Field(tableOf(DURATIONS, whole(0, 100), 'Daily uses'), "The daily uses given up, by the spell's duration")
  duration!: Record<Duration, number>;
  @Field(tableOf(CASTING_TIMES, whole(-100, 100), 'Uses added'), 'What its casting time adds')
  castingTime!: Record<CastingTime, number>;
  @Field(whole(-100, 100), 'What a need for concentration adds') concentration!: number;
  @Field(whole(0, 100), 'The fewest uses that are given up') minimum!: number;
}

class Bards {
  @Field(id(), 'The group of the skills that bards perform with') group!: string;
  @Field(amount, 'The perform ranks needed for each purchase of bardic magic') ranksPerLevel!: number;
  @Field(whole(0, 100), 'The spells that come with each level of bardic magic') spellsPerLevel!: number;
  @Field(amount, 'The spells that each new perform rank teaches') spellsPerRank!: number;
  @Field(whole(0, HIGHEST_SPELL_LEVEL), 'The highest level of bardic spells') highestLevel!: number;
  @Field(oneOf(['ranks', 'feats']), 'Whether daily music follows perform ranks or music feats')
  music!: 'ranks' | 'feats';
  @Field(amount, 'Where it follows feats, the daily uses for each') usesPerMusicFeat!: number;
}

export class Rules {
  @Field(oneOf(DIFFICULTIES), 'Which row of "difficulties" the campaign uses') difficulty!: Difficulty;
  @Field(tableOf(DIFFICULTIES, nested(Campaign), 'Difficulty'), 'What each difficulty gives')
  difficulties!: Record<Difficulty, Campaign>;
  @Optional(amount, "The budget for ability scores, in place of the difficulty's") pointBuy?: number;
  @Optional(amount, "The training points of a new character, in place of the difficulty's") initialTp?: number;
  @Optional(positive, "The xp spent for each hit die, in place of the difficulty's") xpPerHitDie?: number;
  @Optional(positive, "The xp for a game session, in place of the difficulty's") xpPerSession?: number;
  @Field(nested(Creation), 'How a character is made') creation!: Creation;
  @Field(nested(Costs), 'Prices') costs!: Costs;
  @Field(oneOf([1, 2, 3]), 'Cross-class skills: 1 none, 2 as the GM lists them, 3 by the key ability')
  crossClass!: 1 | 2 | 3;
  @Field(amount, "Under option 3, the class ranks for each point of the key ability's modifier")
  classRanksPerModifier!: number;
  @Field(flag(), 'A class ability with a discipline needs as many ranks in it as its hit dice allow')
  disciplines!: boolean;
  @Field(nested(HitDie), 'What hit dice give') hitDie!: HitDie;
  @Field(nested(Gains), 'What purchases give') gains!: Gains;
  @Field(nested(Caps), 'How far xp can take a character') caps!: Caps;
  @Field(positive, 'The xp that a negative level takes') xpPerNegativeLevel!: number;
  @Field(nested(Training), 'Training by the day') training!: Training;
  @Field(nested(Magic), 'Spells, caster levels and spiritual energy') magic!: Magic;
  @Field(nested(Invocations), 'What an invocation takes') invocations!: Invocations;
  @Field(nested(Bards), 'Bardic magic and music') bards!: Bards;
  @Field(mapOf(nested(Skill)), 'The skills') skills!: Record<string, Skill>;
  @Field(mapOf(nested(Feat)), 'The feats, class abilities and proficiencies') feats!: Record<string, Feat>;
}

/** A value that was set alone, or else the difficulty's. */
export const setting = (rules: Rules, name: keyof Campaign): number =>
  rules[name] ?? rules.difficulties[rules.difficulty][name];

export const skillName = (rules: Rules, skill: string): string => rules.skills[skill]?.name ?? skill;

export const featName = (rules: Rules, feat: string): string => rules.feats[feat]?.name ?? feat;
