import { PLAYER } from '../support/game.js';
import { ada, balance, derived, gameOf, grant, paid, raise, raiseTo } from './support.js';

/** Before the half-orc's +2 Strength and +1 Constitution: 15, 13, 14, 8, 12, 10, at 9 + 5 + 7 + 0 + 4 + 2 = 27. */
const SCORES = { strength: 17, dexterity: 13, constitution: 15, wisdom: 12, charisma: 10 };

async function fighter() {
  const game = await gameOf('dnd-5e', { race: 'half-orc', class: 'fighter', background: 'acolyte' });
  game.as(PLAYER).record([...raiseTo(SCORES), raise('athletics'), raise('perception'), ada('begin-play')]);
  return game;
}

test('point buy goes by the score before the race, and stops at 15', async () => {
  const game = await gameOf('dnd-5e', { race: 'half-orc', class: 'fighter', background: 'acolyte' });
  const prices = [11, 12, 13, 14, 15, 16, 17].map((to) => paid(game, raise('strength', { to }), 'ability-points'));
  expect(prices).toEqual([1, 1, 1, 1, 1, 2, 2]);
  expect(game.refusal(raise('strength')).code).toBe('at-maximum');
  expect(game.refusal(raise('dexterity', { to: 16 })).code).toBe('at-maximum');
  expect(game.refusal(ada('begin-play')).message).toBe('Spend all the ability points.');

  // Without the bonus, 17 would be a bought 17.
  game.record(ada('choose', { choice: 'race', option: 'tiefling' }));
  game.record(raiseTo({ dexterity: 15, wisdom: 13 }));
  expect(game.refusal(ada('begin-play')).message).toMatch(/stops at 15/);
});

test("skills come from the class's list, the race and the background", async () => {
  const game = await fighter();
  const { traits } = game.sheet('ada');
  // Proficiency +2, with Strength +3, Wisdom +1, Charisma 0 and Intelligence -1.
  const bonuses = ['athletics', 'perception', 'intimidation', 'religion'].map((skill) => traits[skill].level);
  expect(bonuses).toEqual([5, 3, 2, 1]);
  // A d10 and Constitution +2.
  expect(derived(game)).toMatchObject({ level: 1, 'hit-points': 12, 'passive-perception': 13 });
  expect(game.refusal(raise('survival')).code).toBe('insufficient-points');
  expect(game.refusal(raise('athletics')).message).toMatch(/No Expertise/);

  const wizard = await gameOf('dnd-5e', { class: 'wizard' });
  expect(wizard.refusal(raise('stealth')).message).toMatch(/open skill pick/);
});

test('each level comes at its xp, and not a point sooner', async () => {
  const game = await fighter();
  const thousands = [0.3, 0.9, 2.7, 6.5, 14, 23, 34, 48, 64, 85, 100, 120, 140, 165, 195, 225, 265, 305, 355];
  thousands.forEach((xp, index) => {
    game.record(grant(xp * 1000 - 1 - balance(game)));
    expect(derived(game)).toMatchObject({ level: index + 1, 'next-level': 1 });
    game.record(grant(1));
    expect(derived(game).level).toBe(index + 2);
  });
  // A fighter's seven improvements, and 10 + 19 x 6 + 20 x 2 hit points.
  expect(paid(game, raise('fighter', { to: 20 }), 'improvements')).toBe(-14);
  expect(derived(game)).toMatchObject({ proficiency: 6, 'hit-points': 164, 'next-level': 0 });
});

test('a fighter improves, multiclasses and trains', async () => {
  const game = await fighter();
  game.record({ type: 'award', xp: 6500, gold: 300, pools: { downtime: 260 } });
  game.as(PLAYER).submit([raise('fighter', { to: 4 }), raise('constitution'), raise('strength')]);
  expect(balance(game, 'improvements')).toBe(0);
  expect(game.refusal(raise('wizard')).message).toBe('Multiclassing as a wizard needs Intelligence 13.');

  game.record([raise('rogue'), raise('athletics')]);
  expect(game.refusal(raise('rogue')).message).toMatch(/needs more xp/);
  // 10 + 3 x 6 as a fighter, 5 as a rogue, and Constitution +3 for five levels. Athletics is +4 and twice +3.
  expect(derived(game)).toMatchObject({ level: 5, proficiency: 3, 'hit-points': 48 });
  expect(game.sheet('ada').traits.athletics).toMatchObject({ rankName: 'Expertise', level: 10 });

  // The acolyte's 15 gp + 300 - 250.
  game.record(raise('language', { subject: 'Giant' }));
  expect([balance(game), balance(game, 'gold'), balance(game, 'downtime')]).toEqual([6500, 65, 10]);
  expect(game.findings()).toEqual([]);
});

test('a wizard with too little Intelligence cannot leave the class', async () => {
  const game = await gameOf('dnd-5e', { race: 'half-orc', class: 'wizard', background: 'other' });
  game.record([...raiseTo(SCORES), ada('begin-play'), grant(300)]);
  expect(game.refusal(raise('fighter')).message).toMatch(/each class already held/);
});
