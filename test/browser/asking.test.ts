// A player on a phone between games.
import { adaAndBo, scores, skills } from './parties.js';
import {
  api,
  button,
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
  seeNone,
} from './support.js';

const panel = (page, name) => page.getByRole('region', { name, exact: true });
const waiting = (page) => panel(page, 'Waiting for the GM');
const news = (page) => panel(page, 'News');
const plan = (page) => panel(page, 'The plan');
const choice = (page, words) => panel(page, 'What next').locator('.prospect', { hasText: words });
const pick = (page, label) => dialog(page).getByText(label, { exact: true }).click();

const nameIt = (page) => page.getByRole('textbox', { name: /name/i }).first().fill('Cy');
const search = (page, words) => page.getByRole('searchbox', { name: 'Search the choices' }).fill(words);

/** Pat, who has just followed their link. */
async function patIn(campaign, characters = ['ada']) {
  return open((await campaign.invite('player', characters)).url, '', PHONE);
}

async function adaAndBoWith(settings) {
  const campaign = await adaAndBo();
  await campaign.record([
    { type: 'configure', ...settings },
    { type: 'create-fund', fund: 'purse', name: 'The purse' },
    { type: 'adjust-gold', character: 'purse', amount: 100 },
  ]);
  return campaign;
}

async function answer(campaign, type, note?) {
  const { proposals } = await api(`/campaigns/${campaign.id}/proposals`);
  await campaign.record(proposals.map(({ seq }) => ({ type, seq, note })));
}

test('a player goes from a link to an approved purchase in two taps', async () => {
  const campaign = await adaAndBoWith({ approval: 'all' });
  const page = await patIn(campaign);

  await choice(page, 'Vigor').click();
  await see(dialog(page), 'Costs 100 xp');
  await see(dialog(page), 'Nothing changes until the GM agrees');
  await seeNone(dialog(page).getByLabel(/^(Day|Session)/));
  expect(await flawsOf(page)).toEqual([]);
  await confirm(page, 'Ask the GM');

  await see(page, 'Asked the GM.');
  await seeNone(button(page, 'Undo'));
  await see(waiting(page), 'It would leave Ada 400 xp.');
  await see(choice(page, 'Vigor'), 'Asked');
  expect(await flawsOf(page)).toEqual([]);

  await answer(campaign, 'approve');
  await see(news(page), 'Approved');
  await seeNone(waiting(page));
  await see(panel(page, 'Ada').locator('dl').first(), '400');
  await page.getByRole('link', { name: 'History' }).click();
  await see(page, 'Pat, approved by Owner');
  await seeNone(button(page, /^Correct/));
});

test('found money needs a reason, and a decline comes back with its own', async () => {
  const campaign = await adaAndBoWith({ approval: 'claims' });
  const page = await patIn(campaign);

  await press(page, 'Ask the GM…');
  await pick(page, 'Money');
  await fill(page, { Amount: 50 });
  await press(dialog(page), 'Ask the GM');
  await dialog(page).locator('input:invalid').waitFor();
  await fill(page, { Reason: 'Under the altar' });
  await confirm(page, 'Ask the GM');
  await see(waiting(page), 'It would leave Ada 970 gp.');
  await see(waiting(page), 'Under the altar');

  await answer(campaign, 'decline', 'Bo took that');
  await see(news(page), 'Declined');
  await see(news(page), 'Bo took that');
  expect((await campaign.sheet('ada')).gold).toBe(920);

  const gm = await campaign.open('/history');
  await press(gm, /^Correct: Declined/);
  await eventually(
    () => gm.getByRole('menuitem').allTextContents(),
    ['Amend the note', 'Undo', 'Hide the note from players'],
  );
  await gm.getByRole('menuitem', { name: 'Amend the note' }).click();
  await fill(gm, { Note: 'The priest took that' });
  await confirm(gm, 'Amend');
  await see(news(page), 'The priest took that');
});

test('a player gives money at once, asks for the purse’s, and withdraws', async () => {
  const campaign = await adaAndBoWith({ sheets: 'private' });
  const page = await patIn(campaign);

  await press(page, 'Give money');
  const receiver = dialog(page).getByRole('combobox');
  await eventually(() => receiver.getByRole('option').allTextContents(), ['Choose…', 'The purse', 'Bo']);
  await receiver.selectOption('Bo');
  await fill(page, { 'How much': 20 });
  await confirm(page, 'Give');
  await button(page, 'Undo').waitFor();
  expect((await campaign.sheet('bo')).gold).toBe(1020);

  await press(page, 'Ask the GM…');
  await pick(page, 'Money from The purse');
  await fill(page, { 'How much': 30 });
  await confirm(page, 'Ask the GM');
  await see(waiting(page), 'It would leave Ada 930 gp.');
  await press(page, /^Withdraw/);
  await seeNone(waiting(page));
  expect((await campaign.overview()).proposals).toBe(0);
});

