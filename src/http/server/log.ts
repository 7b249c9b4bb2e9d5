import type { FastifyInstance, FastifyRequest } from 'fastify';
import { pino, type DestinationStream, type Logger } from 'pino';
import type { Settings } from '../../app/settings.js';

export type Log = Logger;

/** For `@Inject`. */
export const LOG = Symbol('log');

/** JSON lines on standard error, apart from the sign-in link. A person at a terminal is told only of trouble. */
export const openLog = ({ logLevel }: Settings, destination: DestinationStream = process.stderr): Log =>
  pino({ level: logLevel ?? (process.stderr.isTTY ? 'warn' : 'info') }, destination);

/** The route's pattern and not its URL, and no header or body: nothing that a caller typed, and so no key. */
export const aboutRequest = ({ method, routeOptions, actor, ip }: FastifyRequest): object => ({
  method,
  route: routeOptions.url,
  invitation: actor?.id,
  ip,
});

export function logRequests(fastify: FastifyInstance, log: Log): void {
  if (!log.isLevelEnabled('debug')) return;
  fastify.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    log.debug({ ...aboutRequest(request), status, ms: Number(elapsedTime.toFixed(1)) }, 'request');
    done();
  });
}
