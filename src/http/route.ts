import { applyDecorators, HttpCode, RequestMapping, RequestMethod } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { Role } from '../ledger/system/command.js';
import type { Shape } from '../common/shape/index.js';
import type { Answers } from './openapi/answers.js';
import { documented } from './openapi/operation.js';

/** A role is the least that the caller must have in the path's `:campaign`. */
export type Permission = 'anyone' | 'any-key' | Role | 'owner';

export interface Terms<Name extends keyof Answers = keyof Answers> {
  readonly summary: string;
  /** With none, any query string is refused. */
  readonly query?: Shape;
  readonly params?: Shape;
  readonly body?: Shape;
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
  readonly answer?: Name;
  /** The media types of answers that are not JSON. */
  readonly produces?: readonly string[];
}

declare module 'fastify' {
  interface FastifyContextConfig {
    readonly permission?: Permission;
    readonly terms?: Terms;
  }
}

export type Answer<Name extends keyof Answers> = Answers[Name];

/** A decorator for a method that gives this answer, so the document cannot promise another. */
type Answering<Value> = <Method extends (...parameters: never[]) => Value | Promise<Value>>(
  controller: object,
  name: string,
  descriptor: TypedPropertyDescriptor<Method>,
) => void;

/** Declares a route once, for the router, the gate, the checks at the edge and the OpenAPI document. */
export function Route<Name extends keyof Answers = never>(
  line: `${'GET' | 'POST' | 'PATCH' | 'DELETE'} /api/${string}`,
  permission: Permission,
  terms: Terms<Name>,
): Answering<[Name] extends [never] ? unknown : Answers[Name]> {
  const [method, path] = line.split(' ') as [keyof typeof RequestMethod, string];
  const status = terms.status ?? ((terms.answer ?? terms.produces) ? 200 : 204);
  return applyDecorators(
    RequestMapping({ method: RequestMethod[method], path }),
    HttpCode(status),
    RouteConfig({ permission, terms }),
    ...documented(path, permission, status, terms),
  );
}
