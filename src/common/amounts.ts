export const MOST_DECIMALS = 4;
const SCALE = 10 ** MOST_DECIMALS;

/** Adds in whole ten-thousandths, so 0.1 and 0.2 make 0.3. */
export function plus(a: number, b: number): number {
  if (Number.isInteger(a) && Number.isInteger(b)) return a + b;
  return (Math.round(a * SCALE) + Math.round(b * SCALE)) / SCALE;
}

export const minus = (a: number, b: number): number => plus(a, -b);

export const times = (amount: number, count: number): number =>
  Number.isInteger(amount) ? amount * count : (Math.round(amount * SCALE) * count) / SCALE;

export const sum = (amounts: Iterable<number>): number => [...amounts].reduce(plus, 0);

export const fitsDecimals = (amount: number, decimals: number): boolean => Number(amount.toFixed(decimals)) === amount;

/** Whether a JSON number still holds every digit of this balance. */
export const isExact = (balance: number): boolean => Number.isSafeInteger(balance) || Math.abs(balance) < 1e11;
