import { PassThrough, type Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { checkedText } from '../../app/checked-text.js';
import { malformed } from '../../common/errors.js';
import { checked } from '../../common/shape/index.js';
import { notJson } from './problems.js';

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

function check(request: FastifyRequest): void {
  const { terms } = request.routeOptions.config;
  if (!terms) return;
  const { query = NoQuery, params, body } = terms;
  if (request.url.includes('?') || query !== NoQuery)
    request.query = checkedText(query, request.query as object, 'The query');
  if (params) request.params = checkedText(params, request.params as object, 'The path');
  if (body) checked(body, request.body, 'The body');
}

/** Reads each request's body, and checks all that it brings against its route's shapes. */
export function installInput(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_: FastifyRequest, bytes: Buffer) =>
    Promise.resolve(bytes).then(parsed),
  );
  fastify.addContentTypeParser(FILE, { parseAs: 'buffer' }, (request, bytes, done) =>
    done(request.routeOptions.config.terms?.upload ? null : notJson(), bytes),
  );
  fastify.addContentTypeParser(STREAM, (request, payload, done) =>
    request.routeOptions.config.terms?.upload ? done(null, relayed(payload)) : done(notJson()),
  );
  fastify.addHook('onRoute', (route) => {
    const upload = route.config?.terms?.upload;
    if (!upload) return;
    route.bodyLimit = upload.limit;
    // Browsers and curl give a file all sorts of types, so the route picks the parser.
    route.preParsing = ({ raw }, _reply, _payload, done) => {
      raw.headers['content-type'] = upload.limit ? FILE : STREAM;
      done();
    };
  });
  fastify.addHook('preValidation', (request, _reply, done) => {
    check(request);
    done();
  });
}
