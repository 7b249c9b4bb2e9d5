import { ABILITIES, adaAndBo } from './parties.js';
import { button, confirm, eventually, fill, flawsOf, form, found, PHONE, see, seeValue } from './support.js';

/** Picks from the menu of the newest row that tells of something. */
async function correct(page, sentence: string, item = 'Amend') {
  await button(page, new RegExp(`^Correct: ${sentence}`))
    .first()
    .click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

const ofBoth = (campaign, read) => Promise.all(['ada', 'bo'].map(async (id) => read(await campaign.sheet(id))));
const unspent = ({ xp }) => xp.unspent;

test('a mistyped passage of time takes what came after it along', async () => {
  const campaign = await adaAndBo();
  await campaign.record([
    { type: 'advance-time', days: 300 },
    { type: 'award', xp: 100 },
  ]);
  const page = await campaign.open('/history');

  await correct(page, '300 days passed');
  await seeValue(form(page), 'Days', '300');
  await fill(form(page), { Days: 30 });
  await see(form(page), '2 entries recorded since move 270 days earlier');
  await confirm(page, 'Amend');

  expect(await ofBoth(campaign, ({ day }) => day)).toEqual([40, 40]);
});

test('an award is amended whole with its notes kept, or one line alone, on a phone', async () => {
  const campaign = await adaAndBo();
  await campaign.record({ type: 'award', xp: 900, mode: 'split', note: 'The mill', gmNote: 'Too easy' });
  const page = await campaign.open('/history', undefined, PHONE);

  await correct(page, 'Was awarded 450');
  await seeValue(form(page), 'xp', '900');
  await fill(form(page), { xp: '2,500' });
  await see(form(page), '950 → 1,750');
  expect(await flawsOf(page)).toEqual([]);
  await confirm(page, 'Amend');
  expect(await ofBoth(campaign, unspent)).toEqual([1750, 2750]);
  expect((await campaign.entries('amend'))[0].withNotes).toEqual({ note: 'The mill', gmNote: 'Too easy' });

  await correct(page, 'Was awarded 1,250', 'Amend this line alone');
  await fill(form(page), { 'xp earned': 100 });
  await confirm(page, 'Amend');
  expect(await ofBoth(campaign, unspent)).toEqual([1750, 1600]);
});

test('a transfer is amended and voided on both sides, and a run of training as one', async () => {
  const campaign = await adaAndBo();
  await campaign.record([
    { type: 'transfer', character: 'ada', to: 'bo', amount: 10 },
    { type: 'buy-skill', character: 'bo', skill: 'runes' },
    { type: 'train', character: 'bo', skill: 'runes', days: 2 },
  ]);
  const page = await campaign.open('/history');

  await correct(page, 'Trained Runes');
  await seeValue(form(page), 'How many days', '2');
  await fill(form(page), { 'How many days': 1 });
  await confirm(page, 'Amend');
  expect((await campaign.sheet('bo')).day).toBe(10);
  const [ada, bo] = await ofBoth(campaign, ({ gold }) => gold);

  await correct(page, 'Received 10');
  await fill(form(page), { 'How much': 25 });
  await confirm(page, 'Amend');
  expect(await ofBoth(campaign, ({ gold }) => gold)).toEqual([ada - 15, bo + 15]);

  await correct(page, 'Received 25', 'Void both sides');
  await confirm(page, 'Void');
  expect(await ofBoth(campaign, ({ gold }) => gold)).toEqual([ada + 10, bo - 10]);
});

test('a rule change and a game session are amended from what was recorded', async () => {
  const campaign = await adaAndBo();
  await campaign.record([
    { type: 'start-session', title: 'The mil', present: ['ada'] },
    { type: 'change-rules', mode: 'keep-levels', patch: { skills: { runes: { bxp: 4200 } } } },
  ]);
  const page = await campaign.open('/history');

  await correct(page, 'Changed the rules');
  await fill(form(page), { 'Runes: bxp': 420 });
  await see(form(page), '→ 450');
  await confirm(page, 'Amend');
  await correct(page, '.*The mil');
  await fill(form(page), { "Game session's title": 'The mill' });
  await confirm(page, 'Amend');

  expect((await campaign.sheet('ada')).skills.runes).toMatchObject({ bxp: 420, level: 3 });
  await see(page, 'The mill');
});

test('a creation whose dice were rolled, and a level-up, stay as they are under an untouched form', async () => {
  const campaign = await found('quick20');
  const ada = (type, more?) => campaign.record({ type, character: 'ada', ...more });
  await ada('create-character', { name: 'Ada', profession: 'courier' });
  const [str, dex, con, int, wis, cha] = (await campaign.sheet('ada')).rolls;
  await ada('assign-scores', { abilities: { str, dex, con, int, wis, cha } });
  await ada('begin-play', { override: true, note: 'At once' });
  await ada('level-up');
  const before = await campaign.sheet('ada');
  const page = await campaign.open('/history');

  for (const sentence of ['Started out', 'Reached level 2']) {
    await correct(page, sentence);
    await confirm(page, 'Amend');
  }

  expect([await campaign.sheet('ada'), (await campaign.entries('amend')).length]).toEqual([before, 2]);
});

test("a note is taken off a player's open page", async () => {
  const campaign = await adaAndBo();
  await campaign.record({ type: 'grant-xp', character: 'ada', amount: 5, note: 'The baron is a vampire' });
  const player = await campaign.open('/history', (await campaign.invite('player', ['ada'])).key);
  await see(player, 'vampire');
  const page = await campaign.open('/history');

  await correct(page, 'Earned xp', 'Hide the note from players');
  await confirm(page, 'Hide');

  await player.getByText('vampire').waitFor({ state: 'detached' });
  await see(page, 'vampire');
  await eventually(async () => (await player.content()).includes('vampire'), false);
});

test('the use of an item is amended after the last of it is gone', async () => {
  const campaign = await found('heartbreaker');
  const ada = (type, more) => ({ type, character: 'ada', ...more });
  const scores = { abilities: ABILITIES, equipment: { regular: 10, magical: 10 } };
  await campaign.record([
    ada('create-character', { name: 'Ada', class: 'adventurer', ...scores }),
    ada('gain-item', { name: 'Moon cheese', count: 2 }),
    ada('use-item', { item: 'Moon cheese', count: 2 }),
  ]);
  const page = await campaign.open('/history');

  await correct(page, 'Used');
  await fill(form(page), { 'How many': 1 });
  await confirm(page, 'Amend');

  expect((await campaign.sheet('ada')).equipment).toContainEqual(
    expect.objectContaining({ name: 'Moon cheese', count: 1 }),
  );
});
