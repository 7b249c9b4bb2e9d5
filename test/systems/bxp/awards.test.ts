import { about } from '../../support/game.js';
import { ada, change, entriesOf, OVERRIDE, runesAtThree, setBxp, standing, voiding } from './table.js';

const award = (fields) => ({
  type: 'award',
  xp: 300,
  present: ['ada', 'bo'],
  direct: { ada: { runes: 150 } },
  ...fields,
});

/** Each has Runes at level 3 with 800 xp, and 500 xp unspent. */
const party = () => runesAtThree(runesAtThree(), about('bo'));
const both = (game) => ['ada', 'bo'].map((id) => standing(game, undefined, id).slice(1));

test('the GM directs half of an award into a skill that is used and never fed (3.5)', () => {
  const game = party();
  game.record(award({}));
  expect(both(game)).toEqual([
    [950, 650],
    [800, 800],
  ]);
  expect(game.sheet('ada').xp.earned).toBe(1950);
});

test("the half is of each character's own share", () => {
  const game = party();
  const codes = [
    { direct: { ada: { runes: 100, grit: 51 } } },
    { mode: 'split' },
    { present: ['bo'], absent: ['ada'] },
  ].map((fields) => game.refusal(award(fields)).code);
  expect(codes).toEqual(Array(3).fill('too-much-directed'));
});

test.each([
  [{ direct: { ada: { wards: 10 } }, ...OVERRIDE }, { code: 'skill-not-known' }],
  [{ direct: { ada: { constructor: 10 } } }, { code: 'unknown-skill' }],
  [{ present: ['bo'] }, { kind: 'malformed', message: 'award: ada gets no share, so none of it can be directed.' }],
  [{ xp: undefined, gold: 5 }, { kind: 'malformed' }],
  ...[{ ada: 5 }, { ada: { runes: 0 } }, { ada: { runes: 1.5 } }, []].map((direct) => [
    { direct },
    { kind: 'malformed' },
  ]),
])('%j is refused', (fields, refusal) => {
  expect(party().refusal(award(fields))).toMatchObject(refusal);
});

test('an amendment keeps the share, unless its character leaves the award', () => {
  const game = party();
  const [{ seq }] = game.record(award({}));
  game.record({ type: 'amend', seq, with: { type: 'award', xp: 400 } });
  expect(both(game)).toEqual([
    [950, 750],
    [800, 900],
  ]);
  game.record({ type: 'amend', seq, with: { type: 'award', present: ['bo'] } });
  expect(both(game)).toEqual([
    [800, 500],
    [800, 900],
  ]);
});

test('keep-levels scales the share, and its skill cannot be removed', () => {
  const game = party();
  game.record([award({ direct: { ada: { runes: 100 } } }), setBxp('runes', 500, 'keep-levels')]);
  expect(standing(game)).toEqual([3, 1125, 425]);
  game.record(award({ direct: { bo: { 'language-common': 1 } } }));
  const races = Object.fromEntries(
    ['dwarf', 'elf', 'gnome', 'half-elf', 'halfling'].map((race) => [race, { languages: null }]),
  );
  expect(game.refusal(change({ races, skills: { 'language-common': null } }, 'from-now')).message).toContain('uses it');
});

test('a share whose skill is gone stays in the pool', () => {
  const game = party();
  game.record([ada('buy-skill', { skill: 'oration' }), award({ direct: { ada: { oration: 150 } } })]);
  game.record(voiding(entriesOf(game, 'buy-skill').at(-1)));
  expect([game.sheet('ada').xp.unspent, game.findingCodes()]).toEqual([800, ['skill-not-known']]);
});

test('a voided award can come back after its skill has left the rules', () => {
  const game = party();
  const [bought, ...lines] = game.record([
    ada('buy-skill', { skill: 'oration' }),
    award({ direct: { ada: { oration: 150 } } }),
  ]);
  game.record(voiding(bought));
  const [voided] = game.record(voiding(...lines));
  game.record([change({ skills: { oration: null } }, 'keep-levels'), voiding(voided)]);
  expect(game.findings().map(({ message }) => message)).toEqual([
    'Ada does not know oration. Its 150 xp stay unspent.',
  ]);
});
