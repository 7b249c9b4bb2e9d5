import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DaybookError } from '../../common/errors.js';

export const COOKIE = 'daybook';

/** A cookie holds 4,096 bytes. */
const MOST_KEYS = 50;
const YEAR_S = 365 * 86_400;

export const badKey = (): DaybookError =>
  new DaybookError('unauthenticated', 'bad-key', 'That key is wrong, or has been revoked. Ask the GM for a new link.');

export const noKey = (): DaybookError =>
  new DaybookError('unauthenticated', 'no-key', 'Open your sign-in link, or send "Authorization: Bearer KEY".');

export function keysInCookie({ server, headers }: FastifyRequest): string[] {
  const held = headers.cookie && server.parseCookie(headers.cookie)[COOKIE];
  return held ? held.split(' ').slice(0, MOST_KEYS) : [];
}

/** A request with an `Authorization` header is judged by that alone. */
export function keysOf(request: FastifyRequest): string[] {
  const { authorization } = request.headers;
  return authorization === undefined ? keysInCookie(request) : [/^bearer +(\S+)$/i.exec(authorization)?.[1] ?? ''];
}

/** The cookie holds the keys themselves, newest first: any node can read it, and it ends when they do. */
export function holdInCookie(reply: FastifyReply, keys: readonly string[]): void {
  const { protocol, headers } = reply.request;
  const options: CookieSerializeOptions = {
    httpOnly: true,
    sameSite: 'strict',
    path: '/api',
    secure: protocol === 'https' || headers.origin?.startsWith('https:'),
    maxAge: keys.length > 0 ? YEAR_S : 0,
  };
  reply.setCookie(COOKIE, keys.slice(0, MOST_KEYS).join(' '), options);
}
