import { figure } from '../../src/common/words.js';

test.each([0, 7, -999, 1_000, -1_000, 123_456, -1_234_567.125, 0.0001, 1e15])('%d is grouped in threes', (amount) => {
  expect(figure(amount)).toBe(amount.toLocaleString('en', { maximumFractionDigits: 4 }));
});
