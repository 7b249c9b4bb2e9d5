import { ADA, MARCHES } from '../support/marches.js';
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
  seeDisabled,
  seeFigure,
  seeNone,
} from './support.js';

async function pick(page, label, option) {
  await page.getByRole('combobox', { name: label, exact: true }).click();
  await page.getByRole('option', { name: option }).click();
}

const seeBudget = (page, text) => see(page.getByRole('region', { name: 'Budget' }), text);
const unfold = (page, group) => press(page.getByRole('group', { name: group }), new RegExp(`^${group}`));

async function adaInPlay() {
  const campaign = await found('custom', MARCHES);
  await campaign.record(ADA);
  return campaign;
}

async function record(page, command) {
  await press(page, 'Record…');
  await dialog(page).getByText(command, { exact: true }).click();
}

test('a new campaign starts from the gallery, with a template or with nothing', async () => {
  const [{ id, name, credit }] = (await api('/templates')).templates;
  const page = await open('/', undefined, PHONE);
  await press(page, 'New campaign');
  await see(dialog(page), 'A game of your own');
  expect(await flawsOf(page)).toEqual([]);
  await dialog(page).getByText(name).click();
  await see(dialog(page), credit);
  await fill(page, { Name: 'By Night' });
  await press(page, 'Start the campaign');
  await page.waitForURL('**/c/by-night');
  const traitsAt = async (path) => Object.keys((await api(`${path}/rules`)).traits).sort();
  expect(await traitsAt('/campaigns/by-night')).toEqual(await traitsAt(`/templates/${id}`));

  await page.goto('/');
  await press(page, 'New campaign');
  await press(page, /^A game of your own/);
  await fill(page, { Name: 'Ours' });
  await press(page, 'Start the campaign');
  await page.waitForURL('**/c/ours/rules');
});

test('a player on a phone chooses, spends the budget, takes ranks back, and begins play', async () => {
  const campaign = await found('custom', MARCHES);
  const page = await campaign.open('/new', (await campaign.invite('player', ['pat'])).key, PHONE);
  await fill(page, { "Character's name": 'Wren' });
  await see(page, 'Choose a clan.');
  await see(page, 'Spend every dot.');
  await pick(page, 'Clan', /^Owl Keepers of the books. Favours Wits. Gives 1 dot./);
  await seeBudget(page, /^dots5$/);

  for (const tap of ['More: Wits', 'More: Wits', 'More: Brawn', 'Less: Brawn', 'More: Riding', 'More: Lame'])
    await press(page, tap);
  await seeBudget(page, /^dots3$/);
  await see(page, '1 / 1 taken');
  await see(page, 'd8');
  await eventually(() => page.getByText('needs Riding').count(), 0);
  await press(page, 'More: Jousting');
  await press(page, 'Less: Riding');
  await seeBudget(page, 'Jousting at rank 1 needs Riding');
  await press(page, 'Add: Lore');
  await dialog(page).getByLabel('Subject').fill('Old kings');
  await confirm(page, 'Add');
  await seeDisabled(page, 'Finish and begin play');
  await press(page, 'More: Lore: Old kings');
  await seeBudget(page, /^dots0$/);
  expect(await flawsOf(page)).toEqual([]);

  await pick(page, 'Clan', /^Grey Wolf/);
  await press(page, 'Take that step out');
  await press(page, 'Finish and begin play');

  await seeFigure(page, 'Lore: Old kings Rank 1');
  expect(await campaign.sheet('pat')).toMatchObject({
    status: 'active',
    choices: { clan: 'wolf' },
    traits: { wits: { rank: 3 }, brawn: { rank: 1 }, tracking: { rank: 1 }, lame: { rank: 1 } },
  });
  expect(await campaign.entries('lower')).toEqual([]);
});

test('a whole table is made with its choices, and each is finished later, a late joiner with what the others earned', async () => {
  const campaign = await adaInPlay();
  await campaign.record({ type: 'advance-time', days: 3 });
  const page = await campaign.open('/table');
  const seat = page.getByRole('region', { name: 'Seat 1' });
  await fill(seat, { "Character's name": 'Bo' });
  await seat.getByRole('combobox', { name: 'Clan' }).click();
  await page.getByRole('option', { name: /^Owl/ }).click();
  await press(page, 'Record 1 character');
  await page.getByRole('article', { name: 'Bo' }).getByRole('link').click();
  await see(page, 'Making Bo');
  await campaign.record({ type: 'raise', character: 'bo', trait: 'wits', to: 5 });

  await seeBudget(page, /^dots1$/);
  await press(page, 'Less: Wits');
  await seeBudget(page, /^dots2$/);
  await pick(page, 'Calling', 'Herald');
  await press(page, 'More: Riding');
  await press(page, 'More: Riding');
  await seeBudget(page, /^dots0$/);
  await press(page, 'Record, and finish later');
  await seeFigure(page, 'Wits Rank d10');
  expect((await campaign.sheet('bo')).choices).toEqual({ clan: 'owl', calling: 'herald' });

  await page.goto(`/c/${campaign.id}/new`);
  await fill(page, { "Character's name": 'Cy' });
  await press(page, 'The same as the others 60 xp 3 favour');
  await seeBudget(page, /^favour3$/);
  await page.getByLabel('Allow it anyway').check();
  await fill(page, { 'Why it is allowed': 'From an old sheet' });
  await press(page, 'Finish and begin play');
  await seeFigure(page, 'xp 60');
  expect(await campaign.sheet('cy')).toMatchObject({ status: 'active', pools: { dots: { earned: 4 } } });
});

