import { adaAndBo } from './parties.js';
import {
  button,
  confirm,
  dialog,
  eventually,
  fill,
  flawsOf,
  form,
  found,
  openIn,
  PHONE,
  press,
  see,
  seeDisabled,
  seeNone,
  seeValue,
} from './support.js';

const box = (place, label) => place.getByRole('textbox', { name: label, exact: true });

/** Key by key, since a field that drops a character does it as the key is pressed. */
async function type(place, label, text) {
  await box(place, label).clear();
  await box(place, label).pressSequentially(text);
}

/** The text stays as typed, and the field itself is described by the reason. */
async function seeRefused(place, label, text, reason) {
  await type(place, label, text);
  const message = () =>
    box(place, label).evaluate((input) =>
      input.ariaDescribedByElements
        ?.map(({ textContent }) => textContent)
        .find((words) => /^(Must|Cannot)/.test(words)),
    );
  await eventually(message, reason);
  await seeValue(place, label, text);
}

test('the session page records "2,500" as 2,500, and refuses what a field cannot take', async () => {
  const campaign = await adaAndBo();
  const page = await campaign.open('/session');

  for (const [label, text, reason] of [
    ['Experience', '12.5', 'Must be a whole number.'],
    ['Experience', '-50', 'Cannot be negative.'],
    ['Game days that pass', '1.5', 'Must be a whole number.'],
    ['Gold', '0.125', 'Must have at most 2 decimals.'],
    ['Gold', '2,5', 'Must have a point before decimals, and commas only between thousands.'],
    ['Gold', '2.500', 'Must be written 2,500 or 2.5.'],
    ['Gold', '3k', 'Must be a number.'],
  ]) {
    await seeRefused(page, label, text, reason);
    await seeDisabled(page, 'Record the session');
    await box(page, label).clear();
  }
  await type(page, 'Gold', '2,500');
  await press(page, 'Record the session');

  await see(page, 'The session is recorded');
  expect((await campaign.sheet('bo')).gold).toBe(3500);
});

test('a field that the session page hides counts for nothing', async () => {
  const campaign = await adaAndBo();
  const page = await campaign.open('/session');
  const bo = page.getByRole('radiogroup', { name: 'Bo' });
  await bo.getByText('Absent').click();
  await fill(page, { Experience: 100 });
  await seeRefused(page, 'An absentee’s share, %', '150', 'Must be at most 100.');

  await bo.getByText('Here').click();
  await press(page, 'Record the session');

  await see(page, 'The session is recorded');
  expect((await campaign.sheet('bo')).xp.unspent).toBe(1600);
});

test("a command's form reads signs and thousands, and puts the server's reason beside the field", async () => {
  const campaign = await adaAndBo();
  const page = await campaign.open('/characters/bo');
  await press(page, 'Record…');
  await press(dialog(page), /^Adjust gold/);

  await seeRefused(form(page), 'Amount', '1.005', 'Must have at most 2 decimals, not 1.005.');
  await type(form(page), 'Amount', '−1,000');
  await confirm(page, 'Record');

  expect((await campaign.sheet('bo')).gold).toBe(0);
});

test('the rules editor takes "2,000", and names a mistyped rule that is out of sight, on a phone', async () => {
  const campaign = await adaAndBo();
  const page = await campaign.open('/rules', undefined, PHONE);

  await seeRefused(page, 'Runes bxp', '450.5', 'Must be a whole number.');
  expect(await flawsOf(page)).toEqual([]);
  await page.getByRole('searchbox').fill('Vigor');
  await see(page, /^Runes: .* must be a whole number\.$/);
  await page.getByRole('searchbox').clear();
  await seeValue(page, 'Runes bxp', '450.5');

  await type(page, 'Runes bxp', '2,000');
  await press(page, 'Apply: From now on');
  await fill(page, { Reason: 'Dear' });
  await confirm(page, 'Apply');
  expect(await campaign.entries('change-rules')).toMatchObject([
    { data: { patch: { skills: { runes: { bxp: 2000 } } } } },
  ]);
});

