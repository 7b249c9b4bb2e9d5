import writeWorkbook from 'write-excel-file/node';
import { button, confirm, dialog, eventually, fill, flawsOf, found, PHONE, press, see, seeNone } from './support.js';

const choose = (page, name, content) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
const cell = (page, place) => page.locator(`td[title^="${place} ·"]`);
const balances = async (page) =>
  (await page.getByRole('region', { name: 'Closing balances' }).locator('tbody tr').allInnerTexts()).map((row) =>
    row.replace(/\s+/g, ' '),
  );

test('on a phone, a GM answers each question, records a log and undoes it', async () => {
  const vale = await found('custom');
  const page = await vale.open('/import', undefined, PHONE);
  await choose(page, 'log.csv', 'Date;XP;Note\n3.4.;300;The fen\n5.4.;-40;Lessons\n');
  await see(page, '3 questions to answer');
  expect(await flawsOf(page)).toEqual([]);
  expect(await page.getByText('--').count()).toBe(0);

  await fill(page, { "The first row's year": 2025 });
  await page.keyboard.press('Enter');
  await see(page, '2 questions to answer');
  await press(page, /day first/);
  await page.getByLabel('The whole log is of').fill('Ivo');
  await page.keyboard.press('Enter');
  await eventually(() => balances(page), ['Ivo New 260']);
  await see(page, '2025-04-03');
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

test('a workbook shows by tab what became of each cell, and a difference is settled at its cell', async () => {
  const vale = await found('custom');
  const page = await vale.open('/import');
  const log = (total) => [
    [{ value: 'The fen', columnSpan: 4 }, null, null, null],
    ['Date', 'Hours', 'XP', 'Note'],
    ['2025-03-01', 4, 100, '<img src=x onerror=alert(1)>'],
    ['2025-03-08', 3, 50, 'The bell'],
    ['Total', null, total, null],
  ];
  const tabs = [
    { sheet: 'Ivo', data: log(150) },
    { sheet: 'Wren', data: log(175) },
  ];
  await choose(page, 'fen.xlsx', await writeWorkbook(tabs as never).toBuffer());
  await see(cell(page, 'C5'), /175.*150/);
  expect(await balances(page)).toEqual(['Ivo New 150 ✓ File: 150', 'Wren New 150 ≠ File: 175']);
  expect(await button(page, /^Record/).count()).toBe(0);
  expect(await flawsOf(page)).toEqual([]);

  await page.getByRole('tab', { name: 'Ivo' }).click();
  const fates = await Promise.all(['B3', 'C3', 'C5'].map((place) => cell(page, place).getAttribute('data-fate')));
  expect(fates).toEqual(['left-out', 'recorded', 'checked']);
  expect(await cell(page, 'A1').getAttribute('colspan')).toBe('4');
  await cell(page, 'B3').click();
  await see(page, /B3 · Left out: ./);

  await press(page, 'Show me');
  await press(cell(page, 'C5'), 'Trust the totals');
  await eventually(() => balances(page), ['Ivo New 150 ✓ File: 150', 'Wren New 175 ✓ File: 175']);
  await page.getByLabel('What this tab is').selectOption('ignore');
  await eventually(() => balances(page), ['Ivo New 150 ✓ File: 150']);
  await press(page, /^Record/);
  await see(page, 'Recorded 3 entries');
});

test("a column's question and its role change the balances at once, and a corrected file keeps them", async () => {
  const page = await (await found('custom')).open('/import');
  const log = (amount) => `Character,XP,Zorp\nIvo,10,7\nIvo,${amount},2\n`;
  await choose(page, 'log.csv', log('lots'));
  await see(cell(page, 'B3'), '"lots" is not a number');
  await press(page.locator('.import-grid tbody tr').first().locator('td').nth(3), 'Leave it out');
  await seeNone(button(page, 'Leave it out'));

  await choose(page, 'log.csv', log(5));
  await eventually(() => balances(page), ['Ivo New 15']);
  await page.getByLabel('What Zorp holds').selectOption('gold');
  await eventually(() => balances(page), ['Ivo New 15 9']);
  await press(page, 'Clear my answers');
  await see(page, '1 question to answer');
});

test('a long file shows its ends and the row at fault, and then its balances', async () => {
  const page = await (await found('custom')).open('/import');
  const row = (amount) => `Ivo,${amount},${'Crossed the fen. '.repeat(4)}\n`;
  const log = (amount) => `Character,XP,Note\n${row(5).repeat(1_200)}${row(amount)}${row(5).repeat(799)}`;
  await choose(page, 'log.csv', log('lots'));
  await see(cell(page, 'B1202'), '"lots" is not a number');
  await see(page, 'All 2,001 rows are read');
  expect(await page.locator('.import-grid tr').count()).toBeLessThan(310);

  await choose(page, 'log.csv', log(6));
  await eventually(() => balances(page), ['Ivo New 10,001']);
  await page.getByLabel('What XP holds').selectOption('gold');
  await see(page.getByRole('region', { name: 'Closing balances' }), 'Gold');
  await see(page, 'Record 2,001 entries');
});

test('a character whom the import cannot create is made without leaving the page', async () => {
  const vale = await found('points');
  const page = await vale.open('/import');
  await choose(page, 'log.csv', 'Character,Gold\nOld Gus,12\n');
  await press(page, 'Create Old Gus');
  const abilities = ['Strength', 'Dexterity', 'Constitution', 'Intelligence', 'Wisdom', 'Charisma'];
  await fill(dialog(page), Object.fromEntries(abilities.map((name) => [name, 10])));
  await confirm(page, 'Create');
  await press(page, 'Record 1 entry');
  await see(page, 'Recorded 1 entry');
  expect(await vale.entries('adjust-gold')).toMatchObject([{ character: 'old-gus', data: { amount: '12' } }]);
});