test('in rules with choices and no creation, a player chooses and buys before the character is recorded', async () => {
  const campaign = await found('custom', {
    pools: { xp: { start: 10 } },
    traits: { wits: { name: 'Wits', cost: { formula: 'IF(favoured, 2, 5)' } } },
    choices: { clan: { name: 'Clan', options: { owl: { name: 'Owl', favours: ['wits'] } } } },
  });
  const page = await campaign.open('/new', (await campaign.invite('player', ['pat'])).key, PHONE);
  await fill(page, { "Character's name": 'Wren' });
  await see(page, 'Not chosen yet: Clan.');
  await pick(page, 'Clan', /^Owl/);
  for (const tap of ['More: Wits', 'More: Wits']) await press(page, tap);
  await seeBudget(page, /^xp6$/);
  await press(page, 'Less: Wits');
  await seeBudget(page, /^xp8$/);
  await press(page, 'Record the character');

  await seeFigure(page, 'Wits Rank 1');
});

test('a sheet shows what is held by group, explains formulas, and offers the rest by group', async () => {
  const campaign = await adaInPlay();
  const page = await campaign.open('/characters/ada', undefined, PHONE);
  await seeFigure(page, 'Brawn Rank d8');
  await see(page.locator('.top'), 'Grey Wolf');
  expect(
    await page
      .getByRole('region', { name: /^(Attributes|Skills|Flaws)$/ })
      .getByRole('rowheader')
      .allInnerTexts(),
  ).toEqual(['Brawn', 'Wits', 'Lore: Rivers', 'Tracking'].map((name) => expect.stringMatching(`^${name}\\s*$`)));
  await press(page, 'Health 9: explain');
  await see(dialog(page), "rankOf('brawn') is 3");
  await page.keyboard.press('Escape');

  const next = page.getByRole('region', { name: 'What next' });
  await unfold(next, 'Skills');
  await see(next, 'Following a trail through snow');
  expect(await flawsOf(page)).toEqual([]);
  await next.getByRole('searchbox').fill('old books new');
  await seeNone(next.getByText('Tracking'));
  await press(next, /^Take Lore/);
  await dialog(page).getByLabel('Subject').fill('Stars');
  await confirm(page, 'Record');
  await seeFigure(page, 'Lore: Stars Rank 1');
  await seeFigure(page, 'Skills: Spent 2');

  await press(page, 'More for Brawn');
  await page.getByRole('menuitem', { name: 'Raise' }).click();
  await dialog(page).getByLabel('To', { exact: true }).selectOption('d12');
  await see(dialog(page), 'd8 → d12');
  await press(page, 'Add to plan');
  await see(page.getByRole('region', { name: 'The plan' }), 'Brawn, to d12');
});

test('a GM records and amends each command by its form', async () => {
  const campaign = await adaInPlay();
  const page = await campaign.open('/characters/ada');
  const select = (label, option) => dialog(page).getByLabel(label).selectOption(option);

  await record(page, 'Choose');
  await select('Choice', 'Calling');
  await dialog(page).getByRole('combobox', { name: 'Option' }).click();
  await eventually(
    async () => (await page.getByRole('listbox').getByRole('option').allInnerTexts()).join().trim(),
    'Scout,Herald',
  );
  await page.getByRole('option', { name: 'Scout' }).click();
  await confirm(page, 'Record');

  await record(page, 'Raise');
  await select('Trait', 'Lore');
  await pick(page, 'Subject', 'Rivers');
  await select('Trait', 'Riding');
  await seeNone(dialog(page).getByLabel('Subject'));
  await dialog(page).getByLabel('Free').check();
  await confirm(page, 'Record');

  await record(page, 'Grant');
  await select('Pool', 'xp');
  await fill(dialog(page), { 'How many points': 6 });
  await select('Trait', 'Lore');
  await pick(page, 'Subject', 'Rivers');
  await confirm(page, 'Record');

  await record(page, 'Exchange');
  await select('Exchange', 'Call on a patron');
  await fill(dialog(page), { 'How many points': 2 });
  await confirm(page, 'Record');

  await record(page, 'Take back');
  await select('Pool', 'xp');
  await fill(dialog(page), { 'How many points': 10 });
  await seeDisabled(dialog(page), 'Record');
  await fill(dialog(page), { Reason: 'Counted twice' });
  await confirm(page, 'Record');

  await press(page, 'Invest: Wits');
  await fill(dialog(page), { 'How many points': 12 });
  await confirm(page, 'Record');

  await page.goto(`/c/${campaign.id}/history`);
  await button(page, /^Correct: Raised Brawn/).click();
  await page.getByRole('menuitem', { name: 'Amend' }).click();
  await fill(dialog(page), { 'How many ranks': 2 });
  await confirm(page, 'Amend');
  await press(page, /^Correct: Joined the campaign/);
  await page.getByRole('menuitem', { name: 'Amend' }).click();
  await pick(page, 'Calling', 'Herald');
  await confirm(page, 'Amend');

  expect(await campaign.sheet('ada')).toMatchObject({
    choices: { clan: 'wolf', calling: 'scout' },
    pools: { xp: { balance: 38, earned: 56 }, gold: { balance: 20 } },
    traits: {
      riding: { rank: 1, spent: 0 },
      lore: { subjects: { rivers: { rank: 3 } } },
      wits: { rank: 2, banked: 2 },
    },
  });
});
