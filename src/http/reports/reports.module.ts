import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module.js';
import { Downloads } from './downloads.js';
import { ReportsController } from './reports.controller.js';
import { ReportsService } from './reports.service.js';

@Module({ imports: [CampaignsModule], controllers: [ReportsController], providers: [ReportsService, Downloads] })
export class ReportsModule {}
