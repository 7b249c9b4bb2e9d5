import type { Character } from '../../ledger/system/character.js';
import { decidersOf } from '../../ledger/system/decider.js';
import { d20Modifier, type Ability } from '../common/abilities.js';
import type { Growth, Rules } from './rules.js';

export const SKILL_POINTS = 'skill-points';
export const CASH = 'cash';

export const SAVES = { reflex: 'dex', fortitude: 'con', will: 'wis' } as const;
export type Save = keyof typeof SAVES;

export const STAT_NAMES = {
  hp: 'HP',
  chi: 'Chi',
  reflex: 'Reflex',
  fortitude: 'Fortitude',
  will: 'Will',
  attack: 'Attack',
  defense: 'Defense',
  initiative: 'Initiative',
  movement: 'Movement',
} as const;
export type Stat = keyof typeof STAT_NAMES;

/** What each level adds to, and the ability whose bonus it adds. */
const GROWS_WITH = { hp: 'con', chi: 'wis' } as const;
export type Vital = keyof typeof GROWS_WITH;

export interface Flaw {
  readonly name: string;
  readonly severity: 'minor' | 'major';
  /** What it gave, and so what it costs to remove. */
  readonly points: number;
  readonly effects: Partial<Record<Stat, number>>;
}

export interface Course {
  readonly about: { readonly class?: string; readonly power?: string };
  readonly method: string;
  readonly length: number;
  readonly paid: number;
  done: number;
}

export interface State extends Character {
  profession: string | null;
  /** Rolled scores that are yet to be assigned. */
  rolls: readonly number[];
  level: number;
  levelUpDay: number;
  /** Until play begins or a level is gained, the first level's HP and chi still follow the scores. */
  firstLevel: Readonly<Record<Vital, Growth>> | undefined;
  /** Starting values and what levels gave. */
  readonly natural: Record<Stat, number>;
  readonly bought: Record<Stat, number>;
  pointsSpent: number;
  freeRanks: number;
  /** How far HP and chi are below their maximum. */
  readonly lost: Record<Vital, number>;
  stable: boolean;
  readonly classes: Map<string, number>;
  readonly powers: Map<string, number>;
  readonly inEffect: Set<string>;
  readonly flaws: Map<string, Flaw>;
  readonly courses: Map<string, Course>;
  lastTrainingDay: number;
  readonly equipment: Set<string>;
}

export const decider = decidersOf<Rules, State>();

const noStats = (): Record<Stat, number> => ({
  hp: 0,
  chi: 0,
  reflex: 0,
  fortitude: 0,
  will: 0,
  attack: 0,
  defense: 0,
  initiative: 0,
  movement: 0,
});

export const blank = (): Omit<State, keyof Character> => ({
  profession: null,
  rolls: [],
  level: 1,
  levelUpDay: -1,
  firstLevel: undefined,
  natural: noStats(),
  bought: noStats(),
  pointsSpent: 0,
  freeRanks: 0,
  lost: { hp: 0, chi: 0 },
  stable: false,
  classes: new Map(),
  powers: new Map(),
  inEffect: new Set(),
  flaws: new Map(),
  courses: new Map(),
  lastTrainingDay: -1,
  equipment: new Set(),
});

/** 0 while the score is yet to be assigned. */
export function bonus({ abilities }: State, ability: Ability): number {
  const score = abilities[ability];
  return score === undefined ? 0 : d20Modifier(score);
}

export const growth = (character: State, vital: Vital, { base, least }: Growth): number =>
  Math.max(least, base + bonus(character, GROWS_WITH[vital]));

export function fromFlaws({ flaws }: State, stat: Stat): number {
  let total = 0;
  for (const { effects } of flaws.values()) total += effects[stat] ?? 0;
  return total;
}

/** A statistic before ability bonuses and equipment. */
export const score = (character: State, stat: Stat): number =>
  character.natural[stat] + character.bought[stat] + fromFlaws(character, stat);

/** No flaw takes a living creature's last point. */
export function maximum(character: State, vital: Vital): number {
  const first = character.firstLevel ? growth(character, vital, character.firstLevel[vital]) : 0;
  return Math.max(1, score(character, vital) + first);
}

export const currentHp = (character: State): number => maximum(character, 'hp') - character.lost.hp;

export const currentChi = (character: State): number => Math.max(0, maximum(character, 'chi') - character.lost.chi);
