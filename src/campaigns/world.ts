import { randomInt, randomUUID } from 'node:crypto';
import type { RequestContext } from '../ledger/commands/request/entry-writer.js';
import type { Actor } from '../ledger/commands/request/permissions.js';

/** The clock and the dice, which the ledger never reaches for by itself. */
export interface World extends Pick<RequestContext, 'newId' | 'roll'> {
  now(): string;
}

export const realWorld: World = {
  now: () => new Date().toISOString(),
  newId: () => randomUUID(),
  roll: (sides) => randomInt(sides) + 1,
};

export const requestContextIn = (
  world: World,
  actor: Actor,
  idempotency?: RequestContext['idempotency'],
): RequestContext => ({
  actor,
  idempotency,
  recordedAt: world.now(),
  newId: () => world.newId(),
  roll: (sides) => world.roll(sides),
});
