import { maxHeaderSize } from 'node:http';
import type { Socket } from 'node:net';
import { Catch, HttpException, Inject, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { problemDocumentOf } from '../../app/problem-document.js';
import { Losses } from '../../backups/losses.js';
import { DaybookError, malformed, tooLarge } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { aboutRequest, LOG, type Log } from './log.js';

export const PROBLEM_TYPE = 'application/problem+json';

const INTERNAL = new DaybookError('internal', 'internal', "Daybook failed. The server's log says why.");

export const unknownRoute = (): DaybookError =>
  new DaybookError(
    'not-found',
    'unknown-route',
    'There is nothing at this path for this method. /api/docs lists the routes.',
  );

export const notJson = (): DaybookError =>
  malformed('The body must be JSON, sent with "Content-Type: application/json".');

/** Where the store is, and what ails it, is no business of someone whose key is unchecked. */
const storeIsDown = ({ code }: DaybookError): DaybookError =>
  new DaybookError('unavailable', code, "The store does not answer. The server's log says why.");

/** Nest and Fastify refuse some requests before Daybook sees them. */
function asDaybookError(error: unknown, request: FastifyRequest): DaybookError {
  if (error instanceof DaybookError) return error;
  if (!(error instanceof HttpException) || error.getStatus() >= 500) return INTERNAL;
  switch (error.getStatus()) {
    case 403:
      return new DaybookError('forbidden', 'cross-origin', "Only Daybook's own pages may write from a browser.");
    case 404:
      return unknownRoute();
    case 413: {
      const limit = request.routeOptions.config.options?.upload?.limit ?? LIMITS.requestBytes;
      return tooLarge(`A request's body is at most ${limit / 2 ** 20} MiB.`);
    }
    case 415:
      return notJson();
    default:
      return malformed(`The request cannot be read: ${error.message}.`);
  }
}

export function sendProblem(reply: FastifyReply, error: DaybookError): void {
  const document = problemDocumentOf(error);
  const { kind } = error;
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
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(
    @Inject(LOG) private readonly log: Log,
    private readonly losses: Losses,
  ) {}

  async catch(thrown: unknown, host: ArgumentsHost): Promise<void> {
    const request = host.switchToHttp().getRequest<FastifyRequest>();
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const error = asDaybookError(thrown, request);
    if (error.kind === 'internal') this.log.error({ ...aboutRequest(request), err: thrown }, 'internal error');
    if (error.kind === 'unavailable') this.log.warn({ ...aboutRequest(request), code: error.code }, error.message);
    const told =
      error.kind === 'unavailable' && !request.caller ? storeIsDown(error) : await this.withOffer(error, request);
    // Closing the connection under a client that is still sending would keep the answer from it.
    sendProblem(reply.removeHeader('connection').removeHeader('content-disposition'), told);
  }

  /** Whoever meets a damaged entry, the GMs hear of it. They alone are told of the backups. */
  private async withOffer(error: DaybookError, { actor }: FastifyRequest): Promise<DaybookError> {
    const loss = await this.losses.met(error).catch(() => undefined);
    if (!loss || actor?.role !== 'gm') return error;
    return new DaybookError(error.kind, error.code, loss.detail, { ...error.details, loss });
  }
}
