import { ada, balance, derived, gameOf, grant, paid, raise, raiseTo } from './support.js';

const studied = (trait, amount, pool = 'xp') => ada('grant', { pool, trait, amount });

async function maga() {
  const game = await gameOf('ars-magica-5e', { type: 'magus', house: 'flambeau' });
  // Strength -2 gives 3 more than the 7 points. Intelligence +3 is 6, Stamina +2 is 3 and Perception +1 is 1.
  game.record(ada('lower', { trait: 'strength', ranks: 2, refund: true }));
  game.record(
    Object.entries({ intelligence: 3, stamina: 2, perception: 1 }).map(([id, ranks]) => raise(id, { ranks })),
  );
  // Flaws of 3 + 1 pay for Virtues of 3 + 1, and the House gives one more.
  game.record(raiseTo({ 'blatant-gift': 1, 'proud-minor': 1, 'flawless-magic': 1, 'skilled-parens': 1 }));
  game.record(raise('puissant-art', { subject: 'Ignem', free: true }));
  // 120 from childhood, 5 x 15 from later life, 240 from apprenticeship and 60 from Skilled Parens: 495.
  game.record(raise('later-life', { to: 5 }));
  // Abilities: 75 + 50 + 30 + 5 + 15 = 175. Arts: 55 + 78 = 133.
  game.record(raise('living-language', { subject: 'French', to: 5 }));
  game.record(raise('dead-language', { subject: 'Latin', to: 4 }));
  game.record(raiseTo({ 'magic-theory': 3, 'parma-magica': 1, awareness: 2, creo: 10, ignem: 12 }));
  game.record(raise('spell', { subject: 'Pilum of Fire', to: 20 }));
  return game;
}

test('a maga is made from her years, Virtues and Flaws', async () => {
  const game = await maga();
  // 495 - 175 - 133 xp, and 120 + 30 - 20 spell levels. She is 5 + 5 + 15.
  expect([balance(game), balance(game, 'spell-levels'), derived(game).age]).toEqual([187, 130, 25]);
  const { strength, intelligence, ignem } = game.sheet('ada').traits;
  expect([strength.rankName, intelligence.rankName, ignem.level]).toEqual(['-2', '+3', 12 + 3]);
  expect(game.refusal(raise('awareness', { to: 6 })).code).toBe('at-maximum');
  // 4 + 3 + 3 = 10 points of Flaws leave no room for an eleventh.
  expect(game.refusal(raiseTo({ enemies: 1, blind: 1, lame: 1 })).code).toBe('group-limit');
});

test("a season's xp goes straight into an Art or an Ability", async () => {
  const game = await maga();
  game.record([ada('begin-play'), grant(4, 'seasons')]);
  const season = ada('spend', { pool: 'seasons', amount: 1 });
  // Creo 11 takes 11 of 15 xp. The other 4 and 8 more are the 12 of Creo 12.
  expect(paid(game, [season, studied('creo', 15)])).toBe(0);
  expect(game.sheet('ada').traits.creo).toMatchObject({ rank: 11, banked: 4, nextCost: 8 });
  game.record([season, studied('creo', 8)]);
  // Practice gives 4 xp, of the 10 that Parma Magica 2 needs.
  game.record([
    ada('exchange', { exchange: 'practice', amount: 1 }),
    ada('invest', { trait: 'parma-magica', amount: 4 }),
  ]);
  // A Warping Score of 1 takes 5 of 7 points.
  game.record(studied('warping-score', 7, 'warping'));
  expect(game.sheet('ada').traits).toMatchObject({
    creo: { rank: 12, banked: 0, spent: 78 },
    'parma-magica': { rank: 1, nextCost: 6 },
    'warping-score': { rank: 1, banked: 2 },
  });
  expect([balance(game, 'seasons'), derived(game).age]).toEqual([1, 26]);
});

test('a grog has no Arts, nothing Major and three points of Flaws', async () => {
  const game = await gameOf('ars-magica-5e', { type: 'grog' });
  for (const trait of ['creo', 'blind']) expect(game.refusal(raise(trait)).code).toBe('prerequisite');
  // Warrior gives 50 xp, and 15 years give 225.
  expect(paid(game, raiseTo({ lame: 1, clumsy: 1, humble: 1, warrior: 1, 'later-life': 15 }))).toBe(-275);
  expect(game.refusal(raise('obese')).code).toBe('group-limit');
});
