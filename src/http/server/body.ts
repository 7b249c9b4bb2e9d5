import { PassThrough, type Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { checkedText } from '../../app/checked-text.js';
import { malformed } from '../../common/errors.js';
import { notJson } from './problem.filter.js';

const FILE = 'application/x-daybook-file';
const STREAM = 'application/x-daybook-stream';

const utf8 = new TextDecoder('utf-8', { fatal: true });

class NoQuery {}

function parsed(bytes: Buffer): unknown {
  try {
    return bytes.length === 0 ? undefined : JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw malformed(`The body is not JSON: ${(error as Error).message}.`);
  }
}

/** A reader can give up on it without cutting the connection that its refusal must travel on. */
function relayed(payload: Readable): Readable {
  const relay = payload.pipe(new PassThrough());
  payload.once('error', (error) => relay.destroy(error));
  return relay.on('error', () => {}).once('close', () => payload.unpipe(relay).resume());
}

/** A pipe sees only the parameters that a handler takes, so it cannot refuse a query where none is taken. */
function refuseStrayQuery({ url, query, routeOptions: { config } }: FastifyRequest): void {
  if (url.includes('?') && config.options && !config.options.query) checkedText(NoQuery, query as object, 'The query');
}

/** Reads each request's body as JSON or, where its route takes one, as a file. */
export function installBodyParsers(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_: FastifyRequest, bytes: Buffer) =>
    Promise.resolve(bytes).then(parsed),
  );
  fastify.addContentTypeParser(FILE, { parseAs: 'buffer' }, (request, bytes, done) =>
    done(request.routeOptions.config.options?.upload ? null : notJson(), bytes),
  );
  fastify.addContentTypeParser(STREAM, (request, payload, done) =>
    request.routeOptions.config.options?.upload ? done(null, relayed(payload)) : done(notJson()),
  );
  fastify.addHook('onRoute', (route) => {
    const upload = route.config?.options?.upload;
    if (!upload) return;
    route.bodyLimit = upload.limit;
    // Browsers and curl give a file all sorts of types, so the route picks the parser.
    route.preParsing = ({ raw }, _reply, _payload, done) => {
      raw.headers['content-type'] = upload.limit ? FILE : STREAM;
      done();
    };
  });
  fastify.addHook('preHandler', (request, _reply, done) => {
    refuseStrayQuery(request);
    done();
  });
}
