import { DaybookError } from '../../src/common/errors.js';
import { ada, grant, outcome, started, table, xpOf } from './table.js';

test('a sheet and the party can be read at a day, an entry, a game session or a date', async () => {
  const { owner } = await table();
  await owner.record('vale', [{ type: 'start-session', date: '2020-03-01' }, grant(10)]);
  await owner.record('vale', [
    { type: 'start-session', date: '2020-03-08' },
    { type: 'advance-time', days: 5 },
    grant(1),
  ]);

  const points = ['', '?day=4', '?seq=3', '?session=1', '?date=2020-03-02', '?day=9&seq=4'];
  expect(await Promise.all(points.map((point) => xpOf(owner, point)))).toEqual([111, 110, 0, 110, 110, 100]);
  expect((await owner.get('/campaigns/vale/characters?seq=2')).body.characters.map(({ id }) => id)).toEqual(['ada']);
  expect((await owner.get('/campaigns/vale/sessions')).body.sessions.map(({ seq }) => seq)).toEqual([5, 7]);
});

test('entries come by page, character and type', async () => {
  const { owner } = await table();
  const seqs = async (query) => (await owner.get(`/campaigns/vale/entries${query}`)).body.entries.map(({ seq }) => seq);

  expect(await seqs('')).toEqual([1, 2, 3, 4]);
  expect(await seqs('?after=1&limit=2')).toEqual([2, 3]);
  expect(await seqs('?character=ada')).toEqual([2, 4]);
  expect(await seqs('?type=create-character')).toEqual([2, 3]);
  expect((await owner.get('/campaigns/vale/entries/4')).body.type).toBe('grant.v1');
});

test("the rules are the campaign's or a character's, now or earlier", async () => {
  const { owner } = await table();
  await owner.record('vale', ada('change-rules', { mode: 'from-now', patch: { pools: { luck: { name: 'Luck' } } } }));
  const luck = async (query) => (await owner.get(`/campaigns/vale/rules${query}`)).body.pools.luck?.name;

  expect([await luck(''), await luck('?character=ada'), await luck('?character=ada&seq=4')]).toEqual([
    undefined,
    'Luck',
    undefined,
  ]);
});

test('a report gives programs a page, and people the whole', async () => {
  const { owner } = await table();
  await owner.record('vale', Array(150).fill(grant(1)));
  const history = async (query) => (await owner.get(`/campaigns/vale/reports/history?character=ada${query}`)).body;

  expect([(await history('')).rows.length, (await history('&limit=120')).rows.length]).toEqual([100, 120]);
  expect((await history('&format=csv')).trim().split('\n')).toHaveLength(1 + 152);
  expect((await history('&format=pdf')).detail).toContain('format must be json');
});

test('what is not there is a 404 that names it', async () => {
  const { owner } = await table();
  const missing = {
    '/campaigns/vael': 'unknown-campaign',
    '/campaigns/vael/export': 'unknown-campaign',
    '/campaigns/vael/feed': 'unknown-campaign',
    '/campaigns/vael/invitations': 'unknown-campaign',
    '/campaigns/__proto__/entries': 'unknown-campaign',
    '/campaigns/vale/characters/constructor': 'unknown-character',
    '/campaigns/vale/rules?character=cy': 'unknown-character',
    '/campaigns/vale/characters/ada?seq=5': 'unknown-entry',
    '/campaigns/vale/entries/5': 'unknown-entry',
    '/campaigns/vale/entries/500': 'unknown-entry',
    '/systems/chess': 'unknown-system',
    '/campaigns/vale/nothing': 'unknown-route',
  };

  for (const [path, code] of Object.entries(missing))
    expect([path, ...outcome(await owner.get(path))]).toEqual([path, 404, code]);
});

describe('an export', () => {
  test('past the limit on bodies is restored with the same hash, whatever its content type', async () => {
    const { owner } = await table();
    for (let batch = 0; batch < 2; batch++)
      await owner.record('vale', Array(120).fill(ada('note', { note: 'é'.repeat(5_000) })));
    const { body: file, headers } = await owner.get('/campaigns/vale/export');
    const { hash } = (await owner.get('/campaigns/vale/verify')).body;
    const other = (await started()).owner;

    const restored = await other.post(`/restore?as=copy&head=${hash}`, file, { 'content-type': 'application/json' });

    expect(Buffer.byteLength(file)).toBeGreaterThan(2 * 2 ** 20);
    expect(headers.get('content-disposition')).toBe('attachment; filename="vale.jsonl"');
    expect([restored.status, restored.body]).toEqual([201, { id: 'copy', seq: 244, hash }]);
    expect((await other.get('/campaigns/copy/export')).body).toBe(file);
  });

  test('that the store fails to finish is cut off, and never passed off as whole', async () => {
    const { owner, daybook } = await table();
    await owner.record('vale', Array(2_000).fill(ada('note', { note: 'A quiet day' })));
    const read = daybook.store.read.bind(daybook.store);
    const outage = new DaybookError('unavailable', 'store-unreachable', 'The store is down.');
    const failing = jest.spyOn(daybook.store, 'read');

    // The campaign is read twice: to check it, and to send it.
    let lastPages = 0;
    failing.mockImplementation((stream, after, limit) =>
      after === 2_000 && limit > 1 && ++lastPages > 1 ? Promise.reject(outage) : read(stream, after, limit),
    );
    await expect(owner.get('/campaigns/vale/export')).rejects.toThrow();

    failing.mockRejectedValue(outage);
    expect(outcome(await owner.get('/campaigns/vale/export'))).toEqual([503, 'store-unreachable']);
  });

  test('is refused if it is damaged, empty or of a campaign that is here', async () => {
    const { owner } = await table();
    const { body: file } = await owner.get('/campaigns/vale/export');
    const damaged = file.replace('"100"', '"900"') + '\n'.repeat(5 * 2 ** 20);

    expect(outcome(await owner.post('/restore?as=copy', damaged))).toEqual([400, 'damaged-export']);
    expect(outcome(await owner.post('/restore?as=copy'))).toEqual([400, 'damaged-export']);
    expect(outcome(await owner.post('/restore', Buffer.from(file)))).toEqual([409, 'campaign-exists']);
    expect((await owner.get('/campaigns')).body.campaigns.map(({ id }) => id)).toEqual(['vale']);
  });
});
