// Two campaigns that version 0.1.0 wrote, with the sheets that it gave. `kept` has every kind of correction that was
// right then, and `mended` those that left wrong numbers. The files are never made again.
import { readFileSync, writeFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { openDaybook } from '../../src/app/daybook.js';
import { settingsFrom } from '../../src/app/settings.js';
import { recordedCommand } from '../../src/campaigns/recorded-command.js';
import { restore } from '../../src/campaigns/restore.js';
import { verify } from '../../src/campaigns/verify.js';
import { GM } from '../support/game.js';
import { afterTest, scratchFile } from '../support/scratch.js';

const read = (name) => readFileSync(`test/releases/corrections-0.1.0/${name}`);
const expected = JSON.parse(String(read('expected.json')));
const sheetsOf = (ledger) => ledger.characters().map((id) => ledger.sheet(id));
const numbersOf = (ledger) => ledger.sessions.all().map(({ number }) => number);

async function opened(file) {
  const { campaigns, store } = await openDaybook(settingsFrom({ DAYBOOK_STORE: file }));
  afterTest(() => store.close());
  return campaigns;
}

function fromStore() {
  const copy = scratchFile();
  writeFileSync(copy, gunzipSync(read('store.db.gz')));
  return opened(copy);
}

async function fromFiles() {
  const campaigns = await opened(':memory:');
  for (const name of ['kept-backup', 'mended-export'])
    await restore(campaigns, Readable.from([gunzipSync(read(`${name}.jsonl.gz`))]));
  return campaigns;
}

describe.each([
  ['a store', fromStore],
  ['a backup and an export', fromFiles],
])('from %s', (_, open) => {
  test('the chains end in the same hashes', async () => {
    const campaigns = await open();
    for (const id of ['kept', 'mended'])
      expect(await verify(campaigns, id, {})).toMatchObject({ sound: true, hash: expected[id].hash });
  });

  test('corrections that were right give the same sheets', async () => {
    const ledger = await (await open()).read('kept');
    expect(sheetsOf(ledger)).toMatchObject(expected.kept.sheets);
    expect(ledger.sessions.all()).toMatchObject([
      { number: 1, title: 'The mill' },
      { number: 2, title: 'The ferry' },
    ]);
    expect(ledger.findings()).toEqual([]);
  });

  test('an amended passage of time, a voided side of a transfer and a voided session now come out right', async () => {
    const ledger = await (await open()).read('mended');
    const [ada, bo, cy] = expected.mended.sheets;
    expect([ada.day, cy.pools.gold.balance]).toEqual([300, 110]);
    expect(sheetsOf(ledger)).toMatchObject([{ ...ada, day: 30 }, bo, { pools: { gold: { balance: 100 } } }]);
    expect(numbersOf(ledger)).toEqual([1, 3]);
  });
});

test('everything after the upcasters sees only the newest versions', async () => {
  const ledger = await (await fromStore()).read('kept');
  const older = (entries) =>
    entries.filter(({ type }) => /^(amend|void|interrupt-training|start-session)\.v1/.test(type));
  expect([older(ledger.storedEntries()).length, older(ledger.entries()).length]).toEqual([10, 0]);
});

test('old commands are corrected whole, though their entries do not say which command wrote them', async () => {
  const campaigns = await fromStore();
  const old = await campaigns.read('kept');
  const entriesAround = (seq) => recordedCommand(old, seq, { whole: true }).entries;
  expect([7, 9, 13, 18].map(entriesAround)).toEqual([
    [6, 7, 8],
    [9, 10, 11],
    [12, 13],
    [18, 19, 20],
  ]);

  const amendments = [
    { type: 'amend', seq: 13, with: { amount: 20 } },
    { type: 'void', entries: [23], day: 5 },
  ];
  await campaigns.execute('kept', amendments, { actor: GM });

  const [ada, bo] = sheetsOf(await campaigns.read('kept'));
  expect([ada.pools.gold.balance, bo.pools.gold.balance, bo.traits.bow.course.done]).toEqual([80, 120, 5]);
});
