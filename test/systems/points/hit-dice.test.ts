import { scores } from '../../support/game.js';
import { ada, buy, campaign, feat, grow, ranks, veteran } from './table.js';

describe('hit dice', () => {
  test('come from xp spent: 38 of 40 is one, and the last 2 make two', () => {
    const game = campaign({ hitDice: 2 });
    game.record([buy('hit-points', 'xp', { count: 12 }), ranks('hide', 'xp', 2)]);
    expect(game.sheet('ada')).toMatchObject({ xp: { unspent: 2, spent: 38 }, hitDice: 1, baseAttack: 0, vitality: 50 });
    game.record(ranks('hide', 'xp', 2));
    expect(game.sheet('ada')).toMatchObject({ hitDice: 2, baseAttack: 1, vitality: 52 });
  });

  test('never come from TP', () => {
    const game = campaign();
    game.record(buy('hit-points', 'tp', { count: 10 }));
    expect(game.sheet('ada')).toMatchObject({ hitDice: 0, effectiveLevel: 0, vitality: 40, tp: { unspent: 0 } });
  });

  test('give exact halves of attack and thirds of saves, shown rounded down', () => {
    const game = veteran(5);
    game.record([buy('base-attack', 'xp'), buy('save', 'xp', { save: 'will' })]);
    expect(game.sheet('ada')).toMatchObject({
      baseAttack: 2,
      baseAttackExact: '2 3/4',
      saves: { fort: 1, ref: 1, will: 2 },
      savesExact: { fort: '1 2/3', will: '2 2/3' },
    });
  });

  test('can take vitality below zero, but healing still reaches zero', () => {
    expect(veteran(3, { abilities: scores(10, 10, 8, 10, 10, 10) }).sheet('ada')).toMatchObject({
      vitality: -3,
      healsTo: 0,
    });
  });

  test('raise an ability once for every four', () => {
    const game = veteran(7);
    game.record(ada('raise-ability', { ability: 'wis' }));
    expect(game.refusal(ada('raise-ability', { ability: 'wis' }))).toMatchObject({
      code: 'hit-die-cap',
      message: 'The next ability raise comes with 8 hit dice and Ada has 7.',
    });
    game.record([ada('grant-xp', { amount: 5 }), grow(1), ada('raise-ability', { ability: 'wis' })]);
    expect(game.sheet('ada')).toMatchObject({ abilities: { wis: 14 }, abilityRaises: 0 });
  });

  test('follow a new Constitution in vitality, but not a new Intelligence in skill points', () => {
    const game = veteran(3);
    game.record([ada('set-ability', { ability: 'con', score: 16 }), ada('set-ability', { ability: 'int', score: 18 })]);
    expect(game.sheet('ada')).toMatchObject({ vitality: 9, skillPoints: 0 });
  });
});

describe('the caps on xp', () => {
  test.each([
    ['ranks', ranks('hide', 'xp', 5), "Ada's ranks in Hide would be 6 and 2 hit dice allow 5"],
    ['base attack', buy('base-attack', 'xp', { count: 4 }), "Ada's base attack would be 2 1/4 and 2 hit dice allow 2"],
    ['a save', buy('save', 'xp', { save: 'ref', count: 2 }), "Ada's Reflex save would be 3 2/3 and 2 hit dice allow 3"],
    [
      'a caster level',
      buy('caster-level', 'xp', { tradition: 'arcane', count: 2 }),
      "Ada's arcane caster level would be 3 and 2 hit dice allow 2",
    ],
  ])('hold %s, and TP goes past them', (_, upToCap, message) => {
    const game = veteran(2);
    game.record([upToCap, ada('grant-xp')]);
    expect(game.refusal({ ...upToCap, count: 1 })).toMatchObject({
      code: 'hit-die-cap',
      message: `${message}; only TP can go further.`,
    });
    expect(game.record({ ...upToCap, count: 1, with: 'tp' })).toHaveLength(1);
  });

  test('count what TP bought: 5 trained ranks cannot become 6 by xp at two hit dice', () => {
    const game = veteran(1);
    game.record([ranks('hide', 'tp', 5), ada('grant-xp', { amount: 6 }), grow(1)]);
    expect(game.refusal(ranks('hide', 'xp')).code).toBe('hit-die-cap');
    game.record(ranks('hide', 'tp'));
    expect(game.sheet('ada').skills.hide).toMatchObject({ ranks: 6, bonus: 7 });
  });

  test('judge each unit with the hit dice that it brings', () => {
    const game = campaign({ hitDice: 2 });
    game.record(buy('hit-points', 'xp', { count: 5 }));
    expect(game.refusal(ranks('hide', 'xp', 5)).message).toContain('would be 4 and 0 hit dice allow 3');
    game.record([ranks('spot', 'xp'), ranks('hide', 'xp', 4)]);
    expect(game.sheet('ada')).toMatchObject({ hitDice: 1, skills: { hide: { ranks: 4 } } });
  });

  test('allow one standard feat a hit die, and any number of other kinds', () => {
    const game = veteran(1);
    game.record([feat('track', 'tp'), feat('swords', 'xp'), feat('light-armor', 'xp'), feat('darkvision', 'xp')]);
    expect(game.refusal(feat('iron-will', 'xp')).message).toContain('standard feats would be 2 and 1 hit die allows 1');
  });
});
