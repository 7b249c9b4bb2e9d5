import type Fraction from 'fraction.js';
import type { Character } from '../../ledger/system/character.js';
import { decidersOf } from '../../ledger/system/decider.js';
import type { Pool } from '../../ledger/system/rules.js';
import { d20Modifier, type Ability } from '../common/abilities.js';
import { GOLD_POOL } from '../common/pools.js';
import { ZERO } from './fractions.js';
import type { Rules } from './rules/shape.js';
import { HIGHEST_SPELL_LEVEL, type Quality, type Save, type Tradition } from './rules/terms.js';

/** Magic of one tradition. Each list of numbers is a count for each spell level. */
export interface Caster {
  /** Caster levels bought for a spell list. */
  listLevel: number;
  readonly slots: number[];
  readonly known: number[];
  /** Of those known, the ones that divine points did not buy. */
  readonly ownKnown: number[];
  /** The known spells that were given a name. */
  readonly spells: Map<string, Spell>;
  readonly spellLike: Map<string, Spell & { uses: number }>;
  readonly invocations: Map<string, Spell>;
}

/** Kept under its name in lower case, so that "Sleep" and "sleep" are one spell. */
export interface Spell {
  readonly name: string;
  readonly level: number;
}

export interface Teacher {
  readonly name?: string;
  readonly quality: Quality;
  readonly hitDice?: number;
}

export interface Study {
  /** Towards the next point, from 0 up to 1. */
  progress: Fraction;
  /** Who has been paid for the next point. */
  paid: Teacher[];
}

export interface Adventurer extends Character {
  levelAdjustment: number;
  innatePoints: number;
  taboo: boolean;
  /** Undefined until the GM says. */
  natureFaith: boolean | undefined;

  xpSpent: number;
  tpSpent: number;
  xpConverted: number;
  /** Taken by negative levels, and not restored. */
  xpLost: number;
  hitDice: number;
  abilityRaises: number;
  /** The negative skill points that a low Intelligence gave. Any other deficit is debt, and halves no rank. */
  skillPenalty: number;
  /** Drained, and not yet earned back. */
  drainedXp: number;
  temporaryLevels: number;

  /** What was bought, beside what hit dice give. */
  readonly bought: { vitality: number; baseAttack: Fraction; readonly saves: Record<Save, Fraction> };
  readonly ranks: Map<string, number>;
  crossClass: readonly string[];
  restricted: readonly string[];
  /** For each feat, the choice made each time that it was taken; '' where there was none. */
  readonly feats: Map<string, string[]>;

  readonly magic: Record<Tradition, Caster>;
  /** The divine caster levels for which divine points have been given. */
  rewardedLevels: number;
  readonly domains: { readonly names: string[]; readonly slots: Set<number>; readonly spontaneous: Set<number> };
  /** How many spell levels, from 0 up, bardic magic has opened, and the spells that ranks have earned. */
  readonly bard: { levels: number; spellsToLearn: number };

  readonly studies: Map<string, Study>;
  /** The part of the TP that can be spent on one subject only. */
  readonly tiedPoints: Map<string, number>;
  /** The latest day of training, and how much of it is taken. */
  readonly schedule: { day: number; full: number; half: number; spare: number };
}

export const decider = decidersOf<Rules, Adventurer>();

const pool = (name: string, unit: string, path: string, code: string, decimals = 0): Pool => ({
  name,
  unit,
  decimals,
  path,
  code,
});

export const POOLS = {
  xp: pool('Experience', 'xp', 'xp.unspent', 'insufficient-xp'),
  tp: pool('Training points', 'TP', 'tp.unspent', 'insufficient-tp'),
  'skill-points': pool('Skill points', 'SP', 'skillPoints', 'insufficient-skill-points', 1),
  divine: pool('Divine points', 'DP', 'divinePoints', 'insufficient-tp'),
  innate: pool('Innate points', 'IP', 'innatePoints.unspent', 'insufficient-innate-points'),
  energy: pool('Spiritual energy', 'energy', 'spiritualEnergy', 'insufficient-energy'),
  gold: GOLD_POOL,
};

const none = (): number[] => new Array<number>(HIGHEST_SPELL_LEVEL + 1).fill(0);

const noMagic = (): Caster => ({
  listLevel: 0,
  slots: none(),
  known: none(),
  ownKnown: none(),
  spells: new Map(),
  spellLike: new Map(),
  invocations: new Map(),
});

export const blank = (): Omit<Adventurer, keyof Character> => ({
  levelAdjustment: 0,
  innatePoints: 0,
  taboo: false,
  natureFaith: undefined,
  xpSpent: 0,
  tpSpent: 0,
  xpConverted: 0,
  xpLost: 0,
  hitDice: 0,
  abilityRaises: 0,
  skillPenalty: 0,
  drainedXp: 0,
  temporaryLevels: 0,
  bought: { vitality: 0, baseAttack: ZERO, saves: { fort: ZERO, ref: ZERO, will: ZERO } },
  ranks: new Map(),
  crossClass: [],
  restricted: [],
  feats: new Map(),
  magic: { arcane: noMagic(), divine: noMagic() },
  rewardedLevels: 0,
  domains: { names: [], slots: new Set(), spontaneous: new Set() },
  bard: { levels: 0, spellsToLearn: 0 },
  studies: new Map(),
  tiedPoints: new Map(),
  schedule: { day: -1, full: 0, half: 0, spare: 0 },
});

export const modifier = ({ abilities }: Adventurer, ability: Ability): number => d20Modifier(abilities[ability] ?? 10);

export const ranksIn = ({ ranks }: Adventurer, skill: string): number => ranks.get(skill) ?? 0;

export function bestRanks({ ranks }: Adventurer, group: string, rules: Rules): number {
  let best = 0;
  for (const [skill, held] of ranks) if (held > best && rules.skills[skill]?.group === group) best = held;
  return best;
}

export const performRanks = (character: Adventurer, rules: Rules): number =>
  Math.floor(bestRanks(character, rules.bards.group, rules));
