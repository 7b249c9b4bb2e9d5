import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Keys } from '../../access/keys.js';
import { keysOn } from '../../app/daybook.js';
import { Campaigns } from '../../campaigns/campaigns.js';
import { CampaignsModule } from '../campaigns/campaigns.module.js';
import { SETTINGS } from '../core.module.js';
import { AccessGuard } from './access.guard.js';
import { InvitationsController } from './invitations.controller.js';
import { Origins } from './origins.js';
import { SessionController } from './session.controller.js';

@Module({
  imports: [CampaignsModule],
  controllers: [SessionController, InvitationsController],
  providers: [
    { provide: Keys, inject: [Campaigns, SETTINGS], useFactory: keysOn },
    { provide: APP_GUARD, useClass: AccessGuard },
    Origins,
  ],
  exports: [Keys],
})
export class AccessModule {}
