import { Module, type DynamicModule } from '@nestjs/common';
import { Keys } from '../access/keys.js';
import { Daybook } from '../app/daybook.js';
import { Backups } from '../backups/backups.js';
import { Campaigns } from '../campaigns/campaigns.js';
import { ArchiveController } from './controllers/archive.controller.js';
import { BackupsController } from './controllers/backups.controller.js';
import { CampaignsController } from './controllers/campaigns.controller.js';
import { CommandsController } from './controllers/commands.controller.js';
import { FeedController } from './controllers/feed.controller.js';
import { HealthController } from './controllers/health.controller.js';
import { ImportController } from './controllers/import.controller.js';
import { InvitationsController } from './controllers/invitations.controller.js';
import { LedgerController } from './controllers/ledger.controller.js';
import { ReportsController } from './controllers/reports.controller.js';
import { SessionController } from './controllers/session.controller.js';
import { SystemsController } from './controllers/systems.controller.js';
import { EventStreams } from './server/event-streams.js';
import { LOG, type Log } from './server/log.js';
import { Origins } from './server/origins.js';

@Module({
  controllers: [
    HealthController,
    SessionController,
    SystemsController,
    CampaignsController,
    CommandsController,
    LedgerController,
    ReportsController,
    FeedController,
    InvitationsController,
    ImportController,
    ArchiveController,
    BackupsController,
  ],
  providers: [EventStreams, Origins],
})
export class ApiModule {
  static on(daybook: Daybook, log: Log): DynamicModule {
    const { backups } = daybook.settings;
    return {
      module: ApiModule,
      providers: [
        { provide: Daybook, useValue: daybook },
        { provide: Campaigns, useValue: daybook.campaigns },
        { provide: Keys, useValue: daybook.keys },
        { provide: Backups, useValue: backups ? new Backups(daybook.campaigns, backups) : null },
        { provide: LOG, useValue: log },
      ],
    };
  }
}
