import fc from 'fast-check';
import { Formulas } from '../../../src/systems/custom/formula/formulas.js';
import { scopeOf } from '../../../src/systems/custom/target.js';
import { valueOf } from '../../../src/systems/custom/workings.js';
import { ada, change, gameWith, raise, standing } from './table.js';

const game = gameWith(
  {
    might: { group: 'gifts', cost: { perRank: 2 } },
    sight: { group: 'gifts', cost: { flat: 1 } },
    lore: { subjects: true, cost: { flat: 1 } },
  },
  {
    tables: { levels: [0, 30, 90, 270] },
    derived: { third: { name: 'Third', formula: '1 / 3' } },
    choices: { clan: { name: 'Clan', options: { wolf: { name: 'Wolf' }, owl: { name: 'Owl' } } } },
  },
);
game.record([
  raise('might', 2),
  ada('raise', { trait: 'lore', subject: 'Rivers', to: 3 }),
  ada('raise', { trait: 'lore', subject: 'Old kings' }),
  ada('choose', { choice: 'clan', option: 'wolf' }),
]);

const deriving = (formula) => ({
  type: 'change-rules',
  mode: 'from-now',
  patch: { derived: { x: { name: 'X', formula } } },
});
const worth = (formula) => game.dryRun(deriving(formula)).ledger.sheet('ada').derived.x.value;

test.each([
  ['1 + 2 * 3 - 4 / 8', 6.5],
  ['=(1 + 2) * 3', 9],
  ['2 ^ 3 ^ 2', 64],
  ['-2 ^ 2', 4],
  ['2 ^ -2', 0.25],
  ['(-1) ^ (10 ^ 30 + 1)', -1],
  ['.1 + 0.2 = 0.3', 1],
  ['1.5e3', 1500],
  ['10 ^ 200 + 1 - 10 ^ 200', 1],
  ['9007199254740991 + 2 - 9007199254740991', 2],
  ['2 / 3', 0.6667],
  ["value('third') * 3", 1],
  ['(1 < 2) + (2 <= 2) + (3 > 4) + (1 <> 1) + (5 >= 5)', 3],
  ['floor(-1.5) * 100 + Ceil(1.2)', -198],
  ['ROUND(2.5) * 10 + ROUND(-2.5)', 27],
  ['MIN(3, 1/2, 7) + MAX(-1, ABS(-4))', 4.5],
  ['AND(1, 2, TRUE) + OR(0, FALSE) + NOT(0)', 2],
  ['IF(0, 1 / 0, 4) + IF(0, 9)', 4],
  ['0 * -1', 0],
  ["rankOf('might') + has('sight')", 2],
  ["count('gifts') * 100 + ranksIn('gifts') * 10 + spentIn('gifts')", 126],
  ["rankOf('lore') * 100 + rankOf('lore', 'old Kings') * 10 + count('lore')", 312],
  ["count('lore', 2) * 10 + count('gifts', 3)", 10],
  ["earned('xp') - balance('xp')", 10],
  ["MATCH('levels', 90) * 10 + MATCH('levels', 89.9)", 32],
  ["INDEX('levels', 2) + INDEX('levels', 99)", 300],
  ["rankOf(IF(choice('clan') = 'wolf', 'might', 'sight'))", 2],
  ["IF(choice('clan') <> '', \"Sworn\", 'Free')", 'Sworn'],
  ['creating', 0],
  ['1 / 0', null],
  ['2 ^ 0.5', null],
  ['9 ^ 9 ^ 9 ^ 9', null],
  ['9 ^ (9 ^ 99)', null],
  ['10 ^ 299 * 10', null],
  ["INDEX('levels', 0)", null],
])('%s is %s', (formula, value) => expect(worth(formula)).toBe(value));

