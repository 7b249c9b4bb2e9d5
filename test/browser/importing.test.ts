import { confirm, dialog, flawsOf, found, PHONE, press, see } from './support.js';

const LOG = 'Tag;Figur;XP\n3.4.2025;Ivo;300\n5.4.2025;Ivo;-40\n';

test('a GM maps columns, settles the dates, records a log and undoes it', async () => {
  const vale = await found('custom');
  const page = await vale.open('/import', undefined, PHONE);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'log.csv', mimeType: 'text/csv', buffer: Buffer.from(LOG) });
  await see(page, 'No column names the character');
  await page.getByLabel('Figur').selectOption('character');
  await page.getByLabel('Tag').selectOption('date');
  await see(page, 'day and month could be swapped');
  await page.getByLabel('Dates are written').selectOption('dmy');
  await see(page, 'Closing balances');
  expect(await flawsOf(page)).toEqual([]);

  await press(page, 'Record 3 entries');
  await see(page, 'Recorded 3 entries');
  expect((await vale.sheet('ivo')).pools.xp.balance).toBe(260);
  expect((await vale.entries('grant'))[0].origin.date).toBe('2025-04-03');

  await vale.record({ type: 'spend', character: 'ivo', pool: 'xp', amount: 10 });
  await press(page, 'Undo the import');
  await see(dialog(page), 'Without Ivo, 1 later entry (5) counts for nothing.');
  expect((await vale.sheet('ivo')).pools.xp.balance).toBe(250);
  await confirm(page, 'Undo');
  await see(page, 'The import is undone');
  await expect(vale.sheet('ivo')).rejects.toThrow('unknown-character');
});
