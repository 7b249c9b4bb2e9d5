import { randomUUID } from 'node:crypto';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { openDaybook } from '../../src/app/daybook.js';
import { settingsFrom } from '../../src/app/settings.js';
import { openStore } from '../../src/store/open-store.js';
import { inDatabase } from '../faults/product.js';
import { startDouble } from '../store/support.js';
import { GM } from '../support/game.js';
import { withoutPrivileges } from '../support/privileges.js';
import { closedAfterTest, scratchFile } from '../support/scratch.js';

const MENDED = `stream LIKE 'campaign-mended-%'`;
const CHANGE_A_DIGIT = `DROP TRIGGER no_update;
  UPDATE events SET body = json_set(body, '$.day', 7 + body ->> 'day') WHERE ${MENDED} AND seq = 3`;
const DAMAGED = { code: 'damaged-entry', details: { seq: 3 } };

let file;
beforeEach(() => {
  file = scratchFile();
  writeFileSync(file, gunzipSync(readFileSync('test/releases/corrections-0.1.0/store.db.gz')));
});

const run = (sql) => inDatabase(file, (database) => database.exec(sql));
const column = (sql) => inDatabase(file, (database) => database.prepare(sql).pluck().all());
const unchecked = () => column('SELECT DISTINCT stream FROM events WHERE checksum ISNULL');

async function opened() {
  const { store, campaigns } = await openDaybook(settingsFrom({ DAYBOOK_STORE: file }));
  closedAfterTest(store);
  return campaigns;
}

describe('a SQLite file of version 0.1.0', () => {
  test('gets a checksum for every row, and keeps each as it was', async () => {
    const bodies = column('SELECT body FROM events');

    await opened();

    expect([unchecked(), column('SELECT body FROM events'), column('PRAGMA user_version')]).toEqual([[], bodies, [2]]);
    expect(() => run(`UPDATE events SET body = '{}'`)).toThrow('append-only');
    run(CHANGE_A_DIGIT);
    await expect((await opened()).read('mended')).rejects.toMatchObject(DAMAGED);
  });

  test('gets none for a campaign that is damaged already, which stops no other', async () => {
    run(CHANGE_A_DIGIT);

    for (const campaigns of [await opened(), await opened()]) {
      await expect(campaigns.read('mended')).rejects.toMatchObject(DAMAGED);
      await campaigns.execute('kept', { type: 'advance-time', days: 1 }, { actor: GM });
    }

    expect(unchecked()).toEqual([expect.stringContaining('campaign-mended-')]);
  });

  test('is checked by its hashes while it is read-only', async () => {
    run(CHANGE_A_DIGIT);
    chmodSync(dirname(file), 0o777);
    chmodSync(file, 0o444);
    const before = readFileSync(file);

    await withoutPrivileges(async () => {
      const campaigns = await opened();
      await expect(campaigns.read('mended')).rejects.toMatchObject(DAMAGED);
      const writing = campaigns.execute('kept', { type: 'advance-time', days: 1 }, { actor: GM });
      await expect(writing).rejects.toMatchObject({ code: 'store-read-only' });
    });

    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test('takes up an upgrade that was cut short, with the entries that came meanwhile', async () => {
    const cutShort = `UPDATE events SET checksum = NULL WHERE ${MENDED}`;
    const campaigns = await opened();
    run(cutShort);
    const { seq } = await campaigns.execute('mended', { type: 'advance-time', days: 1 }, { actor: GM });
    run('PRAGMA user_version = 1');

    expect((await (await opened()).read('mended')).head).toBe(seq);
    expect(unchecked()).toEqual([]);
  });
});

test('what version 0.1.0 wrote to KurrentDB is checked by its hashes, wherever a read starts', async () => {
  const [double, stream] = [await startDouble(), 'campaign-mended-0123abcd'];
  const bodies = column(`SELECT body FROM events WHERE ${MENDED} ORDER BY seq`) as string[];
  const recordOf = (body) => ({
    id: randomUUID(),
    type: 'any',
    contentType: 'application/json',
    data: Buffer.from(body),
  });
  double.log.append(stream, -1, bodies.map(recordOf));
  const store = closedAfterTest(await openStore(double.address));

  for (const after of [0, 2])
    expect(await store.read(stream, after, 500)).toEqual(bodies.slice(after).map((body) => JSON.parse(body)));
  double.log.records(stream)[2].data = Buffer.from(bodies[2].replace(/"day":\d+/, '"day":77'));
  for (const after of [0, 2]) await expect(store.read(stream, after, 500)).rejects.toMatchObject(DAMAGED);
});
