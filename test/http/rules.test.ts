import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { parse } from 'yaml';
import { systems } from '../../src/systems/index.js';
import { startTestServer } from '../support/server.js';
import { ada } from './table.js';

const FILES = [
  'test/support/every-field.yaml',
  ...['examples', 'templates'].flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name.endsWith('.yaml') ? `${folder}/${name}` : [])),
  ),
];

let server, owner;
let made = 0;

beforeAll(async () => ({ owner } = server = await startTestServer()));
afterAll(() => server.close());

const found = async (rules?, system = 'custom') =>
  `/campaigns/${(await owner.make('/campaigns', { id: `vale-${++made}`, system, rules })).id}`;
const rulesOf = async (campaign) => (await owner.get(`${campaign}/rules`)).body;

async function validatorOf(system) {
  const { body } = await server.as().get(`/systems/${system}/rules/schema`);
  return new Ajv({ strict: true, strictRequired: false }).compile(body);
}

describe('a rules file', () => {
  let isValid;
  beforeAll(async () => (isValid = await validatorOf('custom')));

  test.each(FILES)('%s fits the schema, and comes back from a download and an upload', async (file) => {
    const written = parse(readFileSync(file, 'utf8'), { merge: true });
    const source = await found(written);
    const { body: text } = await owner.get(`${source}/rules/file`);
    const target = await found({ pools: { fame: { name: 'Fame' } }, tables: { old: [1] } });

    const { patch } = (await owner.post(`${target}/rules/file`, text)).body;
    await owner.make(`${target}/commands`, { type: 'change-rules', mode: 'keep-levels', patch });

    expect(await rulesOf(target)).toEqual(await rulesOf(source));
    expect(await rulesOf(await found(parse(text)))).toEqual(await rulesOf(source));
    for (const rules of [written, parse(text)]) expect(isValid(rules) || isValid.errors).toBe(true);
  });

  test.each(systems.map(({ id }) => id))('the download of %s fits its schema, and changes nothing', async (system) => {
    const [campaign, fits] = [await found(undefined, system), await validatorOf(system)];
    const { body: text } = await owner.get(`${campaign}/rules/file`);

    expect(fits(parse(text)) || fits.errors).toBe(true);
    expect((await owner.post(`${campaign}/rules/file`, text)).body.patch).toEqual({});
  });

  const trait = (fields) => `traits: { a: { name: A, cost: { flat: 1 } }, b: { name: B, ${fields} } }`;
  test.each([
    ['pools: { xp: { start: 5 }, gold: null }', true],
    ['pools: { xp: { start: null } }', true],
    ['groups:', true],
    [trait('cost: { formula: 3 }, requires: [a, { trait: a, level: same }], max: rank'), true],
    [trait('cost: { flat: null, perRank: 2 }'), true],
    ['pools: { fame: { start: 5 } }', false],
    ['pools: { xp: { name: null } }', false],
    ['pools: { Fame: { name: Fame } }', false],
    ['traits:', false],
    [trait('cost: { flat: 1, perRank: 2 }'), false],
    [trait('cost: {}'), false],
    [trait('cost: { flat: 1 }, mx: 2'), false],
  ])('the schema and the server agree on %s', async (text, isSound) => {
    const { status } = await owner.post(`${await found()}/rules/file`, text);
    expect([isValid(parse(text)), status]).toEqual([isSound, isSound ? 200 : 422]);
  });

  test.each([
    ['pools:\n  xp:\n\tname: xp\n', /Tabs are not allowed as indentation at line 3/],
    ['pools: {}\ntraits: {}\npools: {}\n', /"pools" comes again at line 3/],
    ['pools: {}\ntraits: *shared\n', /\*shared at line 2 has no anchor/],
    ['traits:\n  a:\n    name: A\n    cost:\n      flt: 2\n', /^a.yaml, line 5: .*Did you mean "flat"/],
    ['traits:\n\n  a:\n    name: A\n', /^a.yaml, line 3: .*traits.a.cost is missing/],
    ['ready:\n  - formula: creating\n  - formula: 1 +\n', /^a.yaml, line 3: .*at character 4/],
    ['', /holds no rules/],
  ])('a fault in %j is told with its line', async (text, told) => {
    expect((await owner.post(`${await found()}/rules/file?file=a.yaml`, text)).body.detail).toMatch(told);
  });
});

