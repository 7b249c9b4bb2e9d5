import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { strFromU8, unzipSync } from 'fflate';
import { apiDocument, createApplication } from '../../src/http/application.js';
import { openLog } from '../../src/http/server/log.js';
import { reports } from '../../src/reports/registry.js';
import { systems } from '../../src/systems/index.js';
import { about } from '../support/game.js';
import { startTestServer } from '../support/server.js';
import { CALLERS, ROUTES } from './routes.js';

const SECRET = 'the ring is cursed';
const [ada, bo] = [about('ada'), about('bo')];

/** A gmNote on every kind of entry, with a finding, an amendment and a redacted note among them. */
const HISTORY = [
  { type: 'start-session', title: 'The ford' },
  ada('create-character', { name: 'Ada' }),
  bo('create-character', { name: 'Bo' }),
  ada('grant', { pool: 'xp', amount: 100, note: `Redacted: ${SECRET}` }),
  { type: 'change-rules', mode: 'from-now', patch: { traits: { brawl: { name: 'Brawl', cost: { flat: 60 } } } } },
  ada('raise', { trait: 'brawl' }),
  { type: 'award', gold: 5 },
  ada('note', { note: 'A gift' }),
  { type: 'void', entries: [10] },
  { type: 'amend', seq: 5, with: ada('grant', { pool: 'xp', amount: 50, gmNote: SECRET }) },
  { type: 'redact', entries: [5] },
].map((command) => ({ ...command, gmNote: SECRET }));

let server, clients, document, file, ajv;
let made = 0;

beforeAll(async () => {
  [server, document] = await Promise.all([startTestServer(), apiDocument()]);
  const { owner } = server;
  await owner.make('/campaigns', { id: 'vale', system: 'custom' });
  await owner.make('/campaigns', { id: 'marsh', system: systems.find(({ blanks }) => blanks).id });
  for (const command of HISTORY) await owner.record('vale', command);
  file = (await owner.get('/campaigns/vale/export')).body;
  const invited = (id) => Promise.all(['viewer', 'player', 'gm'].map((role) => owner.invite(id, role, ['ada'])));
  const [vale, marsh] = [await invited('vale'), await invited('marsh')];
  clients = { vale: [server.as(), marsh[2], ...vale, owner], marsh: [server.as(), vale[2], ...marsh, owner] };
  ajv = new Ajv({ strict: false, validateFormats: false, inlineRefs: false }).addSchema(
    { components: document.components },
    'api',
  );
});

afterAll(() => server.close());

const operations = () =>
  Object.entries<object>(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace('/api', '')}`),
  );

function faultsAgainst(schema, value) {
  const validate = ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/')));
  return validate(value) ? [] : validate.errors;
}

/** Of a feed, only its backlog. */
async function textOf(response) {
  let text = '';
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += chunk;
    if (text.includes('\nid: 13\n')) break;
  }
  return text;
}

async function call(who, route, more = {}) {
  const [method, pattern] = route.split(' ');
  const { campaign = 'vale', query, body } = ROUTES[route];
  const client = clients[campaign][CALLERS.indexOf(who)];
  const invitation = pattern.includes('{invitation}') && (await server.owner.invite('vale', 'viewer')).id;
  const values = { campaign, character: 'ada', system: 'custom', template: 'vampire-5e', seq: 5, invitation };
  const path = pattern.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  const response = await client.fetch(
    method,
    `${path}?${new URLSearchParams({ ...query, ...more })}`,
    body?.({ id: `made-${made++}`, file }),
  );
  return { status: response.status, headers: response.headers, text: await textOf(response) };
}

test('the walk and the manual know every route', () => {
  const manual = readFileSync('docs/api.md', 'utf8');
  const isInManual = (route) =>
    route.includes('/reports/') || manual.includes(`\`${route.replace('/campaigns/{campaign}', '…')}\``);

  expect(operations().sort()).toEqual(Object.keys(ROUTES).sort());
  expect(operations().filter((route) => !isInManual(route))).toEqual([]);
});

