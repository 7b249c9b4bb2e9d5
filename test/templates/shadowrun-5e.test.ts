import { ada, balance, derived, gameOf, grant, paid, raise, raiseTo } from './support.js';

const SAMURAI = { metatype: 'ork-c', attributes: 'b', magic: 'mundane-e', skills: 'a', resources: 'd' };
const START = 'starting-karma';

async function samurai(choices = SAMURAI) {
  const game = await gameOf('shadowrun-5e', choices);
  // An ork starts at Body 4, Strength 3 and 1 in the rest: 2 + 5 + 4 + 2 + 2 + 1 + 3 + 1 = 20 points.
  game.record(
    raiseTo({ body: 6, agility: 6, reaction: 5, strength: 5, willpower: 3, logic: 2, intuition: 4, charisma: 2 }),
  );
  // 6 + 4 = 10 group points, and 7 x 6 + 4 = 46 skill points.
  game.record(raiseTo({ firearms: 6, athletics: 4 }));
  game.record(raiseTo({ blades: 6, clubs: 6, sneaking: 6, perception: 6, intimidation: 6, archery: 6, armorer: 6 }));
  game.record(raise('etiquette', { to: 4 }));
  // 50,000 - 46,000 leaves 4,000 nuyen, under the 5,000 that can be kept.
  game.record(ada('spend', { pool: 'gold', amount: 46_000 }));
  return game;
}

async function inPlay() {
  const game = await samurai();
  game.record([raise('gremlins', { to: 2 }), ada('begin-play'), grant(200)]);
  return game;
}

/** The karma and the days that one more rank takes. */
const improved = (game, trait, subject?) => [
  paid(game, raise(trait, { subject })),
  game.record(ada('train', { trait, subject })).length,
];

test('a runner is made from priorities, and then from 25 karma', async () => {
  const game = await samurai();
  expect(balance(game, START)).toBe(25);
  // With no points left, Etiquette 5 is 5 x 2 and Edge 2 is 2 x 5.
  expect(paid(game, [raise('etiquette'), raise('edge')], START)).toBe(20);
  // Guts is 10, and a moderate addiction gives 9.
  expect(paid(game, [raise('addiction', { subject: 'Novacoke', to: 2 }), raise('guts')], START)).toBe(1);
  // (4 + 2) x 2 = 12 ranks of knowledge are free. Then ranks 1 and 2 are 1 + 2.
  const known = (subject, to) => raise('street-knowledge', { subject, to });
  expect(paid(game, [known('Gangs', 6), known('Bars', 6), known('Fences', 2)], START)).toBe(3);
  // 25 - 20 - 1 - 3 = 1 is carried over.
  game.record([ada('exchange', { exchange: 'carry-over', amount: 1 }), ada('begin-play')]);
  expect(balance(game)).toBe(1);
  // (2 x 5 + 6 + 5) / 3 = 7; (2 x 2 + 4 + 3) / 3 = 3.7; (2 x 2 + 3 + 6) / 3 = 4.3; each is rounded up.
  expect(derived(game)).toMatchObject({ metatype: 'Ork', 'physical-limit': 7, 'mental-limit': 4, 'social-limit': 5 });
});

test('the limits of creation hold', async () => {
  const game = await samurai();
  expect(game.refusal(raise('agility')).code).toBe('at-maximum');
  // 14 + 12 = 26 karma of negative qualities.
  expect(game.refusal([raise('uncouth'), raise('bad-luck')]).code).toBe('group-limit');
  const carried = [ada('exchange', { exchange: 'carry-over', amount: 8 }), ada('begin-play')];
  expect(game.refusal(carried).message).toContain('At most 7 karma');
  // One karma is 2,000 nuyen: 4,000 + 2,000.
  expect(game.refusal([raise('extra-nuyen'), ada('begin-play')]).message).toContain('5,000 nuyen');
  const twice = await samurai({ ...SAMURAI, metatype: 'ork-a' });
  expect(twice.refusal(ada('begin-play')).message).toContain('Priority A');
});

test('karma and days of training follow the new rating', async () => {
  const game = await inPlay();
  expect(improved(game, 'willpower')).toEqual([4 * 5, 4 * 7]);
  expect(improved(game, 'locksmith')).toEqual([1 * 2, 1]);
  expect(improved(game, 'perception')).toEqual([7 * 2, 7 * 7]);
  expect(improved(game, 'athletics')).toEqual([5 * 5, 5 * 14]);
  expect(improved(game, 'language', 'Sperethiel')).toEqual([1, 1]);
  expect(improved(game, 'specialization', 'Blades (Axes)')).toEqual([7, 30]);
  // Catlike is twice 7. A level of Gremlins gave 4, and is bought off at 8. A new negative quality gives nothing.
  expect(paid(game, raise('catlike'))).toBe(14);
  expect(paid(game, ada('lower', { trait: 'gremlins' }))).toBe(8);
  expect(paid(game, raise('bad-rep'))).toBe(0);
  // 200 - 20 - 2 - 14 - 25 - 1 - 7 - 14 - 8 = 109, and street cred is 200 / 10.
  expect([balance(game), derived(game)['street-cred']]).toEqual([109, 20]);
});

test('a skill goes on from its group, which waits until its skills are level again', async () => {
  const game = await inPlay();
  // Athletics is 4, so each of its skills goes to 5 for 10. Then the group goes to 6 for 30.
  expect(paid(game, raise('running', { trained: true }))).toBe(10);
  expect(game.refusal(raise('athletics')).code).toBe('prerequisite');
  expect(paid(game, [raise('gymnastics', { trained: true }), raise('swimming', { trained: true })])).toBe(20);
  expect(paid(game, raise('athletics', { trained: true }))).toBe(30);
  expect(game.sheet('ada').traits.running.level).toBe(6);
});

test('an adept has a power point for each point of Magic, and a mundane cannot awaken', async () => {
  const game = await gameOf('shadowrun-5e', { metatype: 'human-d', magic: 'adept-c' });
  // Magic 4 + 1 = 5 points, less 2.5 for Improved Reflexes 2.
  game.record(raiseTo({ magic: 5, 'improved-reflexes': 2 }));
  expect(balance(game, 'power-points')).toBe(2.5);
  expect((await samurai()).refusal(raise('magic')).code).toBe('prerequisite');
});
