// Writes the JSON Schemas of the API's answers from their types.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createGenerator } from 'ts-json-schema-generator';

const TYPES = 'src/http/openapi/answers.ts';
const SCHEMAS = 'src/http/openapi/generated/answers.json';

const generator = createGenerator({ path: TYPES, tsconfig: 'tsconfig.json', skipTypeCheck: true, topRef: false });
const { properties, definitions } = generator.createSchema('Answers');
// A client's generator takes a bare object to have no members.
const opened = (_, schema) =>
  schema?.type === 'object' ? { ...schema, additionalProperties: schema.additionalProperties ?? true } : schema;
const json = JSON.stringify({ answers: properties, components: definitions }, opened, 2);
mkdirSync(dirname(SCHEMAS), { recursive: true });
writeFileSync(SCHEMAS, `${json.replaceAll('#/definitions/', '#/components/schemas/')}\n`);
