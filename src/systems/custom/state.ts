import { plus } from '../../common/amounts.js';
import type { Character } from '../../ledger/system/character.js';
import { decidersOf } from '../../ledger/system/decider.js';
import type { PoolRules, Rules, Trait } from './rules.js';

export interface Payment {
  readonly pool: string;
  readonly points: number;
}

/** What a character has in one trait. */
export interface Holding {
  /** Starting ranks, which cost nothing. */
  free: number;
  /** What each rank above those cost this character, lowest first. */
  readonly paid: Payment[];
  /** What a `keep-spending` change left over, towards the next rank. */
  banked: Payment | undefined;
  /** All the points now in the trait, banked ones included. Negative in a flaw. */
  spent: number;
  /** The highest rank that needs no more training. */
  trained: number;
  /** Days trained towards the rank after that. */
  days: number;
}

export interface State extends Character {
  readonly traits: Map<string, Holding>;
  /** For each pool, what left it for good: spent outright or drained from a trait, less refunded grants. */
  readonly consumed: Map<string, number>;
  lastTrainingDay: number;
}

export const decider = decidersOf<Rules, State>();

export const startingAt = (rank: number): Holding => ({
  free: rank,
  paid: [],
  banked: undefined,
  spent: 0,
  trained: rank,
  days: 0,
});

const UNTOUCHED: Readonly<Holding> = startingAt(0);

export const holdingIn = (character: State | undefined, trait: string): Readonly<Holding> =>
  character?.traits.get(trait) ?? UNTOUCHED;

/** The holding to change. */
export function opened(character: State, trait: string): Holding {
  let holding = character.traits.get(trait);
  if (!holding) character.traits.set(trait, (holding = startingAt(0)));
  return holding;
}

export const paidRank = ({ free, paid }: Holding): number => free + paid.length;

/** A rank is held once it is both paid for and trained. */
export const heldRank = (holding: Holding): number => Math.min(paidRank(holding), holding.trained);

export const bankedIn = ({ banked }: Holding): number => banked?.points ?? 0;

export function tally(totals: Map<string, number>, pool: string, points: number): void {
  totals.set(pool, plus(totals.get(pool) ?? 0, points));
}

// The ledger applies an entry only when the rules have each id that it names.
export const traitIn = (rules: Rules, trait: string): Trait => rules.traits[trait] as Trait;
export const poolIn = (rules: Rules, pool: string): PoolRules => rules.pools[pool] as PoolRules;
