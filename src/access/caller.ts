import { forbidden } from '../common/errors.js';
import type { Actor } from '../ledger/commands/request/permissions.js';
import { ROLES, type Role } from '../ledger/system/command.js';
import type { Invitation } from './invitation.js';

/** Whoever holds the owner key, or has the store itself. */
export const OWNER: Actor = { name: 'Owner', role: 'gm' };

/** What a request's keys give. A browser may hold several, newest first. */
export interface Caller {
  readonly owner: boolean;
  readonly invitations: readonly Invitation[];
}

const bare = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\P{L}|\p{DI}/gu, '');

const passesForOwner = (name: string): boolean => bare(name) === bare(OWNER.name);

/** The newest invitation counts, so that an owner or GM who opens a player's link sees what the player sees. */
export function actorIn({ owner, invitations }: Caller, campaign: string): Actor | undefined {
  const invitation = invitations.find((each) => each.campaign === campaign);
  if (!invitation) return owner ? OWNER : undefined;
  const { id, name, role, characters } = invitation;
  return { id, name: passesForOwner(name) ? `${name} (invited)` : name, role, characters };
}

/** The refusal is the same whether or not the campaign exists, so no key can learn of other campaigns. */
export function admittedTo(caller: Caller, campaign: string, least: Role): Actor {
  const actor = actorIn(caller, campaign);
  if (!actor) throw forbidden('This key is for another campaign.');
  if (ROLES.indexOf(actor.role) >= ROLES.indexOf(least)) return actor;
  throw forbidden(least === 'gm' ? 'Only a GM can do that.' : 'A viewer can only read.');
}