test('what a player may not record can be asked for from its form', async () => {
  const campaign = await adaAndBo();
  const page = await campaign.open('/characters/ada', (await campaign.invite('player', ['ada'])).key, PHONE);
  await press(page, 'Record…');
  await seeNone(dialog(page).getByText(/^(Propose|Approve|Decline|Withdraw|Plan|Configure|Create fund)$/));
  await pick(page, 'Adjust gold');
  await fill(page, { Amount: 5 });
  await see(dialog(page), 'Only a GM can give money.');
  await press(page, 'Ask the GM for it');
  await fill(page, { Reason: 'Dice' });
  await confirm(page, 'Ask the GM');
  await see(waiting(page), 'Gained 5 gp');
});

test("a player is offered no undo of the ledger's roll", async () => {
  const campaign = await found('quick20');
  const page = await patIn(campaign, ['cy']);
  await page.getByRole('link', { name: 'Make your character' }).click();
  await nameIt(page);
  await press(page, 'Roll the scores');
  await see(page, 'The ledger rolled');

  await page.getByRole('link', { name: 'History' }).click();
  await see(page, 'Pat, ');
  await seeNone(button(page, /^Correct/));
});

test('a plan is built, reordered, priced and carried out', async () => {
  const campaign = await adaAndBo();
  await campaign.record([{ type: 'start-session' }, { type: 'grant-xp', character: 'ada', amount: 100 }]);
  const page = await patIn(campaign);
  const steps = async () =>
    (await plan(page).getByRole('listitem').allTextContents()).map((step) => /Runes|Vigor|Grit/.exec(step)[0]);

  for (const skill of ['Runes', 'Grit']) {
    await search(page, skill);
    await press(page, new RegExp(`^Plan: .*${skill}`));
  }
  await search(page, 'Vigor');
  await choice(page, 'Vigor').click();
  await confirm(page, 'Add to plan');
  await eventually(steps, ['Runes', 'Grit', 'Vigor']);
  await see(plan(page), 'It takes 1,000 xp, and is 400 xp short: about 4 game sessions away.');
  await see(plan(page), 'costs 800 xp and Ada has 600');

  await press(page, /^Remove: .*Grit/);
  await eventually(steps, ['Runes', 'Vigor']);
  await press(page, /^Sooner: .*Vigor/);
  await eventually(steps, ['Vigor', 'Runes']);
  expect(await flawsOf(page)).toEqual([]);
  await press(plan(page), /^Record: .*Vigor/);
  await eventually(steps, ['Runes']);
  expect((await campaign.entries('allocate-xp')).at(-1)).toMatchObject({ actor: 'Pat', data: { skill: 'vigor' } });
});

test("a plan's next step is asked for with one tap, or from its form, and returns when it is withdrawn", async () => {
  const campaign = await adaAndBoWith({ approval: 'all' });
  const commands = [{ amount: 100, skill: 'vigor', type: 'allocate-xp' }];
  await campaign.record({ type: 'plan', character: 'ada', commands });
  const page = await patIn(campaign);

  await button(plan(page), /^Ask the GM: /).waitFor();
  await choice(page, 'Vigor').click();
  await confirm(page, 'Ask the GM');
  await seeNone(plan(page));
  await press(page, /^Withdraw/);
  await seeNone(waiting(page));

  await press(plan(page), /^Ask the GM: /);
  await see(waiting(page), 'It would leave Ada 400 xp.');
  await seeNone(plan(page));
});

test('a rule change shows whose plan it sets back', async () => {
  const campaign = await adaAndBo();
  await campaign.record({ type: 'plan', character: 'bo', commands: [{ type: 'buy-skill', skill: 'runes' }] });
  const gm = await campaign.open('/characters/bo');
  await see(plan(gm), 'It takes 200 xp');

  await gm.getByRole('link', { name: 'Rebalance' }).click();
  await fill(gm, { 'Runes bxp': 450 });
  await see(panel(gm, 'From now on'), "Bo's plan takes 225 xp instead of 200 xp.");
});

