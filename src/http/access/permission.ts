import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { admittedTo, OWNER, type Caller } from '../../access/caller.js';
import { forbidden } from '../../common/errors.js';
import type { Actor } from '../../ledger/commands/request/permissions.js';
import type { Role } from '../../ledger/system/command.js';

declare module 'fastify' {
  interface FastifyRequest {
    caller?: Caller;
    actor?: Actor;
  }
}

/** A role is the least that the caller must have in the path's `:campaign`. */
export type Permission = 'anyone' | 'any-key' | Role | 'owner';

export const Permitted = Reflector.createDecorator<Permission>();

/** Who the caller is on a route, if that matters there. A caller who lacks its permission is refused. */
export function actorWith(permission: Permission, { caller, params }: FastifyRequest): Actor | undefined {
  if (permission === 'anyone' || permission === 'any-key') return undefined;
  if (permission !== 'owner') return admittedTo(caller!, (params as { campaign: string }).campaign, permission);
  if (!caller!.owner) throw forbidden("Only the server's owner can do that.");
  return OWNER;
}
