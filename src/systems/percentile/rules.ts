import {
  decimal,
  Field,
  flag,
  id,
  isRecord,
  listOf,
  mapOf,
  nested,
  oneOf,
  Optional,
  orBare,
  text,
  whole,
  type FieldError,
  type Kind,
} from '../../common/shape/index.js';
import { ABILITIES, type Ability } from '../common/abilities.js';
import { dependencyErrors, type Need } from '../common/prerequisites.js';

export const METHODS = ['formal', 'mentored', 'independent', 'on-task'] as const;
export type Method = (typeof METHODS)[number];

const TIERS = ['unskilled', 'untrained', 'trained', 'accomplished', 'expert', 'master'] as const;
export type TierName = (typeof TIERS)[number];

const LUCK_WAYS = ['off', 'all-skills', 'birth-sign', 'modifier'] as const;

export const SCORES = { min: 1, max: 30 };
export const HIGHEST_RATING = 1_000;

class Prerequisite {
  @Optional(id(), 'A skill that is needed first') skill?: string;
  @Optional(oneOf(ABILITIES), 'Or an ability that is needed') ability?: Ability;
  @Optional(whole(SCORES.min, SCORES.max), 'The lowest score of that ability that will do') min?: number;
}

const prerequisiteList = orBare('skill', listOf(nested(Prerequisite), { max: 20 }));

/** `{ skills: [herbalism], abilities: { int: 12 } }` as a list. */
function listFrom(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const { skills = [], abilities = {}, ...unknown } = value;
  if (!Array.isArray(skills) || !isRecord(abilities) || Object.keys(unknown).length > 0) return value;
  return [...(skills as unknown[]), ...Object.entries(abilities).map(([ability, min]) => ({ ability, min }))];
}

const bySort = {
  skills: listOf(id()).schema,
  abilities: { type: 'object', propertyNames: { enum: ABILITIES }, additionalProperties: { type: 'integer' } },
};

const prerequisites: Kind = {
  ...prerequisiteList,
  longhand: (value) => prerequisiteList.longhand?.(listFrom(value)),
  shortForms: [...prerequisiteList.shortForms!, { type: 'object', properties: bySort, additionalProperties: false }],
};

class Skill {
  @Field(text(), "The skill's name") name!: string;
  @Field(listOf(oneOf(ABILITIES), { min: 1, max: 6, unique: true }), 'The abilities whose mean is its starting rating')
  abilities!: Ability[];
  @Field(oneOf([4, 6, 8, 10, 12, 20]), 'The die that an improvement adds') die!: number;
  @Optional(flag(), 'It starts at 0') trainedOnly?: boolean;
  @Optional(whole(-5, 5), 'Added to the d20 of a learning check, or five times to its d100 (default 0)')
  difficulty?: number;
  @Optional(decimal(), 'The gold for a week of formal training (default 0)') weeklyCost?: number;
  @Optional(whole(7, 30), 'The formal days in a course (default 7)') courseDays?: number;
  @Optional(whole(1), 'The build points for one improvement (default: averageBuildCost)') buildCost?: number;
  @Optional(flag(), 'It is a group of weapons') weapon?: boolean;
  @Optional(prerequisites, 'What is needed before it can improve')
  requires?: Prerequisite[];
}

class Tier {
  @Field(whole(0, HIGHEST_RATING), 'The lowest rating of the tier') from!: number;
  @Field(whole(-100, 100), 'Its modifier in a game with many other bonuses') low!: number;
  @Field(whole(-100, 100), 'Its modifier in a game with few') high!: number;
}

class Tiers {
  @Field(nested(Tier), 'No faculty at all') unskilled!: Tier;
  @Field(nested(Tier), 'Natural ability alone') untrained!: Tier;
  @Field(nested(Tier), 'Can earn a living by it') trained!: Tier;
  @Field(nested(Tier), 'Can be a mentor') accomplished!: Tier;
  @Field(nested(Tier), 'Sought as a teacher') expert!: Tier;
  @Field(nested(Tier), 'Known far and wide') master!: Tier;
}

class Pace {
  @Field(whole(1, 10), 'How many times as long a course takes this way') slowness!: number;
  @Field(whole(1, 1_000), 'How many such days in one month mark the skill') daysToMark!: number;
}

class Methods {
  @Field(nested(Pace), 'With a paid instructor') formal!: Pace;
  @Field(nested(Pace), 'With a mentor of a higher rating') mentored!: Pace;
  @Field(nested(Pace), 'Studying alone') independent!: Pace;
  @Field(nested(Pace), 'In work that uses the skill at least half of the time') 'on-task'!: Pace;
}

class Starting {
  @Field(decimal(), 'Gold') gold!: number;
  @Field(whole(0, 1_000), 'Proficiency slots') proficiencies!: number;
  @Field(whole(), 'Build points') buildPoints!: number;
}

