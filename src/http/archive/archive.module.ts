import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module.js';
import { ArchiveController } from './archive.controller.js';

@Module({ imports: [CampaignsModule], controllers: [ArchiveController] })
export class ArchiveModule {}
