import { newerVersion } from '../common/errors.js';
import type { StoredEvent } from '../store/event-store.js';
import type { Invitation } from './invitation.js';

export type KeyChange =
  | { readonly type: 'set-owner-key.v1'; readonly keyHash: string }
  | ({ readonly type: 'invite.v1'; readonly keyHash: string } & Omit<Invitation, 'createdAt'>)
  | { readonly type: 'assign-characters.v1'; readonly id: string; readonly characters: readonly string[] }
  | { readonly type: 'revoke.v1'; readonly id: string };

export type KeyEvent = KeyChange & { readonly seq: number; readonly recordedAt: string };

/** The keys that are good, as of the last event taken in. */
export class Keyring {
  head = 0;
  ownerKeyHash: string | undefined;
  readonly invitations = new Map<string, Invitation>();
  private readonly idsByKeyHash = new Map<string, string>();

  invitationWith(keyHash: string): Invitation | undefined {
    return this.invitations.get(this.idsByKeyHash.get(keyHash) ?? '');
  }

  absorb(event: KeyEvent): void {
    switch (event.type) {
      case 'set-owner-key.v1':
        this.ownerKeyHash = event.keyHash;
        break;
      case 'invite.v1': {
        const { id, campaign, name, role, characters, recordedAt: createdAt } = event;
        this.invitations.set(id, { id, campaign, name, role, characters, createdAt });
        this.idsByKeyHash.set(event.keyHash, id);
        break;
      }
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
    this.head = event.seq;
  }
}
