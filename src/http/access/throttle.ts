import type { RateLimitOptions } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { DaybookError } from '../../common/errors.js';
import { figure } from '../../common/words.js';

/** From one address, in a minute. */
export const MOST_BAD_KEYS = 40;
export const MOST_WITHOUT_KEY = 300;

/** Counts a request, and gives the refusal if it is one too many. */
export type Meter = (request: FastifyRequest) => Promise<DaybookError | undefined>;

/** It counts by address, unless told otherwise. */
export function meter(
  fastify: FastifyInstance,
  max: number,
  what: string,
  by: Pick<RateLimitOptions, 'keyGenerator'> = {},
): Meter {
  const count = fastify.createRateLimit({ max, timeWindow: 60_000, ...by });
  return async (request) => {
    const limit = await count(request);
    if (limit.isAllowed || !limit.isExceeded) return undefined;
    const retryAfter = limit.ttlInSeconds;
    const detail = `The limit is ${figure(max)} ${what} a minute. Try again in ${retryAfter} s.`;
    return new DaybookError('throttled', 'throttled', detail, { retryAfter });
  };
}
