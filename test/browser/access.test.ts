import { adaAndBo } from './parties.js';
import { button, confirm, dialog, eventually, fill, open, press, see, seeFigure, seeNone } from './support.js';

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
  await see(player, 'Welcome, Pat');
  await player.waitForURL(new URL(`/c/${campaign.id}`, link).href);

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

  await eventually(
    () => nav.getByRole('link').allTextContents(),
    ['Home', 'My sheet', 'Party', 'History', 'Calendar', 'Rules', 'Bo'],
  );
  await seeNone(page.getByText('She is followed'));
  await seeNone(button(page, /^Correct/));
  await press(page, 'Record…');
  await see(dialog(page), 'Buy skill');
  await seeNone(dialog(page).getByText(/^(Grant xp|Drain|Set status)$/));
  await press(page, 'Close');

  await nav.getByRole('link', { name: 'Bo' }).click();
  await seeFigure(page, 'Unspent xp 1,500');
  await seeNone(button(page, /^(Record…|Train|Allocate|Put)/));
  await nav.getByRole('link', { name: 'Rules' }).click();
  await see(page.getByRole('region', { name: 'The rules' }), 'Runes');
  await seeNone(page.getByRole('textbox'));
});

test('a name full of markup stays text on every page', async () => {
  const name = `<img src=x onerror=alert(1)></h1><script>alert(2)</script> & "{{x}}" <b id=loose>`;
  const campaign = await adaAndBo(name, name);
  await campaign.record({ type: 'change-rules', patch: { skills: { runes: { name } } }, mode: 'from-now', note: name });
  await campaign.record({ type: 'start-session', title: name, note: name });
  const page = await campaign.open('/characters/ada');

  await eventually(() => page.getByRole('heading', { level: 1 }).textContent(), name);
  await eventually(() => page.title(), `${name} · Daybook`);
  await press(page, 'Allocate xp: Vigor');
  await confirm(page, 'Record');
  for (const path of ['', '/session', '/history', '/history?view=charts', '/calendar', '/rules']) {
    await page.goto(`/c/${campaign.id}${path}`);
    await see(page.getByRole('main'), name);
    expect(await page.locator('#loose, img[src=x], #app script').count()).toBe(0);
  }
});
