import Fraction from 'fraction.js';

export const ZERO = new Fraction(0);

const parsed = new Map<string, Fraction>();

/** A fraction of the rules, such as "1/3". Each is parsed once, since replay reads them for every purchase. */
export function rate(text: string): Fraction {
  let fraction = parsed.get(text);
  if (!fraction) parsed.set(text, (fraction = new Fraction(text)));
  return fraction;
}

export const roundedDown = (value: Fraction): number => value.floor().valueOf();

/** "1 1/4". */
export const exactly = (value: Fraction): string => value.toFraction(true);
