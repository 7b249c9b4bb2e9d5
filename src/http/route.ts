import { applyDecorators, HttpCode, RequestMapping, RequestMethod } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiOperation } from '@nestjs/swagger';
import type { Role } from '../ledger/action.js';
import { fieldsOf, schemaOf, type Shape } from '../ledger/shape/index.js';
import { named, string, type JsonSchema } from './openapi/json.js';
import { problemDocument, PROBLEM_TYPE } from './server/problems.js';

/** A role is the least that the caller must have in the path's `:campaign`. */
export type Permission = 'anyone' | 'any-key' | Role | 'owner';

export interface Terms {
  readonly summary: string;
  /** Shapes that the request is checked against. With no `query`, any query string is refused. */
  readonly query?: Shape;
  readonly params?: Shape;
  readonly body?: Shape;
  /** A JSON body that the application checks by itself. */
  readonly accepts?: JsonSchema;
  /** The body is a file, whatever its content type says: a `Buffer` of at most `limit` bytes, or with no limit a `Readable`. */
  readonly upload?: { readonly type: string; readonly limit?: number };
  /** The optional headers that it reads, each with what it does. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Not counted against the flood limit. */
  readonly unmetered?: boolean;
  /** By default 200, or 204 if there is no answer. */
  readonly status?: number;
  readonly answer?: JsonSchema;
  /** The media types of answers that are not JSON. */
  readonly produces?: readonly string[];
}

declare module 'fastify' {
  interface FastifyContextConfig extends Partial<Terms> {
    readonly permission?: Permission;
  }
}

type Line = `${'GET' | 'POST' | 'PATCH' | 'DELETE'} /api/${string}`;

function parametersOf(path: string, { params, query, headers = {} }: Terms): object[] {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name = '']) => ({
    in: 'path',
    name,
    required: true,
    schema: (params && fieldsOf(params).get(name)?.kind.schema) ?? string,
  }));
  const inQuery = [...(query ? fieldsOf(query) : [])].map(([name, { kind, about, required }]) => ({
    in: 'query',
    name,
    required,
    description: about,
    schema: kind.schema,
  }));
  const inHeaders = Object.entries(headers).map(([name, description]) => ({
    in: 'header',
    name,
    description,
    schema: string,
  }));
  return [...inPath, ...inQuery, ...inHeaders];
}

function contentOf(json: JsonSchema | undefined, others: readonly string[]): object | undefined {
  const types = [...(json ? ['application/json'] : []), ...others];
  const schemaFor = (type: string): JsonSchema => (json && type === 'application/json' ? json : string);
  return types.length > 0 ? Object.fromEntries(types.map((type) => [type, { schema: schemaFor(type) }])) : undefined;
}

/** Declares a route once, for the router, the gate, the checks at the edge and the OpenAPI document. */
export function Route(line: Line, permission: Permission, terms: Terms): MethodDecorator {
  const [method, path] = line.split(' ') as [keyof typeof RequestMethod, string];
  const { summary, body, accepts, upload, answer, produces = [] } = terms;
  const taken = contentOf(body ? named(body.name, schemaOf(body)) : accepts, upload ? [upload.type] : []);
  const given = contentOf(answer, produces);
  const status = terms.status ?? (given ? 200 : 204);
  const operation: object = {
    summary,
    'x-permission': permission,
    security: permission === 'anyone' ? [] : [{ key: [] }, { cookie: [] }],
    parameters: parametersOf(path, terms),
    ...(taken && { requestBody: { required: true, content: taken } }),
    responses: {
      [status]: { description: 'Done', content: given },
      default: { description: 'A problem', content: { [PROBLEM_TYPE]: { schema: problemDocument } } },
    },
  };
  return applyDecorators(
    RequestMapping({ method: RequestMethod[method], path }),
    HttpCode(status),
    RouteConfig({ ...terms, permission }),
    ApiOperation(operation),
  );
}
