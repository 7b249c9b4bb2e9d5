// What a GM does around a game.
import { readFileSync } from 'node:fs';
import { ABILITIES, adaAndBo, scores } from './parties.js';
import {
  api,
  button,
  campaignAt,
  confirm,
  dialog,
  eventually,
  fill,
  flawsOf,
  found,
  open,
  PHONE,
  press,
  see,
  seeDisabled,
  seeNone,
  seeValue,
} from './support.js';

const choose = (place, name) => place.getByText(name, { exact: true }).click();
const printed = (page) => page.frameLocator('#printed');
const pickFromMore = async (page, item) => {
  await press(page, 'More');
  await page.getByRole('menuitem', { name: item }).click();
};

async function crowd(count) {
  const campaign = await found('custom');
  await campaign.record(
    Array.from({ length: count }, (_, index) => ({
      type: 'create-character',
      character: `c${index}`,
      name: `Knight ${index + 100}`,
    })),
  );
  return campaign;
}

test('a new campaign is asked about approval and privacy, and its settings change them', async () => {
  const page = await open('/', undefined, PHONE);
  await press(page, 'New campaign');
  await press(page, /^Skills-based characters/);
  await fill(page, { Name: 'The Masque' });
  await choose(page, 'Everything');
  await choose(page, 'Only its player and the GM');
  await press(page, 'Start the campaign');
  await see(page, 'No characters yet');
  const settings = async () => (await campaignAt('the-masque').overview()).settings;
  expect(await settings()).toMatchObject({ approval: 'all', sheets: 'private' });

  await page.goto('/c/the-masque/settings');
  await fill(page, { 'Campaign name': 'The Ball', 'Days that a player may go ahead': '2.5' });
  await see(page, 'Must be a whole number');
  await seeDisabled(page, 'Save the settings');
  await fill(page, { 'Days that a player may go ahead': 7 });
  await choose(page, 'What the rules cannot check');
  await press(page, 'Save the settings');

  await see(page.getByRole('banner'), 'The Ball');
  expect(await settings()).toEqual({
    name: 'The Ball',
    approval: 'claims',
    sheets: 'private',
    downtime: 7,
    archived: false,
  });
});

test('an archived campaign is listed apart, offers nothing to record, and is brought back', async () => {
  const campaign = await adaAndBo('Ada', 'The Long Winter');
  const page = await campaign.open('/settings');
  await press(page, 'Archive the campaign');
  await see(page, 'This campaign is archived');

  await page.getByRole('link', { name: 'Daybook: all campaigns' }).click();
  const archived = page.getByRole('region', { name: 'Archived' });
  await see(archived, 'Bring it back');
  await archived.getByRole('link', { name: 'The Long Winter' }).click();
  await see(page, 'The party');
  await seeNone(button(page, 'Award'));
  await press(page, 'Bring it back');

  await button(page, 'Award').waitFor();
  expect((await campaign.overview()).settings.archived).toBe(false);
});

test("a fund is made, paid into, given an award's remainder and drawn on, and has a history", async () => {
  const campaign = await adaAndBo();
  const page = await campaign.open('', undefined, PHONE);
  await pickFromMore(page, 'New fund');
  await fill(page, { Name: 'Ada' });
  await confirm(page, 'Make the fund');
  const funds = async () => (await api(`/campaigns/${campaign.id}/funds`)).funds;
  expect(await funds()).toEqual([{ id: 'ada-2', name: 'Ada', balance: 0 }]);

  await press(page, 'Pay in: Ada');
  await dialog(page).getByLabel('Character').selectOption('Bo');
  await fill(dialog(page), { 'How much': 100 });
  await confirm(page, 'Record');
  await see(page.getByRole('region', { name: 'Funds' }), '100 gp');

  await page.getByRole('link', { name: 'Session' }).click();
  await page.getByText('Split', { exact: true }).click();
  await fill(page, { Gold: 10.01 });
  await page.getByLabel('The remainder goes to').selectOption('ada-2');
  await press(page, 'Record the session');
  await see(page, 'The session is recorded');

  await page.goto(`/c/${campaign.id}/funds/ada-2`);
  await press(page, 'Take out: Ada');
  await dialog(page).getByRole('combobox').selectOption('Bo');
  await fill(dialog(page), { 'How much': 30 });
  await confirm(page, 'Record');
  await see(page, 'Holds 70.01 gp');
  for (const line of ['Received 100 gp from Bo', 'that a split left over', 'Gave 30 gp to Bo'])
    await see(page.getByRole('main'), line);
  await page.reload();
  expect(await flawsOf(page)).toEqual([]);
});

