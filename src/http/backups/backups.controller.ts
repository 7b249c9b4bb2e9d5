import { Controller, Inject, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { actorIn, type Caller } from '../../access/caller.js';
import { Backups } from '../../backups/backups.js';
import { Losses } from '../../backups/losses.js';
import { recover } from '../../backups/recovery.js';
import { id, Optional } from '../../common/shape/index.js';
import { Calling, CampaignId } from '../parameters.js';
import { Route, type Answer } from '../route.js';

class RecoveryQuery {
  @Optional(id(), 'Only this campaign') campaign?: string;
}

@ApiTags('Backups')
@Controller()
export class BackupsController {
  constructor(
    private readonly losses: Losses,
    @Inject(Backups) private readonly backups: Backups | null,
  ) {}

  @Route('GET /api/backup-failures', 'any-key', {
    summary: 'List the failing backups and the losses of the campaigns in which you are a GM',
    answer: 'backup-failures',
  })
  async backupFailures(@Calling() caller: Caller): Promise<Answer<'backup-failures'>> {
    const isTheirs = ({ campaign }: { campaign: string }): boolean => actorIn(caller, campaign)?.role === 'gm';
    return {
      failures: (this.backups?.failures ?? []).filter(isTheirs),
      losses: (await this.losses.all()).filter((loss) => isTheirs(loss) && !loss.recoveredAs),
    };
  }

  @Route('POST /api/recover', 'owner', {
    summary: 'Bring back what is damaged or missing in the store, from the newest good backups',
    query: RecoveryQuery,
    answer: 'recovery',
  })
  recover(@Query() { campaign }: RecoveryQuery): Promise<Answer<'recovery'>> {
    return recover(this.losses, campaign);
  }

  @Route('GET /api/campaigns/:campaign/backups', 'gm', {
    summary: 'Check the campaign in the store, and list its backups',
    answer: 'backups',
  })
  async listBackups(@CampaignId() campaign: string, @Calling() { owner }: Caller): Promise<Answer<'backups'>> {
    await this.losses.scan(campaign);
    const loss = await this.losses.of(campaign);
    if (!this.backups) return { on: false, loss };
    const status = await this.backups.status(campaign);
    const folder = owner ? this.backups.folder.path : undefined;
    return { on: true, folder, ...status, upToDate: status.upToDate && !loss, loss };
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
