import { adaAndBo } from './parties.js';
import {
  api,
  button,
  confirm,
  dialog,
  eventually,
  fill,
  flawsOf,
  form,
  found,
  open,
  openIn,
  PHONE,
  press,
  resumeServer,
  see,
  seeFigure,
  seeNone,
  suspendServer,
} from './support.js';

/** Breaks a window's writes to one route, before or after the server has them, until `mend`. */
async function cut(page, route: string, what: 'request' | 'answer') {
  const keys = [];
  let isCut = true;
  await page.context().route(route, async (call) => {
    if (call.request().method() === 'GET') return call.continue();
    keys.push(call.request().headers()['idempotency-key']);
    if (!isCut) return call.continue();
    if (what === 'answer') await call.fetch();
    await call.abort();
  });
  return { keys, mend: () => void (isCut = false) };
}

async function passFiveDays(page) {
  await press(page, 'Pass time');
  await fill(dialog(page), { Days: 5 });
  await press(form(page), 'Record');
  await see(dialog(page), '“Pass time” has no answer yet');
}

const today = async (campaign) => (await campaign.overview()).today;

describe('a command whose answer is lost', () => {
  test('is sent again under its key, and recorded once', async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open();
    const { keys, mend } = await cut(page, '**/commands', 'answer');
    await passFiveDays(page);

    mend();

    await seeNone(form(page));
    expect([keys.length > 1, new Set(keys).size, await today(campaign)]).toEqual([true, 1, 15]);
  });

  test('is settled after a reload, by two tabs at once, and leaves no draft to record again', async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open('', undefined, PHONE);
    const { mend } = await cut(page, '**/commands', 'answer');
    await passFiveDays(page);
    await page.reload();
    const other = await openIn(page.context(), `/c/${campaign.id}`);
    await see(other, 'has no answer yet');
    expect(await flawsOf(other)).toEqual([]);

    mend();

    for (const tab of [page, other]) await see(tab, '“Pass time” was saved.');
    await press(page, 'Pass time');
    expect(await form(page).getByRole('textbox', { name: 'Days' }).inputValue()).not.toBe('5');
    expect(await today(campaign)).toBe(15);
  });

  test('is not recorded again with other values', async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open('/session');
    const { mend } = await cut(page, '**/commands', 'answer');
    await fill(page, { Gold: 10 });
    await press(page, 'Record the session');
    await see(page, 'has no answer yet');

    await fill(page, { Gold: 20 });
    await see(page, 'may or may not have been saved');
    mend();

    await see(page, '“Game session 1” was saved. What you have changed in its form since then was not.');
    expect((await campaign.sheet('bo')).gold).toBe(1010);
  });
});

describe('a command that never reached the server', () => {
  test('is not recorded after Cancel, and the page says so', async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open();
    const { mend } = await cut(page, '**/commands', 'request');
    await passFiveDays(page);

    await press(form(page), 'Cancel');
    mend();

    await see(page, '“Pass time” was not saved.');
    expect(await today(campaign)).toBe(10);
    await press(page, 'Dismiss');
    await seeNone(page.getByText('was not saved'));
  });

  test('is not recorded unasked days later, and waits in its form', async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open();
    const context = page.context();
    const { mend } = await cut(page, '**/commands', 'request');
    await passFiveDays(page);
    await page.close();
    mend();

    await context.clock.setSystemTime(Date.now() + 3 * 86_400_000);
    const later = await openIn(context, `/c/${campaign.id}`);

    await see(later, 'was not saved. Its form still holds what you typed.');
    expect(await today(campaign)).toBe(10);
    await press(later, 'Pass time');
    await confirm(later, 'Record');
    expect(await today(campaign)).toBe(15);
  });

  test('is not recorded as whoever signs in next', async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open();
    const { keys, mend } = await cut(page, '**/commands', 'request');
    await passFiveDays(page);

    const next = await openIn(page.context(), `/c/${campaign.id}`, (await campaign.invite('gm')).key);
    await see(next, 'The party');
    await seeNone(page.getByText('has no answer yet'));
    mend();
    await press(next, 'Pass time');
    await fill(dialog(next), { Days: 1 });
    await confirm(next, 'Record');

    expect([await today(campaign), keys.at(-1) === keys[0]]).toEqual([11, false]);
  });
});

