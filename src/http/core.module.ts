import { Global, Module, type DynamicModule } from '@nestjs/common';
import type { Settings } from '../app/settings.js';
import { openStore } from '../store/open-store.js';
import { LOG, type Log } from './server/log.js';

export const SETTINGS = Symbol('settings');
export const STORE = Symbol('store');

/** What every feature may inject: the settings, the log and the store. */
@Global()
@Module({})
export class CoreModule {
  static forRoot(settings: Settings, log: Log): DynamicModule {
    return {
      module: CoreModule,
      providers: [
        { provide: SETTINGS, useValue: settings },
        { provide: LOG, useValue: log },
        { provide: STORE, useFactory: () => openStore(settings.store) },
      ],
      exports: [SETTINGS, LOG, STORE],
    };
  }
}
