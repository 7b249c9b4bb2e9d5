import 'reflect-metadata';
import { fileURLToPath } from 'node:url';
import fastifyCookie from '@fastify/cookie';
import fastifyRateLimit from '@fastify/rate-limit';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { OpenAPIObject } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Keys } from '../access/keys.js';
import { settingsFrom, type Settings } from '../app/settings.js';
import { malformed } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import type { EventStore } from '../store/event-store.js';
import { installAuthentication } from './access/authentication.js';
import { AppModule } from './app.module.js';
import { STORE } from './core.module.js';
import { documentOf, serveDocs } from './openapi/document.js';
import { installBodyParsers } from './server/body.js';
import { installBrowserSecurity } from './server/browser-security.js';
import { logRequests, openLog, type Log } from './server/log.js';
import { refuseUnparsed, sendProblem } from './server/problem.filter.js';
import { serveWebApp } from './server/web-app.js';

const WEB_ROOT = fileURLToPath(new URL('../web', import.meta.url));
const MINUTE_MS = 60_000;

const adapterFor = ({ trustedProxies }: Settings): FastifyAdapter =>
  new FastifyAdapter({
    bodyLimit: LIMITS.requestBytes,
    trustProxy: trustedProxies,
    // Long enough for the largest restore.
    requestTimeout: 30 * MINUTE_MS,
    connectionTimeout: 5 * MINUTE_MS,
    // A request that comes while the server stops is still answered.
    return503OnClosing: false,
    skipMiddie: true,
    clientErrorHandler: refuseUnparsed,
    frameworkErrors: (_error: Error, _request: unknown, reply: FastifyReply) =>
      sendProblem(reply, malformed('The path is too long, or badly escaped.')),
  });

/** The whole service, not yet listening. */
export async function createApplication(
  settings: Settings,
  log: Log,
  webRoot = WEB_ROOT,
): Promise<NestFastifyApplication> {
  const app = await NestFactory.create<NestFastifyApplication>(AppModule.forRoot(settings, log), adapterFor(settings), {
    logger: false,
    bodyParser: false,
    abortOnError: false,
  });
  const fastify = app.getHttpAdapter().getInstance();
  await fastify.register(fastifyCookie);
  await fastify.register(fastifyRateLimit, { global: false });
  installBrowserSecurity(app, settings);
  installAuthentication(fastify, app.get(Keys), settings);
  installBodyParsers(fastify);
  logRequests(fastify, log);
  serveDocs(app);
  await app.init();
  await serveWebApp(fastify, webRoot);
  return app;
}

/** The OpenAPI document, with no server and no file. */
export async function apiDocument(): Promise<OpenAPIObject> {
  const settings = settingsFrom({ DAYBOOK_STORE: ':memory:' });
  const app = await createApplication(settings, openLog(settings));
  const document = documentOf(app);
  await app.close();
  await app.get<EventStore>(STORE).close();
  return document;
}
