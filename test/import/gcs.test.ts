import { campaign, errorsIn } from './support.js';

const file = { file: 'wren.gcs' };
const RECORD = [
  { when: '2025-03-08T23:30:00-08:00', points: 4, reason: 'The bell' },
  { when: '2025-03-01T18:00:00-08:00', points: 50, reason: 'Initial points' },
];
const sheet = ({ bow = 8, ...fields }: Record<string, unknown> = {}) =>
  JSON.stringify(
    {
      version: 5,
      total_points: 54,
      points_record: RECORD,
      profile: { name: 'Wren' },
      settings: { attributes: [{ id: 'st', cost_per_point: 10 }] },
      attributes: [
        { attr_id: 'dx', calc: { points: 40 } },
        { attr_id: 'iq', calc: { points: -20 } },
      ],
      traits: [
        { name: 'Fenborn', calc: { points: 25 }, children: [{ name: 'Webbed feet', calc: { points: 25 } }] },
        { name: 'Luck', disabled: true, base_points: 15, calc: { points: 0 } },
        { name: 'Shy', calc: { points: -5 } },
      ],
      skills: [
        { name: 'Outdoors', children: [{ name: 'Deep', children: [{ name: 'Bow', points: bow }] }, { name: 'Swim' }] },
      ],
      spells: [{ name: 'Light', points: 2, calc: { level: 11 } }],
      ...fields,
    },
    null,
    '\t',
  );

test('closes with its unspent points, and has earned its total', async () => {
  const fen = await campaign('custom', { rules: { pools: { xp: { start: 10 } } } });
  const { balances, findings } = await fen.import(sheet(), { file: 'upload' });
  expect([balances[0].stated, findings]).toEqual([{ xp: 4 }, []]);
  expect((await fen.sheet('wren')).pools.xp).toMatchObject({ balance: 4, earned: 64 });
  const entries = (await fen.ledger()).entries();
  expect(entries.find(({ note }) => note === 'The bell').origin.date).toBe('2025-03-08');
  expect(entries.at(-1)).toMatchObject({ note: 'Spell: Light', origin: { date: '2025-03-08' } });
  expect((await fen.preview(sheet(), file)).counts.entries).toBe(0);
});

test('a later save adds its awards, and then what was spent or sold since', async () => {
  const fen = await campaign();
  await fen.import(sheet(), file);
  const { head } = await fen.ledger();
  const award = { when: '2025-03-15T22:00:00-07:00', points: 3, reason: 'The mill' };
  const later = sheet({ bow: 16, spells: undefined, total_points: 57, points_record: [award, ...RECORD] });
  expect(await fen.import(later, file)).toMatchObject({ findings: [], counts: { added: 3, edited: 0 } });
  expect((await fen.ledger()).entries(head).map(({ note }) => note)).toEqual([
    'The mill',
    'Spell: Light',
    'Skill: Bow',
  ]);
  expect((await fen.sheet('wren')).pools.xp).toMatchObject({ balance: 1, earned: 57 });
  expect((await fen.preview(later, file)).counts.entries).toBe(0);
});

test.each([
  [{ total_points: 60 }, 'totals', 10],
  [{ total_points: 60 }, 'rows', 4],
  [{ points_record: undefined }, undefined, 4],
  [{ total_points: 52, points_record: [{ ...RECORD[0], points: -2 }, ...RECORD] }, undefined, 2],
])('with %j, trusting %s, has %d unspent', async (fields, trust, unspent) => {
  const fen = await campaign();
  await fen.import(sheet(fields), { ...file, trust });
  expect(await fen.balances()).toEqual({ wren: [unspent, 0] });
});

test.each([
  [sheet({ total_points: 60 }), /total_points: The file says 60, and its rows come to 54/],
  [sheet({ traits: [{ name: 'Luck' }] }), /^1 traits: Trait: Luck has no number of points/],
  [sheet({ skills: 'Bow' }), /skills: It must be a list/],
  [sheet({ profile: {} }), /has no name/],
  [sheet({ total_points: undefined }), /no GCS character/],
  [sheet().slice(0, 90), /not JSON/],
])('fault %# names its cause', async (text, cause) => {
  expect(await errorsIn(text, file)).toEqual([expect.stringMatching(cause)]);
});