test('a refusal names a field by its label, not by its path', async () => {
  const page = await (await found('heartbreaker')).open('/new');
  await press(page, 'More options');
  await page.getByLabel('Class').selectOption({ index: 1 });
  const scores = { Strength: 9, Dexterity: 9, Constitution: 9, Intelligence: 9, Wisdom: 9, Charisma: 9 };
  await fill(page, { "Character's name": 'A'.repeat(201), ...scores });

  await see(page.getByRole('alert'), /^Character's name must be text of 1 to 200 characters/);
  await seeRefused(page, 'Strength', '99', 'Must be at most 18.');
});

test('Enter records nothing while the preview is of earlier values', async () => {
  const campaign = await adaAndBo();
  const page = await campaign.open('/characters/ada');
  await press(page, 'Allocate xp: Vigor');
  await see(form(page), 'Costs 100 xp');
  const held = new Promise<() => Promise<void>>(
    (resolve) => void page.route('**/api/**/preview*', (route) => resolve(() => route.continue()), { times: 1 }),
  );

  await fill(form(page), { Amount: 40 });
  await page.keyboard.press('Enter');
  await seeDisabled(form(page), 'Record');
  await (
    await held
  )();
  await see(form(page), 'Costs 40 xp');
  expect((await campaign.sheet('ada')).xp.unspent).toBe(500);

  await page.keyboard.press('Enter');
  await eventually(async () => (await campaign.sheet('ada')).xp.unspent, 460);
});

describe('a draft', () => {
  test("of a dialog outlives a click outside it and a reload, is nobody else's, and ends with Cancel", async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open('/characters/ada');
    async function openNote(tab) {
      await press(tab, 'Record…');
      await press(dialog(tab), /^Note Write/);
      return form(tab).getByRole('textbox').first();
    }
    await (await openNote(page)).fill('She owes the ferryman');

    await page.mouse.click(5, 5);
    await seeNone(form(page));
    await page.reload();
    expect(await (await openNote(page)).inputValue()).toBe('She owes the ferryman');

    await press(form(page), 'Cancel');
    const note = await openNote(page);
    expect(await note.inputValue()).toBe('');

    await note.fill('She is followed');
    const { key } = await campaign.invite('player', ['ada']);
    const player = await openIn(page.context(), `/c/${campaign.id}/characters/ada`, key);
    expect(await (await openNote(player)).inputValue()).toBe('');
  });

  test('of Rebalance outlives leaving the page, and keeps what another GM changed meanwhile', async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open('/rules');
    await fill(page, { 'Runes bxp': 500 });
    await press(page, 'Apply: From now on');
    await fill(page, { Reason: 'Too cheap' });
    await page.mouse.click(5, 5);

    await page.getByRole('link', { name: 'Party', exact: true }).click();
    await campaign.record({ type: 'change-rules', mode: 'from-now', patch: { skills: { grit: { bxp: 120 } } } });
    await page.goto(`/c/${campaign.id}/rules`);
    await seeValue(page, 'Grit bxp', '120');
    await press(page, 'Apply: From now on');
    await confirm(page, 'Apply');

    const { note, data } = (await campaign.entries('change-rules')).at(-1);
    expect([note, data.patch]).toEqual(['Too cheap', { skills: { runes: { bxp: 500 } } }]);
    await seeNone(button(page, 'Discard'));
  });

  test('of a session that release 0.1.0 kept is still there', async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open();
    await see(page, 'The party');
    const plan = JSON.stringify({ attendance: {}, mode: 'each', events: [], xp: 300 });
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`session ${campaign.id}`, plan]);

    await page.goto(`/c/${campaign.id}/session`);

    await seeValue(page, 'Experience', '300');
  });

  test('of a History search outlives a change of tab and of page', async () => {
    const page = await (await adaAndBo()).open('/history');
    await page.getByRole('searchbox').fill('runes');

    await page.getByRole('tab', { name: 'Reports' }).click();
    await page.getByRole('tab', { name: 'Entries' }).click();
    await page.getByRole('link', { name: 'Party', exact: true }).click();
    await see(page, 'The party');
    await page.getByRole('link', { name: 'History', exact: true }).click();

    await eventually(() => page.getByRole('searchbox').inputValue(), 'runes');
  });
});
