import { Field, flag, id, listOf, nested, oneOf, Optional, orBare, text, whole } from '../../../common/shape/index.js';
import { ABILITIES, type Ability } from '../../common/abilities.js';
import { TRADITIONS, type Tradition } from './terms.js';

const FEAT_KINDS = ['standard', 'class-ability', 'weapon-group', 'armor-group', 'racial'] as const;
export type FeatKind = (typeof FEAT_KINDS)[number];

/** Bounds every price, rate and count, so that their products stay exact. */
export const MOST = 10_000;

/** Names just one of a feat, a skill, a group, an ability, a base attack and a tradition. */
export class Requirement {
  @Optional(id(), 'A feat that must be held') feat?: string;
  @Optional(text(), 'With a feat: what it must have been taken for; "same" is the choice being made') choice?: string;
  @Optional(id(), 'A skill that must have ranks') skill?: string;
  @Optional(id(), 'A group of skills, of which one must have ranks') group?: string;
  @Optional(whole(1, MOST), 'With a skill or group: how many ranks (default 1)') ranks?: number;
  @Optional(oneOf(ABILITIES), 'An ability that must reach a score') ability?: Ability;
  @Optional(whole(1, 100), 'With an ability: the score') score?: number;
  @Optional(whole(1, MOST), 'The least base attack') baseAttack?: number;
  @Optional(oneOf(TRADITIONS), 'A tradition in which a caster level is needed') tradition?: Tradition;
  @Optional(whole(1, MOST), 'With a tradition: the caster level (default 1)') casterLevel?: number;
  @Optional(flag(), 'With a tradition: it must be a faith of nature') natureFaith?: boolean;
}

const requirements = orBare('feat', listOf(nested(Requirement), { max: 20 }));

export class Skill {
  @Field(text(), "The skill's name") name!: string;
  @Field(oneOf(ABILITIES), 'Its key ability') ability!: Ability;
  @Optional(id(), 'Its family, such as "perform"') group?: string;
  @Optional(flag(), 'With no ranks in it, it cannot be used or trained independently') trainedOnly?: boolean;
  @Optional(requirements, 'What is needed to buy a rank') requires?: Requirement[];
}

/** What one purchase of a feat gives each day: `base` + `times` x an ability's modifier. */
export class DailyUse {
  @Field(text(), 'What is counted, such as "turn attempts"') unit!: string;
  @Optional(whole(0, MOST), 'The fixed part') base?: number;
  @Optional(oneOf(ABILITIES), 'The ability whose modifier is added') ability?: Ability;
  @Optional(whole(1, MOST), 'How many times the modifier is added (default 1)') times?: number;
}

/** A bonus of +1 that rises with the best perform skill. */
export class RisingBonus {
  @Field(whole(1, MOST), 'The ranks at which it first rises') atRanks!: number;
  @Field(whole(1, MOST), 'The ranks between later rises') everyRanks!: number;
}

export class Feat {
  @Field(text(), "The feat's name") name!: string;
  @Optional(oneOf(FEAT_KINDS), 'Only standard feats (the default) are limited to one a hit die') kind?: FeatKind;
  @Optional(whole(0, MOST), 'Its own price, in place of costs.feat') cost?: number;
  @Optional(flag(), 'It can be taken again, and its effects add up') stacks?: boolean;
  @Optional(text(), 'It is taken once for each choice of this, such as "weapon"') choice?: string;
  @Optional(whole(0, MOST), 'The hit dice needed to buy it with xp') minHitDice?: number;
  @Optional(whole(0, MOST), 'The further hit dice needed for each repeat bought with xp') hitDicePerRepeat?: number;
  @Optional(listOf(whole(0, MOST), { max: 100 }), 'The hit dice for the first repeats, where those come unevenly')
  repeatsAt?: number[];
  @Optional(id(), 'Feats of one series count as repeats of each other') series?: string;
  @Optional(requirements, 'All of these are needed') requires?: Requirement[];
  @Optional(requirements, 'One of these is needed') requiresOneOf?: Requirement[];
  @Optional(id(), 'The skill whose ranks it needs where the rule "disciplines" is on') discipline?: string;
  @Optional(flag(), 'Divine points can buy it') divine?: boolean;
  @Optional(flag(), 'It is an effect of bardic music') music?: boolean;
  @Optional(nested(DailyUse), 'What each purchase gives a day') perDay?: DailyUse;
  @Optional(nested(RisingBonus), 'A bonus that rises with perform ranks') bonus?: RisingBonus;
  @Optional(flag(), 'Its power is the best caster level or ranks among requiresOneOf') grows?: boolean;
}
