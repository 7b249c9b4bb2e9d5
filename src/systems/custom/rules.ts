import { fitsDecimals, MOST_DECIMALS } from '../../common/amounts.js';
import { LIMITS } from '../../common/limits.js';
import {
  decimal,
  eitherOf,
  Field,
  id,
  listOf,
  mapOf,
  nested,
  Optional,
  orBare,
  text,
  whole,
  type FieldError,
} from '../../common/shape/index.js';
import { counted, suggestion } from '../../common/words.js';
import { errorsInRequirements, TraitRequirement } from './requirements.js';

export const MOST_RANKS = 1_000;

const points = decimal(0, LIMITS.amount, MOST_DECIMALS);
const price = decimal(-LIMITS.amount, LIMITS.amount, MOST_DECIMALS);

export class PoolRules {
  @Field(text(), 'What the points are called') name!: string;
  @Optional(text(), 'What one of them is called (default: the name)') one?: string;
  @Optional(points, 'What a new character has (default 0)') start?: number;
  @Optional(whole(0, MOST_DECIMALS), 'How many decimal places an amount may have (default 0)') decimals?: number;
}

class Cost {
  @Optional(price, 'Every rank costs this') flat?: number;
  @Optional(price, 'Rank R costs R times this') perRank?: number;
  @Optional(price, 'Rank 1 costs this, and each rank twice the one before') doubling?: number;
  @Optional(listOf(price, { min: 1, max: MOST_RANKS }), 'The price of rank 1, rank 2 and so on') table?: number[];
}

export class Trait {
  @Field(text(), 'What the trait is called') name!: string;
  @Optional(id(), 'Its group, for limits and prerequisites') group?: string;
  @Optional(id('pools'), 'The pool that pays for it (default xp)') pool?: string;
  @Field(eitherOf(Cost), 'The price of reaching a rank; a negative one makes a flaw') cost!: Cost;
  @Optional(whole(0, MOST_RANKS), 'The rank that a new character has for free (default 0)') start?: number;
  @Optional(whole(0, MOST_RANKS), 'The lowest rank that a refund may reach (default: start)') min?: number;
  @Optional(whole(0, MOST_RANKS), 'The highest rank') max?: number;
  @Optional(orBare('trait', listOf(nested(TraitRequirement), { max: 20 })), 'What must be held before a rank is bought')
  requires?: TraitRequirement[];
  @Optional(whole(0, LIMITS.entriesPerRequest), 'The days of training for each rank (default 0)') trainingDays?: number;
}

class GroupLimit {
  @Optional(whole(), 'The most traits of the group that a character may have') traits?: number;
  @Optional(points, 'The most points that a character may put into the group, or draw from its flaws') points?: number;
}

export class Rules {
  @Field(mapOf(nested(PoolRules)), 'The kinds of points that characters earn') pools!: Record<string, PoolRules>;
  @Field(mapOf(nested(Trait)), 'What points buy') traits!: Record<string, Trait>;
  @Field(mapOf(nested(GroupLimit)), 'Limits, by group of traits') limits!: Record<string, GroupLimit>;
}

export const defaults: Rules = {
  pools: { xp: { name: 'xp', start: 0, decimals: 0 }, gold: { name: 'gold', start: 0, decimals: 2 } },
  traits: {},
  limits: {},
};

export const poolOf = (trait: Trait): string => trait.pool ?? 'xp';

/** Every number in a cost. */
export const figuresOf = ({ flat, perRank, doubling, table }: Cost): readonly number[] =>
  table ?? [flat ?? perRank ?? doubling ?? 0];

function tooFine(amounts: readonly number[], { name, decimals = 0 }: PoolRules, path: string): FieldError[] {
  if (amounts.every((amount) => fitsDecimals(amount, decimals))) return [];
  return [{ path, message: `must have at most ${counted(decimals, 'decimal')}, as the pool ${name} has.` }];
}

function traitErrors(trait: Trait, path: string, { pools }: Rules): FieldError[] {
  const { cost, start = 0, max = cost.table?.length ?? MOST_RANKS } = trait;
  const paying = poolOf(trait);
  const pool = Object.hasOwn(pools, paying) ? pools[paying] : undefined;
  if (!pool) {
    const message = `names "${paying}", which is not a pool.${suggestion(paying, Object.keys(pools))}`;
    return [{ path: `${path}.pool`, message }];
  }
  if (start > max) return [{ path: `${path}.start`, message: `must be at most the highest rank, ${max}.` }];
  return tooFine(figuresOf(cost), pool, `${path}.cost`);
}

export const errors = (rules: Rules): FieldError[] => [
  ...Object.entries(rules.pools).flatMap(([key, pool]) => tooFine([pool.start ?? 0], pool, `pools.${key}.start`)),
  ...Object.entries(rules.traits).flatMap(([key, trait]) => traitErrors(trait, `traits.${key}`, rules)),
  ...errorsInRequirements(rules.traits),
];

export function remarks(_before: Rules, { traits, limits }: Rules): string[] {
  const groups = new Set(Object.values(traits).flatMap(({ group }) => group ?? []));
  return Object.keys(limits)
    .filter((group) => !groups.has(group))
    .map((group) => `No trait is in the group "${group}", so its limit does nothing.${suggestion(group, groups)}`);
}
