import { PLAYER } from '../support/game.js';
import { ada, balance, derived, gameOf, grant, paid, raise, raiseTo } from './support.js';

const CHOICES = { clan: 'brujah', generation: 'twelfth', age: 'neonate', spread: 'specialist', predator: 'alleycat' };

/** 3 + 3 x 2 + 4 x 1 = 13 dots above the first. */
const ATTRIBUTES = {
  strength: 4,
  dexterity: 3,
  stamina: 3,
  wits: 3,
  charisma: 2,
  composure: 2,
  intelligence: 2,
  resolve: 2,
};
/** 4 + 3 x 3 + 3 x 2 + 3 x 1 = 22 dots. */
const SKILLS = {
  brawl: 4,
  athletics: 3,
  craft: 3,
  streetwise: 3,
  awareness: 2,
  drive: 2,
  stealth: 2,
  insight: 1,
  larceny: 1,
  politics: 1,
};
const ADVANTAGES = { allies: 3, haven: 2, resources: 2, enemy: 2 };

async function made(choices: object = CHOICES, disciplines: object = { potence: 2, celerity: 2 }) {
  const game = await gameOf('vampire-5e', choices);
  game.as(PLAYER).submit(raiseTo({ ...ATTRIBUTES, ...SKILLS, ...disciplines, ...ADVANTAGES }));
  return game;
}

test('a neonate is made with free dots, and then pays xp', async () => {
  const game = await made();
  game.record([ada('begin-play'), grant(135)]);
  // Stamina 3 + 3, and Composure 2 + Resolve 2. An Alleycat loses a Humanity and has Contacts 3.
  expect(derived(game)).toEqual({ health: 6, willpower: 4, 'blood-surge': 2, 'bane-severity': 2 });
  expect(game.sheet('ada').traits).toMatchObject({ humanity: { rank: 6 }, contacts: { rank: 3 } });

  expect(paid(game, raise('strength'))).toBe(25); // 5 x 5
  expect(paid(game, raise('occult', { to: 2 }))).toBe(9); // 1 x 3 + 2 x 3
  expect(paid(game, raise('specialty', { subject: 'Occult: ghosts' }))).toBe(3);
  expect(paid(game, raise('potence'))).toBe(15); // 3 x 5, in the clan
  expect(paid(game, raise('blood-sorcery', { to: 2 }))).toBe(21); // 1 x 7 + 2 x 7
  expect(paid(game, raise('ritual', { subject: 'Eyes of Babel', to: 2 }))).toBe(6); // 2 x 3
  expect(paid(game, raise('herd', { to: 2 }))).toBe(6); // 2 dots at 3
  expect(paid(game, raise('blood-potency', { to: 3 }))).toBe(50); // 2 x 10 + 3 x 10
  expect(paid(game, ada('lower', { trait: 'enemy' }))).toBe(3);
  // 15 + 135 - 138.
  expect(balance(game)).toBe(12);
  expect(game.refusal(raise('blood-potency')).code).toBe('at-maximum');
  expect(game.refusal(raise('ritual', { subject: 'Eyes of Babel' })).code).toBe('at-maximum');
  expect(game.findings()).toEqual([]);
});

test('a Caitiff pays 6 for every discipline', async () => {
  const game = await made({ ...CHOICES, clan: 'caitiff' }, { auspex: 2, protean: 1, dominate: 1 });
  game.record([ada('begin-play'), grant(9)]);
  expect([paid(game, raise('auspex')), paid(game, raise('oblivion'))]).toEqual([18, 6]);
});

test("only the predator type's dot goes outside the clan", async () => {
  const game = await gameOf('vampire-5e', { ...CHOICES, predator: 'sandman' });
  expect(game.refusal(raise('auspex')).code).toBe('prerequisite');
  game.record(raiseTo({ potence: 2, presence: 1, auspex: 1 }));
  expect(balance(game, 'discipline-dots')).toBe(0);
});

test.each([
  ['charisma', 'manipulation', undefined],
  ['wits', 'manipulation', /^Attributes start/],
  ['brawl', 'occult', /^A specialist has/],
])('moving a dot from %s to %s is judged by the spread', async (from, to, refusal) => {
  const game = await made();
  game.record([ada('lower', { trait: from, refund: true }), raise(to)]);
  if (refusal) expect(game.refusal(ada('begin-play')).message).toMatch(refusal);
  else expect(game.record(ada('begin-play'))).toHaveLength(1);
});

test.each([
  ['jack-of-all-trades', [3, ...Array(8).fill(2), ...Array(10).fill(1)]],
  ['balanced', [3, 3, 3, ...Array(5).fill(2), ...Array(7).fill(1)]],
])('the spread %s uses all its dots', async (spread, dots) => {
  const game = await gameOf('vampire-5e', { ...CHOICES, spread });
  const { traits } = game.sheet('ada');
  const skills = Object.keys(traits).filter((id) => traits[id].group === 'skills');
  expect(skills).toHaveLength(27);
  game.record(dots.map((to, index) => raise(skills[index], { to })));
  game.record([...raiseTo({ ...ATTRIBUTES, potence: 2, celerity: 2, ...ADVANTAGES }), ada('begin-play')]);
  expect(balance(game, 'skill-dots')).toBe(0);
});

test('an ancilla has more dots and xp, and less Humanity', async () => {
  const game = await made({ ...CHOICES, age: 'ancilla', generation: 'tenth' });
  game.record(raiseTo({ status: 2, archaic: 2 }));
  expect(game.refusal(ada('begin-play')).message).toMatch(/one less Humanity/);
  game.record([ada('lower', { trait: 'humanity' }), ada('begin-play')]);
  expect(game.sheet('ada').traits).toMatchObject({ humanity: { rank: 5 }, 'blood-potency': { rank: 2 } });
  expect(balance(game)).toBe(35);
});

test('a thin-blood pairs merits with flaws, and learns Alchemy', async () => {
  const game = await made({ clan: 'thin-blood', generation: 'fourteenth', age: 'neonate', spread: 'specialist' }, {});
  expect(game.refusal(raise('thin-blood-alchemist')).code).toBe('prerequisite');
  game.record([raise('baby-teeth'), raise('thin-blood-alchemist'), raise('thin-blood-alchemy'), ada('begin-play')]);
  expect(paid(game, raise('thin-blood-alchemy'))).toBe(10); // 2 x 5
  expect(game.refusal(raise('potence')).code).toBe('prerequisite');
  expect(game.refusal(raise('blood-potency')).code).toBe('at-maximum');
});
