import { Controller, Inject } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { actorIn, type Caller } from '../../access/caller.js';
import { Backups } from '../../backups/backups.js';
import { Campaigns } from '../../campaigns/campaigns.js';
import { Calling, CampaignId } from '../parameters.js';
import { Route, type Answer } from '../route.js';

@ApiTags('Backups')
@Controller()
export class BackupsController {
  constructor(
    private readonly campaigns: Campaigns,
    @Inject(Backups) private readonly backups: Backups | null,
  ) {}

  @Route('GET /api/backup-failures', 'any-key', {
    summary: 'List the failing backups of the campaigns in which you are a GM',
    answer: 'backup-failures',
  })
  backupFailures(@Calling() caller: Caller): Answer<'backup-failures'> {
    const failures = this.backups?.failures ?? [];
    return { failures: failures.filter(({ campaign }) => actorIn(caller, campaign)?.role === 'gm') };
  }

  @Route('GET /api/campaigns/:campaign/backups', 'gm', { summary: 'List the backups', answer: 'backups' })
  async listBackups(@CampaignId() campaign: string, @Calling() { owner }: Caller): Promise<Answer<'backups'>> {
    await this.campaigns.directory.streamOf(campaign);
    if (!this.backups) return { on: false };
    return { on: true, folder: owner ? this.backups.folder.path : undefined, ...(await this.backups.status(campaign)) };
  }

  @Route('POST /api/campaigns/:campaign/backups', 'gm', {
    summary: 'Back up now if anything is new, and list the backups',
    answer: 'backups',
  })
  async backUp(@CampaignId() campaign: string, @Calling() caller: Caller): Promise<Answer<'backups'>> {
    await this.backups?.run({ campaigns: [campaign] });
    return this.listBackups(campaign, caller);
  }
}