test.each([
  ["2 * rankOf('mihgt')", 12, 'There is no trait "mihgt". Did you mean "might"?'],
  ['1 + FLOR(2)', 5, 'Did you mean "FLOOR"?'],
  ['might + 1', 1, "Did you mean rankOf('might')?"],
  ["choice('clan') = 'wlf'", 18, 'There is no option of Clan "wlf". Did you mean "wolf"?'],
  ['3 + ROUND(1, 2)', 5, 'ROUND has 2 arguments here, and is written ROUND(n).'],
  ['IF(1)', 1, 'IF(test, then, [otherwise])'],
  ["rankOf('might', 'x')", 17, 'Might has no subjects'],
  ['rankOf(3)', 8, 'the id of a trait, in quotes'],
  ['rank + 1', 1, 'only in the fields of a trait'],
  ['2,500 * 2', 3, 'no commas'],
  ['MAX(1 000)', 7, 'A comma or an operator is missing'],
  ['(1 + 2', 7, 'Unclosed ('],
  ['1 +', 4, 'Expected expression after +'],
  ['5 % 2', 3, 'Unexpected "%"'],
  ["1 + 'a'", 5, 'text, where a number is needed'],
  ["IF(1, 2, 'a')", 10, 'a number both ways'],
  ['process.exit(1)', 1, ''],
  ['constructor(1)', 1, 'There is no function'],
  ["value('constructor')", 7, 'There is no derived value'],
  ['1e999', 1, 'at most 300 digits'],
  ["1 + value('x')", 11, 'This makes a cycle: x needs x.'],
  ["recent('might', 'x')", 17, 'cycle'],
])('%s is refused at character %d', (formula, place, words) => {
  const { code, details, message } = game.refusal(deriving(formula));
  expect({ code, details }).toEqual({ code: 'invalid-rules', details: { path: 'derived.x.formula', place } });
  expect(message).toContain(words);
});

test('a formula has at most 1,000 characters', () => {
  expect(worth('1+'.repeat(499) + '10')).toBe(509);
  expect(worth('-'.repeat(999) + '1')).toBe(-1);
  expect(game.refusal(deriving('1+'.repeat(500) + '1')).message).toContain('at most 1,000 characters');
});

describe('derived values that need each other', () => {
  const chain = (length, step) => ({
    type: 'change-rules',
    mode: 'from-now',
    patch: {
      derived: Object.fromEntries(
        Array.from({ length }, (_, n) => [
          `d${n}`,
          { name: `D${n}`, formula: n === length - 1 ? '1' : step(`value('d${n + 1}')`) },
        ]),
      ),
    },
  });

  test('are each worked out once', () => {
    expect(game.dryRun(chain(51, (next) => `${next} + ${next}`)).ledger.sheet('ada').derived.d0.value).toBe(2 ** 50);
  });

  test.each([(next) => next, (next) => '-'.repeat(980) + next, (next) => '('.repeat(490) + next + ')'.repeat(490)])(
    'are refused before they could exhaust the stack',
    (step) => expect(game.refusal(chain(1_000, step)).message).toContain('Too many derived values'),
  );

  test('show an error where it is', () => {
    const request = chain(3, (next) => next);
    request.patch.derived.d2.formula = '1 + oops';
    expect(game.refusal(request).details).toEqual({ path: 'derived.d2.formula', place: 5 });
  });
});

