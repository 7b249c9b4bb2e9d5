import { MOST_DECIMALS } from '../../../common/amounts.js';
import { LIMITS } from '../../../common/limits.js';
import {
  decimal,
  eitherOf,
  Field,
  flag,
  formula,
  id,
  listOf,
  mapOf,
  nested,
  numberList,
  Optional,
  orBare,
  orFormula,
  prose,
  text,
  whole,
} from '../../../common/shape/index.js';
import { Requirement } from '../../common/prerequisites.js';

export const MOST_RANKS = 1_000;

const points = decimal(0, LIMITS.amount, MOST_DECIMALS);
const price = decimal(-LIMITS.amount, LIMITS.amount, MOST_DECIMALS);
const rank = whole(0, MOST_RANKS);
const description = prose(1_000);

export class PoolRules {
  @Field(text(), 'What the points are called') name!: string;
  @Optional(text(), 'What one of them is called (default: the name)') one?: string;
  @Optional(points, 'What a new character has (default 0)') start?: number;
  @Optional(whole(0, MOST_DECIMALS), 'How many decimal places an amount may have (default 0)') decimals?: number;
}

export class Cost {
  @Optional(price, 'Every rank costs this') flat?: number;
  @Optional(price, 'Rank R costs R times this') perRank?: number;
  @Optional(price, 'Rank 1 costs this, and each rank twice the one before') doubling?: number;
  @Optional(listOf(price, { min: 1, max: MOST_RANKS }), 'The price of rank 1, rank 2 and so on') table?: number[];
  @Optional(formula(), 'The price of a rank, such as rank * IF(favoured, 5, 7)') formula?: string;
}

export class TraitRequirement extends Requirement {
  @Optional(id(), 'The trait that must be held first: another name for skill') trait?: string;
  @Optional(formula(), 'Or a formula that must be true') formula?: string;
  @Optional(text(), 'What to say when the formula is false') message?: string;
}

export class Condition {
  @Field(formula(), 'What must be true') formula!: string;
  @Optional(text(), 'What to say when it is false') message?: string;
}

const conditions = listOf(nested(Condition), { max: 50 });

class OtherPrice {
  @Field(id('pools'), 'The pool that pays') pool!: string;
  @Optional(eitherOf(Cost), "The price of a rank (default: the trait's)") cost?: Cost;
}

class CreationPrice {
  @Optional(id('pools'), "The pool that pays (default: the trait's)") pool?: string;
  @Optional(eitherOf(Cost), "The price of a rank (default: the trait's)") cost?: Cost;
  @Optional(nested(OtherPrice), 'What pays when that pool cannot') otherwise?: OtherPrice;
}

/** What a trait can say for itself, or leave to its group. */
export class TraitFields {
  @Optional(description, 'Shown where the trait is offered') description?: string;
  @Optional(listOf(id(), { max: 20, unique: true }), 'Further sets that it is in, for favours and formulas')
  tags?: string[];
  @Optional(id('pools'), 'The pool that pays for it (default xp)') pool?: string;
  @Optional(eitherOf(Cost), 'The price of reaching a rank; a negative one makes a flaw') cost?: Cost;
  @Optional(mapOf(eitherOf(Cost), 'pools'), 'What a rank costs in other pools too') alsoCosts?: Record<string, Cost>;
  @Optional(nested(CreationPrice), 'What pays while the character is being made') creation?: CreationPrice;
  @Optional(eitherOf(Cost), 'What lowering a flaw costs (default: what it paid out)') buyOff?: Cost;
  @Optional(rank, 'The rank that a new character has for free (default 0)') start?: number;
  @Optional(rank, 'The lowest rank that a refund may reach (default: start)') min?: number;
  @Optional(orFormula(rank), 'The highest rank') max?: number | string;
  @Optional(orBare('trait', listOf(nested(TraitRequirement), { max: 20 })), 'What must hold before a rank is bought')
  requires?: TraitRequirement[];
  @Optional(orFormula(whole(0, LIMITS.entriesPerRequest)), 'The days of training for each rank (default 0)')
  trainingDays?: number | string;
  @Optional(flag(), 'It is taken once for each subject that the player names') subjects?: boolean;
  @Optional(listOf(text(), { max: MOST_RANKS }), 'The names of rank 1, rank 2 and so on') rankNames?: string[];
  @Optional(formula(), 'A value to show beside the rank held, such as the number to roll') level?: string;
  @Optional(text(), 'What that value is called (default: Level)') levelName?: string;
}

export class Trait extends TraitFields {
  @Field(text(), 'What the trait is called') name!: string;
  @Optional(id(), 'Its group, for shared fields, limits and prerequisites') group?: string;
}

export class Group extends TraitFields {
  @Optional(text(), 'What the group is called (default: its id)') name?: string;
}

export class GroupLimit {
  @Optional(orFormula(whole()), 'The most traits of the group that a character may have') traits?: number | string;
  @Optional(orFormula(points), 'The most points that a character may put into the group, or draw from its flaws')
  points?: number | string;
}

class OneSubject {
  @Field(id('traits'), 'A trait that has subjects') trait!: string;
  @Field(text(), 'Which subject') subject!: string;
  @Optional(rank, 'The rank that it starts with, for free (default 0)') start?: number;
  @Optional(flag(), 'The option favours it') favoured?: boolean;
}

