import { Module } from '@nestjs/common';
import type { Settings } from '../../app/settings.js';
import { Backups } from '../../backups/backups.js';
import { Losses } from '../../backups/losses.js';
import { Campaigns } from '../../campaigns/campaigns.js';
import { CampaignsModule } from '../campaigns/campaigns.module.js';
import { SETTINGS } from '../core.module.js';
import { BackupsController } from './backups.controller.js';

@Module({
  imports: [CampaignsModule],
  controllers: [BackupsController],
  providers: [
    {
      provide: Backups,
      inject: [Campaigns, SETTINGS],
      useFactory: (campaigns: Campaigns, { backups }: Settings) => (backups ? new Backups(campaigns, backups) : null),
    },
    {
      provide: Losses,
      inject: [Campaigns, Backups],
      useFactory: (campaigns: Campaigns, backups: Backups | null) => backups?.losses ?? new Losses(campaigns),
    },
  ],
  exports: [Losses],
})
export class BackupsModule {}
