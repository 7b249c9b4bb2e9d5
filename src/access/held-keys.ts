import { ROLES } from '../ledger/system/command.js';
import type { Invitation } from './invitation.js';

/** A good key in a browser. The owner's has no invitation. */
export interface HeldKey {
  readonly key: string;
  readonly invitation?: Invitation;
}

/**
 * What a browser keeps of its keys, newest first, when it opens a link. Of those that open the link's campaign it keeps
 * only the oldest, which is the user's own, so that one sign-out leads back to it. A link with a higher role replaces it.
 */
export function keptUnder(link: Invitation | undefined, held: readonly HeldKey[]): HeldKey[] {
  const rivals = held.filter(({ invitation }) => !invitation || invitation.campaign === link?.campaign);
  const own = rivals.at(-1);
  const isOutranked = link && own?.invitation && ROLES.indexOf(link.role) > ROLES.indexOf(own.invitation.role);
  return held.filter((each) => !rivals.includes(each) || (each === own && !isOutranked));
}
