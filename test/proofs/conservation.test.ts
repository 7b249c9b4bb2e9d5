import { minus, sum } from '../../src/common/amounts.js';
import { ask } from '../reports/support.js';
import { randomHistory } from '../support/histories.js';
import { playtestsWithFormulas } from '../support/playtests.js';
import { SEEDS } from './seeds.js';

/** What all holders have of a pool, less all that entries other than transfers granted, spent or drained. */
function unaccountedFor(game, pool) {
  const { ledger } = game;
  const held = sum(ledger.holderIds().map((id) => ledger.character(id)?.pools.get(pool) ?? 0));
  const { rows } = ask(game, 'history', { live: true });
  return minus(held, sum(rows.filter(({ type }) => type !== 'transfer').map(({ moved }) => moved[pool] ?? 0)));
}

describe.each(playtestsWithFormulas)('across a $id party', ({ system, playtest }) => {
  test('a pool moves only by what was granted, spent or drained', () => {
    const types = new Set();
    for (const seed of SEEDS) {
      const { game, improviser } = randomHistory(system, playtest, seed, 20);
      const { ledger } = game;
      const { random } = improviser;
      const transfer = () => {
        const [character, to] = random.sample(ledger.holderIds(), 2);
        return { type: 'transfer', character, to, amount: random.integer(1, 900) / 100, override: true, note: 'Lent' };
      };
      const start = ledger.head;
      const target = () => random.integer(Math.min(start + 1, ledger.head), ledger.head);
      for (let step = 0; step < 45; step++) {
        game.attempt(
          random.pick([
            transfer,
            () => ({ type: 'propose', commands: [{ ...transfer(), amount: 0.01, override: undefined }] }),
            () => improviser.any(ledger),
            ...Array(4).fill(() => improviser.table(ledger)),
            () => ({ type: 'void', entries: [target()] }),
            () => ({ type: 'undo', seq: target() }),
            () => ({ type: 'amend', seq: target(), with: transfer() }),
            () => ({
              type: 'amend',
              seq: target(),
              with: improviser.shared(ledger),
              whole: random.bool() || undefined,
            }),
          ])(),
        );
        for (const pool of Object.keys(system.pools(ledger.rules())))
          expect([seed, step, pool, unaccountedFor(game, pool)]).toEqual([seed, step, pool, 0]);
      }
      for (const { type, approvedBy } of ledger.entries()) types.add(approvedBy ? `approved ${type}` : type);
    }
    expect([...types]).toEqual(expect.arrayContaining(['create-fund.v1', 'approved transfer.v1']));
  });
});
