import { ada, balance, derived, gameOf, grant, paid, raise, raiseTo } from './support.js';

const sell = (trait, ranks = 1) => ada('lower', { trait, ranks, refund: true });

async function duellist() {
  const game = await gameOf('gurps-4e');
  // Attributes: 10 + 60 + 20 - 10 = 80.
  game.record([...raiseTo({ st: 11, dx: 13, iq: 11 }), sell('ht')]);
  // Per +2 is 10, Basic Speed +0.5 is 10, Combat Reflexes 15 and Luck 15: 50.
  game.record(raiseTo({ 'extra-per': 2, 'extra-speed': 2, 'combat-reflexes': 1, luck: 1 }));
  // Greed at CR 12 is -15, Curious at CR 9 is -7, and a quirk is -1: -23.
  game.record([...raiseTo({ greed: 2, curious: 3 }), raise('quirk', { subject: 'Hums' })]);
  // Skills: (1 + 1 + 2 + 4 + 4) + (1 + 1) + 1 + (1 + 1 + 2) = 19.
  game.record([...raiseTo({ rapier: 5, acrobatics: 2, observation: 1 }), raise('guns', { subject: 'Pistol', to: 3 })]);
  return game;
}

test('a character is built on 150 points', async () => {
  const game = await duellist();
  // 150 - 80 - 50 + 23 - 19.
  expect(balance(game)).toBe(24);
  // Speed is (13 + 9) / 4 + 0.5, Dodge 6 + 3 + 1, and Basic Lift 11 x 11 / 5, rounded.
  expect(derived(game)).toMatchObject({ total: 150, hp: 11, per: 13, fp: 9, speed: 6, move: 6, dodge: 10, lift: 24 });
  // 12 points in DX/Average are DX + 3, 2 in DX/Hard DX - 1, 1 in Per/Average Per - 1, and 4 in DX/Easy DX + 2.
  const { rapier, acrobatics, observation, guns } = game.sheet('ada').traits;
  expect([rapier.level, acrobatics.level, observation.level, guns.subjects.pistol.level]).toEqual([16, 12, 12, 15]);
});

test('disadvantages and lowered attributes together stop at 75 points', async () => {
  const game = await duellist();
  // 10 for HT, 15 + 7, and 50 for Blindness would be 82.
  expect(game.refusal(raise('blindness')).code).toBe('group-limit');
  // With 40 more it is 72, and a point of ST below 10 makes it 82.
  game.record(raise('slave-mentality'));
  expect(derived(game).disadvantages).toBe(72);
  expect(game.refusal([sell('st', 2), ada('begin-play')]).message).toContain('half the starting points');
});

test('points from play and from study are spent at the same prices', async () => {
  const game = await duellist();
  game.record([ada('begin-play'), grant(10), grant(400, 'study')]);
  expect(paid(game, ada('exchange', { exchange: 'study', amount: 400 }))).toBe(-2);
  expect(paid(game, raise('dx'))).toBe(20);
  expect(paid(game, raise('rapier'))).toBe(4);
  // From CR 12 to CR 15 is from -15 to -7.
  expect(paid(game, ada('lower', { trait: 'greed' }))).toBe(8);
  expect(paid(game, raise('one-eye', { free: true }))).toBe(0);
  // 24 + 10 + 2 - 20 - 4 - 8 = 4. Rapier has 16 points: DX 14 + 4.
  expect([balance(game), derived(game).total, game.sheet('ada').traits.rapier.level]).toEqual([4, 162, 18]);
});

test('Magery adds to the level of a spell', async () => {
  const game = await gameOf('gurps-4e');
  // IQ 12 is 40, Magery 2 is 5 + 20, and the spell is 1. Its level is 12 - 2 + 2.
  expect(paid(game, [...raiseTo({ iq: 12, 'magery-0': 1, magery: 2 }), raise('spell', { subject: 'Light' })])).toBe(66);
  expect(game.sheet('ada').traits.spell.subjects.light.level).toBe(12);
});
