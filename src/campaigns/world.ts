import { randomInt, randomUUID } from 'node:crypto';
import type { Actor } from '../ledger/recording/permissions.js';
import type { Occasion } from '../ledger/recording/recorder.js';

/** The clock and the dice, which the ledger never reaches for by itself. */
export interface World extends Pick<Occasion, 'newId' | 'roll'> {
  now(): string;
}

export const realWorld: World = {
  now: () => new Date().toISOString(),
  newId: () => randomUUID(),
  roll: (sides) => randomInt(sides) + 1,
};

export const occasionIn = (world: World, actor: Actor, idempotency?: Occasion['idempotency']): Occasion => ({
  actor,
  idempotency,
  recordedAt: world.now(),
  newId: () => world.newId(),
  roll: (sides) => world.roll(sides),
});
