import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Caller } from '../../access/caller.js';
import { keptUnder, type HeldKey } from '../../access/held-keys.js';
import { Keys } from '../../access/keys.js';
import { id, Optional } from '../../common/shape/index.js';
import { Calling } from '../parameters.js';
import { Route } from '../route.js';
import { holdInCookie, keysInCookie, keysOf } from './credentials.js';

class Leaving {
  @Optional(id(), 'Forget only the invitation that is in use in this campaign') campaign?: string;
}

@ApiTags('Session')
@Controller()
export class SessionController {
  constructor(private readonly keys: Keys) {}

  @Route('GET /api/session', 'any-key', { summary: 'See what your keys give', answer: 'caller' })
  whoAmI(@Calling() caller: Caller): Caller {
    return caller;
  }

  @Route('POST /api/session', 'any-key', { summary: "Trade the request's key for a cookie", answer: 'caller' })
  async signIn(@Calling() caller: Caller, @Res({ passthrough: true }) reply: FastifyReply): Promise<Caller> {
    // The owner key alone gives every campaign.
    const held = caller.owner ? [] : await this.heldBy(reply.request);
    const kept = keptUnder(caller.invitations[0], held).map(({ key }) => key);
    const keys = [...new Set([...keysOf(reply.request), ...kept])];
    holdInCookie(reply, keys);
    return (await this.keys.identify(keys)) ?? caller;
  }

  @Route('DELETE /api/session', 'any-key', { summary: 'Sign out of this browser', query: Leaving })
  async signOut(@Query() { campaign }: Leaving, @Res({ passthrough: true }) reply: FastifyReply): Promise<void> {
    const held = campaign === undefined ? [] : await this.heldBy(reply.request);
    const inUse = held.find(({ invitation }) => invitation?.campaign === campaign);
    holdInCookie(
      reply,
      held.filter((each) => each !== inUse).map(({ key }) => key),
    );
  }

  /** The cookie's keys that are still good, newest first. */
  private async heldBy(request: FastifyRequest): Promise<HeldKey[]> {
    const keys = keysInCookie(request);
    const callers = await Promise.all(keys.map((key) => this.keys.identify([key])));
    return keys.flatMap((key, index) => (callers[index] ? { key, invitation: callers[index].invitations[0] } : []));
  }
}
