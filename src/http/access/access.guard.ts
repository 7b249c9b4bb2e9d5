import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { Keys } from '../../access/keys.js';
import { badKey, keysOf } from './credentials.js';
import { actorWith, Permitted } from './permission.js';

/** A key may be revoked while a body is on its way, so after this long it is checked again. */
const STALE_MS = 50;

/** Holds each request to the permission that its route declares. A route that declares none is the owner's. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly keys: Keys,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const http = context.switchToHttp();
    const request = http.getRequest<FastifyRequest>();
    if (request.body !== undefined && http.getResponse<{ elapsedTime: number }>().elapsedTime > STALE_MS) {
      request.caller = await this.keys.identify(keysOf(request));
      if (!request.caller) throw badKey();
    }
    request.actor = actorWith(this.reflector.get(Permitted, context.getHandler()) ?? 'owner', request);
    return true;
  }
}
