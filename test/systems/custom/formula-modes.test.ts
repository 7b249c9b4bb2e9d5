import { sum } from '../../../src/common/amounts.js';
import { custom } from '../../../src/systems/custom/index.js';
import { Game, seeded } from '../../support/game.js';
import playtest from './formula-playtest.js';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 12);

const rowsOf = (sheet) =>
  Object.values<{ subjects }>(sheet.traits).flatMap((row) => [row, ...Object.values(row.subjects ?? {})]);
const each = (sheet, field) => rowsOf(sheet).map((row) => row[field]);
const balances = (sheet) => Object.values<{ balance }>(sheet.pools).map(({ balance }) => balance);

const KEPT = {
  'from-now': (sheet) => [sheet.pools, each(sheet, 'rank'), each(sheet, 'spent')],
  'keep-levels': (sheet) => each(sheet, 'rank'),
  'keep-spending': (sheet) => [balances(sheet), each(sheet, 'spent'), each(sheet, 'alsoSpent')],
};

/** Each pool by itself: what was earned is in the pool, used up, or in a trait. */
function unaccountedFor({ pools, traits, status }) {
  const paying = (id) => (status === 'creating' && ['might', 'sight', 'wits'].includes(id) ? 'dots' : 'xp');
  return Object.entries<{ earned; balance; consumed }>(pools).map(([pool, { earned, balance, consumed }]) => {
    const parts = Object.entries<{ spent; alsoSpent }>(traits).flatMap(([id, { spent, alsoSpent }]) => [
      paying(id) === pool ? spent : 0,
      alsoSpent?.[pool] ?? 0,
    ]);
    return sum([balance, consumed, ...parts, -earned]);
  });
}

// In 80 and 142, points that were banked at creation are carried into play.
test.each([80, 142, ...Array(RUNS).keys()])('under formulas, each mode keeps what it promises (seed %d)', (seed) => {
  const random = seeded(seed);
  const game = new Game(custom, playtest.rules);
  game.record(playtest.newCharacter('ada', random, {}));

  for (let round = 0; round < 7; round++) {
    for (let turn = 0; turn < 10; turn++) game.attempt(playtest.command(game.sheet('ada'), random, {}));
    const before = game.sheet('ada');
    const mode = random.pick(Object.keys(KEPT));

    game.record({ type: 'change-rules', mode, patch: { traits: { wits: { description: `Round ${round}` } } } });
    expect([round, mode, game.sheet('ada')]).toEqual([round, mode, before]);

    game.record({ type: 'change-rules', mode, patch: playtest.patch(random, {}) });
    const after = game.sheet('ada');
    expect([round, mode, KEPT[mode](after)]).toEqual([round, mode, KEPT[mode](before)]);
    expect(unaccountedFor(after)).toEqual([0, 0, 0]);
  }
});
