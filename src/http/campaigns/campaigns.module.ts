import { Module } from '@nestjs/common';
import { campaignsOn } from '../../app/daybook.js';
import { Campaigns } from '../../campaigns/campaigns.js';
import { SETTINGS, STORE } from '../core.module.js';
import { CampaignsController } from './campaigns.controller.js';
import { CommandsController } from './commands.controller.js';
import { LedgerController } from './ledger.controller.js';
import { RulesController } from './rules.controller.js';
import { SystemsController } from './systems.controller.js';
import { TemplatesController } from './templates.controller.js';

@Module({
  controllers: [
    SystemsController,
    TemplatesController,
    CampaignsController,
    CommandsController,
    LedgerController,
    RulesController,
  ],
  // The command line uses the same service without Nest, so it carries no decorator.
  providers: [{ provide: Campaigns, inject: [STORE, SETTINGS], useFactory: campaignsOn }],
  exports: [Campaigns],
})
export class CampaignsModule {}
