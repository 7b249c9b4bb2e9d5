// A write that is sent again under the same key is recorded once. The key is stored in the same append as the write.
import { DaybookError, malformed } from '../common/errors.js';
import { hazardIn, spelledOut } from '../common/shape/index.js';
import { digest } from '../ledger/entry/chain.js';
import type { Entry } from '../ledger/entry/entry.js';

export type Idempotency = NonNullable<Entry['idempotency']>;

/** A stored event that may be the first of a request with a key. */
export type Keyed = Pick<Entry, 'actorId' | 'idempotency'>;

/** @param body all that the request asks for */
export function idempotencyOf(key: string | undefined, body: unknown): Idempotency | undefined {
  if (key === undefined) return undefined;
  if (!/^[\x20-\x7e]{1,200}$/.test(key))
    throw malformed('An idempotency key must be 1 to 200 printable ASCII characters.');
  const hazard = hazardIn(body);
  if (hazard) throw malformed(spelledOut([hazard]), hazard.path);
  return { key, bodyHash: digest(body) };
}

const scoped = (actorId: string | undefined, { key }: Idempotency): string => `${actorId ?? ''} ${key}`;

/** The events of one stream that came with a key. Each actor's keys are their own. */
export class KeyedEvents<Event extends Keyed> {
  private readonly events = new Map<string, Event>();

  absorb(event: Event): void {
    if (event.idempotency) this.events.set(scoped(event.actorId, event.idempotency), event);
  }

  /** What the same request recorded when it was first sent. */
  repeatedBy({ actorId, idempotency }: Keyed): Event | undefined {
    const first = idempotency && this.events.get(scoped(actorId, idempotency));
    if (!first || first.idempotency!.bodyHash === idempotency.bodyHash) return first;
    throw new DaybookError('conflict', 'idempotency-key-reused', 'That idempotency key was used for another request.');
  }
}
