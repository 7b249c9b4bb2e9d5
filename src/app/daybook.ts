import { Campaigns } from '../campaigns/campaigns.js';
import type { EventStore } from '../store/event-store.js';
import { openStore } from '../store/open-store.js';
import { systems } from '../systems/index.js';
import type { Settings } from './settings.js';

/** The application, put together on a store. */
export interface Daybook {
  readonly settings: Settings;
  readonly store: EventStore;
  readonly campaigns: Campaigns;
}

export async function openDaybook(settings: Settings): Promise<Daybook> {
  const store = await openStore(settings.store);
  return { settings, store, campaigns: new Campaigns(store, systems) };
}