test.each(Object.keys(ROUTES))('%s admits whom it should, keeps gmNotes, and answers as documented', async (route) => {
  const [method, path] = route.split(' ');
  const { responses } = document.paths[`/api${path}`][method.toLowerCase()];
  const success = Number(Object.keys(responses)[0]);

  for (const [rank, who] of CALLERS.entries()) {
    const { status, headers, text } = await call(who, route);

    const expected = rank >= CALLERS.indexOf(ROUTES[route].least) ? success : rank === 0 ? 401 : 403;
    expect({ who, status, text }).toEqual({ who, status: expected, text });
    if (rank < CALLERS.indexOf('gm')) expect(text).not.toContain(SECRET);
    const type = headers.get('content-type')?.split(';')[0];
    const schema = type && (responses[status] ?? responses.default).content[type].schema;
    if (type) expect(faultsAgainst(schema, /[/+]json$/.test(type) ? JSON.parse(text) : text)).toEqual([]);
  }
});

test.each(['entries', 'entries/{seq}', 'feed', 'findings', 'export', 'reports/history'])(
  'a GM does find gmNotes in %s',
  async (path) => {
    expect((await call('gm', `GET /campaigns/{campaign}/${path}`)).text).toContain(SECRET);
  },
);

test.each(reports)(
  'the report $name downloads in each of its formats, with no gmNote for a player',
  async ({ name, role, formats }) => {
    const who = role === 'gm' ? 'gm' : 'player';

    for (const format of formats.filter((each) => each !== 'json')) {
      const { status, headers, text } = await call(who, `GET /campaigns/{campaign}/reports/${name}`, { format });

      expect([format, status]).toEqual([format, 200]);
      expect(headers.get('content-disposition')).toMatch(
        new RegExp(`^attachment; filename="(vale|marsh)-(ada-)?${name}\\.\\w+"$`),
      );
      if (role !== 'gm') expect(text).not.toContain(SECRET);
    }
  },
);

test.each(reports.filter(({ name }) => ['recap', 'handouts', 'chronicle', 'sheet'].includes(name)))(
  "a GM's $name is made to be handed round, and holds no gmNote in any format",
  async ({ name, formats }) => {
    for (const format of formats) {
      const response = await clients.vale
        .at(-1)
        .fetch(
          'GET',
          `/campaigns/vale/reports/${name}?${new URLSearchParams({ ...ROUTES[`GET /campaigns/{campaign}/reports/${name}`].query, format })}`,
        );
      const bytes = new Uint8Array(await response.arrayBuffer());
      const text = (format === 'xlsx' ? Object.values(unzipSync(bytes)) : [bytes])
        .map((part) => strFromU8(part))
        .join();

      expect([format, response.status, text.includes(SECRET)]).toEqual([format, 200, false]);
    }
  },
);

test.each(['recap', 'chronicle'])('%s holds gmNotes when a GM asks for them, and only a GM', async (name) => {
  const asked = (who) => call(who, `GET /campaigns/{campaign}/reports/${name}`, { gmNotes: 'true' });

  expect((await asked('gm')).text).toContain(SECRET);
  expect((await asked('player')).text).not.toContain(SECRET);
});

test.each(Object.entries(ROUTES))('the document says what %s takes', (route, { query = {}, body }) => {
  const [method, path] = route.split(' ');
  const { parameters, requestBody } = document.paths[`/api${path}`][method.toLowerCase()];
  const names = (place) => parameters.filter((parameter) => parameter.in === place).map(({ name }) => name);
  const sent = body?.({ id: 'new', file });

  expect(names('path').sort()).toEqual(Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => name).sort());
  expect(names('query')).toEqual(expect.arrayContaining(Object.keys(query)));
  expect(
    Object.values<{ schema }>(requestBody?.content ?? {}).map(({ schema }) => faultsAgainst(schema, sent)),
  ).toEqual(body ? [[]] : []);
});

test('the document gives each command from its shape', () => {
  const { schema } = document.paths['/api/campaigns/{campaign}/commands'].post.requestBody.content['application/json'];

  expect(faultsAgainst(schema, HISTORY)).toEqual([]);
  expect(faultsAgainst(schema, ada('grant', { pool: 'xp', amount: '100' }))).not.toEqual([]);
});

test('the docs need no key', async () => {
  const [page, script, served] = await Promise.all(
    ['/docs', '/docs/swagger-ui-bundle.js', '/docs-json'].map((path) => server.as().get(path)),
  );

  expect([page.status, script.status, served.body]).toEqual([200, 200, JSON.parse(JSON.stringify(document))]);
});

test('a route that names no permission cannot be added', async () => {
  const app = await createApplication(server.daybook.settings, openLog(server.daybook.settings));

  expect(() =>
    app
      .getHttpAdapter()
      .getInstance()
      .get('/api/open', () => 'open'),
  ).toThrow('GET /api/open names no permission');
  await app.close();
});
