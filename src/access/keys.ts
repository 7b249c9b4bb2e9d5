import { createHash, createHmac, randomBytes } from 'node:crypto';
import { Mutex } from 'async-mutex';
import type { Observable } from 'rxjs';
import type { Directory } from '../campaigns/directory.js';
import { idempotencyOf, type Keyed } from '../campaigns/idempotency.js';
import { pagesOf } from '../campaigns/pages.js';
import { DaybookError } from '../common/errors.js';
import { checked } from '../common/shape/index.js';
import { noSuch } from '../common/words.js';
import type { EventStore } from '../store/event-store.js';
import { retryIfMoved } from '../store/retry.js';
import type { Caller } from './caller.js';
import { Assignment, NewInvitation, type Invitation } from './invitation.js';
import { invitationIn, Keyring, type Invited, type KeyChange, type KeyEvent } from './keyring.js';

const STREAM = 'keys';

/** 192 random bits cannot be guessed, so a fast hash with no salt keeps them safe. */
const newKey = (): string => randomBytes(24).toString('hex');
const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex');
const derivedKey = (inviterKey: string, salt: string): string =>
  createHmac('sha256', salt).update(inviterKey).digest('hex').slice(0, salt.length);

/** Who asks for a change, for a request that may be sent again. */
export interface Sender {
  readonly idempotencyKey: string;
  /** The invitation by which they act, unless they act as the owner. */
  readonly actorId?: string;
  /** All that the request carries. */
  readonly keys: readonly string[];
}

const keyedBy = (sender: Sender | undefined, ...body: unknown[]): Keyed => ({
  actorId: sender?.actorId,
  idempotency: idempotencyOf(sender?.idempotencyKey, body),
});

/** The owner key and the invitations. Every answer takes in what any process has written before it was asked for. */
export class Keys {
  private readonly ring = new Keyring();
  private readonly givenOwnerKeyHash: string | undefined;
  private readonly reading = new Mutex();
  private nextReading: Promise<void> | undefined;

  constructor(
    private readonly store: EventStore,
    private readonly directory: Directory,
    givenOwnerKey?: string,
  ) {
    this.givenOwnerKeyHash = givenOwnerKey && hashOf(givenOwnerKey);
  }

  /** What some keys give together; nothing if none is good. */
  async identify(keys: readonly string[]): Promise<Caller | undefined> {
    const hashes = keys.map(hashOf);
    if (hashes.some((hash) => hash !== this.givenOwnerKeyHash)) await this.catchUp();
    const owner = hashes.includes(this.ownerKeyHash ?? '');
    const invitations = hashes.flatMap((hash) => this.ring.invitationWith(hash) ?? []);
    return owner || invitations.length > 0 ? { owner, invitations } : undefined;
  }

  /** Emits whenever a key may have changed. */
  follow(): Observable<unknown> {
    return this.store.follow(STREAM, this.ring.head);
  }

  async hasOwner(): Promise<boolean> {
    if (this.givenOwnerKeyHash) return true;
    await this.catchUp();
    return this.ring.ownerKeyHash !== undefined;
  }

  /** Makes the owner key, unless there is one. Of several nodes that start at once, one gets it. */
  async firstOwnerKey(): Promise<string | undefined> {
    const key = newKey();
    const made = await this.record(() =>
      this.ownerKeyHash ? undefined : { type: 'set-owner-key.v1', keyHash: hashOf(key) },
    );
    return made ? key : undefined;
  }

  /** The old key stops working. */
  async replaceOwnerKey(): Promise<string> {
    if (this.givenOwnerKeyHash)
      throw new DaybookError(
        'conflict',
        'owner-key-given',
        'DAYBOOK_OWNER_KEY sets the owner key. Change it there, or unset it.',
      );
    const key = newKey();
    await this.record(() => ({ type: 'set-owner-key.v1', keyHash: hashOf(key) }));
    return key;
  }

