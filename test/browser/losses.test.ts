import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { api, BIN, campaignAt, dialog, flawsOf, open, PHONE, press, see, seeNone, serverSettings } from './support.js';

const folder = mkdtempSync(join(tmpdir(), 'daybook-'));
const store = (serverSettings.DAYBOOK_STORE = join(folder, 'daybook.db'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const daybook = (line: string, on = store) =>
  execFileSync(process.execPath, [BIN, ...line.split(' ')], { env: { DAYBOOK_STORE: on }, stdio: 'pipe' });

/** A campaign of three entries that the server has not read, with a backup. */
function backedUp(id: string, on = store) {
  daybook(`new ${id} --system custom`, on);
  daybook(`do ${id} create-character ada --name Ada`, on);
  daybook(`do ${id} grant ada --pool xp --amount 400`, on);
  daybook(`backup ${id} --to ${join(folder, 'daybook-backups')}`, on);
  return campaignAt(id);
}

function changeADigit(id: string) {
  const database = new Sqlite(store);
  database.exec(`DROP TRIGGER IF EXISTS no_update;
    UPDATE events SET body = replace(body, '"400"', '"900"') WHERE stream LIKE 'campaign-${id}-%'`);
  database.close();
}

test('a damaged campaign names the entry, and its owner recovers it from the backup', async () => {
  const mill = backedUp('mill');
  const { key } = await mill.invite('viewer');
  changeADigit('mill');

  await see(await mill.open('', key), 'Entry 3 of "mill" is damaged or missing in the store. Tell your GM.');
  const page = await mill.open('', undefined, PHONE);
  await see(page, /Entry 3 of "mill" is damaged.*The newest good backup is mill_.*with 3 entries/);
  expect(await flawsOf(page)).toEqual([]);
  await press(page, 'Recover mill');
  await see(page, 'Nothing is lost.');
  await page.getByRole('link', { name: 'Open mill-recovered' }).click();

  await see(page, 'Ada');
  expect((await campaignAt('mill-recovered').sheet('ada')).pools.xp.balance).toBe(400);
});

test('the Backups page finds damage in a campaign that is open', async () => {
  const page = await backedUp('marsh').open('/backups');
  await see(page, 'It holds every entry.');

  changeADigit('marsh');
  await page.reload();

  await see(page, 'Entry 3 of "marsh" is damaged');
  await seeNone(page.getByText('It holds every entry.'));
  await press(page, 'Recover marsh');
  await page.getByRole('link', { name: 'Open marsh-recovered' }).waitFor();
});

test('the list of campaigns offers one that only the backups have', async () => {
  backedUp('moor', join(folder, 'lost.db'));
  const page = await open('/');

  await see(page, 'The store lacks the campaign "moor"');
  await press(page, 'Recover moor');

  await page.getByRole('heading', { name: 'moor' }).waitFor();
  expect((await api('/campaigns/moor')).seq).toBe(3);
});

test('an export of version 0.1.0 restores, with a word that it may not be complete', async () => {
  const file = join(folder, 'old.jsonl');
  writeFileSync(file, gunzipSync(readFileSync('test/fixtures/0.1.0/custom/export.jsonl.gz')));
  const page = await open('/');

  await press(page, 'Restore a backup');
  await dialog(page).locator('input[type=file]').setInputFiles(file);
  await press(dialog(page), 'Restore');

  await see(dialog(page), 'Daybook cannot know whether it is complete');
  await press(dialog(page), 'Open the campaign');
  await page.waitForURL('**/c/demo');
});
