import { ada, grant, price, raise, table, xp } from './table.js';

const change = (patch, mode, character?) => ({ type: 'change-rules', mode, patch, character });
const bow = (fields, mode, character?) => change({ traits: { bow: fields } }, mode, character);
const BOW = { name: 'Bow', cost: { flat: 7 } };

test.each([
  ['another field of the item', { traits: { sword: { max: 5 } } }],
  ['another part of the rules', { pools: { gold: { name: 'coin' } } }],
])("a character's own from-now price stays out of the past when %s changes for her", (_, patch) => {
  const game = table();
  game.record([grant(ada, 100), raise(ada), price(30, 'from-now', { character: 'ada' })]);
  game.record(change(patch, 'keep-levels', 'ada'));
  expect(xp(game)).toBe(90);
  game.record(raise(ada));
  expect(xp(game)).toBe(60);
});

test('an item that was hers before it was for all is whole in the rules of older entries', () => {
  const game = table();
  game.record([
    bow(BOW, 'from-now', 'ada'),
    bow(BOW, 'from-now'),
    bow(null, 'keep-levels', 'ada'),
    bow({ max: 2 }, 'from-now'),
  ]);
  expect(game.ledger.rulebook.of('ada').forEntry(2).traits.bow).toEqual(BOW);
});

test('a value that she once had leaves nothing behind of an item that is removed', () => {
  const game = table();
  game.record([
    bow(BOW, 'keep-levels'),
    bow({ max: 2 }, 'keep-levels', 'ada'),
    bow({ max: null }, 'from-now', 'ada'),
    bow(null, 'keep-levels'),
  ]);
  game.record([grant(ada, 100), raise(ada), price(20, 'keep-levels')]);
  expect(game.ledger.rulebook.of('ada').forEntry(2).traits.bow).toBeUndefined();
  expect(xp(game)).toBe(80);
});

test('a new form of cost is refused with the way to drop the old one', () => {
  const game = table();
  const cost = (form) => change({ traits: { sword: { cost: form } } }, 'keep-levels');
  game.record([grant(ada, 100), raise(ada, { ranks: 2 })]);
  expect(game.refusal(cost({ perRank: 3 })).message).toContain('drops the old one with null');
  game.record(cost({ flat: null, perRank: 3 }));
  expect(xp(game)).toBe(91);
});

test('a rule change that a later one builds on can be amended only to one that will do as well', () => {
  const game = table();
  const [{ seq }] = game.record(bow(BOW, 'keep-levels', 'ada'));
  game.record([grant(ada, 100), raise(ada, { trait: 'bow' }), bow({ max: 2 }, 'keep-spending', 'ada')]);
  expect(game.refusal({ type: 'amend', seq, with: grant(ada, 1) }).code).toBe('invalid-rules');
  game.record({ type: 'amend', seq, with: bow({ ...BOW, cost: { flat: 9 } }, 'keep-levels', 'ada') });
  expect(xp(game)).toBe(91);
});
