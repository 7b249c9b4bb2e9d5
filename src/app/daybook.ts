import { Keys } from '../access/keys.js';
import { BackupFolder } from '../backups/folder.js';
import { Losses } from '../backups/losses.js';
import { Campaigns } from '../campaigns/campaigns.js';
import { realWorld } from '../campaigns/world.js';
import type { EventStore } from '../store/event-store.js';
import { openStore } from '../store/open-store.js';
import { systems } from '../systems/index.js';
import type { Settings } from './settings.js';

/** The application, put together on a store. */
export interface Daybook {
  readonly settings: Settings;
  readonly store: EventStore;
  readonly campaigns: Campaigns;
  readonly keys: Keys;
  readonly losses: Losses;
}

export const campaignsOn = (store: EventStore, { cacheLimits }: Settings): Campaigns =>
  new Campaigns(store, systems, realWorld, cacheLimits);

export const keysOn = ({ store, directory }: Campaigns, { ownerKey }: Settings): Keys =>
  new Keys(store, directory, ownerKey);

/** For the command line. The server has NestJS put the same parts together. */
export async function openDaybook(settings: Settings): Promise<Daybook> {
  const store = await openStore(settings.store);
  const campaigns = campaignsOn(store, settings);
  const losses = new Losses(campaigns, settings.backups ? new BackupFolder(settings.backups) : undefined);
  return { settings, store, campaigns, keys: keysOn(campaigns, settings), losses };
}
