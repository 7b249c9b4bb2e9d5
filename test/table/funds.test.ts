import { ada, bo, outcome } from '../http/table.js';
import { poolOf, read, send, vale } from './vale.js';

const purseOf = async (client) => (await read(client, '/funds')).funds[0].balance;
const take = (amount) => ({ type: 'transfer', character: 'purse', to: 'ada', amount });

test("a player gives their own money freely, and must ask for the fund's", async () => {
  const { owner, pat } = await vale();
  await pat.record('vale', [ada('transfer', { to: 'purse', amount: 12.5 }), ada('transfer', { to: 'bo', amount: 1 })]);
  expect(await read(pat, '/funds')).toEqual({ funds: [{ id: 'purse', name: 'The purse', balance: 22.5 }] });
  expect((await send(pat, bo('transfer', { to: 'ada', amount: 1 }))).status).toBe(403);
  expect((await send(pat, ada('transfer', { to: 'bo', amount: 1, pool: 'xp' }))).status).toBe(403);
  expect((await send(pat, { type: 'adjust-gold', character: 'purse', amount: -1 })).status).toBe(202);
  expect(outcome(await send(pat, take(30)))).toEqual([422, 'insufficient-points']);

  const { body } = await send(pat, take(20));
  expect(await purseOf(owner)).toBe(22.5);
  await owner.record('vale', { type: 'approve', seq: body.proposal });
  expect([await purseOf(owner), await poolOf(owner, 'gold')]).toEqual([2.5, 56.5]);
});

test('a fund takes the money that a split leaves over, also when the award is amended', async () => {
  const { owner } = await vale();
  const split = { type: 'award', mode: 'split', gold: 0.05, remainderTo: 'purse' };
  const { entries } = await owner.record('vale', split);
  expect([await purseOf(owner), await poolOf(owner, 'gold')]).toEqual([10.01, 50.02]);

  await owner.record('vale', { type: 'amend', seq: entries[0].seq, with: { type: 'award', gold: 0.09 } });
  expect([await purseOf(owner), await poolOf(owner, 'gold')]).toEqual([10.01, 50.04]);
  expect(outcome(await send(owner, { ...split, xp: 5 }))).toEqual([422, 'remainder']);
});

test('a fund has a history, and is no part of the party', async () => {
  const { owner } = await vale();
  await owner.record('vale', [
    { type: 'start-session' },
    { type: 'award', xp: 4, gold: 2 },
    ada('transfer', { to: 'purse', amount: 3, day: 9 }),
  ]);

  const { rows } = await read(owner, '/reports/history?character=purse');
  expect(rows.map(({ deed, balances }) => [deed, balances.gold])).toEqual([
    ['Was opened as a fund', 0],
    [expect.stringMatching(/^Gained 10/), 10],
    [expect.stringMatching(/^Received 3 .* from Ada/), 13],
  ]);
  for (const path of ['/characters', '/reports/fairness', '/reports/downtime', '/reports/next'])
    expect(JSON.stringify(await read(owner, path))).not.toContain('purse');
  const { funds, ...party } = await read(owner, '/reports/party');
  expect(funds).toEqual([{ id: 'purse', name: 'The purse', balance: 13 }]);
  expect(JSON.stringify(party)).not.toContain('purse');
});

test.each([
  [{ type: 'create-fund', fund: 'ada', name: 'Chest' }, 'character-exists'],
  [{ type: 'create-fund', fund: 'purse', name: 'Chest' }, 'fund-exists'],
  [{ type: 'create-character', character: 'purse', name: 'Percy' }, 'fund-exists'],
  [{ type: 'grant', character: 'purse', pool: 'xp', amount: 1 }, 'unknown-character'],
  [{ type: 'award', gold: 1, present: ['ada', 'purse'] }, 'unknown-character'],
  [ada('transfer', { to: 'purse', amount: 1, pool: 'xp' }), 'unknown-pool'],
])('%j is refused', async (command, code) => {
  const { owner } = await vale();
  expect(outcome(await send(owner, command))).toEqual([422, code]);
});
