export const STATUSES = ['creating', 'active', 'away', 'retired', 'dead'] as const;
export type Status = (typeof STATUSES)[number];

/**
 * What the ledger keeps for a character of any system. A system adds its own state beside it: plain objects, arrays,
 * Maps (for anything keyed by id), Sets and Fractions. It is copied for each command, so it must not grow with history.
 */
export interface Character {
  readonly id: string;
  /** A fund is replayed like a character, but holds only money, and no rule system ever sees one. */
  readonly isFund?: true;
  name: string;
  status: Status;
  /** The day that replay has reached. */
  day: number;
  abilities: Record<string, number>;
  /** Moved only through the `EvolveContext`. */
  readonly pools: Map<string, number>;
  /** What each pool was granted, its starting value included. */
  readonly earned: Map<string, number>;
}

export const balance = (character: Character, pool: string): number => character.pools.get(pool) ?? 0;

export const earned = (character: Character, pool: string): number => character.earned.get(pool) ?? 0;

/** Plain JSON. The ledger gives these four fields, and the rule system the rest. */
export interface Sheet {
  readonly id: string;
  readonly name: string;
  readonly status: Status;
  readonly day: number;
  readonly [field: string]: unknown;
}
