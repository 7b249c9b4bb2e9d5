import { createApplication } from '../../src/http/application.js';
import { openLog } from '../../src/http/server/log.js';
import { COMMANDS, headOf, note, outcome, spend, table } from './table.js';

const JSON_TYPE = { 'content-type': 'application/json' };

test('a problem is an RFC 9457 document', async () => {
  const { owner } = await table();

  const { headers, body } = await owner.post(COMMANDS, { ...spend(1), by: 'Someone else' });

  expect(headers.get('content-type')).toBe('application/problem+json; charset=utf-8');
  expect(body).toEqual({
    type: 'about:blank',
    title: 'Bad Request',
    status: 400,
    code: 'malformed',
    detail: 'spend: by is not a known field.',
    path: 'by',
  });
});

test('a body that cannot be read is malformed, and writes nothing', async () => {
  const { owner } = await table();
  const good = JSON.stringify(note('é'));
  const bodies = [
    ['{"type": ', JSON_TYPE, 'not JSON'],
    [Buffer.from(good, 'latin1'), JSON_TYPE, 'not JSON'],
    ['', JSON_TYPE, 'must be an object'],
    ['null', JSON_TYPE, 'must be an object'],
    ['[]', JSON_TYPE, 'at least one command'],
    [good, { 'content-type': 'text/plain' }, 'Content-Type: application/json'],
    [good, { 'content-type': 'application/x-daybook-stream' }, 'Content-Type: application/json'],
    [Buffer.from(good), {}, 'Content-Type: application/json'],
    ['{"type":"change-rules","mode":"from-now","patch":{"__proto__":{"a":1}}}', JSON_TYPE, 'reserved name'],
    [`{"type":"note","note":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, JSON_TYPE, 'nested more than'],
  ];

  for (const [body, headers, words] of bodies) {
    const answer = await owner.post(COMMANDS, body, headers);
    expect([...outcome(answer), answer.body.detail]).toEqual([400, 'malformed', expect.stringContaining(words)]);
  }
  expect(await headOf(owner)).toBe(4);
});

test('a body of 2 MiB is read, and a longer one is refused by name', async () => {
  const { owner } = await table();
  const padded = (bytes) => JSON.stringify(note()).padEnd(bytes);

  expect((await owner.post(COMMANDS, padded(2 * 2 ** 20), JSON_TYPE)).status).toBe(201);
  for (const bytes of [2 * 2 ** 20 + 1, 20 * 2 ** 20]) {
    const { status, body } = await owner.post(COMMANDS, padded(bytes), JSON_TYPE);
    expect([status, body.detail]).toEqual([413, "A request's body is at most 2 MiB."]);
  }
});

test('a route that takes a file has a limit of its own', async () => {
  const { daybook, owner } = await table();
  const app = await createApplication(daybook.settings, openLog({ ...daybook.settings, logLevel: 'silent' }));
  const options = { summary: 'Weigh a file', upload: { type: 'text/csv', limit: 3 * 2 ** 20 } };
  app
    .getHttpAdapter()
    .getInstance()
    .post('/api/weight', { config: { permission: 'owner', options } }, ({ body }) => ({
      bytes: (body as Buffer).length,
    }));
  const headers = { authorization: `Bearer ${owner.key}`, ...JSON_TYPE };
  const weigh = async (bytes) =>
    (await app.inject({ method: 'POST', url: '/api/weight', headers, payload: Buffer.alloc(bytes) })).json();

  expect(await weigh(3 * 2 ** 20)).toEqual({ bytes: 3 * 2 ** 20 });
  expect((await weigh(3 * 2 ** 20 + 1)).detail).toBe("A request's body is at most 3 MiB.");
  await app.close();
});

test('a query string or a path is held to its shape', async () => {
  const { owner } = await table();
  const wrong = {
    '/characters/ada?days=1': 'days is not a known field. Did you mean "day"?',
    '/characters/ada?day=': 'day must be a whole number',
    '/characters/ada?day=-1': 'day must be a whole number',
    '/characters/ada?day=1.5': 'day must be a whole number',
    '/characters/ada?day=0x10': 'day must be a whole number',
    '/characters/ada?day=null': 'day must be a whole number',
    '/characters/ada?day=1&day=2': 'day must be a whole number',
    '/characters/ada?date=2026-02-30': 'date must be a date',
    '/characters/ada?__proto__=1': 'reserved name',
    '/entries?limit=1001': 'from 1 to 1,000',
    '/entries/first': 'seq must be a whole number',
    '?verbose=true': 'verbose is not a known field',
    '/characters/%E0': 'badly escaped',
  };

  for (const [path, words] of Object.entries(wrong)) {
    const { status, body } = await owner.get(`/campaigns/vale${path}`);
    expect([path, status, body.detail]).toEqual([path, 400, expect.stringContaining(words)]);
  }
});

test('headers past the limit get a problem too', async () => {
  const { owner } = await table();

  expect(outcome(await owner.get(`/campaigns?${'a'.repeat(20_000)}`))).toEqual([413, 'limit']);
});

test('a method that a path lacks is an unknown route', async () => {
  const { owner } = await table();

  expect(outcome(await owner.call('PUT', '/campaigns/vale', {}))).toEqual([404, 'unknown-route']);
});

test('an internal error is told to the log alone', async () => {
  const { owner, daybook, logged } = await table();
  jest.spyOn(daybook.campaigns, 'readAs').mockRejectedValue(new TypeError('a private detail'));

  const { status, body } = await owner.get('/campaigns/vale');

  expect([status, body.code, body.detail]).toEqual([500, 'internal', "Daybook failed. The server's log says why."]);
  const line = logged.map((each) => JSON.parse(each)).find(({ msg }) => msg === 'internal error');
  expect([line.route, line.err.message]).toEqual(['/api/campaigns/:campaign', 'a private detail']);
});
