import { custom } from '../../../src/systems/custom/index.js';
import { Game, seeded } from '../../support/game.js';
import playtest from './playtest.js';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 25);
/** In 1063, a backdated entry makes a raise take points out of a trait. */
const SEEDS = [1063, ...Array(RUNS).keys()];

const each = (sheet, field) => Object.values<object>(sheet.traits).map((trait) => trait[field]);

const KEPT = {
  'from-now': (sheet) => [sheet.pools, each(sheet, 'rank'), each(sheet, 'spent')],
  'keep-levels': (sheet) => each(sheet, 'rank'),
  'keep-spending': (sheet) => [sheet.pools, each(sheet, 'spent')],
};

/** Beside ordinary prices: a trait that turns into a flaw and back, a new length of training, a new maximum. */
const anyPatch = (random) =>
  random.bool(0.6)
    ? playtest.patch(random, {})
    : random.pick([
        { traits: { hunted: { cost: { flat: random.integer(-5, 5) } } } },
        { traits: { tactics: { cost: { table: [1, 2, 3].map(() => random.integer(-4, 9)) } } } },
        { traits: { [random.pick(['bow', 'sword'])]: { trainingDays: random.integer(0, 3) } } },
        { traits: { sword: { max: random.integer(1, 12), cost: { perRank: random.integer(1, 4) } } } },
      ]);

test.each(SEEDS)('each mode keeps what it promises, and no points come from nothing (seed %d)', (seed) => {
  const random = seeded(seed);
  const game = new Game(custom, playtest.rules);
  game.record(playtest.newCharacter('ada', random, {}));

  for (let round = 0; round < 8; round++) {
    for (let turn = 0; turn < 10; turn++) {
      const sheet = game.sheet('ada');
      const day = random.bool(0.1) ? random.integer(0, sheet.day) : undefined;
      game.attempt({ ...playtest.command(sheet, random, {}), day });
    }
    const before = game.sheet('ada');
    const mode = random.pick(Object.keys(KEPT));
    game.attempt({ type: 'change-rules', mode, patch: anyPatch(random) });
    const after = game.sheet('ada');

    expect([mode, KEPT[mode](after)]).toEqual([mode, KEPT[mode](before)]);
    for (const [earned, accounted] of playtest.conserved(after, {})) expect(accounted).toBe(earned);
  }

  // With every rank given back, no flaw still holds a payout.
  for (const [trait, { rank, course }] of Object.entries<{ rank; course }>(game.sheet('ada').traits)) {
    const ranks = course?.toRank ?? rank;
    if (ranks > 0)
      game.record({ type: 'lower', character: 'ada', trait, ranks, refund: true, override: true, note: 'All back' });
  }
  const end = game.sheet('ada');
  expect(each(end, 'spent')).toEqual(each(end, 'banked'));
});
