// Writes the JSON Schemas of the API's answers from their types. With --check, fails if the file is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { createGenerator } from 'ts-json-schema-generator';

const TYPES = 'src/http/openapi/answers.ts';
const SCHEMAS = 'src/http/openapi/answers.json';

const generator = createGenerator({ path: TYPES, tsconfig: 'tsconfig.json', skipTypeCheck: true, topRef: false });
const { properties, definitions } = generator.createSchema('Answers');
// A client's generator takes a bare object to have no members.
const opened = (_, schema) =>
  schema?.type === 'object' ? { ...schema, additionalProperties: schema.additionalProperties ?? true } : schema;
const json = JSON.stringify({ answers: properties, components: definitions }, opened, 2);
const text = `${json.replaceAll('#/definitions/', '#/components/schemas/')}\n`;

if (!process.argv.includes('--check')) writeFileSync(SCHEMAS, text);
else if (readFileSync(SCHEMAS, 'utf8') !== text) {
  console.error(`${SCHEMAS} is out of date. Run: npm run generate:api`);
  process.exitCode = 1;
}
