import { maxHeaderSize } from 'node:http';
import type { Socket } from 'node:net';
import { HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { problemDocumentOf, type Failure } from '../../app/problem-document.js';
import { LIMITS } from '../../common/limits.js';
import { malformed, DaybookError, tooLarge } from '../../common/errors.js';
import { aboutRequest, type Log } from './log.js';

export const PROBLEM_TYPE = 'application/problem+json';

const INTERNAL: Failure = { kind: 'internal', code: 'internal', message: "Daybook failed. The server's log says why." };

export const unknownRoute = (): DaybookError =>
  new DaybookError(
    'not-found',
    'unknown-route',
    'There is nothing at this path for this method. /api/docs lists the routes.',
  );

export const notJson = (): DaybookError =>
  malformed('The body must be JSON, sent with "Content-Type: application/json".');

/** Where the store is, and what ails it, is no business of someone whose key is unchecked. */
const storeIsDown = ({ code }: Failure): DaybookError =>
  new DaybookError('unavailable', code, "The store does not answer. The server's log says why.");

/** Nest and Fastify refuse some requests before Daybook sees them. */
function failureOf(error: unknown, request: FastifyRequest): Failure {
  if (error instanceof DaybookError) return error;
  if (!(error instanceof HttpException) || error.getStatus() >= 500) return INTERNAL;
  switch (error.getStatus()) {
    case 403:
      return new DaybookError('forbidden', 'cross-origin', "Only Daybook's own pages may write from a browser.");
    case 404:
      return unknownRoute();
    case 413: {
      const limit = request.routeOptions.config.terms?.upload?.limit ?? LIMITS.requestBytes;
      return tooLarge(`A request's body is at most ${limit / 2 ** 20} MiB.`);
    }
    case 415:
      return notJson();
    default:
      return malformed(`The request cannot be read: ${error.message}.`);
  }
}

export function sendProblem(reply: FastifyReply, failure: Failure): void {
  const document = problemDocumentOf(failure);
  const { kind } = failure;
  if (kind === 'unauthenticated') reply.header('www-authenticate', 'Bearer');
  if (kind === 'unavailable' || kind === 'throttled') reply.header('retry-after', document.retryAfter ?? 1);
  reply.code(document.status).type(PROBLEM_TYPE).send(JSON.stringify(document));
}

/** What Node cannot parse never becomes a request, so it is answered on the socket. */
export function refuseUnparsed({ code }: NodeJS.ErrnoException, socket: Socket): void {
  const document = problemDocumentOf(
    code === 'HPE_HEADER_OVERFLOW'
      ? tooLarge(`A request's URL and headers are at most ${maxHeaderSize / 1_024} KiB.`)
      : malformed('The request is not whole, well-formed HTTP.'),
  );
  const head = [`HTTP/1.1 ${document.status} ${document.title}`, `Content-Type: ${PROBLEM_TYPE}`, 'Connection: close'];
  if (socket.writable) socket.write([...head, '', JSON.stringify(document)].join('\r\n'));
  socket.destroySoon();
}

/** Turns every error into an RFC 9457 document. What went wrong inside goes to the log alone. */
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const request = host.switchToHttp().getRequest<FastifyRequest>();
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const failure = failureOf(error, request);
    if (failure.kind === 'internal') this.log.error({ ...aboutRequest(request), err: error }, 'internal error');
    if (failure.kind === 'unavailable')
      this.log.warn({ ...aboutRequest(request), code: failure.code }, failure.message);
    const told = failure.kind === 'unavailable' && !request.caller ? storeIsDown(failure) : failure;
    // Closing the connection under a client that is still sending would keep the answer from it.
    sendProblem(reply.removeHeader('connection').removeHeader('content-disposition'), told);
  }
}
