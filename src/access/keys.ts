import { createHash, randomBytes } from 'node:crypto';
import { Mutex } from 'async-mutex';
import type { Observable } from 'rxjs';
import type { Directory } from '../campaigns/directory.js';
import { pagesOf } from '../campaigns/pages.js';
import { DaybookError } from '../common/errors.js';
import { checked } from '../common/shape/index.js';
import { noSuch } from '../common/words.js';
import type { EventStore } from '../store/event-store.js';
import { retryIfMoved } from '../store/retry.js';
import type { Caller } from './caller.js';
import { Assignment, NewInvitation, type Invitation } from './invitation.js';
import { Keyring, type KeyChange, type KeyEvent } from './keyring.js';

const STREAM = 'keys';

/** 192 random bits cannot be guessed, so a fast hash with no salt keeps them safe. */
const newKey = (): string => randomBytes(24).toString('hex');
const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex');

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
    const owner = hashes.includes(this.givenOwnerKeyHash ?? this.ring.ownerKeyHash ?? '');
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
      (this.givenOwnerKeyHash ?? this.ring.ownerKeyHash)
        ? undefined
        : { type: 'set-owner-key.v1', keyHash: hashOf(key) },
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

  /** The key is given this once. */
  async invite(campaign: string, request: unknown): Promise<Invitation & { key: string }> {
    await this.directory.streamOf(campaign);
    const { name, role, characters = [] } = checked(NewInvitation, request, 'An invitation');
    const [id, key] = [randomBytes(6).toString('hex'), newKey()];
    await this.record(() => ({ type: 'invite.v1', id, campaign, name, role, characters, keyHash: hashOf(key) }));
    return { ...this.invitation(campaign, id), key };
  }

  /** Those that are not revoked, oldest first. */
  async invitations(campaign: string): Promise<Invitation[]> {
    await this.directory.streamOf(campaign);
    await this.catchUp();
    return [...this.ring.invitations.values()].filter((invitation) => invitation.campaign === campaign);
  }

  async assign(campaign: string, id: string, request: unknown): Promise<Invitation> {
    const { characters } = checked(Assignment, request, 'An invitation');
    await this.record(() => ({ type: 'assign-characters.v1', id: this.invitation(campaign, id).id, characters }));
    return this.invitation(campaign, id);
  }

  async revoke(campaign: string, id: string): Promise<void> {
    await this.record(() => ({ type: 'revoke.v1', id: this.invitation(campaign, id).id }));
  }

  private invitation(campaign: string, id: string): Invitation {
    const invitation = this.ring.invitations.get(id);
    if (invitation?.campaign === campaign) return invitation;
    throw new DaybookError('not-found', 'unknown-invitation', noSuch('invitation', id, []));
  }

  /** Decides again if another writer gets in first. Says whether there was anything to record. */
  private record(decide: () => KeyChange | undefined): Promise<boolean> {
    return retryIfMoved(async () => {
      await this.catchUp();
      const [change, { head }] = [decide(), this.ring];
      if (!change) return false;
      const event: KeyEvent = { seq: head + 1, ...change, recordedAt: new Date().toISOString() };
      await this.store.append(STREAM, head, [event]);
      this.absorb([event]);
      return true;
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
