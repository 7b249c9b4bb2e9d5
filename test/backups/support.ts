import { createReadStream, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Backups } from '../../src/backups/backups.js';
import { readExport } from '../../src/campaigns/restore.js';
import { systems } from '../../src/systems/index.js';
import { byGm, club, grant } from '../campaigns/club.js';
import { scratchFolder } from '../support/scratch.js';

/** A store with the campaign `mill` of three entries, and its backups. */
export async function laptop(folder = join(scratchFolder(), 'synced', 'daybook'), given?) {
  const campaigns = given ?? (await club());
  const backups = new Backups(campaigns, folder);
  return {
    campaigns,
    backups,
    folder,
    files: () => readdirSync(folder).sort(),
    /** The length of each of the campaign's backups. */
    lengths: async () => (await backups.status('mill')).copies.map(({ seq }) => seq),
    /** One more entry and then a backup, so many times. */
    async play(times = 1) {
      for (let time = 0; time < times; time++) {
        await campaigns.execute('mill', grant(1), byGm);
        await backups.run();
      }
    },
  };
}

export const ledgerIn = async (...path: string[]) =>
  (await readExport(systems, createReadStream(join(...path)))).ledger;