test('the next visit tells what has happened since, to each character', async () => {
  const campaign = await adaAndBo();
  await campaign.record({ type: 'grant-xp', character: 'ada', amount: 1, note: 'Old news' });
  const page = await patIn(campaign, ['ada', 'bo']);
  await see(page, 'Old news');
  const home = page.url();
  await page.goto('/api/health');

  await campaign.record([
    { type: 'award', character: 'ada', xp: 900, note: 'The ford' },
    { type: 'change-rules', mode: 'keep-levels', patch: { skills: { runes: { bxp: 410 } } }, note: 'Too cheap' },
  ]);
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await page.goto(home);
  await page.reload();

  await see(page, 'Since you were last here');
  for (const words of ['The ford', 'Too cheap', '400 → 410', 'Unspent xp']) await see(news(panel(page, 'Ada')), words);
  await see(choice(panel(page, 'Ada'), 'Runes'), 'Now affordable');
  await see(news(panel(page, 'Bo')), 'Your sheet stayed as it was.');
  await seeNone(page.getByText('Old news'));
  expect(await flawsOf(page)).toEqual([]);
});

test('a character with typed scores is asked for, and a decline keeps the choices', async () => {
  const campaign = await found('bxp', { skills });
  const page = await patIn(campaign, ['cy']);
  const make = () => page.getByRole('link', { name: 'Make your character' }).click();

  await make();
  await nameIt(page);
  await fill(page, scores(18, 18, 18, 18, 18, 18));
  for (const skill of ['Vigor', 'Brawl', 'Grit']) {
    await search(page, skill);
    await press(page, new RegExp(`^Buy ${skill}`));
    await see(page.getByRole('list', { name: 'Chosen' }), skill);
  }
  await see(page, 'Nothing changes until the GM agrees');
  await press(page, 'Ask the GM');
  await see(waiting(page), 'Cy');

  await answer(campaign, 'decline', 'Six eighteens?');
  await see(news(page), 'Six eighteens?');
  await make();
  await fill(page, { Strength: 9 });
  await press(page, 'Ask the GM');
  await see(waiting(page), 'Cy');
  await answer(campaign, 'approve');

  await panel(page, 'What next').waitFor();
  expect(await campaign.sheet('cy')).toMatchObject({ status: 'active', abilities: { str: 9, dex: 18 } });
});

test.each([
  ['player', ['ada']],
  ['viewer', undefined],
])('with private sheets, every page of a %s works and tells nothing of another', async (role, characters) => {
  const campaign = await adaAndBoWith({ sheets: 'private' });
  await campaign.record([
    { type: 'start-session' },
    { type: 'award', xp: 10 },
    { type: 'adjust-gold', character: 'bo', amount: 6_777, note: 'A secret' },
    { type: 'plan', character: 'bo', commands: [{ type: 'buy-skill', skill: 'runes' }] },
  ]);
  const page = await campaign.open('/characters/bo', (await campaign.invite(role, characters)).key, PHONE);
  const refused = [];
  page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
  await see(page, 'This sheet is private');

  const views = ['', '?character=purse', '?character=bo', '?view=charts', '?view=reports'];
  for (const path of [
    '',
    '/party',
    '/characters/ada',
    '/calendar',
    '/backups',
    '/rules',
    ...views.map((view) => `/history${view}`),
  ]) {
    await page.goto(`/c/${campaign.id}${path}`);
    expect([path, await flawsOf(page), await page.getByRole('alert').count()]).toEqual([path, [], 0]);
    expect(await page.locator('body').innerText()).not.toMatch(/secret|[67],777|No characters yet/);
  }
  for (const link of await page.locator('a[download]').all()) {
    const address = await link.getAttribute('href');
    if (address.includes('html')) expect([address, (await page.request.get(address)).status()]).toEqual([address, 200]);
  }
  expect(refused).toEqual([]);
});

test('an archived campaign offers nothing to do', async () => {
  const campaign = await adaAndBo();
  await campaign.record([
    { type: 'plan', character: 'ada', commands: [{ type: 'allocate-xp', skill: 'vigor', amount: 100 }] },
    { type: 'configure', archived: true },
  ]);
  const actions = /^(Record|Ask|Give|Plan|Remove|Allocate|Put|Train|Correct|Pass time)/;
  const [player, gm] = [await patIn(campaign), await campaign.open('/characters/ada')];
  for (const page of [player, gm]) {
    await see(plan(page), 'Vigor');
    await see(panel(page, 'What next'), 'Vigor');
    expect(await button(page, actions).count()).toBe(0);
  }
  await gm.goto(`/c/${campaign.id}/rules`);
  await see(panel(gm, 'The rules'), 'Runes');
  await seeNone(gm.getByRole('textbox'));
});
