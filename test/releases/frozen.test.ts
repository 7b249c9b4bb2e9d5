import { createReadStream, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGunzip, gunzipSync } from 'node:zlib';
import { openDaybook } from '../../src/app/daybook.js';
import { settingsFrom } from '../../src/app/settings.js';
import { restore } from '../../src/campaigns/restore.js';
import { verify } from '../../src/campaigns/verify.js';
import { sheetAt } from '../../src/ledger/point.js';
import { systems } from '../../src/systems/index.js';
import { GM } from '../support/game.js';
import { scratchFile } from '../support/scratch.js';

const FIXTURES = 'test/fixtures';
const frozen = readdirSync(FIXTURES).flatMap((version) =>
  readdirSync(join(FIXTURES, version)).map((system) => [version, system]),
);

test('every system has a frozen demo', () => {
  expect(frozen.map(([, system]) => system)).toEqual(expect.arrayContaining(systems.map(({ id }) => id)));
});

describe.each(frozen)('what version %s stored for %s', (version, system) => {
  const file = (name) => join(FIXTURES, version, system, name);
  const { seq, hash, sheets, viewerKey } = JSON.parse(readFileSync(file('expected.json'), 'utf8'));

  async function expectWhole({ campaigns, store }) {
    const ledger = await campaigns.read('demo');
    // A later sheet may have more fields.
    for (const then of sheets) expect(sheetAt(ledger, then.sheet.id, { seq: then.seq })).toMatchObject(then.sheet);
    await campaigns.execute('demo', { type: 'advance-time', days: 1 }, { actor: GM });
    expect(await verify(campaigns, 'demo', { head: hash })).toMatchObject({ sound: true, seq: seq + 1 });
    await store.close();
  }

  test('opens as a SQLite file, with its sheets and keys, and plays on', async () => {
    const copy = scratchFile();
    writeFileSync(copy, gunzipSync(readFileSync(file('store.db.gz'))));
    const daybook = await openDaybook(settingsFrom({ DAYBOOK_STORE: copy }));
    expect(await daybook.keys.identify([viewerKey])).toMatchObject({ invitations: [{ role: 'viewer' }] });
    await expectWhole(daybook);
  });

  test('restores from its export, with its sheets, and plays on', async () => {
    const daybook = await openDaybook(settingsFrom({ DAYBOOK_STORE: ':memory:' }));
    const { warning } = await restore(
      daybook.campaigns,
      createReadStream(file('export.jsonl.gz')).pipe(createGunzip()),
    );
    expect(warning).toEqual(
      version === '0.1.0' ? expect.stringContaining('cannot know whether it is complete') : undefined,
    );
    await expectWhole(daybook);
  });
});
