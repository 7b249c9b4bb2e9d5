import { about } from '../support/game.js';
import { afterTest } from '../support/scratch.js';
import { startTestServer, type Client } from '../support/server.js';

export const ada = about('ada');
export const bo = about('bo');

export const grant = (amount) => ada('grant', { pool: 'xp', amount });
export const spend = (amount) => ada('spend', { pool: 'xp', amount });
export const note = (text = 'A quiet day') => ada('note', { note: text });

export async function started(...parameters: Parameters<typeof startTestServer>) {
  const server = await startTestServer(...parameters);
  afterTest(() => server.close());
  return server;
}

/** A campaign of four entries: Ada, who has 100 xp, and Bo. */
export async function found(owner: Client, id = 'vale') {
  await owner.make('/campaigns', { id, name: 'The Vale', system: 'custom' });
  await owner.record(id, [ada('create-character', { name: 'Ada' }), bo('create-character', { name: 'Bo' })]);
  await owner.record(id, grant(100));
}

/** A server that holds the campaign `vale`. */
export async function table(...parameters: Parameters<typeof startTestServer>) {
  const server = await started(...parameters);
  await found(server.owner);
  return server;
}

export const COMMANDS = '/campaigns/vale/commands';

export const xpOf = async (client: Client, query = '') =>
  (await client.get(`/campaigns/vale/characters/ada${query}`)).body.pools.xp.balance;

export const headOf = async (client: Client) => (await client.get('/campaigns/vale')).body.seq;

export const outcome = ({ status, body }) => [status, body.code];

export const times = (count, call) => Promise.all(Array.from({ length: count }, (_, index) => call(index)));

/** How many answers had each status. */
export const tally = (answers) =>
  answers.reduce((all, { status }) => ({ ...all, [status]: (all[status] ?? 0) + 1 }), {});
