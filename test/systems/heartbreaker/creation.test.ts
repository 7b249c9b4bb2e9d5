import { demoLedger } from '../../../src/campaigns/demo.js';
import { heartbreaker } from '../../../src/systems/heartbreaker/index.js';
import { assignment } from '../../../src/systems/heartbreaker/prospects.js';
import { Game, PLAYER, scores } from '../../support/game.js';
import { ada, change, knight, withKnight } from './table.js';

const names = (rows) => rows.map(({ name }) => name);

it("makes the source's knight", () => {
  const sheet = withKnight().sheet('ada');
  expect(sheet).toMatchObject({
    status: 'active',
    class: 'knight-of-fortune',
    modifiers: { str: 1, dex: 0, con: 1, int: 0, wis: -1, cha: 0 },
    lifePoints: { max: 25, current: 25 },
    defense: 15,
    attack: { melee: 1, ranged: 0 },
    resistance: 0,
    firstAidDie: 'd10',
  });
  expect(sheet.weapons[0]).toEqual({ name: 'Battle Axe', attack: 1, damage: '1d8+3', effect: 'crushes shields' });
  expect(names(sheet.specialAbilities)).toEqual(['Weapons Master', 'Chug']);
  expect(names(sheet.equipment).slice(-3)).toEqual(['Lucky Coin', 'Flame Powder', 'Waking Candle']);
});

it('gives each score from 3 to 18 its modifier and its packages', () => {
  const sheets = Array.from({ length: 16 }, (_, index) => index + 3).map((score) =>
    withKnight({ abilities: scores(score, 10, 10, 10, 10, 10), equipment: { regular: score, magical: score } }).sheet(
      'ada',
    ),
  );
  expect(sheets.map(({ modifiers }) => modifiers.str)).toEqual([-2, -2, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2]);
  expect(sheets.filter(({ weapons, food }) => weapons.length > 0 && food > 0)).toHaveLength(16);
});

it('attacks at range with Dexterity, and adds Strength to all damage', () => {
  const fields = { class: 'adventurer', equipment: { regular: 13, magical: 3 } };
  const weak = withKnight({ ...fields, abilities: scores(8, 17, 9, 10, 10, 10) }).sheet('ada');
  expect(weak.weapons).toEqual([
    { name: 'Sword', attack: -1, damage: '1d8-1' },
    { name: 'Sling', attack: 2, damage: '1d4-1' },
  ]);
  expect([weak.defense, weak.lifePoints.max]).toEqual([18, 15]);
  expect(withKnight({ ...fields, abilities: scores(10, 10, 10, 10, 10, 10) }).sheet('ada').weapons[0].damage).toBe(
    '1d8',
  );
});

it.each([
  [{ class: 'wizard' }, 'unknown-class'],
  [{ equipment: undefined }, 'malformed'],
  [{ abilities: undefined }, 'malformed'],
  [{ abilities: scores(19, 10, 10, 10, 10, 10) }, 'malformed'],
  [{ equipment: { regular: 2, magical: 9 } }, 'malformed'],
])('refuses a character with %o', (fields, code) => {
  expect(new Game(heartbreaker).refusal(ada('create-character', { ...knight, ...fields })).code).toBe(code);
});

describe('with no scores given', () => {
  function rolledFor() {
    const game = new Game(heartbreaker).as(PLAYER);
    const [{ data }] = game.record(ada('create-character', { name: 'Ada', class: 'adventurer' }));
    return { game, rolls: data.rolls };
  }

  it('rolls eight, to be placed in any order, once', () => {
    const { game, rolls } = rolledFor();
    expect(game.sheet('ada')).toMatchObject({ status: 'creating', rolls });
    expect(rolls.filter((roll) => roll >= 3 && roll <= 18)).toHaveLength(8);
    const placed = { ...assignment(rolls.toReversed()), character: 'ada' };
    game.record(placed);
    expect(game.sheet('ada')).toMatchObject({
      status: 'active',
      abilities: placed.abilities,
      equipmentScores: placed.equipment,
    });
    expect(game.refusal(placed).code).toBe('wrong-status');
  });

  it('refuses a roll that is used twice', () => {
    const { game, rolls } = rolledFor();
    expect(game.refusal({ ...assignment(rolls.with(7, rolls[0])), character: 'ada' }).code).toBe('bad-roll');
  });

  it("makes a whole table's characters in one step", () => {
    const game = new Game(heartbreaker);
    game.record(
      ['a', 'b', 'c'].map((id) => ({ type: 'create-character', character: id, name: id, class: 'adventurer' })),
    );
    expect(new Set(game.sheets().map(({ rolls }) => rolls.join())).size).toBe(3);
  });
});

