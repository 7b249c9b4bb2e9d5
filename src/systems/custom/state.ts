import { plus } from '../../common/amounts.js';
import type { Character } from '../../ledger/system/character.js';
import { decidersOf } from '../../ledger/system/decider.js';
import type { PoolRules, Rules } from './rules/shape.js';

/** Points by pool. */
export type Amounts = Readonly<Record<string, number>>;

export interface Price {
  readonly pool: string;
  readonly points: number;
  /** What it takes from other pools. */
  readonly also?: Amounts;
}

/** What one rank cost a character. */
export interface Payment extends Price {
  readonly gift: boolean;
  /** For a rank that was paid for in play: the day, and its number among all such ranks of the character's. */
  readonly day: number | undefined;
  readonly order: number | undefined;
}

/** What a character has in one trait, or in one subject of it. */
export interface Holding {
  readonly trait: string;
  /** As it was first named. */
  readonly subject: string | undefined;
  /** Starting ranks, which cost nothing. */
  free: number;
  /** Each rank above those, lowest first. */
  paid: Payment[];
  /** What is in the trait towards its next rank: invested, or left over by a `keep-spending` change. */
  banked: Price | undefined;
  /** All the points now in the trait, banked ones included. Negative in a flaw. */
  spent: number;
  /** The same for other pools. */
  alsoSpent: Amounts | undefined;
  /** The highest rank that needs no more training. */
  trained: number;
  /** Days trained towards the rank after that. */
  days: number;
}

export interface State extends Character {
  /** By trait, or by trait and subject: see `keyOf`. */
  readonly traits: Map<string, Holding>;
  /** For each pool, what left it for good: spent outright or drained from a trait, less what came unearned. */
  readonly consumed: Map<string, number>;
  /** The option of each choice: now, and as it was when creation ended. */
  readonly choices: Map<string, string>;
  readonly firstChoices: Map<string, string>;
  /** How many ranks have been paid for in play. */
  purchases: number;
  /** For each derived value that `recent` counts by: what it is, and after how many purchases it became so. */
  readonly periods: Map<string, { readonly value: string; readonly after: number }>;
  lastTrainingDay: number;
}

export const decider = decidersOf<Rules, State>();

export const blank = (): Omit<State, keyof Character> => ({
  traits: new Map(),
  consumed: new Map(),
  choices: new Map(),
  firstChoices: new Map(),
  purchases: 0,
  periods: new Map(),
  lastTrainingDay: -1,
});

export const startingAt = (rank: number, trait: string, subject?: string): Holding => ({
  trait,
  subject,
  free: rank,
  paid: [],
  banked: undefined,
  spent: 0,
  alsoSpent: undefined,
  trained: rank,
  days: 0,
});

const UNTOUCHED: Readonly<Holding> = startingAt(0, '');

export const holdingIn = (character: State | undefined, key: string): Readonly<Holding> =>
  character?.traits.get(key) ?? UNTOUCHED;

export const paidRank = ({ free, paid }: Holding): number => free + paid.length;

/** A rank is held once it is both paid for and trained. */
export const heldRank = (holding: Holding): number => Math.min(paidRank(holding), holding.trained);

/** Of any of a trait's subjects. */
export function highestRankIn({ traits }: State, trait: string): number {
  let highest = 0;
  for (const holding of traits.values()) if (holding.trait === trait) highest = Math.max(highest, heldRank(holding));
  return highest;
}

export const bankedIn = ({ banked }: Holding): number => banked?.points ?? 0;

export const isCreating = ({ status }: State): boolean => status === 'creating';

export function tally(totals: Map<string, number>, pool: string, points: number): void {
  totals.set(pool, plus(totals.get(pool) ?? 0, points));
}

/** The first amounts and so many times the second, with no zeros. Nothing, if none is left. */
export function combined(one: Amounts | undefined, other: Amounts | undefined, sign: 1 | -1 = 1): Amounts | undefined {
  if (!other) return one;
  const totals = new Map(Object.entries(one ?? {}));
  for (const [pool, points] of Object.entries(other)) tally(totals, pool, sign * points);
  const left = [...totals].filter(([, points]) => points !== 0);
  return left.length > 0 ? Object.fromEntries(left) : undefined;
}

// The ledger applies an entry only when the rules have each id that it names.
export const poolIn = (rules: Rules, pool: string): PoolRules => rules.pools[pool] as PoolRules;
