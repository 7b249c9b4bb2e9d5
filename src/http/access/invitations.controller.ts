import { Body, Controller, Param, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Assignment, NewInvitation, type Invitation } from '../../access/invitation.js';
import { Keys, type Sender } from '../../access/keys.js';
import { signInLink } from '../../app/addresses.js';
import { CampaignId, SentBy } from '../parameters.js';
import { IDEMPOTENT } from '../route-options.js';
import { Route, type Answer } from '../route.js';
import { Origins } from './origins.js';

@ApiTags('Invitations')
@Controller()
export class InvitationsController {
  constructor(
    private readonly keys: Keys,
    private readonly origins: Origins,
  ) {}

  @Route('GET /api/campaigns/:campaign/invitations', 'gm', {
    summary: 'List the invitations',
    answer: 'invitations',
  })
  async invitations(@CampaignId() campaign: string): Promise<Answer<'invitations'>> {
    return { invitations: await this.keys.invitations(campaign) };
  }

  @Route('POST /api/campaigns/:campaign/invitations', 'gm', {
    summary: 'Invite someone',
    headers: IDEMPOTENT,
    body: NewInvitation,
    status: 201,
    answer: 'issued',
  })
  async invite(
    @CampaignId() campaign: string,
    @Body() body: unknown,
    @Req() request: FastifyRequest,
    @SentBy() sender?: Sender,
  ): Promise<Answer<'issued'>> {
    const issued = await this.keys.invite(campaign, body, sender);
    return { ...issued, url: signInLink(this.origins.forOthers(request), issued.key) };
  }

  @Route('PATCH /api/campaigns/:campaign/invitations/:invitation', 'gm', {
    summary: 'Give an invitation other characters',
    headers: IDEMPOTENT,
    body: Assignment,
    answer: 'invitation',
  })
  assign(
    @CampaignId() campaign: string,
    @Param('invitation') id: string,
    @Body() body: unknown,
    @SentBy() sender?: Sender,
  ): Promise<Invitation> {
    return this.keys.assign(campaign, id, body, sender);
  }

  @Route('DELETE /api/campaigns/:campaign/invitations/:invitation', 'gm', {
    summary: 'Revoke an invitation',
    headers: IDEMPOTENT,
  })
  revoke(@CampaignId() campaign: string, @Param('invitation') id: string, @SentBy() sender?: Sender): Promise<void> {
    return this.keys.revoke(campaign, id, sender);
  }
}
