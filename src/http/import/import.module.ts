import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module.js';
import { ImportController } from './import.controller.js';

@Module({ imports: [CampaignsModule], controllers: [ImportController] })
export class ImportModule {}
