import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { DaybookError } from '../../common/errors.js';
import { unknownRoute } from './problem.filter.js';

/** The bundler puts a hash in these names. */
const ASSET = /^assets(\/[\w-][\w.-]*)+$/;
const TOP_FILE = /^[\w-]+\.\w+$/;

/** Any path that is neither a file nor the API's is a page of the web app, which does its own routing. */
export async function serveWebApp(fastify: FastifyInstance, root: string): Promise<void> {
  await fastify.register(fastifyStatic, { serve: false, preCompressed: true });
  for (const path of ['/api', '/api/*'])
    fastify.get(path, { config: { permission: 'any-key' } }, () => Promise.reject(unknownRoute()));
  fastify.get<{ Params: { '*': string } }>(
    '/*',
    { config: { permission: 'anyone' } },
    ({ params: { '*': path } }, reply) => {
      const file = ASSET.test(path) || TOP_FILE.test(path) ? path : 'index.html';
      if (existsSync(join(root, file)))
        return reply.sendFile(file, root, ASSET.test(file) ? { maxAge: '1y', immutable: true } : {});
      throw file === 'index.html'
        ? new DaybookError(
            'not-found',
            'no-web-app',
            'The web app has not been built. The API is described at /api/docs.',
          )
        : unknownRoute();
    },
  );
}