describe('once its answer is lost and the page reloaded, there is just one', () => {
  test('new campaign', async () => {
    const page = await open('/');
    const { mend } = await cut(page, '**/api/campaigns', 'answer');
    await press(page, 'New campaign');
    await press(page, /^Skills-based characters/);
    await fill(page, { Name: 'The Marches' });
    await press(page, 'Start the campaign');
    await see(page, 'has no answer yet');

    await page.reload();
    mend();

    await see(page, '“New campaign: The Marches” was saved.');
    expect((await api('/campaigns')).campaigns.filter(({ name }) => name === 'The Marches')).toHaveLength(1);
  });

  test('invitation, whose link can still be had', async () => {
    const campaign = await found('custom');
    const page = await campaign.open('/settings');
    const { mend } = await cut(page, '**/invitations', 'answer');
    await press(page, 'Invite');
    await fill(page, { Name: 'Pat' });
    await press(page, 'Make the link');
    await see(page, 'has no answer yet');

    await page.reload();
    mend();

    await press(page, 'Show the link');
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    await see(await open(link, ''), 'Welcome, ');
    expect((await api(`/campaigns/${campaign.id}/invitations`)).invitations).toHaveLength(1);
  });

  test('restored campaign, when its file is chosen again', async () => {
    const page = await open('/');
    await button(page, 'Restore a backup').waitFor();
    const exported = await page.request.get(`/api/campaigns/${(await found('custom')).id}/export`);
    const file = { name: 'lost.jsonl', mimeType: 'text/plain', buffer: await exported.body() };
    async function restore() {
      await press(page, 'Restore a backup');
      await page.locator('input[type=file]').setInputFiles(file);
      await press(page, 'Restore');
    }
    await restore();
    await see(page, 'give this one another id');
    const { mend } = await cut(page, '**/api/restore*', 'answer');
    await press(page, 'Restore');
    await see(page, 'has no answer yet');

    await page.reload();
    mend();
    await see(page, 'Choosing the same file again cannot save it twice.');
    await restore();

    await see(page, 'An earlier try, with other values, had been saved after all');
    expect((await api('/campaigns')).campaigns.filter(({ id }) => id.startsWith('lost-'))).toHaveLength(1);
  });
});

describe('with the server gone', () => {
  test('a page says that it is cut off, and catches up afterwards', async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open('/characters/ada');
    await seeFigure(page, 'Gold 920');
    await page.route('**/feed', (route) => route.abort());
    await page.reload();
    await see(page, 'The connection is lost');
    await page.route('**/api/**', (route) => route.abort());

    await campaign.record({ type: 'adjust-gold', character: 'ada', amount: 7 });
    await page.unrouteAll();

    await seeFigure(page, 'Gold 927');
    await seeNone(page.getByText('The connection is lost'));
  });

  test('a form, and a page whose script is missing, say so and recover by themselves', async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open();
    await press(page, 'Pass time');
    await form(page).waitFor();
    const cutOff = () => page.route('**/*', (route) => route.abort());

    await cutOff();
    await fill(dialog(page), { Days: 5 });
    await see(dialog(page), 'The server does not answer.');
    await page.unrouteAll();
    await confirm(page, 'Record');
    await seeNone(page.getByText('The connection is lost'));

    await cutOff();
    await page.getByRole('link', { name: 'Calendar' }).click();
    await page.getByRole('heading', { name: 'The server does not answer' }).waitFor();
    await page.unrouteAll();
    await page.getByRole('heading', { name: 'Calendar' }).waitFor();
  });

  test('a server that hangs leaves no spinner, and the write ends when it wakes', async () => {
    const campaign = await adaAndBo();
    const page = await campaign.open();
    await press(page, 'Pass time');
    await fill(dialog(page), { Days: 5 });
    await button(form(page), 'Record').click({ trial: true });

    suspendServer();
    await press(form(page), 'Record');
    await see(dialog(page), 'has no answer yet');
    await seeNone(page.locator('[data-loading], [data-waiting]'));
    resumeServer();

    await eventually(() => today(campaign), 15);
    await seeNone(form(page));
    await seeNone(page.getByText(/The connection is lost|has no answer/));
  });
});
