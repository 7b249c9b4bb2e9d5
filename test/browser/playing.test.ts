import { ABILITIES, adaAndBo } from './parties.js';
import {
  button,
  confirm,
  dialog,
  fill,
  form,
  found,
  PHONE,
  press,
  see,
  seeDisabled,
  seeFigure,
  seeNone,
  seeValue,
} from './support.js';

describe('a game session', () => {
  test('is one confirmation and one undo', async () => {
    const campaign = await adaAndBo();
    const sheets = () => Promise.all(['ada', 'bo'].map(campaign.sheet));
    const before = await sheets();
    const page = await campaign.open('/session');

    await fill(page, { Title: 'The Ford', 'Game days that pass': 3, Experience: 301, Gold: 30 });
    await page.getByRole('radiogroup', { name: 'Bo' }).getByText('Absent').click();
    await page.getByText('Split').click();
    await see(page, 'Say who gets the remainder');
    await page.getByLabel('The remainder goes to').selectOption('Bo');
    await see(page, '+101 xp, +10 gp');
    await press(page, 'Record the session');

    await see(page, 'The session is recorded');
    const after = (await sheets()).map(({ xp, gold, day }) => [xp.unspent, gold, day]);
    expect(after).toEqual([
      [700, 940, 13],
      [1601, 1010, 13],
    ]);

    await press(page, 'Undo the session');
    await confirm(page, 'Undo');
    await see(page, 'The session is undone');
    expect(await sheets()).toEqual(before);
    expect(await campaign.overview()).toMatchObject({ sessions: 0, today: 10 });
    await press(page, 'Correct it and record again');
    await seeValue(page, 'Title', 'The Ford');
    await press(page, 'Record the session');
    await see(page, 'The session is recorded');
    expect(await campaign.overview()).toMatchObject({ sessions: 1, today: 13 });
  });

  test('holds its checks, and outlives a reload', async () => {
    const campaign = await found('percentile', { skills: { runes: { name: 'Runes', abilities: ['int'], die: 6 } } });
    await campaign.record([
      { type: 'create-character', character: 'ada', name: 'Ada', abilities: ABILITIES },
      { type: 'begin-play', character: 'ada' },
    ]);
    const page = await campaign.open('/session');

    await press(page, 'Check');
    await dialog(page).getByLabel('Character').selectOption('Ada');
    await dialog(page).getByRole('combobox', { name: 'Skill' }).fill('runes');
    await page.getByRole('option', { name: 'Runes' }).click();
    await confirm(page, 'Add');
    await page.reload();
    await see(page, 'Ada: Check Runes, to be rolled');
    await press(page, 'Record the session');

    await see(page, 'The session is recorded');
    const [[check], [start]] = await Promise.all(['check', 'start-session'].map(campaign.entries));
    expect([check.data.skill, check.request]).toEqual(['runes', start.request]);
  });
});

