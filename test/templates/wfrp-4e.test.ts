import { ada, balance, derived, gameOf, grant, paid, raise, raiseTo } from './support.js';

async function recruit() {
  const game = await gameOf('wfrp-4e', { species: 'dwarf', career: 'soldier-1' });
  const rolls = { ws: 12, bs: 9, s: 14, t: 11, i: 8, ag: 13, dex: 10, int: 7, wp: 15, fel: 6 };
  game.record(Object.entries(rolls).map(([id, to]) => raise(`${id}-roll`, { to })));
  game.record(raiseTo({ ws: 3, t: 2, fate: 2, 'read-write': 1, resolute: 1, 'warrior-born': 1 }));
  // From the career, 10 + 10 + 5 + 5 + 5 + 5 = 40. From the species, 5 each in the first three and 3 in three more.
  game.record(raiseTo({ 'melee-basic': 15, cool: 15, endurance: 10, dodge: 5, athletics: 5, climb: 5 }));
  game.record([...raiseTo({ evaluate: 3, intimidate: 3, 'lore-geology': 3 }), ada('begin-play'), grant(2000)]);
  return game;
}

test('a character is made from rolls, a species and a career', async () => {
  const game = await recruit();
  // WS is 30 + 12 + 3 advances + 5 for Warrior Born. Wounds are SB 3 + 2 x TB 4 + WPB 5.
  expect(derived(game)).toMatchObject({ ws: 50, s: 34, t: 43, wp: 55, fel: 16, wounds: 16, movement: 3, fortune: 2 });
  expect(game.sheet('ada').traits['melee-basic'].level).toBe(50 + 15);
});

test('advances cost more with every five, and double outside the career', async () => {
  const game = await recruit();
  // Advances 4 and 5 are 25 each, and 6 is 30. Advance 16 of a skill is 30.
  expect(paid(game, raise('ws', { to: 6 }))).toBe(80);
  expect(paid(game, raise('melee-basic'))).toBe(30);
  // A recruit has neither BS nor polearms: 2 x 25, and 2 x (5 x 10 + 15).
  expect(paid(game, raise('bs'))).toBe(50);
  expect(paid(game, raise('melee-polearm', { to: 6 }))).toBe(130);
  // A talent is 100, then 200.
  expect(paid(game, raise('strong-back', { to: 2 }))).toBe(300);
  expect(game.refusal(raise('drilled')).code).toBe('prerequisite');

  // The second level adds BS and every Melee skill, and has talents of its own.
  expect(paid(game, [raise('leave-unfinished'), ada('choose', { choice: 'career', option: 'soldier-2' })])).toBe(200);
  expect(paid(game, raiseTo({ bs: 2, 'melee-polearm': 7, cool: 16, drilled: 1 }))).toBe(25 + 15 + 30 + 100);
  expect(game.refusal(raise('diceman')).code).toBe('prerequisite');
  // 2,000 - 80 - 30 - 50 - 130 - 300 - 200 - 170.
  expect(balance(game)).toBe(1040);
});

test('advances past the seventieth keep the last price', async () => {
  const game = await recruit();
  game.record([raise('ws', { to: 69, free: true }), raise('cool', { to: 75, free: true })]);
  expect([paid(game, raise('ws')), paid(game, raise('ws')), paid(game, raise('cool'))]).toEqual([450, 520, 440]);
});

test('a crown is 20 shillings, and a shilling 12 pennies', async () => {
  const game = await recruit();
  const change = (exchange, amount) => ada('exchange', { exchange, amount });
  game.record([grant(1, 'gold'), change('crowns-to-shillings', 1), change('shillings-to-pennies', 3)]);
  game.record(change('pennies-to-shillings', 24));
  expect(['gold', 'shillings', 'pennies'].map((pool) => balance(game, pool))).toEqual([0, 20 - 3 + 2, 36 - 24]);
});

test('each career has three characteristics at its first level, and one more at each of the next three', async () => {
  const { choices, traits } = (await recruit()).ledger.rules();
  const levels = Object.entries<{ favours }>(choices.career.options);
  expect(levels).toHaveLength(64 * 4);
  for (const [id, { favours }] of levels) {
    const counted = (group) => favours.filter((each) => traits[each]?.group === group).length;
    expect([id, counted('characteristics'), counted('talents')]).toEqual([id, 2 + Number(id.at(-1)), 4]);
  }
});
