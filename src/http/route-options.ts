import type { Permission } from './access/permission.js';
import type { Answers } from './openapi/answers.js';
import type { Shapes } from './server/validation.pipe.js';

/** The headers of every route that stores something. */
export const IDEMPOTENT = { 'Idempotency-Key': 'A repeat with the same key gets the first answer and records nothing' };

/** The headers of a route that appends to a campaign. */
export const CONDITIONAL = { ...IDEMPOTENT, 'If-Match': "Refuse unless this seq, in quotes, is the campaign's last" };

export interface RouteOptions<Name extends keyof Answers = keyof Answers> extends Shapes {
  readonly summary: string;
  /** What the OpenAPI document calls the body's shape, by default its class's name. */
  readonly bodyName?: string;
  /** The JSON Schema of a body that the application checks by itself. */
  readonly accepts?: object;
  /** The body is a file: a `Buffer` of at most `limit` bytes, or with no limit a `Readable`. */
  readonly upload?: { readonly type: string; readonly limit?: number };
  /** The optional headers that it reads, each with what it does. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Not counted against the flood limit. */
  readonly unmetered?: boolean;
  /** By default 200, or 204 if there is no answer. */
  readonly status?: number;
  /** Other statuses that come with the same answer, each with its meaning. */
  readonly otherStatuses?: Readonly<Record<number, string>>;
  readonly answer?: Name;
  /** The media types of answers that are not JSON. */
  readonly produces?: readonly string[];
}

// What Fastify's hooks need to know of a route, as they run before Nest does.
declare module 'fastify' {
  interface FastifyContextConfig {
    readonly permission?: Permission;
    readonly options?: RouteOptions;
  }
}