describe('trying a formula', () => {
  let campaign;
  beforeAll(async () => {
    campaign = await found({
      groups: { arts: { name: 'Arts', cost: { flat: 1 } } },
      traits: {
        song: { name: 'Song', group: 'arts' },
        might: { name: 'Might', cost: { flat: 1 }, start: 10, max: 12, rankNames: ['weak'] },
      },
      derived: { one: { name: 'One', formula: "value('two')" }, two: { name: 'Two', formula: '2' } },
      choices: { clan: { name: 'Clan', options: { wolf: { name: 'Wolf' } } } },
    });
    await owner.make(`${campaign}/commands`, [
      ada('create-character', { name: 'Ada' }),
      ada('grant', { pool: 'xp', amount: 100 }),
      ada('raise', { trait: 'song', ranks: 2 }),
    ]);
  });
  const tried = async (path, formula, more = {}) =>
    (await owner.post(`${campaign}/rules/formula`, { path, formula, ...more })).body;
  const valuesOf = async (...asked: Parameters<typeof tried>) =>
    (await tried(...asked)).rows.map(({ label, values }) => (label ? [label, ...values] : values));

  test('gives the prices that a character then pays', async () => {
    const formula = "1 + spentIn('arts') / 2 + rankOf('song')";
    const other = await found({ traits: { song: { name: 'Song', group: 'arts', cost: { formula } } } });
    await owner.make(`${other}/commands`, [
      ada('create-character', { name: 'Ada' }),
      ada('grant', { pool: 'xp', amount: 99 }),
    ]);
    const paid = [];
    for (let spent = 0; paid.length < 5; spent += paid.at(-1)) {
      await owner.make(`${other}/commands`, ada('raise', { trait: 'song' }));
      paid.push((await owner.get(`${other}/characters/ada`)).body.traits.song.spent - spent);
    }

    expect(paid).toEqual([1, 3, 5, 9, 14]);
    expect(await valuesOf('traits.song.cost.formula', formula)).toEqual([paid]);
    expect(await valuesOf('traits.song.cost.formula', formula, { tryOn: 'ada' })).toEqual([paid]);
  });

  test.each([
    [
      'groups.arts.cost.formula',
      'rank * IF(favoured, 5, 7)',
      {},
      [
        ['Favoured', 5, 10, 15, 20, 25],
        ['Not favoured', 7, 14, 21, 28, 35],
      ],
    ],
    ['groups.new.cost.formula', "rankOf('song') + rank", { tryOn: 'ada', from: 6 }, [[8, 9, 10, 11, 12]]],
    ['traits.song.alsoCosts.gold.formula', 'rank / 3', {}, [[0.34, 0.67, 1, 1.34, 1.67]]],
    ['traits.song.creation.cost.formula', 'creating', {}, [[1, 1, 1, 1, 1]]],
    ['traits.song.creation.otherwise.cost.formula', 'rank * 2', {}, [[2, 4, 6, 8, 10]]],
    ['traits.might.cost.formula', 'rank', {}, [[11, 12]]],
    ['traits.song.level', "rankOf('song')", {}, [[1, 2, 3, 4, 5]]],
    ['traits.song.requires.3.formula', 'rank < 3', {}, [[true, true, false, false, false]]],
    ['traits.song.max', "rankOf('might') / 4", {}, [[2]]],
    ['limits.arts.points', "earned('xp') / 8", { tryOn: 'ada' }, [[12.5]]],
    [
      'derived.three.formula',
      "IF(INDEX('t', 1), 'yes')",
      { patch: { tables: { t: [1] }, traits: { b: { name: 'B' } } } },
      [['yes']],
    ],
    [
      'exchanges.e.rate',
      'IF(creating, 1, 2)',
      { patch: { ready: [] } },
      [
        ['In play', 2],
        ['At creation', 1],
      ],
    ],
  ])('%s = %s', async (path, formula, more, rows) => expect(await valuesOf(path, formula, more)).toEqual(rows));

  test('says why a rank has no price', async () => {
    expect(await tried('traits.song.cost.formula', '6 / (3 - rank)')).toMatchObject({
      rows: [{ values: [3, 6, null, -6, -3] }],
      failure: 'The formula divides by zero.',
    });
  });

  test.each([
    ['traits.song.max', "2 * rankOf('sing')", 12, /Did you mean "song"/],
    ['traits.song.max', "'many'", 1, /a number, not text/],
    ['derived.two.formula', "1 + value('one')", 11, /cycle: two needs one needs two/],
    ['ready.0.formula', '1 + rank', 5, /only in the fields of a trait/],
  ])('%s = %s is wrong at %i', async (path, formula, place, message) => {
    expect((await tried(path, formula)).error).toEqual({ place, message: expect.stringMatching(message) });
  });

  test('refuses a field that takes no formula, a stranger, and a draft out of shape', async () => {
    const answers = [
      await tried('traits.song.name', '1'),
      await tried('traits.song.max', '1', { tryOn: 'zed' }),
      await tried('traits.song.max', '1', { patch: { tables: { t: 'x' } } }),
    ];
    expect(answers.map(({ code }) => code)).toEqual(['malformed', 'unknown-character', 'invalid-rules']);
  });

  test("offers the field's names, and the ids of the draft", async () => {
    const asked = { path: 'limits.arts.points', patch: { traits: { feud: { name: 'Feud', group: 'flaws' } } } };
    const { names, ids } = (await owner.post(`${campaign}/rules/vocabulary`, asked)).body;
    const inQuotes = names.flatMap(({ parameters = [] }) => parameters.filter((each) => each.startsWith("'")));

    expect(names.map(({ name }) => name).filter((name) => /^(rank|favoured|IF)$/.test(name))).toEqual([
      'favoured',
      'IF',
    ]);
    expect(inQuotes.filter((parameter) => !ids[parameter])).toEqual([]);
    expect(ids["'group'"].map(({ id }) => id)).toEqual(['arts', 'flaws']);
    expect(ids["choice('clan')"]).toEqual([{ id: 'wolf', name: 'Wolf' }]);
  });
});