export class Option {
  @Field(text(), 'What the option is called') name!: string;
  @Optional(description, 'Shown where it is offered') description?: string;
  @Optional(listOf(id()), 'The traits, groups and tags that it favours') favours?: string[];
  @Optional(mapOf(rank, 'traits'), 'The ranks that it starts with, for free') start?: Record<string, number>;
  @Optional(mapOf(whole(-MOST_RANKS, MOST_RANKS), 'traits'), 'The ranks that it adds to the starting ones')
  adds?: Record<string, number>;
  @Optional(listOf(nested(OneSubject), { max: 100 }), 'The single subjects that it starts with or favours')
  subjects?: OneSubject[];
  @Optional(mapOf(points, 'pools'), 'The points that it adds to those of a new character') pools?: Record<
    string,
    number
  >;
}

class Choice {
  @Field(text(), 'What is chosen, such as a clan or a career') name!: string;
  @Optional(mapOf(nested(Option)), 'What there is to choose from') options?: Record<string, Option>;
  @Optional(listOf(id(), { min: 1 }), 'Or traits, groups and tags: each such trait is an option that favours itself')
  among?: string[];
  @Optional(whole(1, MOST_RANKS), 'With among, the chosen trait starts so many ranks higher')
  adds?: number;
  @Optional(flag(), 'With among, the chosen trait is favoured (default: yes, unless there is adds)') favours?: boolean;
  @Optional(id(), 'Choices of one set must have different options') set?: string;
}

class Derived {
  @Field(text(), 'What the value is called') name!: string;
  @Field(formula(), 'How it is worked out') formula!: string;
  @Optional(listOf(text(), { max: MOST_RANKS }), 'The names of the values 1, 2 and so on') valueNames?: string[];
}

export class Exchange {
  @Field(text(), 'What the exchange is called') name!: string;
  @Field(id('pools'), 'The pool that pays') from!: string;
  @Field(id('pools'), 'The pool that gains') to!: string;
  @Field(orFormula(points), 'What one point of the first gives of the second') rate!: number | string;
  @Optional(conditions, 'What must be true first') requires?: Condition[];
}

export class Rules {
  @Field(mapOf(nested(PoolRules)), 'The kinds of points that characters earn') pools!: Record<string, PoolRules>;
  @Optional(mapOf(nested(Group)), 'Groups of traits, with the fields that they share') groups?: Record<string, Group>;
  @Field(mapOf(nested(Trait)), 'What points buy') traits!: Record<string, Trait>;
  @Field(mapOf(nested(GroupLimit)), 'Limits, by group of traits') limits!: Record<string, GroupLimit>;
  @Optional(mapOf(nested(Choice)), 'What a character is, such as a clan or a career') choices?: Record<string, Choice>;
  @Optional(mapOf(nested(Derived)), 'Values that are worked out, such as a level') derived?: Record<string, Derived>;
  @Optional(mapOf(numberList(price)), 'Lists of numbers for INDEX and MATCH') tables?: Record<string, number[]>;
  @Optional(mapOf(nested(Exchange)), 'Ways to turn one pool into another') exchanges?: Record<string, Exchange>;
  @Optional(conditions, 'What must be true of a new character before play begins') ready?: Condition[];
}

export const defaults: Rules = {
  pools: { xp: { name: 'xp', start: 0, decimals: 0 }, gold: { name: 'gold', start: 0, decimals: 2 } },
  traits: {},
  limits: {},
};

export const catalogues = {
  pools: 'pool',
  groups: 'group',
  traits: 'trait',
  choices: 'choice',
  derived: 'derived value',
  tables: 'table',
  exchanges: 'exchange',
};

/** Those that are declared, then those that only a trait names. */
export const groupsOf = ({ groups = {}, traits }: Rules): Set<string> =>
  new Set([...Object.keys(groups), ...Object.values(traits).flatMap(({ group }) => group ?? [])]);

/**
 * A trait with its group's fields under its own. A group that was declared `from-now` is inherited by older rules, where
 * it must leave the prices of the older traits as they were.
 */
export function withDefaults({ traits, groups = {} }: Rules, id: string): Trait {
  const trait = traits[id]!;
  if (trait.group === undefined) return trait;
  const applies = Object.hasOwn(groups, trait.group) || !Object.hasOwn(traits, id) || !trait.cost;
  return applies ? { ...groups[trait.group], ...trait } : trait;
}

/** Every number in a cost. */
export const figuresOf = ({ flat, perRank, doubling, table }: Cost): readonly number[] =>
  table ?? [flat ?? perRank ?? doubling ?? 0];

/** Whether any listed price is negative. A formula lists none. */
export const listsPayout = (cost: Cost): boolean => figuresOf(cost).some((price) => price < 0);

/** The ids by which `favours` and formulas reach a trait: its own, its group's and its tags. */
export function labelsOf(rules: Rules, id: string): string[] {
  const { group, tags = [] } = withDefaults(rules, id);
  return [...new Set([id, ...(group === undefined ? [] : [group]), ...tags])];
}

export const tagsOf = (rules: Rules): Set<string> =>
  new Set([...Object.values(rules.groups ?? {}), ...Object.values(rules.traits)].flatMap(({ tags = [] }) => tags));
