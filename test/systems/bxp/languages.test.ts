import { scores } from '../../support/game.js';
import { ada, allocate, buy, change, newGame, setBxp, started, train } from './table.js';

/** Intelligence 10 gives two language slots. She has 1,350 xp. */
const dwarf = (fields?, game?) => started({ race: 'dwarf', ...fields }, game);
const unspent = (game) => game.sheet('ada').xp.unspent;

describe('racial languages (5.6)', () => {
  test('a dwarf who is being made takes Goblin free, by either way, while there are slots', () => {
    const game = dwarf({ languages: ['common'] });
    game.record(buy('language-goblin'));
    expect(game.sheet('ada')).toMatchObject({
      xp: { unspent: 1350, purchases: 150 },
      skills: { 'language-goblin': { level: 1 } },
    });
    game.record(buy('language-orc'));
    expect(unspent(game)).toBe(1275);
  });

  test.each([
    ['a language off the list', () => dwarf(), [buy('language-elf')]],
    ['a dwarf in play', () => dwarf(), [ada('begin-play'), buy('language-goblin')]],
    ['a human', () => started(), [buy('language-goblin')]],
  ])('%s pays', (_, make, commands) => {
    const game = make();
    game.record(commands);
    expect(unspent(game)).toBe(1275);
  });

  test('a table can read them as never counting against the limit', () => {
    const used = [undefined, { nonHumanLanguages: 'unlimited' }].map((rules) => {
      const game = dwarf({ abilities: scores(10, 10, 12, 5, 10, 10) }, newGame({}, rules));
      game.record(['language-goblin', 'language-elf', 'literacy-common'].map((skill) => buy(skill)));
      return game.sheet('ada').skillLimit.used;
    });
    expect(used).toEqual([5, 3]);
  });
});

describe.each([
  ['a native tongue', 'language-dwarf'],
  ['an included literacy', 'literacy-common'],
])('%s', (_, skill) => {
  function reader() {
    const game = dwarf({}, newGame({ lore: { name: 'Lore', bxp: 10, requires: [skill] } }));
    game.record([buy('priest-scrolls'), buy('lore'), ada('begin-play')]);
    return game;
  }

  test('counts as level 1, is fed and trained like any skill, and takes no slot', () => {
    const game = reader();
    expect(game.refusal(train(skill)).code).toBe('not-ready');
    game.record(allocate(skill, 150));
    expect(game.record(train(skill))).toHaveLength(1);
    game.record([buy('language-elf'), buy('language-orc')]);
    expect(game.sheet('ada')).toMatchObject({ skills: { [skill]: { level: 2, xp: 150 } }, skillLimit: { used: 5 } });
  });

  test('takes directed xp, and keeps its level when it becomes dearer', () => {
    const game = reader();
    game.record([
      ada('grant-xp', { amount: 300, direct: { [skill]: 150 } }),
      train(skill),
      setBxp(skill, 200, 'keep-levels'),
    ]);
    expect([game.sheet('ada').skills[skill], game.findings()]).toMatchObject([{ level: 2, xp: 200 }, []]);
  });
});

test('the overall level can count only the xp that whole levels took (5.7)', () => {
  const game = started({ xp: 5000 });
  game.record([buy('runes'), allocate('runes', 1300)]);
  expect(game.sheet('ada').level).toBe(2);
  game.record(change({ characterLevels: { counts: 'whole-levels' } }, 'keep-levels'));
  expect(game.sheet('ada').level).toBe(1);
});
