import { applyDecorators, HttpCode, RequestMapping, RequestMethod, Sse, UsePipes } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { Permitted, type Permission } from './access/permission.js';
import type { Answers } from './openapi/answers.js';
import { documented } from './openapi/operation.js';
import type { RouteOptions } from './route-options.js';
import { ValidationPipe } from './server/validation.pipe.js';

export const EVENT_STREAM = 'text/event-stream';

export type Answer<Name extends keyof Answers> = Answers[Name];

/** A decorator for a method that gives this answer, so the document cannot promise another. */
type Answering<Value> = <Method extends (...parameters: never[]) => Value | Promise<Value>>(
  controller: object,
  name: string,
  descriptor: TypedPropertyDescriptor<Method>,
) => void;

/** Declares a route once, for the router, the guard, the validation pipe and the OpenAPI document. */
export function Route<Name extends keyof Answers = never>(
  line: `${'GET' | 'POST' | 'PATCH' | 'DELETE'} /api/${string}`,
  permission: Permission,
  options: RouteOptions<Name>,
): Answering<[Name] extends [never] ? unknown : Answers[Name]> {
  const [method, path] = line.split(' ') as [keyof typeof RequestMethod, string];
  const status = options.status ?? ((options.answer ?? options.produces) ? 200 : 204);
  // A feed reads no further than its reader takes, so it needs no limit on what is queued.
  const isFeed = options.produces?.includes(EVENT_STREAM);
  return applyDecorators(
    isFeed ? Sse(path, { maxPendingDataLength: Infinity }) : RequestMapping({ method: RequestMethod[method], path }),
    Permitted(permission),
    ...((options.query ?? options.params ?? options.body) ? [UsePipes(new ValidationPipe(options))] : []),
    HttpCode(status),
    RouteConfig({ permission, options }),
    ...documented(path, permission, status, options),
  );
}
