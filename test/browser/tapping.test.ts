// The pages themselves are measured by `flawsOf`. These are what a page opens.
import { adaAndBo } from './parties.js';
import { button, dialog, open, PHONE, press } from './support.js';
import { smallTargetsOn } from './targets.js';

async function expectTappable(page, shown) {
  await shown.first().waitFor();
  expect(await smallTargetsOn(page)).toEqual([]);
}

test("a sheet's menus, dialogs and receipts have tap targets of 44 pixels on a phone", async () => {
  const campaign = await adaAndBo();
  const patch = { skills: { runes: { bxp: 250 } } };
  await campaign.record({ type: 'change-rules', character: 'ada', mode: 'keep-levels', patch });
  const page = await campaign.open('/characters/ada', undefined, PHONE);

  for (const [name, shown] of [
    ['Menu', page.getByRole('menu')],
    [/^Correct/, page.getByRole('menu')],
    [/^Unspent xp .*: explain$/, dialog(page).getByText('Bought Vigor')],
    ['Record…', dialog(page).getByText('Buy skill')],
  ]) {
    await button(page, name).first().click();
    await expectTappable(page, shown);
    await page.keyboard.press('Escape');
    await shown.first().waitFor({ state: 'detached' });
  }
  await press(page, 'Allocate xp: Vigor');
  await press(dialog(page), /^More/);
  await expectTappable(page, dialog(page).getByLabel('Day'));
  await press(dialog(page), 'Record');
  await expectTappable(page, button(page, 'Dismiss'));
});

test('so have tick boxes, lists of choices, an opened rule and the page that signs in', async () => {
  const campaign = await adaAndBo();
  const page = await campaign.open('/settings', undefined, PHONE);
  await press(page, 'Invite');
  await page.getByRole('combobox', { name: 'Their characters' }).fill('Ada');
  await expectTappable(page, page.getByRole('option', { name: 'Ada' }));
  await page.getByRole('option', { name: 'Ada' }).click();
  await expectTappable(page, page.locator('.mantine-Pill-root'));

  await page.goto(`/c/${campaign.id}/rules`);
  await press(page, /^Runes/);
  await expectTappable(page, button(page, 'Remove it'));

  const stranger = await open('/', '', PHONE);
  await expectTappable(stranger, button(stranger, 'Sign in'));
});

test('a target that is too small is found', async () => {
  const page = await open('/', '', PHONE);
  await button(page, 'Sign in').evaluate(({ style }) => Object.assign(style, { minHeight: '0', height: '43px' }));
  expect(await smallTargetsOn(page)).toEqual([expect.stringMatching(/by 43: Sign in$/)]);
});