it('fills a blank sheet for each class with what needs no dice', () => {
  const blanks = heartbreaker.blanks(heartbreaker.rules.defaults);
  expect(blanks.map(({ title }) => title)).toEqual(['Knight of Fortune', 'Adventurer']);
  expect(blanks[0].sheet).toMatchObject({ classLife: 10, attackBonus: 0, resistance: 0, firstAidDie: 'd10' });
  expect(withKnight().sheet('ada')).toMatchObject(blanks[0].sheet);
});

describe('a change of rules', () => {
  const patch = {
    baseDefense: 11,
    classes: { 'knight-of-fortune': { life: 12 } },
    items: { 'chain-mail': { armour: 3 } },
    specialAbilities: { 'weapons-master': { damage: 1 } },
  };
  const figures = ({ lifePoints, defense, weapons }) => [lifePoints, defense, weapons[0].damage];

  it.each(['keep-levels', 'keep-spending'])('by %s remakes the sheet, and wounds stay', (mode) => {
    const game = withKnight();
    game.record([ada('damage', { amount: 5 }), change(mode, patch)]);
    expect(figures(game.replayed().sheet('ada'))).toEqual([{ max: 27, current: 22 }, 14, '1d8+2']);
  });

  it('from now reaches only later characters', () => {
    const game = withKnight();
    const before = game.sheet('ada');
    game.record([change('from-now', patch), { type: 'create-character', character: 'bo', ...knight }]);
    expect(game.sheet('ada')).toEqual(before);
    expect(figures(game.sheet('bo'))).toEqual([{ max: 27, current: 27 }, 14, '1d8+2']);
  });

  it('can remove an item that only a replaced package held', () => {
    const game = withKnight({ equipment: { regular: 12, magical: 3 } });
    game.record(change('from-now', { packages: { regular: { 12: { items: [] } } } }));
    game.record(change('keep-levels', { items: { crowbar: null } }));
    expect(names(game.sheet('ada').equipment)).not.toContain('Crowbar');
  });

  it.each([
    [{ packages: { magical: { 9: null } } }, 'packages.magical.9'],
    [{ packages: { magical: { 19: { items: [] } } } }, 'packages.magical.19'],
    [{ items: { club: null } }, 'packages.regular.3.items.0.item'],
    [{ specialAbilities: { chug: null } }, 'classes.knight-of-fortune.specialAbilities.1'],
    [{ classes: { 'knight-of-fortune': null } }, 'classes.knight-of-fortune'],
    [{ modifiers: [{ from: 5, modifier: 0 }] }, 'modifiers.0.from'],
    [{ scoreDice: { sides: 8 } }, 'scoreDice'],
  ])('refuses %j', (unsound, path) => {
    expect(withKnight().refusal(change('keep-levels', unsound))).toMatchObject({
      code: 'invalid-rules',
      details: { path },
    });
  });
});

it.each([1, 2, 3])('the demo plays through with seed %i', async (seed) => {
  const ledger = await demoLedger(heartbreaker, 'demo', seed);
  expect(ledger.characters()).toHaveLength(4);
  expect(ledger.findings()).toEqual([]);
});

test("resistance is the class's alone, unless the class names abilities for it", () => {
  const resistanceWith = (resistanceAbilities) =>
    withKnight({}, { classes: { 'knight-of-fortune': { resistanceAbilities } } }).sheet('ada').resistance;
  expect([[], ['con'], ['con', 'wis']].map(resistanceWith)).toEqual([0, 1, 0]);
});
