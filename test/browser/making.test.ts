import { scores } from './parties.js';
import {
  api,
  button,
  campaignAt,
  confirm,
  dialog,
  eventually,
  fill,
  found,
  open,
  PHONE,
  press,
  see,
  seeDisabled,
  seeFigure,
} from './support.js';

test("the source's example character is made through the forms: 1,510 xp, so he converts 5 gp", async () => {
  const page = await open('/');
  await press(page, 'New campaign');
  await press(page, /^Skills-based characters/);
  await fill(page, { Name: 'The Free Baronies' });
  await press(page, 'Start the campaign');
  await page.getByRole('link', { name: 'New character' }).click();
  const campaign = campaignAt('the-free-baronies');
  const { skills } = await api('/systems/bxp/rules');
  const budget = page.getByRole('region', { name: 'Budget' });

  async function pick(skill) {
    await page.getByRole('searchbox').fill(skills[skill].name);
    await page.getByRole('button', { name: `Buy ${skills[skill].name} for` }).click();
  }
  async function buy(skill, left) {
    await pick(skill);
    await see(budget, new RegExp(`^Unspent xp${left}$`));
  }

  await fill(page, { "Character's name": 'Koulibri', ...scores(14, 12, 13, 12, 15, 16) });
  await page.getByLabel('Devotion').selectOption('Respectful');
  await see(budget, '1,500');
  await seeDisabled(page, 'Finish and begin play');
  const left = {
    'hit-dice-d8': '1,425',
    'sphere-combat': '1,405',
    'sphere-healing': '1,390',
    'priest-spell-casting': '1,190',
    'priest-saving-throws': '1,090',
    'priest-attacks': 790,
    'use-metal-armor': 765,
    'weapon-long-sword': 665,
    'weapon-short-bow': 565,
    'literacy-common': 490,
    'language-conquerors': 415,
    'literacy-conquerors': 340,
    'special-offense-conquerors': 190,
    friendliness: 90,
  };
  for (const [skill, xp] of Object.entries(left)) await buy(skill, xp);

  await pick('oration');
  await see(dialog(page), 'Oration costs 100 xp and Koulibri has 90.');
  await press(page, 'Cancel');
  await press(page, 'Convert gold…');
  await fill(dialog(page), { Gold: 5 });
  await confirm(page, 'Add');
  await see(budget, /^Unspent xp100$/);
  await buy('oration', 0);
  expect((await campaign.overview()).seq).toBe(1);
  await press(page, 'Finish and begin play');

  await seeFigure(page, 'Gold 95');
  expect(await campaign.sheet('koulibri')).toMatchObject({
    status: 'active',
    xp: { unspent: 0, purchases: 1510 },
    skillLimit: { limit: 17, used: 12 },
  });
});

test('a character cannot be finished until the preview of finishing is in', async () => {
  const page = await (await found('bxp')).open('/new');
  await page.route(
    '**/api/**/preview*',
    (route) => route.request().postData().includes('begin-play') || route.continue(),
  );

  await fill(page, { "Character's name": 'Ash', ...scores(12, 12, 12, 12, 12, 12) });

  await seeDisabled(page, 'Finish and begin play');
});

/** Both taps land before the first one's preview can. */
async function tapTwo(page, name) {
  await button(page, name).nth(1).waitFor();
  await button(page, name).evaluateAll((lines) => lines.slice(0, 2).forEach((line) => line.click()));
}

test('a second quick tap is kept, whether or not the first one rolls a die', async () => {
  const drafted = await (await found('bxp')).open('/new');
  await fill(drafted, { "Character's name": 'Ash', ...scores(12, 12, 12, 12, 12, 12) });
  await tapTwo(drafted, /^Buy .* for/);
  await eventually(() => button(drafted, /^Remove: /).count(), 2);

  const campaign = await found('percentile', { starting: { buildPoints: 20 } });
  const rolled = await campaign.open('/new');
  await fill(rolled, { "Character's name": 'Ash', ...scores(12, 12, 12, 12, 12, 12) });
  await rolled.getByLabel('Search the choices').fill('improvement');
  await tapTwo(rolled, /^Buy an improvement in/);
  await eventually(
    async () => (await campaign.entries('buy-improvement')).map(({ character }) => character),
    ['ash', 'ash'],
  );
});

test('a player makes a heartbreaker character on a phone with a name, a class and two taps', async () => {
  const campaign = await found('heartbreaker');
  const page = await campaign.open('/new', (await campaign.invite('player', ['pat'])).key, PHONE);

  await fill(page, { "Character's name": 'Wren' });
  await page.getByLabel('Class').selectOption({ index: 1 });
  await press(page, 'Roll the scores');
  await page.getByLabel('Charisma').selectOption({ index: 0 });
  await press(page, 'Take these scores');

  await button(page, 'Record…').waitFor();
  const [{ data }] = await campaign.entries('create-character');
  const { name, status, abilities } = await campaign.sheet('pat');
  expect([name, status, abilities.cha]).toEqual(['Wren', 'active', Math.max(...data.rolls)]);
});

test('a die that is rolled while a character is made is recorded at once', async () => {
  const campaign = await found('percentile', { starting: { buildPoints: 20 } });
  const page = await campaign.open('/new');
  await fill(page, { "Character's name": 'Ash', ...scores(12, 12, 12, 12, 12, 12) });

  await page.getByLabel('Search the choices').fill('improvement');
  await page
    .getByRole('button', { name: /^Buy an improvement in/ })
    .first()
    .click();

  await see(page, 'Making Ash');
  expect(await campaign.entries('buy-improvement')).toHaveLength(1);
  expect((await campaign.sheet('ash')).status).toBe('creating');
});

test('finishing warns of the free ranks that it gives up', async () => {
  const campaign = await found('quick20');
  const page = await campaign.open('/new');
  await fill(page, { "Character's name": 'Ash' });
  await press(page, 'Roll the scores');
  await press(page, 'Take these scores');

  await see(page, /Finishing gives up what is left of free training ranks: \d/);
});

test('a point buy shows its budget as the scores are typed, and the GM can allow more', async () => {
  const campaign = await found('points', { pointBuy: 22 });
  const page = await campaign.open('/new');

  await fill(page, { "Character's name": 'Ash', ...scores(12, 12, 12, 12, 10, 10) });
  await see(page, 'scores for 20 of 22 points');
  await fill(page, { Charisma: 14 });
  await see(page, "Ash's scores cost 24 points and the budget is 22.");
  await page.getByLabel('Allow it anyway').check();
  await fill(page, { 'Why it is allowed': 'Rolled at the table' });
  await press(page, 'Record the character');

  await seeFigure(page, 'Charisma 14');
  expect(await campaign.entries('create-character')).toMatchObject([{ overridden: ['point-buy'] }]);
});

test('a GM makes a whole table in one request, and has blank sheets to print', async () => {
  const campaign = await found('heartbreaker');
  const page = await campaign.open('/table');
  for (const seat of ['Seat 1', 'Seat 2'].map((name) => page.getByRole('region', { name }))) {
    await fill(seat, { "Character's name": 'Wren' });
    await seat.getByLabel('Class').selectOption({ index: 2 });
  }
  await press(page, 'Print blank sheets');
  await page.frameLocator('#printed').getByText('Knight of Fortune').first().waitFor({ state: 'attached' });

  await press(page, 'Roll and record 2 characters');

  await see(page, 'The party');
  const [first, second] = await campaign.entries('create-character');
  expect([first.character, second.character, second.request]).toEqual(['wren', 'wren-2', first.request]);
});
