// Exact arithmetic. Nearly every step of a price is on small whole numbers, so those stay plain numbers.
import Fraction from 'fraction.js';
import { NoValue } from './errors.js';

/** A safe integer, or else a fraction. */
export type Exact = number | Fraction;

export const MOST_DIGITS = 300;
const TOO_LONG = 10n ** BigInt(MOST_DIGITS);
const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

const tooLong = (): NoValue => new NoValue(`needs a number of more than ${MOST_DIGITS} digits`);

const fraction = (value: Exact): Fraction => (typeof value === 'number' ? new Fraction(BigInt(value)) : value);

function reduced(value: Fraction): Exact {
  if (value.d === 1n && value.n <= SAFE) return Number(value.s * value.n);
  if (value.n >= TOO_LONG || value.d >= TOO_LONG) throw tooLong();
  return value;
}

/** An amount of the ledger's, which has at most four decimals. */
export const exact = (amount: number): Exact =>
  Number.isSafeInteger(amount) ? amount : reduced(new Fraction(amount.toFixed(4)));

/** A number as it is written, such as `.5` or `1e3`. */
export function written(text: string): Exact {
  const [digits = '', exponent = '0'] = text.toLowerCase().split('e');
  const [whole = '', decimals = ''] = digits.split('.');
  const value = reduced(new Fraction(BigInt(whole + decimals), 10n ** BigInt(decimals.length)));
  return multiply(value, power(10, reduced(new Fraction(BigInt(exponent)))));
}

export function add(a: Exact, b: Exact): Exact {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b)) return a + b;
  return reduced(fraction(a).add(fraction(b)));
}

export const negate = (value: Exact): Exact => (typeof value === 'number' ? 0 - value : value.neg());

export const subtract = (a: Exact, b: Exact): Exact => add(a, negate(b));

// Adding 0 turns -0 into 0.
export function multiply(a: Exact, b: Exact): Exact {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a * b)) return a * b + 0;
  return reduced(fraction(a).mul(fraction(b)));
}

export function divide(a: Exact, b: Exact): Exact {
  if (b === 0) throw new NoValue('divides by zero');
  if (typeof a === 'number' && typeof b === 'number' && a % b === 0) return a / b + 0;
  return reduced(fraction(a).div(fraction(b)));
}

export function power(base: Exact, exponent: Exact): Exact {
  const [{ s, n, d }, times] = [fraction(base), fraction(exponent)];
  if (times.d !== 1n) throw new NoValue('has an exponent that is not a whole number');
  if (times.s < 0n) return divide(1, power(base, negate(exponent)));
  if (exponent === 0) return 1;
  if (n <= 1n && d === 1n) return times.n % 2n === 0n ? Number(n) : base;
  // The size is judged first, since working out 9^999999999 would never end.
  if (Number(times.n) * Math.log10(Number(n > d ? n : d)) > MOST_DIGITS + 1) throw tooLong();
  return reduced(new Fraction((s * n) ** times.n, d ** times.n));
}

/** Below 0 if `a` is the smaller. */
export const compare = (a: Exact, b: Exact): number =>
  typeof a === 'number' && typeof b === 'number' ? a - b : fraction(a).compare(fraction(b));

export const abs = (value: Exact): Exact => (compare(value, 0) < 0 ? negate(value) : value);

export const floor = (value: Exact): Exact => (typeof value === 'number' ? value : reduced(value.floor()));

export const ceil = (value: Exact): Exact => (typeof value === 'number' ? value : reduced(value.ceil()));

/** A half goes away from zero, as in a spreadsheet. */
export const round = (value: Exact): Exact =>
  typeof value === 'number' ? value : reduced(value.abs().round().mul(value.s));

/** As a plain number with so many decimals. */
export const toAmount = (value: Exact, decimals: number, rounding: (value: Exact) => Exact): number =>
  typeof value === 'number' ? value : Number(rounding(multiply(value, 10 ** decimals))) / 10 ** decimals;
