import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from 'playwright-core';
import { chromiumPath } from '../support/chromium.js';
import { smallTargetsOn } from './targets.js';

const OWNER_KEY = 'the-owner-key-of-the-browser-tests';
const PATIENCE_MS = 20_000;
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

export const BIN = resolve(process.env.DAYBOOK_BIN ?? 'dist/cli/main.js');
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** A test file may change them as it loads. */
export const serverSettings = { DAYBOOK_STORE: ':memory:' };

let server, url: string, browser: Browser;
let faults: string[] = [];
let campaigns = 0;

beforeAll(async () => {
  if (!existsSync(BIN)) throw new Error(`${BIN} is missing. Run "npm run build", or set DAYBOOK_BIN.`);
  const env = { ...serverSettings, DAYBOOK_OWNER_KEY: OWNER_KEY, DAYBOOK_LOG_LEVEL: 'error' };
  server = spawn(process.execPath, [BIN, 'serve', '--port', '0'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  browser = await chromium.launch({ executablePath: chromiumPath() });
  url = /http:\S+/.exec(String(await once(server.stdout, 'data')))[0];
});

// Whatever a test is about, no page may crash, break its content security policy or ask another host for anything.
afterEach(async () => {
  resumeServer();
  await Promise.all(browser.contexts().map((context) => context.close()));
  const seen = faults;
  faults = [];
  expect(seen).toEqual([]);
});

afterAll(async () => {
  server?.kill();
  await browser?.close();
});

/** A call to the API, by default the owner's, which must succeed. */
export async function api(path: string, body?, method = body ? 'POST' : 'GET', key = OWNER_KEY) {
  const headers = { authorization: `Bearer ${key}`, ...(body && { 'content-type': 'application/json' }) };
  const response = await fetch(`${url}/api${path}`, { method, headers, body: body && JSON.stringify(body) });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path}: ${text}`);
  return text && JSON.parse(text);
}

/** Stops the server's process, as a laptop's lid does: it takes connections and answers none. */
export const suspendServer = () => server.kill('SIGSTOP');
export const resumeServer = () => server.kill('SIGCONT');

/** A window of its own, which follows a sign-in link to a page. */
export async function open(path: string, key = OWNER_KEY, options: BrowserContextOptions = {}): Promise<Page> {
  return openIn(await browser.newContext({ baseURL: url, reducedMotion: 'reduce', ...options }), path, key);
}

/** Another tab of a window, with its sign-in and what it keeps on the device. */
export async function openIn(context: BrowserContext, path: string, key?: string): Promise<Page> {
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => faults.push(`A script opened a dialog: ${dialog.message()}`));
  page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  await page.goto(key ? `${path}#key=${key}` : path);
  return page;
}

export function campaignAt(id: string) {
  const path = `/campaigns/${id}`;
  return {
    id,
    record: (request, key?: string) => api(`${path}/commands`, request, 'POST', key),
    sheet: (character: string) => api(`${path}/characters/${character}`),
    entries: async (type: string) => (await api(`${path}/entries?type=${type}`)).entries,
    overview: () => api(path),
    invite: (role: string, characters?: string[]) => api(`${path}/invitations`, { name: 'Pat', role, characters }),
    open: (page = '', key?: string, options?: BrowserContextOptions) => open(`/c/${id}${page}`, key, options),
  };
}

export async function found(system: string, rules?: object, name = 'The Vale') {
  return campaignAt((await api('/campaigns', { id: `vale-${++campaigns}`, name, system, rules })).id);
}

type Place = Page | Locator;

export const button = (place: Place, name: string | RegExp) => place.getByRole('button', { name, exact: true });
export const press = (place: Place, name: string | RegExp) => button(place, name).click();
export const dialog = (page: Page) => page.getByRole('dialog');
export const form = (page: Page) => dialog(page).locator('form');

/** Each waits until it is so, and fails if it never is. */
export const see = (place: Place, text: string | RegExp) =>
  place.getByText(text).filter({ visible: true }).first().waitFor();
export const seeFigure = (page: Page, figure: string) => button(page, `${figure}: explain`).first().waitFor();
export const seeDisabled = (place: Place, name: string | RegExp) =>
  place.getByRole('button', { name, exact: true, disabled: true }).waitFor();
export const seeNone = (locator: Locator) => locator.first().waitFor({ state: 'detached' });

/** Waits until something that is read from a page, or from the server, equals what is expected. */
export async function eventually(read: () => Promise<unknown>, expected: unknown) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!isDeepStrictEqual(await read(), expected) && Date.now() < deadline) await setTimeout(50);
  expect(await read()).toEqual(expected);
}

export const seeValue = (place: Place, label: string, value: string) =>
  eventually(() => place.getByRole('textbox', { name: label, exact: true }).inputValue(), value);

/** Presses a dialog's button, and waits until its work is done. */
export async function confirm(page: Page, name: string) {
  await press(form(page), name);
  await form(page).waitFor({ state: 'detached' });
}

export async function fill(place: Place, fields: Record<string, string | number>) {
  for (const [label, value] of Object.entries(fields))
    await place.getByRole('textbox', { name: label, exact: true }).fill(String(value));
}

/** On a page that has finished loading: axe's serious findings, sideways scrolling, and a phone's small tap targets. */
export async function flawsOf(page: Page): Promise<string[]> {
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.waitForFunction(() => !document.querySelector('[data-waiting], [aria-busy=true]'));
  await page.evaluate(AXE);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return [
    ...violations
      .filter(({ impact }) => /serious|critical/.test(impact))
      .map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    ...(width > page.viewportSize().width ? [`${width} pixels wide`] : []),
    ...(page.viewportSize().width <= PHONE.viewport.width ? await smallTargetsOn(page) : []),
  ];
}
