import { ada, balance, derived, gameOf, paid, raise, raiseTo } from './support.js';

const event = { type: 'award', pools: { events: 1, build: 3 } };

async function warrior() {
  const game = await gameOf('larp', { class: 'warrior', folk: 'hillfolk' });
  // 2 + 3 + (2 + 4) + 4 + 3 = 18 of 20.
  game.record(raiseTo({ 'one-handed-weapon': 1, shield: 1, 'armour-training': 2, parry: 1, toughness: 1 }));
  game.record(ada('begin-play'));
  return game;
}

test('build that is earned waits for the events that allow it', async () => {
  const game = await warrior();
  game.record([ada('grant', { pool: 'service', amount: 40 }), ada('exchange', { exchange: 'service', amount: 40 })]);
  expect(balance(game, 'build')).toBe(22); // 2 + 40 / 2
  expect(game.refusal(raise('great-weapon')).code).toBe('group-limit'); // 18 + 4 is past 20

  game.record([event, event, event]);
  // 18 + 4 + 6 + 6 = 34, of a cap of 20 + 3 x 5.
  game.record([raise('great-weapon'), raise('armour-training'), raise('bow')]);
  expect(derived(game)).toMatchObject({ tier: 1, 'build-cap': 35 });
  expect(game.refusal(raise('staff')).code).toBe('group-limit');
  expect(game.refusal(raise('toughness')).code).toBe('at-maximum');

  // 34 + 2 reaches tier 2, where Toughness 2 costs 2 x 3. Body is 2 + the tier + Toughness + 1 for hillfolk.
  game.record([event, event, raise('staff')]);
  expect(paid(game, raise('toughness'), 'build')).toBe(6);
  expect(derived(game)).toMatchObject({ tier: 2, body: 7, armour: 6 });
  expect(balance(game, 'build')).toBe(13); // 20 + 20 + 5 x 3 - 42
});

test.each([
  ['mage', 3],
  ['warrior', 5],
])('Flame costs a %s %i', async (calling, price) => {
  const game = await gameOf('larp', { class: calling, folk: 'townsfolk' });
  expect(paid(game, raise('flame'), 'build')).toBe(price);
});

test.each(['staff', 'one-handed-weapon'])('Parry needs any one weapon, such as %s', async (weapon) => {
  const game = await gameOf('larp', { class: 'warrior' });
  expect(game.refusal(raise('parry')).message).toBe('Parry needs One-Handed Weapon, Great Weapon or Staff.');
  expect(paid(game, [raise(weapon), raise('parry')], 'build')).toBe(2 + 4);
});

test.each([
  ['flame', 'frost'],
  ['grace', 'grave'],
  ['shield', 'two-weapons'],
])('%s and %s exclude each other', async (one, other) => {
  for (const [first, second] of [
    [one, other],
    [other, one],
  ]) {
    const game = await gameOf('larp', { class: 'mage', folk: 'townsfolk' });
    game.record([raise('one-handed-weapon'), raise(first)]);
    expect(game.refusal(raise(second)).message).toMatch(/exclude each other/);
  }
});
