import { Campaigns } from '../../src/campaigns/campaigns.js';
import { openStore } from '../../src/store/open-store.js';
import { systems } from '../../src/systems/index.js';
import { about, GM } from '../support/game.js';
import { closedAfterTest } from '../support/scratch.js';

export const ada = about('ada');
export const grant = (amount, more?) => ada('grant', { pool: 'xp', amount, ...more });
export const byGm = { actor: GM };

export const emptyClub = async () => new Campaigns(closedAfterTest(await openStore(':memory:')), systems);

/** A store with the campaign `mill`, in which Ada (entry 2) has 100 xp (entry 3). */
export async function club() {
  const campaigns = await emptyClub();
  await campaigns.create({ id: 'mill', name: 'The Mill', system: 'custom' }, GM);
  await campaigns.execute('mill', [ada('create-character', { name: 'Zoë' }), grant(100, { gmNote: 'a bribe' })], byGm);
  return campaigns;
}

export const xpIn = async (campaigns, id = 'mill') => (await campaigns.read(id)).sheet('ada').pools.xp.balance;
