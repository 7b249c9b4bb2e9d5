import { symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Validator } from '@seriousme/openapi-schema-validator';
import { scratchFolder } from '../support/scratch.js';
import { OWNER_KEY } from '../support/server.js';
import { run, serve } from './programs.js';

/** Someone's own program. It must compile against the generated types. */
const PROGRAM = `
import createClient from 'openapi-fetch';
import type { paths } from './schema.js';

const client = createClient<paths>({ baseUrl: process.argv[2], headers: { authorization: 'Bearer ${OWNER_KEY}' } });
const params = { path: { campaign: 'vale' } };
const COMMANDS = '/api/campaigns/{campaign}/commands';

await client.POST('/api/campaigns', { body: { id: 'vale', name: 'The Vale', system: 'custom' } });
const recorded = await client.POST(COMMANDS, { params, body: { type: 'advance-time', days: 3 } });
// @ts-expect-error The types know that days are a number.
const refused = await client.POST(COMMANDS, { params, body: { type: 'advance-time', days: 'many' } });
const overview = await client.GET('/api/campaigns/{campaign}', { params });

console.log(JSON.stringify([recorded.response.status, refused.error?.status, overview.data?.today]));
`;

const tool = (name, ...words) => run([resolve('node_modules/.bin', name), ...words]);

async function served() {
  const { url } = await serve({ DAYBOOK_STORE: ':memory:' });
  const document = await (await fetch(`${url}/api/docs-json`)).json();
  const folder = scratchFolder();
  const file = join(folder, 'openapi.json');
  writeFileSync(file, JSON.stringify(document));
  return { url, document, folder, file };
}

test("the built server's document is valid OpenAPI that gives each parameter and body its real type", async () => {
  const { document } = await served();

  expect(await new Validator().validate(document)).toEqual({ valid: true });
  expect(document.paths['/api/campaigns/{campaign}'].get.parameters).toEqual([
    { name: 'campaign', in: 'path', required: true, schema: { type: 'string' } },
  ]);
  expect(document.paths['/api/restore'].post.requestBody.content).toEqual({
    'application/x-ndjson': { schema: { type: 'string', format: 'binary' } },
  });
});

test('a client generated from it compiles, and records a command', async () => {
  const { url, folder, file } = await served();
  const compilerOptions = { strict: true, module: 'nodenext', types: ['node'], skipLibCheck: true };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  writeFileSync(join(folder, 'program.mts'), PROGRAM);
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));

  await tool('openapi-typescript', file, '--output', join(folder, 'schema.d.ts'));
  await tool('tsc', '--project', folder);

  expect(JSON.parse(await run([process.execPath, join(folder, 'program.mjs'), url]))).toEqual([201, 400, 3]);
});
