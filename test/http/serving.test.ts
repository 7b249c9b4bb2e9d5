import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lanAddress } from '../../src/app/addresses.js';
import { startDouble } from '../store/support.js';
import { eventually } from '../support/eventually.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { COMMANDS, found, outcome, spend, started, table, xpOf } from './table.js';

const NO_KEY = { DAYBOOK_OWNER_KEY: '' };
const keyIn = (greeting) => /\/#key=(\w+)/.exec(greeting)?.[1];
const campaignsOf = async (client) => (await client.get('/campaigns')).body.campaigns.map(({ id }) => id);

describe('a first start', () => {
  test('makes the demo and shows a sign-in link, and a later one says how to get another', async () => {
    const file = scratchFile();
    const first = await started(file, NO_KEY);
    const key = keyIn(await first.greeting);
    expect(await first.greeting).toContain(`${first.url}/#key=${key}`);
    await first.close();

    const later = await started(file, NO_KEY);

    expect(await later.greeting).toBe(`Daybook is at ${later.url}\nFor a new sign-in link, run: daybook owner-key\n`);
    expect(await campaignsOf(later.as(key))).toEqual(['demo']);
    expect([...first.logged, ...later.logged].join()).not.toContain(key);
  });

  test('makes no demo beside other campaigns, and of two servers one shows the link', async () => {
    const file = scratchFile();
    await (await table(file)).close();

    const servers = await Promise.all([started(file, NO_KEY), started(file, NO_KEY)]);

    const keys = (await Promise.all(servers.map(({ greeting }) => greeting))).map(keyIn).filter(Boolean);
    expect(keys).toHaveLength(1);
    for (const server of servers) expect(await campaignsOf(server.as(keys[0]))).toEqual(['vale']);
  });

  test('with DAYBOOK_OWNER_KEY makes nothing, and does not show the key', async () => {
    const { greeting, owner } = await started();

    expect(await greeting).not.toContain(owner.key);
    expect(await campaignsOf(owner)).toEqual([]);
  });
});

test('a server starts while its store is down, answers 503, and recovers', async () => {
  const double = await startDouble();
  await double.stop();
  const server = await started(double.address, NO_KEY);
  // So that there is no demo to wait for.
  jest
    .spyOn(server.daybook.campaigns.directory, 'list')
    .mockResolvedValue([{ id: 'old', name: 'Old', system: 'custom' }]);

  const answers = await Promise.all([server.as().get('/health'), server.as('any-key').get('/campaigns')]);
  expect(answers.map(outcome)).toEqual([
    [503, 'store-unreachable'],
    [503, 'store-unreachable'],
  ]);
  expect(JSON.stringify(answers.map(({ body }) => body))).not.toContain('127.0.0.1');

  await double.start();
  const owner = server.as(keyIn(await server.greeting));
  await found(owner);
  expect([(await owner.get('/health')).status, await xpOf(owner)]).toEqual([200, 100]);
});

test('stopping ends the feeds and lets a command finish', async () => {
  const file = scratchFile();
  const { owner, daybook, close } = await table(file);
  const feed = await owner.follow('vale');
  const append = daybook.store.append.bind(daybook.store);
  const slowed = jest
    .spyOn(daybook.store, 'append')
    .mockImplementation((...call) => sleep(200).then(() => append(...call)));
  const answer = owner.post(COMMANDS, spend(10));
  await eventually(() => expect(slowed).toHaveBeenCalled());

  await close();

  expect([(await answer).status, await feed.take(1)]).toEqual([201, []]);
  expect(await xpOf((await started(file)).owner)).toBe(90);
});

test('no more campaigns stay in memory than the cap', async () => {
  const { owner, daybook } = await started(':memory:', { DAYBOOK_RESIDENT_CAMPAIGNS: '2' });

  for (const id of ['one', 'two', 'three']) await found(owner, id);

  expect(daybook.campaigns.cached).toEqual(['three', 'two']);
});