describe('a sheet', () => {
  test('spends in two taps with the cost first, and undoes in one', async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open('/characters/ada', (await campaign.invite('player', ['ada'])).key, PHONE);

    await press(page, 'Allocate xp: Vigor');
    await see(dialog(page), 'Costs 100 xp');
    await confirm(page, 'Record');
    await seeFigure(page, 'Unspent xp 400');

    await press(page, 'Undo');
    await seeFigure(page, 'Unspent xp 500');
  });

  test("shows a refusal's reason in place, which the GM alone can override", async () => {
    const campaign = await adaAndBo();
    const player = await campaign.open('/characters/ada', (await campaign.invite('player', ['ada'])).key);
    const gm = await campaign.open('/characters/ada');
    for (const page of [player, gm]) {
      await press(page, 'Allocate xp: Runes');
      await see(dialog(page), 'costs 800 xp and Ada has 500');
      await seeDisabled(dialog(page), 'Record');
    }
    await seeNone(player.getByLabel('Allow it anyway'));

    await gm.getByLabel('Allow it anyway').check();
    await fill(gm, { 'Why it is allowed': 'A loan' });
    await see(dialog(gm), 'Ada owes 300 xp.');
    await confirm(gm, 'Record');

    expect((await campaign.entries('allocate-xp')).at(-1)).toMatchObject({
      note: 'A loan',
      overridden: ['insufficient-xp'],
    });
  });

  test('explains a number, and amends an entry from there', async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open('/characters/ada');

    await press(page, 'Unspent xp 500: explain');
    await press(dialog(page), /^Correct: Put .*xp into Runes/);
    await page.getByRole('menuitem', { name: 'Amend' }).click();
    await fill(page, { Amount: 900 });
    await see(form(page), '500 → 400');
    await confirm(page, 'Amend');

    await see(dialog(page), '−900');
    expect((await campaign.sheet('ada')).xp.unspent).toBe(400);
  });

  test('is checked against a paper sheet, with no path typed', async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open('/characters/ada');

    await press(page, 'Record…');
    await press(dialog(page), /^Check against paper/);
    await form(page).getByRole('combobox').fill('runes level');
    await page.getByRole('option', { name: 'Runes: Level' }).click();
    await fill(page, { Value: 4 });
    await confirm(page, 'Record');

    await see(page.getByRole('region', { name: 'To mend' }), 'has 4 at skills.runes.level, and the ledger has 3');
  });

  test('moves through time by its slider, and cannot be acted on in the past', async () => {
    const page = await (await adaAndBo()).open('/characters/ada');
    await seeFigure(page, 'Runes Level 3');

    await page.getByRole('slider').press('Home');
    await see(page, 'As it was at the end of day 0');
    await seeFigure(page, 'Runes Level 1');
    await seeFigure(page, 'Gold 980');
    await seeNone(button(page, 'Train: Runes'));

    await page.getByRole('slider').press('ArrowRight');
    await seeFigure(page, 'Runes Level 2');
    await seeFigure(page, 'Gold 960');

    await press(page, 'Now');
    await seeFigure(page, 'Runes Level 3');
  });
});

test.each([
  ['our months', { start: '2024-02-25' }, '1 March 2024', 5, '30 February 2024'],
  [
    'its own',
    {
      start: '99-2-3',
      months: [
        { name: 'Thaw', days: 9 },
        { name: 'Deep Frost', days: 4 },
      ],
    },
    '2 Thaw 100',
    3,
    '5 Deep Frost 99',
  ],
])('a day can be given as a date, in a calendar with %s', async (_, calendar, date, day, noDate) => {
  const campaign = await adaAndBo();
  await campaign.record({ type: 'set-calendar', calendar });
  const page = await campaign.open('/characters/bo');
  await press(page, 'Record…');
  await press(dialog(page), /^Adjust gold/);
  await press(form(page), 'More options');
  await fill(page, { Amount: 7 });
  await see(form(page), 'Gained 7 gp');
  await fill(page, { 'Game day': noDate });
  await seeDisabled(form(page), 'Record');

  await fill(page, { 'Game day': date });
  await see(form(page), `That is day ${day}.`);
  await confirm(page, 'Record');

  expect(await campaign.entries('adjust-gold')).toMatchObject([{ day }]);
});

test('a panel that is out of sight asks for nothing until it is scrolled to', async () => {
  const campaign = await adaAndBo();
  const page = await campaign.open('/characters/ada', undefined, PHONE);
  await see(page, 'Trained Runes');
  const asked = [];
  page.on('request', (request) => request.url().includes('order=newest') && asked.push(request.url()));

  await campaign.record({ type: 'adjust-gold', character: 'ada', amount: 7, note: 'Found in a boot' });
  await seeFigure(page, 'Gold 927');
  expect(asked).toEqual([]);

  await page.getByRole('heading', { name: 'Lately' }).scrollIntoViewIfNeeded();
  await see(page, 'Found in a boot');
});
