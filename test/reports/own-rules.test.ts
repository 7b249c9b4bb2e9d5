import { price, raise, grant, ada, table, xp } from '../ledger/table.js';
import { ask, print, sentences } from './support.js';

const forAda = (traits, mode = 'keep-levels') => ({ type: 'change-rules', character: 'ada', mode, patch: { traits } });
const ownRules = (game, character = 'ada') => ask(game, 'sheet', { character }, 'player').ownRules;
const cleared = (path) => path.split('.').reduceRight((inner, key) => ({ [key]: inner }), null);

test("a character's own price is on their sheet, beside the common one as it now stands", async () => {
  const game = table();
  game.record([price(4, 'keep-levels', { character: 'ada' }), price(12, 'keep-levels')]);
  const sentence = 'Sword cost flat: 4, where others have 12';

  expect(ownRules(game)).toEqual([{ path: 'traits.sword.cost.flat', value: 4, common: 12, sentence }]);
  expect(ownRules(game, 'bo')).toEqual([]);
  for (const format of ['text', 'md', 'html'])
    expect(await print(game, 'sheet', { character: 'ada' }, format)).toContain(sentence);
});

test.each([
  [{ cost: { flat: 4 } }, 'Sword cost flat: 4, where others have 10', 'Sword cost flat as for everyone'],
  [
    { cost: { flat: null, perRank: 4 } },
    'Sword cost: per rank 4, where others have flat 10',
    'Sword cost as for everyone',
  ],
  [{ group: 'arms' }, 'Sword group: arms, where others have none', 'Sword group removed'],
])('%j is taken away by a null at its path', (sword, sentence, told) => {
  const game = table();
  game.record([forAda({ sword }), grant(ada, 50), raise(ada)]);
  expect(sentences(game).join()).not.toContain('as for everyone');
  const [rule, ...others] = ownRules(game);
  expect([rule.sentence, others]).toEqual([sentence, []]);

  game.record(forAda(cleared(rule.path).traits));

  expect([ownRules(game), xp(game)]).toEqual([[], 40]);
  expect(game.ledger.rules('ada')).toEqual(game.ledger.rules());
  expect(sentences(game).at(-1)).toContain(told);
});

test('an item that only one character has is one rule', () => {
  const game = table();
  game.record(forAda({ wings: { name: 'Wings', cost: { flat: 30 } } }));
  expect(ownRules(game).map(({ sentence }) => sentence)).toEqual(['Wings: cost flat 30, where others have none']);
});