test('a port that is in use is named', async () => {
  const port = Number(new URL((await started()).url).port);

  await expect(started(':memory:', {}, { port })).rejects.toThrow(`port ${port} of 127.0.0.1: it is in use`);
});

test('a short owner key is refused on a server that others can reach', async () => {
  const short = { DAYBOOK_OWNER_KEY: 'swordfish' };

  await expect(started(':memory:', short, { lan: true })).rejects.toThrow('at least 16 characters');
  await expect(started(':memory:', { ...short, DAYBOOK_PUBLIC_URL: 'https://daybook.example' })).rejects.toThrow(
    'at least 16',
  );
  expect((await (await started(':memory:', short)).owner.get('/campaigns')).status).toBe(200);
});

describe("an invitation's link", () => {
  const origin = async ({ owner }) => {
    const { url, key } = await owner.make('/campaigns/vale/invitations', { name: 'Bo', role: 'viewer' });
    return url.replace(`/#key=${key}`, '');
  };

  test('leads to the public URL, or else to the address that was called', async () => {
    const server = await table();

    expect(await origin(server)).toBe(server.url);
    expect(await origin(await table(':memory:', { DAYBOOK_PUBLIC_URL: 'https://daybook.example/' }))).toBe(
      'https://daybook.example',
    );
  });

  test('leads to the local network when the server is open to it', async () => {
    const server = await table();
    const port = new URL(server.url).port;
    const bound = jest
      .spyOn(jest.requireActual('node:net').Server.prototype, 'address')
      .mockReturnValue({ address: '0.0.0.0', port });

    expect(await origin(server)).toBe(`http://${lanAddress() ?? '127.0.0.1'}:${port}`);
    bound.mockRestore();
  });

  test("prefers a real network to a container's", () => {
    const at = (address, internal = false) => [{ family: 'IPv4', address, internal }];
    const interfaces = {
      lo: at('127.0.0.1', true),
      docker0: at('172.17.0.1'),
      eth0: at('169.254.3.4'),
      wlan0: at('192.168.1.20'),
    };

    expect(lanAddress(interfaces as never)).toBe('192.168.1.20');
  });
});

describe('the web app', () => {
  async function served() {
    const webRoot = join(scratchFolder(), 'web');
    mkdirSync(join(webRoot, 'assets'), { recursive: true });
    writeFileSync(join(webRoot, 'index.html'), 'the page');
    writeFileSync(join(webRoot, 'assets', 'main-1a2b.js'), 'the script');
    writeFileSync(join(webRoot, '..', 'private.txt'), 'not for the web');
    const { url } = await started(':memory:', {}, { webRoot });
    return async (path) => {
      const response = await fetch(url + path);
      return { status: response.status, text: await response.text(), headers: response.headers };
    };
  }

  test('is served with no key, at any path outside the API', async () => {
    const page = await served();

    for (const path of ['/', '/campaigns/vale/xp.unspent', '/assets/..%2F..%2Fprivate.txt'])
      expect((await page(path)).text).toBe('the page');
    expect((await page('/assets/main-1a2b.js')).headers.get('cache-control')).toBe(
      'public, max-age=31536000, immutable',
    );
    expect((await page('/assets/gone.js')).status).toBe(404);
    expect((await page('/api/nothing')).status).toBe(401);
  });

  test('may run only its own scripts, and works over plain HTTP', async () => {
    const { headers } = await (await served())('/');

    expect(headers.get('content-security-policy').split(/; ?/)).toEqual([
      "default-src 'self'",
      "style-src 'self' 'unsafe-inline'",
      "img-src 'self' data:",
      "object-src 'none'",
      "base-uri 'none'",
      "form-action 'self'",
      "frame-ancestors 'none'",
    ]);
    expect([headers.get('x-content-type-options'), headers.get('strict-transport-security')]).toEqual([
      'nosniff',
      null,
    ]);
  });
});
