import { COMMANDS, found, headOf, note, outcome, table } from '../http/table.js';

/** Keeps the cookie between calls, as a browser does. */
function browserAt({ as }) {
  let cookie = '';
  async function call(method, path, { key = undefined, body = undefined, headers = {} } = {}) {
    const answer = await as(key).call(method, path, body, { cookie, ...headers });
    cookie = answer.headers.get('set-cookie')?.split(';')[0] ?? cookie;
    return answer;
  }
  const roles = async () =>
    Object.fromEntries((await call('GET', '/campaigns')).body.campaigns.map(({ id, role }) => [id, role]));
  return { call, roles, signIn: ({ key }, headers = {}) => call('POST', '/session', { key, headers }) };
}

test('a key is traded for a cookie that scripts and other sites cannot use, until sign-out', async () => {
  const server = await table();
  const browser = browserAt(server);

  const { headers } = await browser.signIn(server.owner);

  expect(headers.get('set-cookie').split('; ').slice(1)).toEqual([
    'Max-Age=31536000',
    'Path=/api',
    'HttpOnly',
    'SameSite=Strict',
  ]);
  expect((await browser.call('GET', '/session')).body).toEqual({ owner: true, invitations: [] });
  await browser.call('DELETE', '/session');
  expect(outcome(await browser.call('GET', '/session'))).toEqual([401, 'no-key']);
});

test('behind a trusted HTTPS proxy the cookie is Secure', async () => {
  const server = await table(':memory:', { DAYBOOK_TRUST_PROXY: 'loopback' });

  const { headers } = await browserAt(server).signIn(server.owner, { 'x-forwarded-proto': 'https' });

  expect(headers.get('set-cookie')).toContain('; Secure');
});

test('a browser keeps the newest link to each campaign', async () => {
  const server = await table();
  await found(server.owner, 'marsh');
  const browser = browserAt(server);

  for (const [campaign, role] of [
    ['vale', 'gm'],
    ['marsh', 'viewer'],
    ['vale', 'player'],
  ])
    await browser.signIn(await server.owner.invite(campaign, role));

  expect(await browser.roles()).toEqual({ vale: 'player', marsh: 'viewer' });
  await browser.signIn(server.owner);
  expect(await browser.roles()).toEqual({ vale: 'gm', marsh: 'gm' });
});

test("an owner who tries a player's link is that player there, and can go back", async () => {
  const server = await table();
  await found(server.owner, 'marsh');
  const browser = browserAt(server);
  await browser.signIn(server.owner);

  await browser.signIn(await server.owner.invite('vale', 'player'));
  expect(await browser.roles()).toEqual({ vale: 'player', marsh: 'gm' });

  await browser.call('DELETE', '/session?campaign=vale');
  expect(await browser.roles()).toEqual({ vale: 'gm', marsh: 'gm' });
});

describe("an invited GM who tries players' links", () => {
  async function trying() {
    const server = await table();
    const browser = browserAt(server);
    const links = [];
    for (const role of ['gm', 'gm', 'player', 'viewer']) links.push(await server.owner.invite('vale', role));
    for (const link of links) await browser.signIn(link);
    const held = async () => (await browser.call('GET', '/session')).body.invitations.map(({ id }) => id);
    expect(await browser.roles()).toEqual({ vale: 'viewer' });
    return { server, browser, own: links[0], last: links[3], held };
  }

  test.each([
    ['by one sign-out', ({ browser }) => browser.call('DELETE', '/session?campaign=vale')],
    ['when the link is revoked', ({ server, last }) => server.daybook.keys.revoke('vale', last.id)],
    ['by their own link', ({ browser, own }) => browser.signIn(own)],
  ])('is back %s', async (_, goBack) => {
    const tried = await trying();
    await goBack(tried);
    expect(await tried.held()).toEqual([tried.own.id]);
  });
});

test('a link with a higher role replaces the one that a browser had', async () => {
  const server = await table();
  const browser = browserAt(server);
  for (const role of ['player', 'gm']) await browser.signIn(await server.owner.invite('vale', role));

  await browser.call('DELETE', '/session?campaign=vale');

  expect(outcome(await browser.call('GET', '/session'))).toEqual([401, 'no-key']);
});

test('a cookie ends with its invitation, and is then dropped', async () => {
  const server = await table();
  const [browser, viewer] = [browserAt(server), await server.owner.invite('vale', 'viewer')];
  await browser.signIn(viewer);

  await server.daybook.keys.revoke('vale', viewer.id);

  expect(outcome(await browser.call('GET', '/campaigns/vale'))).toEqual([401, 'bad-key']);
  expect(outcome(await browser.call('GET', '/campaigns/vale'))).toEqual([401, 'no-key']);
});

test('a bad link does not sign a browser out', async () => {
  const server = await table();
  const browser = browserAt(server);
  await browser.signIn(server.owner);

  expect(outcome(await browser.signIn({ key: 'mistyped' }))).toEqual([401, 'bad-key']);
  expect(await browser.roles()).toEqual({ vale: 'gm' });
});

test("only Daybook's own pages can write with the cookie", async () => {
  const server = await table(':memory:', { DAYBOOK_PUBLIC_URL: 'https://daybook.example' });
  const browser = browserAt(server);
  await browser.signIn(server.owner);
  const write = async (headers) => outcome(await browser.call('POST', COMMANDS, { body: note(), headers }));

  for (const headers of [{ origin: 'http://127.0.0.1:1' }, { origin: 'null' }, { 'sec-fetch-site': 'same-site' }])
    expect(await write(headers)).toEqual([403, 'cross-origin']);
  for (const headers of [
    { origin: server.url },
    { origin: 'https://daybook.example' },
    { 'sec-fetch-site': 'same-origin' },
  ])
    expect(await write(headers)).toEqual([201, undefined]);
  expect(await headOf(server.owner)).toBe(7);
});
