import { defaults } from '../../../src/systems/points/rules/defaults.js';
import { scores } from '../../support/game.js';
import { ada, buy, campaign, feat, grow, train, veteran } from './table.js';

const codeOf = (game, command) => game.refusal(command).code;
const STRONG = { abilities: scores(14, 13, 12, 10, 10, 10) };

test('a fighter takes Power Attack, Cleave, Dodge and Toughness, in the order that they need', () => {
  expect(codeOf(campaign(), feat('power-attack', 'tp'))).toBe('prerequisite');
  const game = campaign(STRONG);
  expect(game.refusal(feat('cleave', 'tp')).message).toBe('Cleave needs Power Attack, which Ada lacks.');
  game.record(['power-attack', 'cleave', 'dodge', 'toughness', 'toughness'].map((id) => feat(id, 'tp')));
  expect(game.sheet('ada')).toMatchObject({ standardFeats: 5, feats: { toughness: { count: 2 } } });
  expect(game.refusal(feat('great-cleave', 'tp')).message).toContain('base attack +4');
});

test('Weapon Specialization needs Weapon Focus in the same weapon, and with xp four hit dice', () => {
  const game = veteran(3);
  game.record(feat('weapon-focus', 'xp', { choice: 'Axe' }));
  const specialization = (choice, pool) => feat('weapon-specialization', pool, { choice });
  expect(game.refusal(specialization('bow', 'tp')).message).toBe(
    'Weapon Specialization needs Weapon Focus (bow), which Ada lacks.',
  );
  expect(codeOf(game, specialization('axe', 'xp'))).toBe('hit-die-cap');
  game.record(specialization('axe', 'tp'));
  expect(game.sheet('ada').feats['weapon-specialization'].choices).toEqual(['axe']);
});

test('Augment Summoning needs Spell Focus in conjuration', () => {
  const game = campaign();
  game.record(feat('spell-focus', 'tp', { choice: 'illusion' }));
  expect(codeOf(game, feat('augment-summoning', 'tp'))).toBe('prerequisite');
  expect(
    game.record([feat('spell-focus', 'tp', { choice: 'Conjuration' }), feat('augment-summoning', 'tp')]),
  ).toHaveLength(2);
});

test('item creation needs a caster level of either tradition', () => {
  const game = campaign();
  expect(codeOf(game, feat('scribe-scroll', 'tp'))).toBe('prerequisite');
  game.record([buy('caster-level', 'tp', { tradition: 'divine' }), feat('scribe-scroll', 'tp')]);
  expect(codeOf(game, feat('brew-potion', 'tp'))).toBe('prerequisite');
});

test.each([
  ['sneak-attack', [1, 3, 5, 7]],
  ['rage', [1, 4, 8, 12, 16, 20]],
  ['wild-shape', [5, 6, 7, 10, 14, 18]],
  ['evasion', [2]],
])('xp buys %s at the levels of its class: %j', (id, levels) => {
  const game = veteran(0, {}, { feats: { [id]: { cost: 0 } } });
  game.record(ada('grant-xp', { amount: 1000 }));
  const boughtAt = [];
  for (let hitDice = 0; hitDice <= levels.at(-1); hitDice++) {
    if (game.attempt(feat(id, 'xp'))) boughtAt.push(hitDice);
    game.record(grow(1));
  }
  expect(boughtAt).toEqual(levels);
});

test('only TP goes past the last rage of a barbarian', () => {
  const game = veteran(30);
  game.record(feat('rage', 'tp', { count: 6 }));
  expect(codeOf(game, feat('rage', 'xp'))).toBe('hit-die-cap');
  game.record(feat('rage', 'tp'));
  expect(game.sheet('ada').feats.rage.perDay).toBe(7);
});

test("a rogue's special abilities come one at a time", () => {
  const game = veteran(10);
  game.record(feat('opportunist', 'xp'));
  expect(game.refusal(feat('slippery-mind', 'xp')).message).toBe(
    'With xp, Slippery Mind needs 13 hit dice and Ada would have 10.',
  );
});

test("there are 102 standard feats: the reference document's 110, less 8 proficiencies", () => {
  expect(Object.values(defaults.feats).filter(({ kind }) => kind === undefined)).toHaveLength(102);
});

describe("a teacher's fee", () => {
  const spentOn = (commands, rules?) => {
    const game = campaign({ gold: 5000 }, rules);
    game.record(commands);
    return 5000 - game.sheet('ada').gold;
  };

  test('a tutor with 12 ranks has 9 hit dice, and asks 900 gp for five days', () => {
    expect(spentOn(train('hide', 'tutor', 5, { trainerRanks: 12 }))).toBe(900);
    expect(spentOn(train('hide', 'quality', 11, { trainerRanks: 12 }))).toBe(180);
  });

  test('naming their hit dice later does not pay them twice', () => {
    expect(
      spentOn([train('hide', 'tutor', 2, { trainerRanks: 12 }), train('hide', 'tutor', 3, { trainerHitDice: 9 })]),
    ).toBe(900);
  });

  test('a teacher can ask their own price', () => {
    expect(spentOn(train('hide', 'tutor', 6, { trainerRanks: 12, price: 250.5 }))).toBe(501);
    expect(spentOn(train('dodge', 'tutor', 5, { price: 40 }))).toBe(40);
    expect(campaign().refusal(train('hide', 'independent', 1, { price: 5 })).kind).toBe('malformed');
  });

  test('a table can read it as a fee for each day', () => {
    expect(spentOn(train('hide', 'tutor', 5, { trainerHitDice: 3 }), { training: { feePer: 'day' } })).toBe(1500);
  });
});
