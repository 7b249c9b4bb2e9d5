import { ada, creating, levels, playing, rank, RICH, spend } from './table.js';

const damage = (amount) => ada('damage', { amount });
const equip = (item, cost?) => ada('equip', { item, cost });

test.each([
  [5, [5]],
  [6, [6, 1]],
  [10, [10, 5]],
  [11, [11, 6, 1]],
  [16, [16, 11, 6, 1]],
])('an attack of %d is %j', (points, attacks) => {
  const game = creating({ str: 18 }, RICH);
  game.record(spend('attack', points));
  expect(game.sheet('ada').attacks).toEqual(attacks);
});

describe('weapons', () => {
  test('Strength counts in melee and throwing, Dexterity in firing, and no training costs 4', () => {
    const game = playing({ str: 14, dex: 12 }, RICH);
    game.record([spend('attack', 6), rank('firearms', 2), equip('club'), equip('javelin'), equip('pistol')]);
    expect(game.sheet('ada')).toMatchObject({
      attackLines: { base: '+6/+1', melee: '+8/+3', ranged: '+7/+2' },
      equipment: { club: { attacks: '+4/-1' }, javelin: { attack: 4 }, pistol: { attacks: '+9/+4', inMelee: 5 } },
    });
  });

  test('two weapons cost 4 and 8 until that is trained', () => {
    const game = playing();
    game.record([rank('melee-weapons'), equip('knife')]);
    expect(game.sheet('ada').equipment.knife).toMatchObject({ attack: 1, mainHand: -3, offHand: -7 });
    game.record(rank('dual-wielding'));
    expect(game.sheet('ada').equipment.knife).toMatchObject({ mainHand: 1, offHand: 1 });
    expect(game.refusal(rank('dual-wielding')).code).toBe('at-maximum');
  });

  test('a character starts with what they are trained to use, and pays for the rest', () => {
    const game = creating({}, undefined, { cash: 100 });
    expect(game.refusal(equip('bow')).code).toBe('prerequisite');
    game.record([rank('bows'), equip('bow'), equip('pistol', 99.5)]);
    expect(game.sheet('ada').cash).toBe(0.5);
    expect(game.refusal(equip('bow')).code).toBe('already-equipped');
    expect(game.refusal(ada('unequip', { item: 'rifle' })).code).toBe('not-equipped');
  });
});

test('the best armor counts, and heavy armor takes the dodge of the untrained', () => {
  const game = playing({ dex: 16 });
  game.record([equip('leather-jacket'), equip('riot-armor')]);
  expect(game.sheet('ada')).toMatchObject({ defense: 16, flatFootedDefense: 16 });
  game.record(rank('heavy-armor'));
  expect(game.sheet('ada')).toMatchObject({ defense: 19, flatFootedDefense: 16 });
  game.record(ada('unequip', { item: 'riot-armor' }));
  expect(game.sheet('ada').defense).toBe(14);
});

describe('HP', () => {
  test.each([
    [3, 'ok', 'active'],
    [4, 'disabled', 'active'],
    [5, 'dying', 'active'],
    [13, 'dying', 'active'],
    [14, 'dead', 'dead'],
  ])('%d damage to 4 HP leaves a character %s', (amount, condition, status) => {
    const game = playing();
    game.record(damage(amount));
    expect(game.sheet('ada')).toMatchObject({ hp: { current: 4 - amount }, condition, status });
  });

  test('the dying are unconscious, and lose HP until stabilized', () => {
    const game = playing();
    expect(game.refusal(ada('stabilize')).code).toBe('not-dying');
    game.record(damage(6));
    expect(game.sheet('ada').losingHp).toBe(true);
    expect(game.refusal(ada('meditate')).code).toBe('unconscious');
    game.record(ada('stabilize'));
    expect(game.sheet('ada')).toMatchObject({ condition: 'dying', losingHp: false });
    game.record(ada('heal', { amount: 99 }));
    expect(game.sheet('ada').hp).toEqual({ max: 4, current: 4 });
  });

  test('the dead are not healed, and undoing the blow brings them back', () => {
    const game = playing();
    const [{ seq }] = game.record(damage(20));
    expect(game.refusal(ada('heal', { amount: 20 })).code).toBe('wrong-status');
    game.record({ type: 'undo', seq });
    expect(game.sheet('ada')).toMatchObject({ status: 'active', condition: 'ok' });
  });

  test.each([
    [{}, 3],
    [{ hours: 7 }, 0],
    [{ hours: 24 }, 6],
    [{ days: 1, hours: 8 }, 9],
    [{ days: 5 }, 12],
  ])('at level 3, a rest of %j gives %d HP', (length, current) => {
    const game = playing();
    game.record([...levels(2), damage(12), ada('rest', length)]);
    expect(game.sheet('ada').hp.current).toBe(current);
  });
});
