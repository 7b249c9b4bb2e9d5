import { settingsFrom } from '../../src/app/settings.js';
import { startServer } from '../../src/http/serve.js';
import { about } from '../support/game.js';
import { closedAfterTest } from '../support/scratch.js';
import { Client, OWNER_KEY } from '../support/server.js';
import { uniqueName } from './support.js';

const ada = about('ada');
export const grant = (amount) => ada('grant', { pool: 'xp', amount });
export const spend = (amount) => ada('spend', { pool: 'xp', amount });

/** A Daybook server on a loopback port, and the calls that these tests make to it. */
export async function startNode(address, cacheLimits = {}) {
  const settings = settingsFrom({ DAYBOOK_STORE: address, DAYBOOK_OWNER_KEY: OWNER_KEY, DAYBOOK_LOG_LEVEL: 'silent' });
  const server = closedAfterTest(
    await startServer({ ...settings, cacheLimits: { ...settings.cacheLimits, ...cacheLimits } }, { port: 0 }),
  );

  const owner = new Client(server.url, OWNER_KEY);
  const call = (...request: Parameters<Client['call']>) =>
    owner.call(...request).then(({ status, body }) => ({ status, body }));
  const command = (id, body, headers?) => call('POST', `/campaigns/${id}/commands`, body, headers);

  return {
    call,
    command,
    campaigns: server.daybook.campaigns,
    xp: async (id) => (await call('GET', `/campaigns/${id}/characters/ada`)).body.pools.xp.balance,

    /** A campaign of three entries, in which Ada has 100 xp. */
    async found() {
      const id = uniqueName('mill');
      expect(await call('POST', '/campaigns', { id, name: 'The Mill', system: 'custom' })).toMatchObject({
        status: 201,
      });
      expect(await command(id, [ada('create-character', { name: 'Zoë' }), grant(100)])).toMatchObject({ status: 201 });
      return id;
    },

    async feed(id, headers?) {
      const leaving = new AbortController();
      const response = await owner.fetch('GET', `/campaigns/${id}/feed`, undefined, headers);
      let text = '';
      const sink = new WritableStream({ write: (chunk) => void (text += Buffer.from(chunk)) });
      return {
        ended: response.body.pipeTo(sink, leaving).catch((error) => error),
        seqs: () => [...text.matchAll(/^id: (\d+)\n/gm)].map(([, seq]) => Number(seq)),
        leave: () => leaving.abort(),
      };
    },
  };
}

export async function twoNodes(address) {
  const [north, south] = [await startNode(address), await startNode(address)];
  return { north, south, id: await north.found() };
}
