import type { Schema } from '../api/types.js';
import { counted, figure } from '../words.js';

/** What a number's field holds. Text that is no number stays text, so that it is refused and never taken for another. */
export type Typed = number | string | undefined;

const NUMBER = /^[+-]?(?=\.?\d)(\d*|[1-9]\d{0,2}(?<gap>[, ])\d{3}(\k<gap>\d{3})*)(\.\d*)?$/;
/** "2.500" is 2,500 in much of the world, and few would write 2.5 so. */
const POINT_FOR_THOUSANDS = /^[+-]?[1-9]\d{0,2}\.\d\d0$/;
/** A JSON number keeps this many. */
const MOST_DIGITS = 15;

const isTooLong = (text: string): boolean => text.replace(/\D/g, '').length > MOST_DIGITS;

/** Reads a number as the app prints one: "−2,500.5". */
export function numberIn(typed: string): Typed {
  const text = typed.trim().replace('−', '-').replace(/\s/g, ' ');
  if (text === '') return undefined;
  if (!NUMBER.test(text) || POINT_FOR_THOUSANDS.test(text) || isTooLong(text)) return text;
  return Number(text.replace(/[, ]/g, '')) || 0;
}

function faultInText(text: string): string {
  if (POINT_FOR_THOUSANDS.test(text)) return `must be written ${text.replace('.', ',')} or ${figure(Number(text))}`;
  if (NUMBER.test(text)) return 'has too many digits';
  return /^[+-]?\d*,\d+$/.test(text)
    ? 'must have a point before decimals, and commas only between thousands'
    : 'must be a number';
}

export const decimalsOf = (schema: Schema): number =>
  schema.type === 'integer' ? 0 : (schema['x-decimals'] ?? MOST_DIGITS);

/** Why a field cannot take what it holds, as the rest of a sentence that starts with its label. */
export function faultInNumber(schema: Schema, value: unknown): string | undefined {
  if (typeof value === 'string') return faultInText(value);
  if (typeof value !== 'number') return undefined;
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const decimals = decimalsOf(schema);
  if (value < minimum) return minimum === 0 ? 'cannot be negative' : `must be at least ${figure(minimum)}`;
  if (value > maximum) return `must be at most ${figure(maximum)}`;
  if (Number(value.toFixed(decimals)) === value) return undefined;
  return decimals === 0 ? 'must be a whole number' : `must have at most ${counted(decimals, 'decimal')}`;
}
