import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { actorIn, type Caller } from '../../access/caller.js';
import { Campaigns } from '../../campaigns/campaigns.js';
import { makeDemo, type DemoOptions } from '../../campaigns/demo.js';
import type { CampaignListing } from '../../campaigns/directory.js';
import { id, Optional, whole } from '../../common/shape/index.js';
import { NewCampaign } from '../../ledger/commands/create-campaign.js';
import type { Actor } from '../../ledger/commands/request/permissions.js';
import type { Membership } from '../openapi/answers.js';
import { Acting, Calling, IdempotencyKey } from '../parameters.js';
import { IDEMPOTENT } from '../route-options.js';
import { Route, type Answer } from '../route.js';

class NewDemo implements DemoOptions {
  @Optional(id(), 'The rule system (default: the first)') system?: string;
  @Optional(id(), "The campaign's id (default: demo, or demo-SYSTEM)") id?: string;
  @Optional(whole(), 'The same seed gives the same campaign') seed?: number;
}

function membershipsOf(caller: Caller, campaigns: readonly CampaignListing[]): Membership[] {
  return campaigns.flatMap((campaign) => {
    const actor = actorIn(caller, campaign.id);
    return actor ? { ...campaign, role: actor.role, characters: actor.characters ?? [] } : [];
  });
}

@ApiTags('Campaigns')
@Controller()
export class CampaignsController {
  constructor(private readonly campaigns: Campaigns) {}

  @Route('GET /api/campaigns', 'any-key', {
    summary: 'List your campaigns, with your role in each',
    answer: 'campaigns',
  })
  async listCampaigns(@Calling() caller: Caller): Promise<Answer<'campaigns'>> {
    return { campaigns: membershipsOf(caller, await this.campaigns.directory.list()) };
  }

  @Route('POST /api/campaigns', 'owner', {
    summary: 'Make a campaign',
    headers: IDEMPOTENT,
    body: NewCampaign,
    status: 201,
    answer: 'created',
  })
  createCampaign(
    @Body() campaign: unknown,
    @Acting() owner: Actor,
    @IdempotencyKey() key?: string,
  ): Promise<Answer<'created'>> {
    return this.campaigns.create(campaign, owner, key);
  }

  @Route('POST /api/demos', 'owner', {
    summary: 'Make a demo campaign',
    headers: IDEMPOTENT,
    body: NewDemo,
    status: 201,
    answer: 'demo',
  })
  createDemo(@Body() options: DemoOptions, @IdempotencyKey() key?: string): Promise<Answer<'demo'>> {
    return makeDemo(this.campaigns, options, key);
  }
}
