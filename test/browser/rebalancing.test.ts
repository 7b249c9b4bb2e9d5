import { adaAndBo } from './parties.js';
import { api, confirm, dialog, eventually, fill, found, PHONE, press, see, seeFigure } from './support.js';

const mode = (page, name) => page.getByRole('region', { name });

test("a rebalance is previewed as it is typed, seen live in a player's window, and taken back", async () => {
  const campaign = await adaAndBo();
  const player = await campaign.open('/characters/ada', (await campaign.invite('player', ['ada'])).key, PHONE);
  const gm = await campaign.open('/rules');
  await seeFigure(player, 'Runes Level 3');

  await fill(gm, { 'Runes bxp': 800 });
  await see(mode(gm, 'Keep levels'), 'Ada owes 500 xp.');
  await fill(gm, { 'Runes bxp': 500 });
  await see(mode(gm, 'Keep levels'), 'No one is harmed');
  await see(mode(gm, 'Keep spending'), "Ada's Runes level falls from 3 to 2.");
  const xp = gm.getByRole('row', { name: /^Unspent xp/ }).getByRole('cell');
  await eventually(() => xp.allTextContents(), ['500', 'same', '250 (−250)', '450 (−50)']);

  await press(gm, 'Apply: Keep spending');
  await fill(gm, { Reason: 'Runes solve everything' });
  await confirm(gm, 'Apply all the same');
  await seeFigure(player, 'Runes Level 2');
  await seeFigure(player, 'Unspent xp 450');

  await press(gm, 'Take back');
  await confirm(gm, 'Take it back');
  await seeFigure(player, 'Runes Level 3');
  await seeFigure(player, 'Unspent xp 500');
});

test('applying is refused if the campaign has moved since the preview', async () => {
  const campaign = await adaAndBo();
  const gm = await campaign.open('/rules');
  await fill(gm, { 'Runes bxp': 500 });
  await press(gm, 'Apply: Keep levels');
  await fill(gm, { Reason: 'Too cheap' });

  await campaign.record({ type: 'allocate-xp', character: 'ada', skill: 'vigor', amount: 400 });
  await press(dialog(gm), 'Apply');

  await see(dialog(gm), 'The campaign has moved since this preview');
  expect(await campaign.entries('change-rules')).toEqual([]);
  await press(gm, 'Look again');
  await see(mode(gm, 'Keep levels'), 'Ada owes 150 xp.');
});

test('a death is the first thing that a mode says', async () => {
  const campaign = await adaAndBo();
  const bo = (type, fields) => ({ type, character: 'bo', ...fields });
  await campaign.record([
    bo('allocate-xp', { skill: 'vigor', amount: 100 }),
    bo('train', { skill: 'vigor' }),
    bo('drain', { levels: 2 }),
  ]);
  const gm = await campaign.open('/rules');

  await fill(gm, { 'Vigor bxp': 110 });

  await see(mode(gm, 'Keep spending'), 'Bo dies.');
  await mode(gm, 'Keep spending')
    .getByRole('status')
    .filter({ hasText: /^1 death/ })
    .waitFor();
});

test('the debt that a change leaves is mended from the party page', async () => {
  const campaign = await adaAndBo();
  await campaign.record({ type: 'change-rules', patch: { skills: { runes: { bxp: 800 } } }, mode: 'keep-levels' });
  const page = await campaign.open();
  await see(page.getByRole('article', { name: 'Ada' }), 'Owes 500 xp');

  await press(page, 'Give Ada the 500 xp owed');
  await confirm(page, 'Record');

  await page.getByRole('region', { name: 'To mend' }).waitFor({ state: 'detached' });
  expect((await campaign.sheet('ada')).xp.unspent).toBe(0);
});

test('the same editor defines a custom game', async () => {
  const campaign = await found('custom');
  const gm = await campaign.open('/rules');

  await fill(gm, { 'Name a new trait': 'Sea Lore' });
  await press(gm, 'Add');
  await gm.getByLabel('Kind').selectOption('Per rank');
  await fill(gm, { 'Per rank': 3 });
  await press(gm, 'Apply: From now on');
  await fill(gm, { Reason: 'Our first trait' });
  await confirm(gm, 'Apply');

  const { traits } = await api(`/campaigns/${campaign.id}/rules`);
  expect(traits['sea-lore']).toEqual({ name: 'Sea Lore', cost: { perRank: 3 } });
});
