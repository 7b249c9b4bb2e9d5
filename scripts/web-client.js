// Writes the types of the web app's client from the OpenAPI document. Vite loads the source, so no build is needed.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import typesOf, { astToString } from 'openapi-typescript';
import { createServer } from 'vite';

const TYPES = 'src/web/api/generated/schema.d.ts';

const vite = await createServer({
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { apiDocument } = await vite.ssrLoadModule('/src/http/application.ts');
const document = JSON.stringify(await apiDocument());
await vite.close();

mkdirSync(dirname(TYPES), { recursive: true });
writeFileSync(TYPES, astToString(await typesOf(document)));
