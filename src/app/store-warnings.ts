import { existsSync, statSync } from 'node:fs';
import type { Loss, Losses } from '../backups/losses.js';
import { isEmbedded } from '../store/open-store.js';
import type { Settings } from './settings.js';

/** To be asked before the store is opened, which makes an empty file a new store. */
export function emptyFileWarnings({ store }: Settings): string[] {
  if (!isEmbedded(store) || !existsSync(store) || statSync(store).size > 0) return [];
  return [`The store ${store} was an empty file, so it holds no campaign. If it held any, restore their backups.`];
}

export const withRemedy = ({ campaign, detail, recoverable }: Loss): string =>
  recoverable ? `${detail} To recover, run: daybook recover ${campaign}` : detail;

/** What whoever opens the store at a terminal must be told. */
export async function lossWarnings(losses: Losses): Promise<string[]> {
  const found = (await losses.all()).filter(({ recoveredAs }) => !recoveredAs);
  return [...losses.campaigns.directory.damage.map(({ message }) => message), ...found.map(withRemedy)];
}
