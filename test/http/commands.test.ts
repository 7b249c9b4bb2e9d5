import { OWNER } from '../../src/access/caller.js';
import { openDaybook } from '../../src/app/daybook.js';
import { settingsFrom } from '../../src/app/settings.js';
import { scores } from '../support/game.js';
import { closedAfterTest, scratchFile } from '../support/scratch.js';
import { ada, COMMANDS, grant, headOf, note, outcome, spend, started, table, tally, times, xpOf } from './table.js';

test('a batch is recorded whole, under the name of its key', async () => {
  const { owner } = await table();
  const player = await owner.invite('vale', 'player', ['ada'], 'Élodie');

  const { status, body } = await player.post(COMMANDS, [spend(10), spend(5)]);

  expect([status, body.seq]).toEqual([201, 6]);
  expect(body.entries.map(({ seq, actor, actorId }) => [seq, actor, actorId])).toEqual([
    [5, 'Élodie', player.id],
    [6, 'Élodie', player.id],
  ]);
  expect(await xpOf(owner)).toBe(85);
});

test('a refusal names its rule and its command, and writes nothing', async () => {
  const { owner } = await table();

  const { status, body } = await owner.post(COMMANDS, [spend(60), spend(60)]);

  expect([status, body.code, body.index]).toEqual([422, 'insufficient-points', 1]);
  expect(await headOf(owner)).toBe(4);
});

test('a preview writes nothing, and is what applying it gives', async () => {
  const { owner } = await table();

  const { status, body } = await owner.post('/campaigns/vale/preview', spend(30));
  expect([status, body.seq, await xpOf(owner)]).toEqual([200, 4, 100]);

  await owner.record('vale', spend(30));
  expect((await owner.get('/campaigns/vale/characters/ada')).body).toEqual(body.changes[0].after);
});

test('a preview says whether dice decided it, and what a character could do afterwards', async () => {
  const { owner } = await started();
  await owner.make('/campaigns', { id: 'marsh', system: 'heartbreaker' });
  const preview = async (command) => (await owner.post('/campaigns/marsh/preview?next=ada', command)).body;
  const creation = ada('create-character', { name: 'Ada', class: 'knight-of-fortune' });

  const rolled = await preview(creation);
  const given = await preview({
    ...creation,
    abilities: scores(9, 9, 9, 9, 9, 9),
    equipment: { regular: 9, magical: 9 },
  });

  expect([rolled.rolled, given.rolled]).toEqual([true, false]);
  expect(rolled.prospects.map(({ label }) => label)).toEqual(['Assign the eight rolls']);
  expect(given.rows.map(({ deed }) => deed)).toEqual(['Chose the class Knight of Fortune']);
});

test('forty spends at once never overdraw a pool, and none fails for the race alone', async () => {
  const { owner } = await table();

  const answers = await times(40, () => owner.post(COMMANDS, spend(3)));

  expect(tally(answers)).toEqual({ 201: 33, 422: 7 });
  expect(await xpOf(owner)).toBe(1);
});

test('so too when they are shared between two servers on one file', async () => {
  const file = scratchFile();
  const servers = [await table(file), await started(file)];

  const answers = await times(40, (index) => servers[index % 2].owner.post(COMMANDS, spend(3)));

  expect(tally(answers)).toEqual({ 201: 33, 422: 7 });
  expect([await xpOf(servers[0].owner), await xpOf(servers[1].owner)]).toEqual([1, 1]);
});

describe('an Idempotency-Key', () => {
  const once = { 'idempotency-key': 'tap-1' };

  test('gets the first answer again, after a restart too', async () => {
    const file = scratchFile();
    const before = await table(file);
    const first = await before.owner.post(COMMANDS, [spend(10), note()], once);
    await before.owner.record('vale', grant(1));
    await before.close();

    const { owner } = await started(file);
    const again = await owner.post(COMMANDS, [spend(10), note()], once);

    expect([again.status, again.body]).toEqual([201, first.body]);
    expect(await xpOf(owner)).toBe(91);
  });

  test('records once when its repeats race', async () => {
    const { owner } = await table();

    expect(tally(await times(10, () => owner.post(COMMANDS, spend(10), once)))).toEqual({ 201: 10 });
    expect(await xpOf(owner)).toBe(90);
  });

  test('is refused with another body', async () => {
    const { owner } = await table();
    await owner.post(COMMANDS, spend(10), once);

    expect(outcome(await owner.post(COMMANDS, spend(11), once))).toEqual([409, 'idempotency-key-reused']);
  });

  test("is its actor's own, whatever their name", async () => {
    const { owner } = await table();
    const namesakes = await times(2, () => owner.invite('vale', 'player', ['ada'], 'Owner'));

    for (const client of [owner, ...namesakes]) await client.post(COMMANDS, spend(10), once);

    expect(await xpOf(owner)).toBe(70);
  });
});

test.each([
  ['"4"', 201],
  ['4', 201],
  ['*', 201],
  ['"3"', 412],
  ['"5"', 412],
  ['"four"', 400],
  ['"4', 400],
  ['', 400],
])('at entry 4, If-Match: %s gives %i', async (tag, status) => {
  const { owner } = await table();

  expect((await owner.post(COMMANDS, spend(1), { 'if-match': tag })).status).toBe(status);
  expect(await headOf(owner)).toBe(status === 201 ? 5 : 4);
});

test('a write beside the server is in its next read, its feed and its next decision', async () => {
  const file = scratchFile();
  const { owner } = await table(file);
  const feed = await owner.follow('vale');
  const beside = await openDaybook(settingsFrom({ DAYBOOK_STORE: file }));
  closedAfterTest(beside.store);

  const { entries } = await beside.campaigns.execute('vale', spend(95), { actor: OWNER });

  expect(await xpOf(owner)).toBe(5);
  expect(await feed.take(1)).toEqual([{ id: 5, entry: entries[0] }]);
  expect(outcome(await owner.post(COMMANDS, spend(6)))).toEqual([422, 'insufficient-points']);
});
