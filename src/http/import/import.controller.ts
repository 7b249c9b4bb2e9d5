import { Body, Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Campaigns } from '../../campaigns/campaigns.js';
import { LIMITS } from '../../common/limits.js';
import { flag, Optional, text } from '../../common/shape/index.js';
import { previewImport, runImport, type Import, type Outcome } from '../../import/importer.js';
import { ImportOptions } from '../../import/options.js';
import type { Actor } from '../../ledger/commands/request/permissions.js';
import { recordedRows } from '../../reports/history/recorded.js';
import { Acting, CampaignId, Conditions, type WriteConditions } from '../parameters.js';
import { CONDITIONAL } from '../route-options.js';
import { Route, type Answer } from '../route.js';

class ImportQuery extends ImportOptions {
  @Optional(text(255), "The file's name, which its entries keep (default: upload)") file?: string;
}

class PreviewQuery extends ImportQuery {
  @Optional(flag(), 'Give only the grids and their faults, which is quicker than working out the entries')
  gridOnly?: boolean;
}

const OPTIONS = {
  query: ImportQuery,
  upload: { type: 'application/octet-stream', limit: LIMITS.importBytes },
  answer: 'import',
} as const;

const jobOf = (bytes: Buffer = Buffer.alloc(0), { file = 'upload', ...options }: ImportQuery): Import => ({
  file,
  bytes,
  options,
});

const answerOf = ({ summary, after, opening }: Outcome): Answer<'import'> => ({
  ...summary,
  rows: recordedRows(after, opening, 'gm'),
});

@ApiTags('Import')
@Controller()
export class ImportController {
  constructor(private readonly campaigns: Campaigns) {}

  @Route('POST /api/campaigns/:campaign/import/preview', 'gm', {
    summary: "See what importing a GM's own log would do, or all that is wrong with it",
    ...OPTIONS,
    query: PreviewQuery,
  })
  async previewImport(
    @CampaignId() id: string,
    @Acting() actor: Actor,
    @Body() bytes: Buffer | undefined,
    @Query() { gridOnly, ...query }: PreviewQuery,
  ): Promise<Answer<'import'>> {
    return answerOf(await previewImport(this.campaigns, id, { ...jobOf(bytes, query), gridOnly }, actor));
  }

  @Route('POST /api/campaigns/:campaign/import', 'gm', {
    summary: "Import a GM's own log, all or nothing",
    headers: CONDITIONAL,
    status: 201,
    ...OPTIONS,
  })
  async runImport(
    @CampaignId() id: string,
    @Acting() actor: Actor,
    @Body() bytes: Buffer | undefined,
    @Query() query: ImportQuery,
    @Conditions() conditions: WriteConditions,
  ): Promise<Answer<'import'>> {
    return answerOf(await runImport(this.campaigns, id, jobOf(bytes, query), { actor, ...conditions }));
  }
}
