import { readFileSync } from 'node:fs';
import { shownTo } from '../../src/campaigns/views.js';
import { GENESIS, sealed } from '../../src/ledger/entry/chain.js';
import { ada, grant, table } from './table.js';

test("the manual's test vector, which sha256sum made, is what the ledger computes", () => {
  const [, hash] = /^# ([0-9a-f]{64})$/m.exec(readFileSync('docs/export-format.md', 'utf8'));
  const entry = { type: 'adjust-gold.v1', seq: 1, day: 0, actor: 'Zoë', data: { amount: '12.5' } };
  expect(sealed(GENESIS, entry).hash).toBe(hash);
});

test('a player who guesses a gmNote cannot confirm it by the hash', () => {
  const game = table();
  const previous = game.ledger.hash;
  const [entry] = game.record(grant(ada, 1, { gmNote: 'traitor' }));
  const { hash, ...seen } = JSON.parse(JSON.stringify(shownTo(game.ledger, 'player', [entry])[0]));
  expect(sealed(previous, { ...seen, gmNote: 'traitor', salt: entry.salt }).hash).toBe(hash);
  expect(sealed(previous, { ...seen, gmNote: 'traitor' }).hash).not.toBe(hash);
});
