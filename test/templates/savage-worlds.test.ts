import { PLAYER } from '../support/game.js';
import { ada, balance, derived, gameOf, grant, paid, raise, raiseTo } from './support.js';

const [D6, D8, D10, D12] = [2, 3, 4, 5];

const exchange = (which, amount) => ada('exchange', { exchange: which, amount });
const advances = (amount) => grant(amount, 'advances');

async function gunslinger() {
  const game = await gameOf('savage-worlds', { ancestry: 'human' });
  game.as(PLAYER).submit([
    // Two Major Hindrances give 4 points: an attribute point, and an Edge beside a human's own.
    ...raiseTo({ heroic: 1, wanted: 2 }),
    exchange('attribute', 2),
    exchange('edge', 2),
    // 2 + 1 + 1 + 1 + 1 = 6.
    ...raiseTo({ agility: D8, smarts: D6, spirit: D6, strength: D6, vigor: D6 }),
    // 3, then 3 + 2 for the die above Agility, 1 each for the core skills, and 2: 12.
    ...raiseTo({ fighting: D8, shooting: D10, athletics: D6, notice: D6, riding: D6 }),
    ...raiseTo({ quick: 1, luck: 1 }),
    ada('begin-play'),
  ]);
  return game;
}

test('a Novice is made with points, and has dice', async () => {
  const game = await gunslinger();
  expect(game.sheet('ada')).toMatchObject({ status: 'active', traits: { shooting: { rankName: 'd10' } } });
  // Parry is 2 + 8 / 2, and Toughness 2 + 6 / 2. Luck gives a fourth Benny.
  expect(derived(game)).toMatchObject({ rank: 1, pace: 6, parry: 6, toughness: 5, bennies: 4 });
});

test('Hindrances give four points at most', async () => {
  const game = await gameOf('savage-worlds', { ancestry: 'human' });
  game.record(raiseTo({ curious: 1, loyal: 1, vow: 1 }));
  expect(game.refusal(raise('quirk')).code).toBe('group-limit');
  expect(game.refusal(exchange('edge', 1)).code).toBe('uneven');
  expect(paid(game, exchange('funds', 1), 'gold')).toBe(-1000);
});

test('Advances buy skills by their attribute, and Edges by their requirements', async () => {
  const game = await gunslinger();
  const cost = (request) => paid(game, request, 'advances');
  game.record(advances(6));
  expect(game.refusal(raise('block')).message).toBe('This needs Seasoned Rank.');
  expect(game.refusal(raise('brawler')).message).toMatch(/needs Strength at d8/);
  expect(cost(raise('athletics'))).toBe(0.5); // d6, below Agility's d8
  expect(cost(raise('healing'))).toBe(0.5); // new
  expect(cost(raise('athletics'))).toBe(1); // d8, at Agility's d8
  expect(cost(ada('lower', { trait: 'wanted' }))).toBe(1); // Major to Minor
  expect(cost(raise('block'))).toBe(1); // the fourth Advance
  expect(cost(ada('lower', { trait: 'heroic' }))).toBe(2);
  expect(derived(game)).toMatchObject({ rank: 2, parry: 7 });
  expect([balance(game, 'advances'), game.findings()]).toEqual([0, []]);
});

test('an attribute rises once a Rank, and at Legendary every other Advance', async () => {
  const game = await gunslinger();
  const attributes = ['vigor', 'vigor', 'vigor', 'smarts', 'smarts', 'smarts', 'spirit', 'spirit'];
  const rises = [];
  game.record(advances(20));
  for (let advance = 1; advance <= 20; advance++) {
    if (game.attempt(raise(attributes[rises.length]))) rises.push(advance);
    else game.record(raise('connections', { subject: `Guild ${advance}` }));
  }
  expect(rises).toEqual([1, 4, 8, 12, 16, 18, 20]);
});

test("a dwarf's Vigor starts at d6 and can pass d12", async () => {
  const game = await gameOf('savage-worlds', { ancestry: 'dwarf' });
  expect(game.refusal(raise('agility', { to: D12 + 1 })).code).toBe('at-maximum');
  expect(paid(game, raise('vigor', { to: D12 + 1 }), 'attribute-points')).toBe(4);
  // Half of 13, rounded down, + 2.
  expect(derived(game)).toMatchObject({ pace: 5, toughness: 8, parry: 2 });
});

test('a magician has three powers, and two more with New Powers', async () => {
  const game = await gunslinger();
  expect(game.refusal(raise('bolt')).code).toBe('prerequisite');
  game.record([advances(3), ...raiseTo({ 'arcane-magic': 1, bolt: 1, fear: 1, smite: 1 })]);
  expect(game.refusal(raise('stun')).code).toBe('prerequisite');
  game.record(raiseTo({ 'new-powers': 1, stun: 1, 'power-points': 1 }));
  expect(game.refusal(raise('blast')).message).toBe('This needs Seasoned Rank.');
  expect(derived(game)['most-power-points']).toBe(15); // 10 + 5
});
