import { adaAndBo } from './parties.js';
import { confirm, dialog, found, press, see } from './support.js';

const gone = (page, text) => page.getByText(text).first().waitFor({ state: 'detached' });

test('the history is filtered by skill, and searched by an amount that a row shows', async () => {
  const campaign = await adaAndBo();
  await campaign.record({ type: 'adjust-gold', character: 'bo', amount: 2500 });
  const page = await campaign.open('/history');
  await see(page, '+2,500 gp');

  await page.getByRole('combobox', { name: 'Skill' }).fill('run');
  await page.getByRole('option', { name: 'Runes' }).click();
  await see(page, 'Trained Runes');
  await gone(page, 'Bought Vigor');
  await gone(page, '+2,500 gp');

  await page.locator('.mantine-InputClearButton-root').click();
  await page.getByRole('searchbox').fill('3500 gp');
  await see(page, '→ 3,500 gp');
  await gone(page, 'Trained Runes');
});

test('a printed sheet has the skills that the search box hides', async () => {
  const names = Array.from({ length: 21 }, (_, index) => `Lore ${index + 10}`);
  const traits = Object.fromEntries(names.map((name, index) => [`t${index}`, { name, cost: { flat: 1 }, start: 1 }]));
  const campaign = await found('custom', { traits });
  await campaign.record({ type: 'create-character', character: 'ada', name: 'Ada' });
  const page = await campaign.open('/characters/ada');
  const shown = () => page.locator('.rows').getByRole('rowheader', { name: /^Lore/ }).count();

  await page.getByRole('searchbox', { name: 'Search traits' }).fill('lore 17');
  expect(await shown()).toBe(1);
  await page.emulateMedia({ media: 'print' });
  expect(await shown()).toBe(21);
});

test("a character's own price is shown to its player, and the GM goes back to the common one", async () => {
  const campaign = await adaAndBo();
  const skills = { runes: { bxp: 250 }, flight: { name: 'Flight', bxp: 100 } };
  await campaign.record({ type: 'change-rules', character: 'ada', mode: 'keep-levels', patch: { skills } });
  const own = 'Runes bxp: 250, where others have 400';

  const player = await campaign.open('/rules', (await campaign.invite('player', ['ada'])).key);
  const runes = player.locator('.rule', { hasText: 'Runes' });
  await see(runes, '250');
  await see(runes, 'Differs for Ada');
  await see(player, own);
  await player.getByRole('link', { name: 'My sheet' }).click();
  await see(player.getByRole('region', { name: 'Rules for Ada alone' }), own);
  await press(player, 'Record…');
  await dialog(player).getByText('Buy skill').click();
  await dialog(player).getByRole('combobox', { name: 'Skill' }).fill('Flight');
  await player.getByRole('option', { name: 'Flight' }).waitFor();

  const gm = await campaign.open('/rules');
  await press(gm, 'Use the common price again');
  await dialog(gm).getByLabel('Mode').selectOption('keep-levels');
  await confirm(gm, 'Record');
  await gone(player, own);
  expect((await campaign.sheet('ada')).xp.unspent).toBe(500);
});
