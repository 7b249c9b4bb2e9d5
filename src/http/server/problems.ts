import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../ledger/limits.js';
import { malformed, Problem, type ProblemKind } from '../../ledger/problem.js';
import { aboutRequest, type Log } from './log.js';

export const PROBLEM_TYPE = 'application/problem+json';

const STATUS: Record<ProblemKind, number> = {
  malformed: 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'moved-on': 412,
  'too-large': 413,
  refused: 422,
  throttled: 429,
  unavailable: 503,
};

const documentFor = (status: number, code: string, detail: string, facts?: object): string =>
  JSON.stringify({ ...facts, type: 'about:blank', title: STATUS_CODES[status], status, code, detail });

export const unknownRoute = (): Problem =>
  new Problem(
    'not-found',
    'unknown-route',
    'There is nothing at this path for this method. /api/docs lists the routes.',
  );

export const notJson = (): Problem => malformed('The body must be JSON, sent with "Content-Type: application/json".');

/** Nest and Fastify refuse some requests before Daybook sees them. */
function problemOf(error: unknown, request: FastifyRequest): Problem | undefined {
  if (error instanceof Problem) return error;
  if (!(error instanceof HttpException) || error.getStatus() >= 500) return undefined;
  switch (error.getStatus()) {
    case 403:
      return new Problem('forbidden', 'cross-origin', "Only Daybook's own pages may write from a browser.");
    case 404:
      return unknownRoute();
    case 413: {
      const limit = request.routeOptions.config.terms?.upload?.limit ?? LIMITS.requestBytes;
      return new Problem('too-large', 'limit', `A request's body is at most ${limit / 2 ** 20} MiB.`);
    }
    case 415:
      return notJson();
    default:
      return malformed(`The request cannot be read: ${error.message}.`);
  }
}

export function sendProblem(reply: FastifyReply, { kind, code, message, facts }: Problem): void {
  if (kind === 'unauthenticated') reply.header('www-authenticate', 'Bearer');
  if (kind === 'unavailable' || kind === 'throttled') reply.header('retry-after', Number(facts.retryAfter ?? 1));
  reply
    .code(STATUS[kind])
    .type(PROBLEM_TYPE)
    .send(documentFor(STATUS[kind], code, message, facts));
}

/** What Node cannot parse never becomes a request, so it is answered on the socket. */
export function refuseUnparsed({ code }: NodeJS.ErrnoException, socket: Socket): void {
  const { kind, ...problem } =
    code === 'HPE_HEADER_OVERFLOW'
      ? {
          kind: 'too-large' as const,
          code: 'limit',
          detail: `A request's URL and headers are at most ${maxHeaderSize / 1_024} KiB.`,
        }
      : { kind: 'malformed' as const, code: 'malformed', detail: 'The request is not whole, well-formed HTTP.' };
  const status = STATUS[kind];
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: ${PROBLEM_TYPE}\r\nConnection: close`;
  if (socket.writable) socket.write(`${head}\r\n\r\n${documentFor(status, problem.code, problem.detail)}`);
  socket.destroySoon();
}

/** Turns every error into an RFC 9457 document. What went wrong inside goes to the log alone. */
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const request = host.switchToHttp().getRequest<FastifyRequest>();
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    // Closing the connection under a client that is still sending would keep the answer from it.
    reply.removeHeader('connection').removeHeader('content-disposition');
    const problem = problemOf(error, request);
    if (problem?.kind === 'unavailable')
      this.log.warn({ ...aboutRequest(request), code: problem.code }, problem.message);
    if (problem) return sendProblem(reply, problem);
    this.log.error({ ...aboutRequest(request), err: error }, 'internal error');
    reply
      .code(500)
      .type(PROBLEM_TYPE)
      .send(documentFor(500, 'internal', "Daybook failed. The server's log says why."));
  }
}