class Insight {
  @Field(whole(1, HIGHEST_RATING), 'From this rating on, only a roll of 100 helps') slowFrom!: number;
  @Field(whole(1, 100), 'What that roll then adds') slowGain!: number;
}

class Combat {
  @Field(oneOf(['low', 'high']), "Which of each tier's two modifiers the campaign uses") modifiers!: 'low' | 'high';
  @Field(whole(1, 100), 'What one point of a d20 modifier is worth on a d100') percentPerPoint!: number;
  @Field(whole(1, 10), 'A defence against several attackers is the rating divided by this') outnumberedDivisor!: number;
  @Field(whole(1, 10), 'The limit on blocks and parries is Dexterity divided by this') parryDivisor!: number;
}

export class Rules {
  @Field(mapOf(nested(Skill)), 'The skills of the campaign') skills!: Record<string, Skill>;
  @Field(flag(), 'A skill with no check mark decays at the end of a month') maintenance!: boolean;
  @Field(flag(), 'An exact roll under stress leaves an insight') spontaneous!: boolean;
  @Field(flag(), 'A course ends with a check against Intelligence') learningCheck!: boolean;
  @Optional(oneOf([20, 100]), 'The die of that check (default: 20, or 100 for a skill)') learningDie?: 20 | 100;
  @Optional(id('skills'), 'A skill that is checked in place of Intelligence') learningSkill?: string;
  @Optional(oneOf(TIERS), 'The lowest tier of a mentor (default: accomplished)') mentorTier?: TierName;
  @Field(oneOf(LUCK_WAYS), 'How a Luck score enters starting ratings') luck!: (typeof LUCK_WAYS)[number];
  @Field(whole(1, 1_000), 'The days in a month') monthDays!: number;
  @Field(whole(1, 100), 'What an unmarked skill loses in a month') decay!: number;
  @Optional(oneOf(['starting', 'zero']), 'How far a skill can decay (default: to its starting rating)')
  decayFloor?: 'starting' | 'zero';
  @Field(whole(1, 30), 'The days in a week of training') weekDays!: number;
  @Field(whole(1, HIGHEST_RATING), 'The highest rating') cap!: number;
  @Field(whole(1, HIGHEST_RATING), 'A proficiency is this plus the mean of the abilities') proficiency!: number;
  @Field(whole(1, HIGHEST_RATING), 'The rating needed in a prerequisite skill') prerequisiteRating!: number;
  @Field(whole(1), 'The build points for a skill that names no buildCost') averageBuildCost!: number;
  @Field(whole(0, 100), 'The chance of an unskilled character under instruction') instructedChance!: number;
  @Field(nested(Starting), 'What a new character has') starting!: Starting;
  @Field(nested(Tiers), 'The degrees of accomplishment') tiers!: Tiers;
  @Field(nested(Methods), 'The ways to train') methods!: Methods;
  @Field(nested(Insight), 'Insight at a high rating') insight!: Insight;
  @Field(nested(Combat), 'Skills in combat') combat!: Combat;
}

/** The ledger has already refused an id that the rules lack. */
export const skillIn = (rules: Rules, skill: string): Skill => rules.skills[skill] as Skill;

export const tierOf = (rating: number, { tiers }: Rules): TierName =>
  TIERS.findLast((tier) => rating >= tiers[tier].from) ?? 'unskilled';

function tierErrors({ tiers }: Rules): FieldError[] {
  return TIERS.flatMap((tier, index) => {
    const below = TIERS[index - 1];
    const inOrder = below ? tiers[tier].from > tiers[below].from : tiers[tier].from === 0;
    const message = below ? `must be above ${tiers[below].from}, where ${below} begins.` : 'must be 0.';
    return inOrder ? [] : [{ path: `tiers.${tier}.from`, message }];
  });
}

function prerequisiteErrors({ skills }: Rules): FieldError[] {
  const errors: FieldError[] = [];
  const needs = new Map<string, Need[]>();
  for (const [owner, { requires = [] }] of Object.entries(skills)) {
    const own: Need[] = [];
    for (const [index, prerequisite] of requires.entries()) {
      const path = `skills.${owner}.requires.${index}`;
      const fields = Object.keys(prerequisite).sort().join();
      if (prerequisite.skill) own.push({ path: `${path}.skill`, anyOf: [prerequisite.skill] });
      if (fields !== 'skill' && fields !== 'ability,min') {
        errors.push({ path, message: 'must have a skill, or else an ability and its min.' });
      }
    }
    needs.set(owner, own);
  }
  return [...errors, ...dependencyErrors(needs)];
}

const learningErrors = ({ learningSkill, skills }: Rules): FieldError[] =>
  learningSkill === undefined || Object.hasOwn(skills, learningSkill)
    ? []
    : [{ path: 'learningSkill', message: `names "${learningSkill}", which is not in the rules.` }];

export const errors = (rules: Rules): FieldError[] => [
  ...tierErrors(rules),
  ...learningErrors(rules),
  ...prerequisiteErrors(rules),
];
