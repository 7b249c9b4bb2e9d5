import { heartbreaker } from '../../../src/systems/heartbreaker/index.js';
import { PLAYER } from '../../support/game.js';
import { ada, change, countOf, withKnight } from './table.js';

describe('life points', () => {
  const after = (...commands) => {
    const game = withKnight();
    game.record(commands);
    return game.sheet('ada').lifePoints;
  };
  const damage = (amount) => ada('damage', { amount });

  it('stay between 0 and the maximum', () => {
    expect(after(damage(40), ada('heal', { amount: 3 }))).toEqual({ max: 25, current: 3 });
    expect(after(damage(4), ada('heal', { amount: 30 }), damage(1))).toEqual({ max: 25, current: 24 });
  });

  it("come back by the class's first aid die", () => {
    expect(after(damage(12), ada('first-aid', { die: 10 })).current).toBe(23);
    expect(withKnight().refusal(ada('first-aid', { die: 11 })).code).toBe('bad-roll');
  });

  it('follow the Constitution score', () => {
    expect(after(damage(5), ada('set-ability', { ability: 'con', score: 12 }))).toEqual({ max: 22, current: 17 });
  });
});

describe('equipment', () => {
  it('counts the best armour and the best shield towards Defense', () => {
    const game = withKnight();
    game.record([ada('gain-item', { item: 'leather-armour' }), ada('gain-item', { item: 'shield', count: 2 })]);
    expect(game.sheet('ada').defense).toBe(16);
    game.record(ada('lose-item', { item: 'chain-mail' }));
    expect(heartbreaker.parts('defense', game.ledger.character('ada'))).toEqual([
      { label: 'Base', value: 10 },
      { label: 'Leather Armour', value: 2 },
      { label: 'Shield', value: 1 },
      { label: 'Dexterity modifier', value: 0 },
    ]);
  });

  it('is used up, and food is eaten', () => {
    const game = withKnight();
    game.as(PLAYER).record([ada('use-item', { item: 'flame-powder' }), ada('use-item', { item: 'rations', count: 2 })]);
    expect([countOf(game, 'flame-powder'), game.sheet('ada').food]).toEqual([undefined, 3]);
    expect(game.refusal(ada('use-item', { item: 'flame-powder' })).code).toBe('not-carried');
    expect(game.refusal(ada('use-item', { item: 'rations', count: 4 }))).toMatchObject({
      code: 'too-few',
      message: 'Ada has 3 × Rations, not 4.',
    });
  });

  it('is bought at its exact price, as previewed, and an undo takes it back', () => {
    const game = withKnight();
    const before = game.sheet('ada');
    const torches = ada('buy-item', { item: 'torch', count: 3 });
    const { changes } = game.preview(torches);
    const [{ seq }] = game.record(torches);
    expect([game.sheet('ada').gold, countOf(game, 'torch')]).toEqual([5.7, 3]);
    expect(game.sheet('ada')).toEqual(changes[0].after);
    game.record({ type: 'undo', seq });
    expect(game.sheet('ada')).toEqual(before);
  });

  it('is repriced by a retroactive change', () => {
    const game = withKnight();
    game.record([ada('buy-item', { item: 'rope' }), change('keep-levels', { items: { rope: { price: 10 } } })]);
    expect([game.sheet('ada').gold, game.findingCodes()]).toEqual([-4, ['insufficient-gold']]);
  });

  it.each([
    [ada('buy-item', { item: 'plate-armour' }), 'insufficient-gold'],
    [ada('buy-item', { item: 'lucky-coin' }), 'not-for-sale'],
    [ada('gain-item', { item: 'constructor' }), 'unknown-item'],
    [ada('gain-item', {}), 'malformed'],
    [ada('gain-item', { item: 'rope', name: 'Rope' }), 'malformed'],
    [ada('gain-item', { item: 'rope', count: '2' }), 'malformed'],
  ])('refuses %j', (command, code) => expect(withKnight().refusal(command).code).toBe(code));

  it('can be made up on the spot', () => {
    const game = withKnight();
    game.record(ada('gain-item', { name: 'Clé d’argent', effect: 'opens the crypt' }));
    expect(game.sheet('ada').equipment.at(-1)).toEqual({
      id: 'Clé d’argent',
      name: 'Clé d’argent',
      effect: 'opens the crypt',
      count: 1,
    });
    game.record(ada('lose-item', { item: 'Clé d’argent' }));
    expect(countOf(game, 'Clé d’argent')).toBeUndefined();
  });

  it('that was used is a finding when its gift is voided', () => {
    const game = withKnight();
    const [{ seq }] = game.record([ada('gain-item', { item: 'bone-key' }), ada('use-item', { item: 'bone-key' })]);
    game.record({ type: 'void', entries: [seq] });
    expect(game.findingCodes()).toEqual(['not-carried']);
  });
});

describe('growth', () => {
  it('brings no larger bonus for xp', () => {
    const game = withKnight();
    const before = game.sheet('ada');
    game.record([ada('grant-xp', { amount: 5000 }), { type: 'award', xp: 50 }]);
    expect(game.sheet('ada')).toEqual({ ...before, xp: 5050 });
  });

  it('is by new abilities, each once', () => {
    const game = withKnight();
    game.record([ada('grant-ability', { ability: 'forager' }), ada('grant-ability', { name: 'Iron Stomach' })]);
    expect(game.sheet('ada').specialAbilities.map(({ name }) => name)).toEqual([
      'Weapons Master',
      'Chug',
      'Forager',
      'Iron Stomach',
    ]);
    expect(game.refusal(ada('grant-ability', { ability: 'weapons-master' })).code).toBe('already-known');
  });
});

it.each([
  ada('grant-xp', { amount: 1 }),
  ada('grant-ability', { ability: 'forager' }),
  ada('gain-item', { item: 'rope' }),
  ada('lose-item', { item: 'rope' }),
  ada('damage', { amount: 1 }),
  ada('heal', { amount: 1 }),
])("$type is the GM's", (command) => expect(withKnight().as(PLAYER).refusal(command).kind).toBe('forbidden'));
