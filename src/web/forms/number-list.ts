import { numberIn, type Typed } from './numbers.js';

/**
 * Reads "0, 300, 2,700", "1,2,3" or a column from a spreadsheet. What could be read in two ways, as "100,200" could,
 * stays text, and is refused.
 */
export function numbersIn(typed: string): Typed[] {
  const text = typed.trim().replace(/^\[|\]$/g, '');
  const isSpaced = /[\s;]/.test(text);
  if (!isSpaced && /(^|,)-?\d{1,3},\d{3}(?!\d)/.test(text)) return [text];
  return text
    .split(isSpaced ? /,?[\s;]+|,$/ : ',')
    .filter((word) => word !== '')
    .map(numberIn);
}
