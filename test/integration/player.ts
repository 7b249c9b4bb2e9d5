import { chromium } from 'playwright-core';
import { chromiumPath } from '../support/chromium.js';
import { closedAfterTest } from '../support/scratch.js';

/** Makes the campaign `vale`, where Ada has 650 xp, and gives her player's link. */
export async function invitePlayer(daybook, ...flags) {
  await daybook('new', 'vale', '--system', 'custom');
  await daybook('do', 'vale', 'create-character', 'ada', '--name', 'Ada');
  await daybook('do', 'vale', 'award', '--xp', '650');
  return /http\S+/.exec(await daybook('invite', 'vale', 'Pat', '--characters', 'ada', ...flags))[0];
}

/** A browser that has followed a link, and any errors that its scripts throw. */
export async function openLink(link, executablePath = chromiumPath()) {
  const browser = closedAfterTest(await chromium.launch({ executablePath }));
  // The tests' certificates come from authorities of their own.
  const page = await browser.newPage({ reducedMotion: 'reduce', ignoreHTTPSErrors: true });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(link);
  return { page, errors };
}

export const seeFigure = (page, figure) =>
  page
    .getByRole('button', { name: `${figure}: explain` })
    .first()
    .waitFor();

/** The player opens their sheet by the cookie alone, sees an award arrive with no reload, and records a note. */
export async function play(page, daybook) {
  await page.getByRole('heading', { name: 'Welcome, Pat' }).waitFor();
  const feed = page.waitForResponse(/\/feed/);
  await page.goto(new URL('/c/vale/characters/ada', page.url()).href);
  await Promise.all([feed, seeFigure(page, '650')]);

  await daybook('do', 'vale', 'award', '--xp', '27');
  await seeFigure(page, '677');

  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Record…' }).click();
  await dialog.getByRole('button', { name: /^Note/ }).click();
  await dialog.getByRole('textbox', { name: 'Note' }).fill('Written at the table');
  await dialog.getByRole('button', { name: 'Record', exact: true }).click();
  await dialog.waitFor({ state: 'detached' });
  const { rows } = JSON.parse(await daybook('history', 'vale', '--format', 'json'));
  expect(rows.at(-1).recorded).toMatchObject({ actor: 'Pat', note: 'Written at the table' });
}
