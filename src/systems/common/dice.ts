import { LIMITS } from '../../common/limits.js';
import { refused } from '../../common/errors.js';
import { whole, type Kind } from '../../common/shape/index.js';

/** A result as an entry stores it, with who threw it. */
export interface Roll {
  readonly result: number;
  readonly by: 'table' | 'ledger';
}

export interface Roller {
  roll(sides: number): number;
}

/** A result typed in from the table. It takes any whole number, so that `rolled` can name the die that refuses it. */
export const dieResult = (): Kind => whole(-LIMITS.amount);

/** The result that was typed in from the table or, if none was, one that the ledger rolls. */
export function rolled(roller: Roller, sides: number, typed: number | undefined): Roll {
  if (typed === undefined) return { result: roller.roll(sides), by: 'ledger' };
  if (typed < 1 || typed > sides) throw refused('bad-roll', `A d${sides} cannot show ${typed}.`);
  return { result: typed, by: 'table' };
}

/** The sum of the highest `keep` of `count` dice. */
export function total(roller: Roller, count: number, sides: number, keep = count): number {
  const dice = Array.from({ length: count }, () => roller.roll(sides)).sort((a, b) => b - a);
  return dice.slice(0, keep).reduce((sum, die) => sum + die, 0);
}

export const shown = ({ result, by }: Roll): string =>
  by === 'ledger' ? `${result} (the ledger's roll)` : `${result}`;
