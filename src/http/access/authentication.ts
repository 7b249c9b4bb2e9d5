import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type { Caller } from '../../access/caller.js';
import type { Keys } from '../../access/keys.js';
import type { Settings } from '../../app/settings.js';
import { DOCS } from '../openapi/document.js';
import { badKey, holdInCookie, keysOf, noKey } from './credentials.js';
import { actorWith } from './permission.js';
import { meter, MOST_BAD_KEYS, MOST_WITHOUT_KEY } from './throttle.js';

function mustNamePermission(route: RouteOptions): void {
  if (route.url.startsWith(DOCS)) route.config = { permission: 'anyone' };
  if (!route.config?.permission) throw new Error(`${String(route.method)} ${route.url} names no permission.`);
}

const isInCharge = ({ owner, invitations }: Caller): boolean => owner || invitations.some(({ role }) => role === 'gm');

/**
 * Finds out who calls, and counts their requests. It is a hook because a guard runs only for controllers, and only
 * after the body has been read.
 */
export function installAuthentication(fastify: FastifyInstance, keys: Keys, settings: Settings): void {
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

  async function authenticate(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    // Only a path that is no route has no permission.
    const { permission = 'any-key', options } = request.routeOptions.config;
    if (permission === 'anyone') {
      const flood = await strangers(request);
      if (!flood) return;
      if (keysOf(request).length === 0) throw flood;
    }
    const caller = (request.caller = await callerOf(request, reply));
    const flood = options?.unmetered || isInCharge(caller) ? undefined : await guests(request);
    if (flood) throw flood;
    // A file may be large, so a caller whom the guard would refuse is refused before it is read.
    if (options?.upload) actorWith(permission, request);
  }

  fastify.decorateRequest('caller');
  fastify.decorateRequest('actor');
  fastify.addHook('onRoute', mustNamePermission);
  fastify.addHook('onRequest', authenticate);
}