test('any text gives a value or an error with a place', () => {
  const words = [
    'rank',
    'favoured',
    'IF(',
    'MIN(',
    'ROUND(',
    "INDEX('levels',",
    'rankOf(',
    "recent('gifts',",
    "value('third')",
  ];
  const signs = [
    "'might'",
    "'third'",
    "'",
    '"',
    '(',
    ')',
    ',',
    '+',
    '-',
    '*',
    '/',
    '^',
    '=',
    '<>',
    '.',
    'e',
    '[',
    ']',
    '?',
    ':',
    ' ',
    '0',
    '9',
    '1e299',
  ];
  const { sound } = fc.letrec<{ sound: string }>((tie) => ({
    sound: fc.oneof(
      { maxDepth: 6 },
      fc.constantFrom('0', '1', '7', '0.001', '1e150', 'rank', "value('third')"),
      fc.tuple(tie('sound'), fc.constantFrom(...'+-*/^=<'), tie('sound')).map((parts) => `(${parts.join('')})`),
      fc
        .tuple(fc.constantFrom('ROUND(', 'CEIL(', '-(', "INDEX('levels',", "recent('gifts',"), tie('sound'))
        .map((parts) => `${parts.join('')})`),
    ),
  }));
  const jumble = fc.array(fc.constantFrom(...words, ...signs), { maxLength: 14 }).map((parts) => parts.join(''));
  const [rules, character] = [game.ledger.rules(), game.ledger.character('ada')];
  const seen = new Set();
  fc.assert(
    fc.property(fc.oneof(sound, jumble, fc.string({ unit: 'binary' })), (text) => {
      const formula = new Formulas(rules).of(text, 'trait');
      const value = valueOf(formula, scopeOf(character, [], 3));
      seen.add(formula.error ? 'error' : value === null ? 'no value' : typeof value);
      if (formula.error) expect(formula.error.at).toBeLessThanOrEqual(text.length);
      else expect(value === null || typeof value === 'string' || Number.isFinite(value)).toBe(true);
    }),
    { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 4_000) },
  );
  expect([...seen].sort()).toEqual(['error', 'no value', 'number', 'string']);
});

describe('as a price', () => {
  test("it is rounded up to its pool's decimals", () => {
    const { traits } = gameWith({
      sword: { cost: { formula: '10 / 3' } },
      ship: { pool: 'gold', cost: { formula: '10 / 3' } },
      exact: { cost: { formula: '0.1 * 30' } },
    }).sheet('ada');
    expect([traits.sword.nextCost, traits.ship.nextCost, traits.exact.nextCost]).toEqual([4, 3.34, 3]);
  });

  test('it sees the character just before each rank', () => {
    const table = gameWith({ sword: { group: 'arms', cost: { formula: "1 + rankOf('sword') + spentIn('arms')" } } });
    table.record(raise('sword', 3));
    expect(standing(table, 'sword')).toEqual({ rank: 3, spent: 1 + 3 + 7, nextCost: 15, xp: 89 });
  });

  test('one with no value refuses a command, is a finding on replay, and is null on the sheet', () => {
    const table = gameWith({ wits: { cost: { flat: 1 } }, sword: { cost: { formula: "6 / rankOf('wits')" } } });
    expect(table.refusal(raise('sword'))).toMatchObject({
      code: 'bad-formula',
      message: 'For Ada, the formula for the price of Sword divides by zero.',
    });
    const [{ seq }] = table.record([raise('wits'), raise('sword')]);
    table.record({ type: 'void', entries: [seq] });
    expect(table.findingCodes()).toEqual(['bad-formula']);
    expect(standing(table, 'sword')).toEqual({ rank: 0, spent: 0, nextCost: null, xp: 100 });
    table.record(change('keep-levels', 'sword', { cost: { formula: 6 } }));
    expect(standing(table, 'sword')).toMatchObject({ rank: 1, xp: 94 });
  });

  test('a table cannot be taken from under the formulas of earlier entries', () => {
    const table = gameWith({ sword: { cost: { formula: "INDEX('prices', rank)" } } }, { tables: { prices: [4] } });
    table.record([raise('sword'), change('from-now', 'sword', { cost: { formula: '9' } })]);
    const removal = (mode) => ({ type: 'change-rules', mode, patch: { tables: { prices: null } } });
    expect(table.refusal(removal('keep-levels'))).toMatchObject({ details: { path: 'traits.sword.cost.formula' } });
    table.record(removal('from-now'));
    expect(standing(table, 'sword')).toMatchObject({ rank: 1, spent: 4 });
  });
});
