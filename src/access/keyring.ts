import { KeyedEvents, type Keyed } from '../campaigns/idempotency.js';
import { newerVersion } from '../common/errors.js';
import type { StoredEvent } from '../store/event-store.js';
import type { Invitation } from './invitation.js';

export interface Invited extends Omit<Invitation, 'createdAt'> {
  readonly type: 'invite.v1';
  readonly keyHash: string;
  /** With the inviter's own key, which is stored nowhere, it gives the invitation's key again. */
  readonly salt?: string;
}

export type KeyChange =
  | { readonly type: 'set-owner-key.v1'; readonly keyHash: string }
  | Invited
  | { readonly type: 'assign-characters.v1'; readonly id: string; readonly characters: readonly string[] }
  | { readonly type: 'revoke.v1'; readonly id: string };

export type KeyEvent<Change = KeyChange> = Change & Keyed & { readonly seq: number; readonly recordedAt: string };

export function invitationIn({ id, campaign, name, role, characters, recordedAt }: KeyEvent<Invited>): Invitation {
  return { id, campaign, name, role, characters, createdAt: recordedAt };
}

/** The keys that are good, as of the last event taken in. */
export class Keyring {
  head = 0;
  ownerKeyHash: string | undefined;
  readonly invitations = new Map<string, Invitation>();
  readonly keyed = new KeyedEvents<KeyEvent>();
  private readonly idsByKeyHash = new Map<string, string>();

  invitationWith(keyHash: string): Invitation | undefined {
    return this.invitations.get(this.idsByKeyHash.get(keyHash) ?? '');
  }

  absorb(event: KeyEvent): void {
    switch (event.type) {
      case 'set-owner-key.v1':
        this.ownerKeyHash = event.keyHash;
        break;
      case 'invite.v1':
        this.invitations.set(event.id, invitationIn(event));
        this.idsByKeyHash.set(event.keyHash, event.id);
        break;
      case 'assign-characters.v1':
        this.invitations.set(event.id, { ...this.invitations.get(event.id)!, characters: event.characters });
        break;
      case 'revoke.v1':
        this.invitations.delete(event.id);
        break;
      default:
        // It may be one that takes access away.
        throw newerVersion(`The list of keys holds an event of the type ${(event as StoredEvent).type}`);
    }
    this.keyed.absorb(event);
    this.head = event.seq;
  }
}