  /** Only this request, and a repeat of it, is given the key. */
  async invite(campaign: string, request: unknown, sender?: Sender): Promise<Invitation & { key: string }> {
    await this.directory.streamOf(campaign);
    const { name, role, characters = [] } = checked(NewInvitation, request, 'An invitation');
    const inviterKey = (sender && this.keyOf(sender)) ?? newKey();
    const [id, salt] = [randomBytes(6).toString('hex'), newKey()];
    const keyHash = hashOf(derivedKey(inviterKey, salt));
    const invited = await this.record<Invited>(
      () => ({ type: 'invite.v1', id, campaign, name, role, characters, keyHash, salt }),
      keyedBy(sender, 'invite', campaign, request),
    );
    const key = derivedKey(inviterKey, invited.salt!);
    if (hashOf(key) === invited.keyHash) return { ...invitationIn(invited), key };
    throw new DaybookError('conflict', 'idempotency-key-reused', 'That invitation was made with an earlier owner key.');
  }

  /** Those that are not revoked, oldest first. */
  async invitations(campaign: string): Promise<Invitation[]> {
    await this.directory.streamOf(campaign);
    await this.catchUp();
    return [...this.ring.invitations.values()].filter((invitation) => invitation.campaign === campaign);
  }

  async assign(campaign: string, id: string, request: unknown, sender?: Sender): Promise<Invitation> {
    const { characters } = checked(Assignment, request, 'An invitation');
    await this.record(
      () => ({ type: 'assign-characters.v1', id: this.invitation(campaign, id).id, characters }),
      keyedBy(sender, 'assign', campaign, id, request),
    );
    return { ...this.invitation(campaign, id), characters };
  }

  async revoke(campaign: string, id: string, sender?: Sender): Promise<void> {
    await this.record(
      () => ({ type: 'revoke.v1', id: this.invitation(campaign, id).id }),
      keyedBy(sender, 'revoke', campaign, id),
    );
  }

  private get ownerKeyHash(): string | undefined {
    return this.givenOwnerKeyHash ?? this.ring.ownerKeyHash;
  }

  private keyOf({ actorId, keys }: Sender): string | undefined {
    return keys.find((key) =>
      actorId === undefined ? hashOf(key) === this.ownerKeyHash : this.ring.invitationWith(hashOf(key))?.id === actorId,
    );
  }

  private invitation(campaign: string, id: string): Invitation {
    const invitation = this.ring.invitations.get(id);
    if (invitation?.campaign === campaign) return invitation;
    throw new DaybookError('not-found', 'unknown-invitation', noSuch('invitation', id, []));
  }

  /** Gives what was recorded, now or when the same request was first sent. */
  private record<Change extends KeyChange>(decide: () => Change, keyed?: Keyed): Promise<KeyEvent<Change>>;
  private record(decide: () => KeyChange | undefined): Promise<KeyEvent | undefined>;
  private record(decide: () => KeyChange | undefined, keyed: Keyed = {}): Promise<KeyEvent | undefined> {
    return retryIfMoved(async () => {
      await this.catchUp();
      const earlier = this.ring.keyed.repeatedBy(keyed);
      if (earlier) return earlier;
      const [change, { head }] = [decide(), this.ring];
      if (!change) return undefined;
      const event: KeyEvent = { seq: head + 1, ...change, ...keyed, recordedAt: new Date().toISOString() };
      await this.store.append(STREAM, head, [event]);
      this.absorb([event]);
      return event;
    });
  }

  /** All who ask during one reading share the next, so a flood of requests is no flood for the store. */
  private catchUp(): Promise<void> {
    return (this.nextReading ??= this.reading.runExclusive(async () => {
      this.nextReading = undefined;
      for await (const page of pagesOf<KeyEvent>(this.store, STREAM, this.ring.head)) this.absorb(page);
    }));
  }

  private absorb(events: readonly KeyEvent[]): void {
    for (const event of events) if (event.seq > this.ring.head) this.ring.absorb(event);
  }
}
