import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import type { Settings } from '../app/settings.js';
import { AccessModule } from './access/access.module.js';
import { ArchiveModule } from './archive/archive.module.js';
import { BackupsModule } from './backups/backups.module.js';
import { CampaignsModule } from './campaigns/campaigns.module.js';
import { CoreModule } from './core.module.js';
import { FeedModule } from './feed/feed.module.js';
import { HealthModule } from './health/health.module.js';
import { ImportModule } from './import/import.module.js';
import { ReportsModule } from './reports/reports.module.js';
import type { Log } from './server/log.js';
import { ProblemFilter } from './server/problem.filter.js';

@Module({
  imports: [
    HealthModule,
    AccessModule,
    CampaignsModule,
    ReportsModule,
    FeedModule,
    ImportModule,
    ArchiveModule,
    BackupsModule,
  ],
  providers: [{ provide: APP_FILTER, useClass: ProblemFilter }],
})
export class AppModule {
  static forRoot(settings: Settings, log: Log): DynamicModule {
    return { module: AppModule, imports: [CoreModule.forRoot(settings, log)] };
  }
}
