import { adaAndBo } from './parties.js';
import { button, confirm, dialog, fill, open, press, see, seeFigure } from './support.js';

test('an invitation is a link and a QR code, leaves no key in the address, and can be revoked', async () => {
  const campaign = await adaAndBo();
  const gm = await campaign.open('/settings');
  await press(gm, 'Invite');
  await fill(gm, { Name: 'Pat' });
  await gm.getByRole('combobox', { name: 'Their characters' }).fill('Ada');
  await gm.getByRole('option', { name: 'Ada' }).click();
  await press(gm, 'Make the link');
  await gm.getByRole('img', { name: 'The link as a QR code' }).waitFor();
  const link = await gm.getByRole('textbox', { name: 'Link' }).inputValue();
  await press(gm, 'Close');

  const player = await open(link, '');
  await see(player, 'The party');
  expect(player.url()).toBe(new URL(`/c/${campaign.id}`, link).href);

  await press(gm, 'Revoke Pat');
  await press(dialog(gm), 'Revoke');
  await player.getByRole('heading', { name: 'Sign in' }).waitFor();
});

test('a wrong key gets the sign-in page, where a link can be pasted', async () => {
  const campaign = await adaAndBo();
  const page = await open('/', 'not-a-key');
  await page.getByRole('alert').waitFor();

  await fill(page, { 'Link or key': (await campaign.invite('viewer')).url });
  await press(page, 'Sign in');

  await see(page, 'The party');
});

test('a player is offered only what a player may do', async () => {
  const campaign = await adaAndBo();
  await campaign.record({ type: 'note', character: 'ada', note: 'A quiet day', gmNote: 'She is followed' });
  const page = await campaign.open('/characters/ada', (await campaign.invite('player', ['ada'])).key);
  const nav = page.getByRole('navigation');
  await see(page, 'A quiet day');

  expect(await nav.getByRole('link').allTextContents()).toEqual([
    'Party',
    'My sheet',
    'History',
    'Calendar',
    'Rules',
    'Bo',
  ]);
  expect(await page.getByText('She is followed').count()).toBe(0);
  expect(await button(page, /^Correct/).count()).toBe(0);
  await press(page, 'Record…');
  await see(dialog(page), 'Buy skill');
  expect(
    await dialog(page)
      .getByText(/^(Grant xp|Drain|Set status)$/)
      .count(),
  ).toBe(0);
  await press(page, 'Close');

  await nav.getByRole('link', { name: 'Bo' }).click();
  await seeFigure(page, 'Unspent xp 1,500');
  expect(await button(page, /^(Record…|Train|Allocate|Put)/).count()).toBe(0);
  await nav.getByRole('link', { name: 'Rules' }).click();
  await see(page, 'Runes');
  expect(await page.getByRole('textbox').count()).toBe(0);
});

test('a name full of markup stays text on every page', async () => {
  const name = `<img src=x onerror=alert(1)></h1><script>alert(2)</script> & "{{x}}" <b id=loose>`;
  const campaign = await adaAndBo(name, name);
  await campaign.record({ type: 'change-rules', patch: { skills: { runes: { name } } }, mode: 'from-now', note: name });
  await campaign.record({ type: 'start-session', title: name, note: name });
  const page = await campaign.open('/characters/ada');

  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(name);
  expect(await page.title()).toBe(`${name} · Daybook`);
  await press(page, 'Allocate xp: Vigor');
  await confirm(page, 'Record');
  for (const path of ['', '/session', '/history', '/history?view=charts', '/calendar', '/rules']) {
    await page.goto(`/c/${campaign.id}${path}`);
    await see(page.getByRole('main'), name);
    expect(await page.locator('#loose, img[src=x], #app script').count()).toBe(0);
  }
});