test('where sheets are private, the party page has only the names of the others', async () => {
  const campaign = await adaAndBo();
  await campaign.record({ type: 'configure', sheets: 'private' });
  const page = await campaign.open('/party', (await campaign.invite('player', ['ada'])).key);

  await see(page.getByRole('region', { name: 'Other characters' }), 'Bo');
  expect(await page.getByRole('article').getByRole('heading').allTextContents()).toEqual(['Ada']);
});

test('a crowd is searched by name, marked at once, and printed or downloaded in one go', async () => {
  const campaign = await crowd(30);
  const page = await campaign.open();
  const cards = () => page.getByRole('article').getByRole('heading').allTextContents();
  await press(page, 'Show 12 more');
  await eventually(async () => (await cards()).length, 24);
  await page.getByRole('searchbox').fill('129');
  await eventually(cards, ['Knight 129']);

  await pickFromMore(page, 'Print every sheet');
  await eventually(() => printed(page).locator('h2', { hasText: 'Knight' }).count(), 30);
  const downloading = page.waitForEvent('download');
  await pickFromMore(page, 'Download every sheet as a page');
  expect(readFileSync(await (await downloading).path(), 'utf8')).toContain('Knight 129');

  await page.getByRole('link', { name: 'Session' }).click();
  await press(page, 'All out');
  await page.getByRole('searchbox').fill('knight 12');
  await press(page, 'These here');
  await see(page, '11 here, 0 absent, 19 out');
  await fill(page, { Experience: 5 });
  await press(page, 'Record the session');
  await see(page, 'The session is recorded');
  expect(await campaign.entries('award')).toHaveLength(11);
});

test.each([
  ['waits for them', false, { today: 3 }],
  ['interrupts their training', true, { today: 0 }],
])('the session page names who is ahead before an award, and then %s', async (_, interrupts, overview) => {
  const campaign = await adaAndBo();
  // That takes back the ten days that passed after her training began.
  await campaign.record({ type: 'undo', seq: (await campaign.overview()).seq });
  const page = await campaign.open('/session');
  await fill(page, { Experience: 100 });
  await see(page, 'This award moves today on by 3 days, to day 3, for everyone. Ada is 3 days ahead.');

  if (interrupts) {
    await press(page, 'Interrupt their training instead');
    await see(page, 'Training is interrupted for Ada.');
    await seeNone(page.getByText('This award moves today'));
  }
  await press(page, 'Record the session');
  await see(page, 'The session is recorded');

  expect(await campaign.overview()).toMatchObject(overview);
  expect(await campaign.entries('interrupt-training')).toHaveLength(Number(interrupts));
});

test("the party page's award warns of it too", async () => {
  const campaign = await adaAndBo();
  await campaign.record({ type: 'undo', seq: (await campaign.overview()).seq });
  const page = await campaign.open();
  await press(page, 'Award');
  await dialog(page).getByRole('textbox').first().fill('100');
  await see(dialog(page), 'This award moves today on by 3 days');
});

test.each([true, false])('the recap is copied for a chat with one tap (with a clipboard API: %s)', async (hasApi) => {
  const campaign = await adaAndBo();
  await campaign.record([
    { type: 'start-session', title: 'The ford' },
    { type: 'award', xp: 100 },
  ]);
  const page = await campaign.open('/session');
  // A page on plain HTTP has none.
  if (!hasApi) await page.evaluate(() => delete Navigator.prototype.clipboard);
  await press(page, 'Copy recap 1 for chat');
  await see(page, 'Copied');

  await page.getByRole('textbox', { name: 'What happened' }).press('ControlOrMeta+V');
  const recap = await (await page.request.get(`/api/campaigns/${campaign.id}/reports/recap?format=chat`)).text();
  expect(recap).toContain('The ford');
  await seeValue(page, 'What happened', recap);
});

