import { adaAndBo } from './parties.js';
import { api, campaignAt, confirm, dialog, fill, flawsOf, open, PHONE, press, see, seeFigure } from './support.js';

const SYSTEMS = ['bxp', 'percentile', 'points', 'quick20', 'heartbreaker', 'custom'];
const PAGES = [
  '',
  '/inbox',
  '/session',
  '/history',
  '/history?view=charts',
  '/history?view=reports',
  '/calendar',
  '/settings',
  '/table',
];

async function demo(system) {
  const { campaigns } = await api('/campaigns');
  if (!campaigns.some(({ id }) => id === system)) await api('/demos', { system, id: system });
  const { characters } = await api(`/campaigns/${system}/characters`);
  return { ...campaignAt(system), sheetPage: `/characters/${characters.find(({ status }) => status === 'active').id}` };
}

const printedPages = async (page) =>
  (await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g).length;

async function flawsAt(page, id, paths) {
  const flaws = [];
  for (const path of paths) {
    await page.goto(`/c/${id}${path}`);
    flaws.push(...(await flawsOf(page)).map((flaw) => `${path}: ${flaw}`));
  }
  return flaws;
}

test.each([
  ['a phone, in the dark', { ...PHONE, colorScheme: 'dark' }],
  ['a laptop, in the light', { colorScheme: 'light' }],
])('no page has a serious finding of axe, scrolls sideways or is hard to tap, on %s', async (_, options) => {
  const campaign = await demo('bxp');
  const page = await open('/', undefined, options);
  expect(await flawsOf(page)).toEqual([]);
  expect(await flawsAt(page, 'bxp', [...PAGES, '/import', '/backups', '/new', '/rules'])).toEqual([]);

  await fill(page, { 'Priest Spell Casting bxp': 600 });
  await see(page, 'In debt');
  expect(await flawsOf(page)).toEqual([]);

  expect(await flawsAt(page, 'bxp', [campaign.sheetPage])).toEqual([]);
  await press(page, 'Allocate xp: Oration');
  await dialog(page).getByRole('alert').waitFor();
  expect(await flawsOf(page)).toEqual([]);

  const [{ character }] = await campaign.entries('plan');
  const player = await campaign.open('', (await campaign.invite('player', [character])).key, options);
  await see(player, 'The plan');
  expect(await flawsOf(player)).toEqual([]);
});

test.each(SYSTEMS)("%s's sheet prints on one page, and its own pages fit a phone", async (system) => {
  const campaign = await demo(system);
  const page = await campaign.open('', undefined, PHONE);
  await see(page, 'Lately');

  expect(await flawsAt(page, system, ['/rules', '/new', '/session', campaign.sheetPage])).toEqual([]);
  expect(await printedPages(page)).toBe(1);
});

test('scripts arrive compressed', async () => {
  const page = await open('/');
  const script = await page.request.get(await page.locator('script[src]').getAttribute('src'));
  expect(script.headers()['content-encoding']).toBe('gzip');
});

test('a spend takes the keyboard alone', async () => {
  const page = await (await adaAndBo()).open('/characters/ada');
  const spend = page.getByRole('button', { name: 'Allocate xp: Vigor' });
  await spend.press('Enter');
  await see(dialog(page), 'Costs 100 xp');

  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('40');
  await see(dialog(page), 'Costs 40 xp');
  await page.keyboard.press('Enter');

  await seeFigure(page, 'Unspent xp 460');
  await spend.and(page.locator(':focus')).waitFor();
});

test('the history is searched, and a line of it undone and restored', async () => {
  const campaign = await adaAndBo();
  await campaign.record({ type: 'adjust-gold', character: 'bo', amount: -25, note: 'Élodie’s ferry' });
  const page = await campaign.open('/history');
  async function correct(line, choice) {
    await press(page, `Correct: ${line}`);
    await page.getByRole('menuitem', { name: choice }).click();
    await confirm(page, choice);
    return (await campaign.sheet('bo')).gold;
  }

  await page.getByRole('searchbox').fill('elodie');
  await page.getByText('Trained Runes').first().waitFor({ state: 'detached' });

  expect(await correct('Spent 25 gp', 'Undo')).toBe(1000);
  await see(page, 'Taken back by Owner');
  expect(await correct('Spent 25 gp', 'Restore')).toBe(975);
});

test('no page loads the whole of a long log', async () => {
  const campaign = await adaAndBo();
  const day = (index) => [
    { type: 'adjust-gold', character: 'ada', amount: index % 2 ? 1 : -1 },
    { type: 'advance-time', days: 1 },
  ];
  for (let batch = 0; batch < 10; batch++)
    await campaign.record(Array.from({ length: 5_000 }, (_, index) => day(index)).flat());
  const page = await campaign.open();
  await see(page, /100,0\d\d entries/);
  let answers = [];
  page.on(
    'response',
    (response) => /\/api\/(?!.*feed$)/.test(response.url()) && answers.push(response.body().catch(() => '')),
  );

  for (const path of [...PAGES, '/rules', '/characters/ada']) {
    answers = [];
    await page.goto(`/c/${campaign.id}${path}`);
    if (path === '/characters/ada') await press(page, 'Gold 920: explain');
    await page.getByRole('heading', { level: 1 }).waitFor();
    await page.waitForFunction(() => !document.querySelector('[data-waiting]'));
    const bytes = (await Promise.all(answers)).reduce((sum, body) => sum + body.length, 0);
    // That is less than three bytes for each entry.
    expect([path, bytes > 0 && bytes < 250_000]).toEqual([path, true]);
  }
});
