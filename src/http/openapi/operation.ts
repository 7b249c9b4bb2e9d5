import { ApiHeader, ApiOperation, ApiParam, ApiQuery, type SchemaObject } from '@nestjs/swagger';
import { fieldsOf, schemaOf, type Kind } from '../../common/shape/index.js';
import type { Permission } from '../access/permission.js';
import type { RouteOptions } from '../route-options.js';
import { PROBLEM_TYPE } from '../server/problem.filter.js';
import { named, pascalCase, schemaOfAnswer } from './components.js';

const TEXT = { type: 'string' } as const;

/** In a URL, an object is JSON text. */
const inUrl = (kind: Kind | undefined): SchemaObject => (kind && kind.schema.type !== 'object' ? kind.schema : TEXT);

const parametersOf = (path: string, { params, query, headers = {} }: RouteOptions): MethodDecorator[] => [
  ...Array.from(path.matchAll(/:(\w+)/g), ([, name = '']) =>
    ApiParam({ name, schema: inUrl(params && fieldsOf(params).get(name)?.kind) }),
  ),
  ...Array.from(query ? fieldsOf(query) : [], ([name, { kind, about, required }]) =>
    ApiQuery({ name, required, description: about, schema: inUrl(kind) }),
  ),
  ...Object.entries(headers).map(([name, description]) => ApiHeader({ name, description, required: false })),
];

const contentOf = (json: object | undefined, others: readonly string[] = []): object => ({
  ...(json && { 'application/json': { schema: json } }),
  ...Object.fromEntries(others.map((type) => [type.split(';')[0]!, { schema: TEXT }])),
});

/** The decorators that put a route in the OpenAPI document. */
export function documented(
  path: string,
  permission: Permission,
  status: number,
  options: RouteOptions,
): MethodDecorator[] {
  const { summary, body, upload, answer, produces } = options;
  const json = body ? named(pascalCase(options.bodyName ?? body.name), schemaOf(body)) : options.accepts;
  const content = status === 204 ? undefined : contentOf(answer && schemaOfAnswer(answer), produces);
  const operation: object = {
    summary,
    'x-permission': permission,
    security: permission === 'anyone' ? [] : [{ key: [] }, { cookie: [] }],
    ...((json ?? upload) && { requestBody: { required: true, content: contentOf(json, upload && [upload.type]) } }),
    responses: {
      [status]: { description: 'Done', content },
      default: { description: 'A problem', content: { [PROBLEM_TYPE]: { schema: schemaOfAnswer('problem') } } },
    },
  };
  return [ApiOperation(operation), ...parametersOf(path, options)];
}
