import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { admittedTo, OWNER, type Caller } from '../../access/caller.js';
import type { Daybook } from '../../app/daybook.js';
import { forbidden } from '../../common/errors.js';
import type { Actor } from '../../ledger/commands/request/permissions.js';
import { DOCS } from '../openapi/document.js';
import { badKey, holdInCookie, keysOf, noKey } from './credentials.js';
import { meter, MOST_BAD_KEYS, MOST_WITHOUT_KEY } from './throttle.js';

declare module 'fastify' {
  interface FastifyRequest {
    caller?: Caller;
    actor?: Actor;
  }
}

/** A key may be revoked while a body is on its way, so after this long it is checked again. */
const STALE_MS = 50;

function mustNamePermission(route: RouteOptions): void {
  if (route.url.startsWith(DOCS)) route.config = { permission: 'anyone' };
  if (!route.config?.permission) throw new Error(`${String(route.method)} ${route.url} names no permission.`);
}

const isInCharge = ({ owner, invitations }: Caller): boolean => owner || invitations.some(({ role }) => role === 'gm');

/**
 * Holds each request to its route's permission. It is a hook and not a Nest guard, since a guard runs only after the
 * body has been read, and only for controllers.
 */
export function installGate(fastify: FastifyInstance, { keys, settings }: Daybook): void {
  const badKeys = meter(fastify, MOST_BAD_KEYS, 'bad keys');
  const missingKeys = meter(fastify, MOST_WITHOUT_KEY, 'requests that lack a key');
  const strangers = meter(fastify, settings.floodLimit, 'requests');
  const guests = meter(fastify, settings.floodLimit, 'requests', {
    keyGenerator: ({ caller }) => caller!.invitations[0]!.id,
  });

  /** The key is looked at first, so a good one works beside any number of bad ones. */
  async function callerOf(request: FastifyRequest, reply: FastifyReply): Promise<Caller> {
    const given = keysOf(request);
    if (given.length === 0) throw (await missingKeys(request)) ?? noKey();
    const caller = await keys.identify(given);
    if (caller) return caller;
    if (request.headers.authorization === undefined) holdInCookie(reply, []);
    throw (await badKeys(request)) ?? badKey();
  }

  async function admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    // Only a path that is no route has no permission.
    const { permission = 'any-key', terms } = request.routeOptions.config;
    if (permission === 'anyone') {
      const flood = await strangers(request);
      if (!flood) return;
      if (keysOf(request).length === 0) throw flood;
    }
    const caller = (request.caller = await callerOf(request, reply));
    const flood = terms?.unmetered || isInCharge(caller) ? undefined : await guests(request);
    if (flood) throw flood;
    if (permission === 'anyone' || permission === 'any-key') return;
    if (permission === 'owner' && !caller.owner) throw forbidden("Only the server's owner can do that.");
    const { campaign } = request.params as { campaign: string };
    request.actor = permission === 'owner' ? OWNER : admittedTo(caller, campaign, permission);
  }

  fastify.decorateRequest('caller');
  fastify.decorateRequest('actor');
  fastify.addHook('onRoute', mustNamePermission);
  fastify.addHook('onRequest', admit);
  fastify.addHook('preHandler', async (request, reply) => {
    if (request.body !== undefined && reply.elapsedTime > STALE_MS) await admit(request, reply);
  });
}
