import { suggestionsAt } from '../../src/web/forms/completion.js';
import { numbersIn } from '../../src/web/forms/number-list.js';

const vocabulary = {
  names: [
    { name: 'rank', about: '' },
    { name: 'rankOf', parameters: ["'trait'", "['subject']"], about: '' },
    { name: 'choice', parameters: ["'choice'"], about: '' },
    { name: 'recent', parameters: ["'trait'", 'period'], about: '' },
    { name: 'IF', parameters: ['test', 'then', '[otherwise]'], about: '' },
  ],
  ids: {
    "'trait'": [
      { id: 'sea-lore', name: 'Sea Lore' },
      { id: 'str', name: 'Might' },
    ],
    period: [{ id: 'level', name: 'Level' }],
    "choice('clan')": [{ id: 'wolf', name: 'Wolf' }],
  },
};

test.each([
  ['2 * RA|', ['2 * rank|', '2 * rankOf(|']],
  ['2 * |', []],
  ['1e|', []],
  ['rankOf(|', ["rankOf('sea-lore')|", "rankOf('str')|"]],
  ['rankof("mig|', ["rankof('str')|"]],
  ['rankOf(lore|', ["rankOf('sea-lore')|"]],
  ["rankOf('st|range') + 1", ["rankOf('str'|) + 1"]],
  ["rankOf('str', 'r|", []],
  ["rankOf('str')|", []],
  ["rankOf(IF(rank > 1, 'sea|", ["rankOf(IF(rank > 1, 'sea-lore'|"]],
  ["recent('st|", ["recent('str', |"]],
  ["recent('str', '|", ["recent('str', 'level')|"]],
  ["IF(choice('clan') = |", ["IF(choice('clan') = 'wolf'|"]],
  ["IF(rank, 'a, (b', 'r|", []],
])('the formula %s is completed', (typed, completed) => {
  const suggestions = suggestionsAt(vocabulary, typed.replace('|', ''), typed.indexOf('|'));
  expect(suggestions.map(({ text, caret }) => `${text.slice(0, caret)}|${text.slice(caret)}`)).toEqual(completed);
});

test.each([
  ['0, 300, 2,700,', [0, 300, 2700]],
  ['1,2,-3', [1, 2, -3]],
  ['1 2.5  3', [1, 2.5, 3]],
  ['300\r\n2,700\r\n', [300, 2700]],
  ['300, 2 700', [300, 2700]],
  ['1,000;2,000', [1000, 2000]],
  ['[1, 2]', [1, 2]],
  ['100,200', ['100,200']],
  ['1,5 2,5', ['1,5', '2,5']],
  [' ', []],
])('the list %j is read, or kept as text to be refused', (typed, numbers) => expect(numbersIn(typed)).toEqual(numbers));
