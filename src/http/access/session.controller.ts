import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../../access/caller.js';
import { Keys } from '../../access/keys.js';
import { id, Optional } from '../../common/shape/index.js';
import { Calling } from '../parameters.js';
import { Route } from '../route.js';
import { holdInCookie, keysInCookie, keysOf } from './credentials.js';

class Leaving {
  @Optional(id(), 'Forget only the invitation to this campaign') campaign?: string;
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
    const kept = await this.keptApartFrom(reply, caller.invitations[0]?.campaign);
    // The owner key alone gives every campaign.
    const keys = [...new Set([...keysOf(reply.request), ...(caller.owner ? [] : kept)])];
    holdInCookie(reply, keys);
    return (await this.keys.identify(keys)) ?? caller;
  }

  @Route('DELETE /api/session', 'any-key', { summary: 'Sign out of this browser', query: Leaving })
  async signOut(@Query() { campaign }: Leaving, @Res({ passthrough: true }) reply: FastifyReply): Promise<void> {
    holdInCookie(reply, campaign === undefined ? [] : await this.keptApartFrom(reply, campaign));
  }

  /** The cookie's keys that are still good, without any for one campaign. */
  private async keptApartFrom({ request }: FastifyReply, campaign: string | undefined): Promise<string[]> {
    const held = keysInCookie(request);
    const callers = await Promise.all(held.map((key) => this.keys.identify([key])));
    return held.filter((_, index) => callers[index]?.invitations.every((each) => each.campaign !== campaign));
  }
}
