import { fieldsOf, schemaOf } from '../../ledger/shape/index.js';
import type { Permission, Terms } from '../route.js';
import { PROBLEM_TYPE } from '../server/problems.js';
import { named, schemaOfAnswer } from './components.js';

const TEXT = { type: 'string' };

function parametersOf(path: string, { params, query, headers = {} }: Terms): object[] {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name = '']) => ({
    in: 'path',
    name,
    required: true,
    schema: (params && fieldsOf(params).get(name)?.kind.schema) ?? TEXT,
  }));
  const inQuery = [...(query ? fieldsOf(query) : [])].map(([name, { kind, about, required }]) => ({
    in: 'query',
    name,
    required,
    description: about,
    schema: kind.schema.type === 'object' ? { ...TEXT, contentMediaType: 'application/json' } : kind.schema,
  }));
  const inHeaders = Object.entries(headers).map(([name, description]) => ({
    in: 'header',
    name,
    description,
    schema: TEXT,
  }));
  return [...inPath, ...inQuery, ...inHeaders];
}

const contentOf = (json: object | undefined, others: readonly string[] = []): object => ({
  ...Object.fromEntries(others.map((type) => [type, { schema: TEXT }])),
  ...(json && { 'application/json': { schema: json } }),
});

/** A route, as OpenAPI says it. */
export function operationOf(path: string, permission: Permission, status: number, terms: Terms): object {
  const { summary, body, upload, answer, produces } = terms;
  const json = body ? named(body.name, schemaOf(body)) : terms.accepts;
  return {
    summary,
    'x-permission': permission,
    security: permission === 'anyone' ? [] : [{ key: [] }, { cookie: [] }],
    parameters: parametersOf(path, terms),
    ...((json ?? upload) && { requestBody: { required: true, content: contentOf(json, upload && [upload.type]) } }),
    responses: {
      [status]: {
        description: 'Done',
        ...(status !== 204 && { content: contentOf(answer && schemaOfAnswer(answer), produces) }),
      },
      default: { description: 'A problem', content: { [PROBLEM_TYPE]: { schema: schemaOfAnswer('problem') } } },
    },
  };
}
