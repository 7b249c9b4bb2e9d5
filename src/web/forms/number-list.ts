import { numberIn, type Typed } from './numbers.js';

/**
 * Reads "0, 300, 2,700", "1,2,3" or a column from a spreadsheet. What could be read in two ways, as "100,200" could,
 * stays text, and is refused.
 */
export function numbersIn(typed: string): Typed[] {
  const text = typed.trim().replace(/^\[|\]$/g, '');
  if (/^\S*$/.test(text) && /(^|,)-?\d{1,3},\d{3}(?!\d)/.test(text) && !text.includes(';')) return [text];
  // The strongest separator that the text has is the one that it uses: in "300, 2 700" the space is for thousands.
  const separator = [/,?[;\n\t]|,\s/, /\s/].find((each) => each.test(text)) ?? ',';
  return text
    .replace(/,$/, '')
    .split(separator)
    .map(numberIn)
    .filter((number) => number !== undefined);
}
