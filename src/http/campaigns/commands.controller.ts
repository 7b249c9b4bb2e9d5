import { Body, Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { approvable, type Approvable } from '../../campaigns/approvable.js';
import { Campaigns, recording, type Recorded } from '../../campaigns/campaigns.js';
import { previewedProposals, type Proposal } from '../../campaigns/proposals.js';
import { shownTo } from '../../campaigns/views.js';
import { LIMITS } from '../../common/limits.js';
import { characterId, entrySeq, Field, listOf, Optional, text, whole } from '../../common/shape/index.js';
import type { Actor } from '../../ledger/commands/request/permissions.js';
import { previewOf } from '../../ledger/commands/request/preview.js';
import type { Ledger } from '../../ledger/ledger.js';
import { paced } from '../../pacing/pacing.js';
import { isFoundBy, told } from '../../reports/changes/inbox.js';
import { outcomesBetween } from '../../reports/changes/outcome.js';
import { recordedRows } from '../../reports/history/recorded.js';
import { prospectsOf } from '../../reports/sheets/next.js';
import { commands } from '../openapi/commands.js';
import { Acting, CampaignId, Conditions, Reply, type WriteConditions } from '../parameters.js';
import { CONDITIONAL } from '../route-options.js';
import { Route, type Answer } from '../route.js';

/** How many of a preview's last entries are told as rows. */
const TOLD = 1_000;

class PreviewQuery {
  @Optional(characterId(), 'Also say what this character could do afterwards') next?: string;
}

class ProposalQuery {
  @Optional(whole(1, Number.MAX_SAFE_INTEGER), 'Tell of only this many, and list the others under later')
  limit?: number;
  @Optional(text(), "Only those with these words in the proposer's name or the character's") search?: string;
}

class ProposalList {
  @Field(
    listOf(entrySeq(), { min: 1, max: LIMITS.characters * LIMITS.openProposals, unique: true }),
    "The proposals' entries",
  )
  proposals!: number[];
}

@ApiTags('Commands')
@Controller()
export class CommandsController {
  constructor(private readonly campaigns: Campaigns) {}

  @Route('POST /api/campaigns/:campaign/commands', 'player', {
    summary: 'Record a command or a batch, all or none',
    accepts: commands,
    headers: CONDITIONAL,
    unmetered: true,
    status: 201,
    otherStatuses: { 202: 'It waits for the GM, as a proposal' },
    answer: 'recorded',
  })
  async record(
    @CampaignId() id: string,
    @Acting() actor: Actor,
    @Body() request: unknown,
    @Conditions() conditions: WriteConditions,
    @Reply() reply: FastifyReply,
  ): Promise<Recorded> {
    const recorded = await this.campaigns.execute(id, request, { actor, ...conditions });
    if (recorded.proposal) reply.status(202);
    return { ...recorded, entries: await this.campaigns.shownTo(id, actor, recorded.entries) };
  }

  @Route('POST /api/campaigns/:campaign/preview', 'player', {
    summary: 'See what a command or a batch would do',
    accepts: commands,
    query: PreviewQuery,
    answer: 'preview',
  })
  async preview(
    @CampaignId() id: string,
    @Acting() actor: Actor,
    @Body() request: unknown,
    @Query() { next }: PreviewQuery,
  ): Promise<Answer<'preview'>> {
    const { before, after, rolled, needsApproval } = await this.campaigns.dryRun(id, actor, recording(request));
    const preview = previewOf(before, after);
    const entries = shownTo(after, actor.role, preview.entries);
    return {
      ...preview,
      entries,
      outcome: outcomesBetween(before, after),
      rolled,
      needsApproval,
      rows: recordedRows(after, entries.slice(-TOLD), actor.role),
      prospects: next === undefined ? undefined : await paced(prospectsOf(after, next)),
    };
  }

  @Route('GET /api/campaigns/:campaign/proposals', 'viewer', {
    summary: 'List the open proposals, each as it would go now',
    query: ProposalQuery,
    answer: 'proposals',
  })
  async proposals(
    @CampaignId() id: string,
    @Acting() actor: Actor,
    @Query() { limit = Infinity, search = '' }: ProposalQuery,
  ): Promise<Answer<'proposals'>> {
    const proposals = [];
    const later: number[] = [];
    function wanted(proposal: Proposal, ledger: Ledger): boolean {
      if (!isFoundBy(search, proposal, ledger)) return false;
      if (proposals.length >= limit) later.push(proposal.seq);
      return later.length === 0;
    }
    for await (const { proposal, before, after } of previewedProposals(this.campaigns, id, actor, wanted))
      proposals.push({ ...proposal, ...told(proposal, before, after, actor.role) });
    return { proposals, ...(limit < Infinity && { later }) };
  }

  @Route('POST /api/campaigns/:campaign/proposals/preview', 'gm', {
    summary: 'See which of some proposals can be approved together',
    body: ProposalList,
    answer: 'approvable',
  })
  async approvable(@CampaignId() id: string, @Body() { proposals }: ProposalList): Promise<Approvable> {
    return paced(approvable((await this.campaigns.read(id)).branch(), proposals));
  }
}
