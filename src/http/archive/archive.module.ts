import { Module } from '@nestjs/common';
import { BackupsModule } from '../backups/backups.module.js';
import { CampaignsModule } from '../campaigns/campaigns.module.js';
import { ArchiveController } from './archive.controller.js';

@Module({ imports: [CampaignsModule, BackupsModule], controllers: [ArchiveController] })
export class ArchiveModule {}
