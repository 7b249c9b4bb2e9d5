import { Keys } from '../access/keys.js';
import { Campaigns } from '../campaigns/campaigns.js';
import { realWorld } from '../campaigns/world.js';
import type { EventStore } from '../store/event-store.js';
import { openStore } from '../store/open-store.js';
import { systems } from '../systems/index.js';
import type { Settings } from './settings.js';

/** The application, put together on a store. */
export class Daybook {
  readonly campaigns: Campaigns;
  readonly keys: Keys;

  constructor(
    readonly settings: Settings,
    readonly store: EventStore,
  ) {
    this.campaigns = new Campaigns(store, systems, realWorld, settings.cacheLimits);
    this.keys = new Keys(store, this.campaigns.directory, settings.ownerKey);
  }
}

export const openDaybook = async (settings: Settings): Promise<Daybook> =>
  new Daybook(settings, await openStore(settings.store));
