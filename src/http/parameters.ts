// What a controller's method can ask for, beside Nest's own.
import {
  createParamDecorator,
  Injectable,
  Param,
  Res,
  type ExecutionContext,
  type PipeTransform,
  type Type,
} from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Sender } from '../access/keys.js';
import { Campaigns } from '../campaigns/campaigns.js';
import { malformed } from '../common/errors.js';
import type { Ledger } from '../ledger/ledger.js';
import { keysOf } from './access/credentials.js';

const fromRequest = (
  pick: (request: FastifyRequest) => unknown,
): ((...pipes: Type<PipeTransform>[]) => ParameterDecorator) =>
  createParamDecorator((_: unknown, context: ExecutionContext) => pick(context.switchToHttp().getRequest()));

/** The `Caller`: all that the request's keys give. */
export const Calling = fromRequest(({ caller }) => caller);

/** The `Actor`: who the caller is in the path's campaign. */
export const Acting = fromRequest(({ actor }) => actor);

export interface WriteConditions {
  readonly ifMatch?: number;
  readonly idempotencyKey?: string;
}

const idempotencyKeyOf = ({ headers }: FastifyRequest): string | undefined => headers['idempotency-key']?.toString();

export const IdempotencyKey = fromRequest(idempotencyKeyOf);

/** The `Sender`, if the request has an idempotency key. */
export const SentBy = fromRequest((request): Sender | undefined => {
  const idempotencyKey = idempotencyKeyOf(request);
  if (idempotencyKey === undefined) return undefined;
  return { idempotencyKey, actorId: request.actor!.id, keys: keysOf(request) };
});

/** The `WriteConditions`: what the request's headers ask of a write. */
export const Conditions = fromRequest((request): WriteConditions => {
  const { 'if-match': tag = '*' } = request.headers;
  const seq = /^("?)(\d{1,15})\1$/.exec(tag)?.[2];
  if (tag !== '*' && seq === undefined) throw malformed('If-Match must be the seq of an entry, in quotes: "42".');
  return { ifMatch: seq === undefined ? undefined : Number(seq), idempotencyKey: idempotencyKeyOf(request) };
});

/** The `FastifyReply`, for a method that still returns its answer. */
export const Reply = (): ParameterDecorator => Res({ passthrough: true });

export const CampaignId = (): ParameterDecorator => Param('campaign');

@Injectable()
class LedgerPipe implements PipeTransform<FastifyRequest> {
  constructor(private readonly campaigns: Campaigns) {}

  transform({ params, actor }: FastifyRequest): Promise<Ledger> {
    return this.campaigns.readAs((params as { campaign: string }).campaign, actor!);
  }
}

/** The `Ledger` of the path's campaign, up to date, as the caller may see it. */
export const CampaignLedger = (): ParameterDecorator => fromRequest((request) => request)(LedgerPipe);
