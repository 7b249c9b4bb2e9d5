import { ada, creating, levels, playing, rank, RICH } from './table.js';

describe("a master's own price", () => {
  const lessons = (fields) => ada('train', { class: 'stealth', method: 'master', ...fields });

  test('is paid once, in place of $1,000', () => {
    const game = playing({}, RICH);
    game.record([lessons({ price: 2500, days: 3 }), lessons({ price: 2500, days: 1 }), lessons({})]);
    expect(game.sheet('ada')).toMatchObject({ cash: 2500, training: { stealth: { ranks: 1 } } });
  });

  test('cannot be named once the course is paid for, and a low one is for the GM to allow', () => {
    const game = playing({}, RICH);
    expect(game.claimIn(lessons({ price: 999 }))).toContain('less than the usual fee');
    expect(game.claimIn(lessons({ price: 1000 }))).toBeUndefined();
    game.record(lessons({ days: 1 }));
    expect(game.refusal(lessons({ price: 500 })).code).toBe('already-paid');
  });
});

describe('other readings', () => {
  test("a point buys a rank and as many more as the ability's bonus", () => {
    const game = playing({ str: 16, dex: 6 }, { training: { abilityAddsRanks: true } });
    game.record([rank('athletics'), rank('stealth')]);
    expect(game.sheet('ada').training).toMatchObject({ athletics: { ranks: 4 }, stealth: { ranks: 1 } });
  });

  test('the five free ranks are five different classes', () => {
    const game = creating({}, { start: { freeRanksPerClass: 1 } });
    game.record([rank('athletics', 2), rank('athletics'), rank('stealth')]);
    expect(game.sheet('ada')).toMatchObject({ freeRanks: 3, skillPoints: 3, training: { athletics: { ranks: 3 } } });
  });

  test('the second die of karma comes after five levels have been gained', () => {
    const game = playing({}, { karma: { fromLevel: 1 } });
    game.record(levels(4));
    expect(game.sheet('ada').karmaDice).toBe(1);
    game.record(levels(1));
    expect(game.sheet('ada').karmaDice).toBe(2);
  });
});
