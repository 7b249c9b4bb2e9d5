import { ApiBody, ApiConsumes, ApiHeader, ApiOperation, ApiParam, ApiQuery, type SchemaObject } from '@nestjs/swagger';
import { fieldsOf, schemaOf, type Kind } from '../../common/shape/index.js';
import type { Permission } from '../access/permission.js';
import type { RouteOptions } from '../route-options.js';
import { PROBLEM_TYPE } from '../server/problem.filter.js';
import { named, pascalCase, schemaOfAnswer } from './components.js';

const TEXT = { type: 'string' } as const;
const BYTES = { type: 'string', format: 'binary' } as const;

/** In a URL, an object is JSON text. */
const inUrl = (kind: Kind | undefined): SchemaObject => (kind && kind.schema.type !== 'object' ? kind.schema : TEXT);

const parametersOf = (path: string, { params, query, headers = {} }: RouteOptions): MethodDecorator[] => [
  ...Array.from(path.matchAll(/:(\w+)/g), ([, name = '']) =>
    ApiParam({ name, type: String, schema: inUrl(params && fieldsOf(params).get(name)?.kind) }),
  ),
  ...Array.from(query ? fieldsOf(query) : [], ([name, { kind, about, required }]) =>
    ApiQuery({ name, required, description: about, schema: inUrl(kind) }),
  ),
  ...Object.entries(headers).map(([name, description]) => ApiHeader({ name, description, required: false })),
];

const contentOf = (json: object | undefined, others: readonly string[] = []): object => ({
  ...(json && { 'application/json': { schema: json } }),
  ...Object.fromEntries(
    others.map((type) => [type.split(';')[0]!, { schema: type.startsWith('text/') ? TEXT : BYTES }]),
  ),
});

function bodyOf({ body, bodyName, accepts, upload }: RouteOptions): MethodDecorator[] {
  if (upload) return [ApiConsumes(upload.type), ApiBody({ schema: BYTES })];
  const schema = body ? named(pascalCase(bodyName ?? body.name), schemaOf(body)) : accepts;
  return schema ? [ApiBody({ schema })] : [];
}

/**
 * The decorators that put a route in the OpenAPI document. They state the type of each parameter and body,
 * or Nest would take it from the handler's arguments, where a `Ledger` stands for a campaign's id.
 */
export function documented(
  path: string,
  permission: Permission,
  status: number,
  options: RouteOptions,
): MethodDecorator[] {
  const { summary, answer, produces, otherStatuses = {} } = options;
  const content = status === 204 ? undefined : contentOf(answer && schemaOfAnswer(answer), produces);
  const operation: object = {
    summary,
    'x-permission': permission,
    security: permission === 'anyone' ? [] : [{ key: [] }, { cookie: [] }],
    responses: {
      [status]: { description: 'Done', content },
      ...Object.fromEntries(
        Object.entries(otherStatuses).map(([other, description]) => [other, { description, content }]),
      ),
      default: { description: 'A problem', content: { [PROBLEM_TYPE]: { schema: schemaOfAnswer('problem') } } },
    },
  };
  return [ApiOperation(operation), ...parametersOf(path, options), ...bodyOf(options)];
}
