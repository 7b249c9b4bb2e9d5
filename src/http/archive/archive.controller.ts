import type { Readable } from 'node:stream';
import { Body, Controller, Query, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Losses } from '../../backups/losses.js';
import { Campaigns } from '../../campaigns/campaigns.js';
import { exported } from '../../campaigns/export.js';
import { restore } from '../../campaigns/restore.js';
import { verify, type Verdict } from '../../campaigns/verify.js';
import { id, Optional, text } from '../../common/shape/index.js';
import { DamagedEntry } from '../../store/records.js';
import { CampaignId, IdempotencyKey } from '../parameters.js';
import { IDEMPOTENT } from '../route-options.js';
import { Route, type Answer } from '../route.js';
import { download } from '../server/download.js';

const JSON_LINES = 'application/x-ndjson';

class VerifyQuery {
  @Optional(text(64), 'A hash noted earlier, which must be in the chain') head?: string;
}

class RestoreQuery extends VerifyQuery {
  @Optional(id(), 'Give the campaign this id') as?: string;
}

@ApiTags('Archive')
@Controller()
export class ArchiveController {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly losses: Losses,
  ) {}

  @Route('GET /api/campaigns/:campaign/export', 'gm', {
    summary: 'Download every entry, as JSON Lines',
    produces: [JSON_LINES],
  })
  async export(@CampaignId() campaign: string): Promise<StreamableFile> {
    // Once the download has begun, it is too late to say why it fails.
    const seq = await this.losses.scan(campaign);
    if (seq !== undefined) throw new DamagedEntry(await this.campaigns.directory.streamOf(campaign), seq);
    return download(`${campaign}.jsonl`, JSON_LINES, exported(this.campaigns, campaign));
  }

  @Route('GET /api/campaigns/:campaign/verify', 'viewer', {
    summary: 'Check the chain of hashes',
    query: VerifyQuery,
    answer: 'verdict',
  })
  verify(@CampaignId() campaign: string, @Query() query: VerifyQuery): Promise<Verdict> {
    return verify(this.campaigns, campaign, query);
  }

  @Route('POST /api/restore', 'owner', {
    summary: 'Take in an export, whole or not at all',
    headers: IDEMPOTENT,
    query: RestoreQuery,
    upload: { type: JSON_LINES },
    status: 201,
    answer: 'restored',
  })
  restore(
    @Body() file: Readable,
    @Query() query: RestoreQuery,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<Answer<'restored'>> {
    return restore(this.campaigns, file, { ...query, idempotencyKey });
  }
}
