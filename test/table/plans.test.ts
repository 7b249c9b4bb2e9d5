import { plannedFor } from '../../src/ledger/table/plans.js';
import { ada, bo, headOf, outcome } from '../http/table.js';
import { propose, raise, send, vale } from './vale.js';

test('a step leaves the plan when it is recorded or proposed, and returns if that is undone or declined', async () => {
  const { owner, pat, daybook } = await vale();
  const left = async () => plannedFor(await daybook.campaigns.read('vale'), 'ada').map(({ trait }) => trait);
  await pat.record('vale', ada('plan', { commands: [raise(), { type: 'raise', trait: 'lore' }, raise()] }));
  const bought = await pat.record('vale', { ...raise(), note: 'At last' });
  expect(await left()).toEqual(['lore', 'wits']);

  const declined = await propose(pat, [raise('lore')]);
  expect(await left()).toEqual(['wits']);
  await owner.record('vale', { type: 'decline', seq: declined });
  expect(await left()).toEqual(['lore', 'wits']);
  await owner.record('vale', { type: 'approve', seq: await propose(pat, [raise('lore')]) });
  await owner.record('vale', { type: 'undo', seq: bought.seq });
  expect(await left()).toEqual(['wits', 'wits']);
});

test.each([
  [[raise(), raise('witz')], 422, 'unknown-trait'],
  [[raise('wits', bo)], 400, 'malformed'],
  [[{ type: 'advance-time', days: 1 }], 400, 'malformed'],
  [Array(101).fill(raise()), 400, 'malformed'],
])('a bad plan is refused, and nothing is written (%#)', async (commands, ...expected) => {
  const { pat } = await vale();
  const head = await headOf(pat);
  expect([...outcome(await send(pat, ada('plan', { commands }))), await headOf(pat)]).toEqual([...expected, head]);
});