test('a pasted list is checked, invited once though an answer is lost, and printed as cards', async () => {
  const campaign = await adaAndBo();
  const page = await campaign.open('/settings', undefined, PHONE);
  let sent = 0;
  await page.route('**/invitations', async (route) => {
    if (route.request().method() !== 'POST' || ++sent !== 2) return route.continue();
    await route.fetch();
    await route.abort();
  });
  const paste = (list) => fill(page, { 'Players, one on each line': list });
  await press(page, 'Invite a list');
  await paste('Pat: Adda');
  await see(page, 'No character is called “Adda”.');
  await seeDisabled(page, 'Make 1 link');
  await paste('Pat: ada\n\nSam\tBo\n<b>Kim</b>\n');
  expect(await flawsOf(page)).toEqual([]);
  await press(page, 'Make 3 links');
  await press(page, 'Print the QR codes, to cut up');

  await eventually(() => printed(page).locator('section:has(svg) h2').allTextContents(), ['Pat', 'Sam', '<b>Kim</b>']);
  expect((await api(`/campaigns/${campaign.id}/invitations`)).invitations.map(({ characters }) => characters)).toEqual([
    ['ada'],
    ['bo'],
    ['played-by-b-kim-b'],
  ]);
  const sam = await open(await printed(page).locator('small').nth(1).textContent(), '');
  await sam.getByRole('link', { name: 'My sheet' }).click();
  await sam.getByRole('heading', { level: 1, name: 'Bo' }).waitFor();
});

test("a late joiner's form offers the party's earnings, in a field where the system has one", async () => {
  const campaign = await adaAndBo();
  await campaign.record({ type: 'award', character: 'bo', xp: 1000 });
  const page = await campaign.open('/new');
  await fill(page, { "Character's name": 'Cy' });
  await fill(page, scores(12, 12, 12, 12, 12, 12));
  for (const offer of ['Lowest 1,650 xp 1,000 gp', 'Highest 2,650 xp 1,000 gp', 'Average 2,150 xp 1,000 gp'])
    await press(page, offer);
  await see(page.getByRole('region', { name: 'Budget' }), '2,150');
  await press(page, 'Record, and finish later');

  await page.waitForURL(/characters\/cy/);
  expect(await campaign.sheet('cy')).toMatchObject({ xp: { unspent: 2150 }, gold: 1000 });
});

test('but not once they have spent some of their start', async () => {
  const campaign = await adaAndBo();
  await campaign.record({ type: 'create-character', character: 'cy', name: 'Cy', abilities: ABILITIES, xp: 1000 });
  const page = await campaign.open('/new/cy');
  await button(page, 'The same as the others 1,650 xp 1,000 gp').waitFor();
  await campaign.record({ type: 'buy-skill', character: 'cy', skill: 'vigor' });
  await seeNone(page.getByText('Joining late?'));
});

test("a late joiner's earnings are an award where the system has no such field", async () => {
  const campaign = await crowd(2);
  await campaign.record([
    { type: 'start-session' },
    { type: 'award', xp: 30 },
    { type: 'award', character: 'c0', xp: 10 },
  ]);
  const page = await campaign.open('/new');
  await fill(page, { "Character's name": 'Cy' });
  await press(page, /^Lowest/);
  await press(page, /^Highest/);
  await press(page, /^1 step/);
  await see(page, 'Awarded 40 xp, for joining late');
  await press(page, 'Record the character');

  await page.waitForURL(/characters\/cy/);
  expect((await campaign.sheet('cy')).pools.xp.balance).toBe((await campaign.sheet('c0')).pools.xp.balance);
});

test('and are offered with the placing of rolls, where that finishes a character', async () => {
  await api('/demos', { system: 'heartbreaker', id: 'marsh' });
  const campaign = campaignAt('marsh');
  const page = await campaign.open('/new');
  await fill(page, { "Character's name": 'Cy' });
  await page.getByLabel('Class').selectOption({ index: 1 });
  await press(page, 'Roll the scores');
  const { xp } = (await api('/campaigns/marsh/reports/party')).earnings;
  await press(page, /^Highest/);
  await press(page, 'Take these scores');

  await page.waitForURL(/characters\/cy/);
  const { entries } = await api('/campaigns/marsh/entries?character=cy&type=award');
  expect(entries.map(({ data }) => Number(data.xp))).toEqual([xp.highest]);
});
