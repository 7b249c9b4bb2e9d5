import { custom } from '../../../src/systems/custom/index.js';
import { Game, seeded } from '../../support/game.js';
import playtest from './playtest.js';

const each = (sheet, field) => Object.values<object>(sheet.traits).map((trait) => trait[field]);

const KEPT = {
  'from-now': (sheet) => [sheet.pools, each(sheet, 'rank'), each(sheet, 'spent')],
  'keep-levels': (sheet) => each(sheet, 'rank'),
  'keep-spending': (sheet) => [sheet.pools, each(sheet, 'spent')],
};

test.each(Array.from({ length: 25 }, (_, seed) => seed))(
  'each mode keeps what it promises, and all points can be given back (seed %d)',
  (seed) => {
    const random = seeded(seed);
    const game = new Game(custom, playtest.rules);
    game.record(playtest.newCharacter('ada', random, {}));

    for (let round = 0; round < 8; round++) {
      for (let turn = 0; turn < 10; turn++) game.attempt(playtest.command(game.sheet('ada'), random, {}));
      const before = game.sheet('ada');
      const mode = random.pick(Object.keys(KEPT));
      game.record({ type: 'change-rules', mode, patch: playtest.patch(random, {}) });
      const after = game.sheet('ada');

      expect([mode, KEPT[mode](after)]).toEqual([mode, KEPT[mode](before)]);
      for (const [earned, accounted] of playtest.conserved(after, {})) expect(accounted).toBe(earned);
    }

    for (const [trait, { rank, course }] of Object.entries<{ rank; course }>(game.sheet('ada').traits)) {
      const ranks = course?.toRank ?? rank;
      if (ranks > 0)
        game.record({ type: 'lower', character: 'ada', trait, ranks, refund: true, override: true, note: 'All back' });
    }
    const end = game.sheet('ada');
    expect(each(end, 'spent')).toEqual(each(end, 'banked'));
    expect(end.pools.xp.balance).toBeLessThanOrEqual(end.pools.xp.earned - end.pools.xp.consumed);
  },
);
