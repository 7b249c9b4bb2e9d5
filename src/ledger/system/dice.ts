import { refused } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { whole, type Kind } from '../../common/shape/index.js';
import type { Roll } from '../entry/entry.js';
import type { Character } from './character.js';
import type { DecideContext } from './decider.js';

export type Roller = Pick<DecideContext<unknown, Character>, 'roll' | 'replacing' | 'reroll'>;

/** A result typed in from the table. It takes any whole number, so that `rolled` can name the die that refuses it. */
export const dieResult = (): Kind => whole(-LIMITS.amount);

/** The claim of a command that gives any of these results itself. */
export const typedDie = (...results: (number | undefined)[]): string | undefined =>
  results.some((result) => result !== undefined) ? 'a typed die' : undefined;

/** What the events that an amendment replaces have in a field of their data. */
export const recordedIn = <Value>({ replacing }: Roller, field: string): Value | undefined =>
  replacing.map(({ data }) => (data as Record<string, Value | undefined>)[field]).findLast(Boolean);

/** A result that was typed in, or else the one that an amendment keeps, or else a new one of the ledger's. */
export function rollOf(
  roller: Roller,
  typed: number | undefined,
  old: Roll | undefined,
  sides: number,
  count = 1,
): Roll {
  const isTyped = typed !== undefined && typed !== old?.result;
  const roll = isTyped ? { result: typed, by: 'table' as const } : roller.reroll ? undefined : old;
  if (!roll) return { result: total(roller, count, sides), by: 'ledger' };
  if (roll.result >= count && roll.result <= count * sides) return roll;
  throw refused('bad-roll', `${count === 1 ? 'A ' : count}d${sides} cannot show ${roll.result}.`);
}

/** The die that a command takes, and its event stores, in one field. */
export const rolled = <Field extends string>(
  roller: Roller,
  command: { readonly [Name in NoInfer<Field>]?: number },
  field: Field,
  sides: number,
  count = 1,
): Roll => rollOf(roller, command[field], recordedIn(roller, field), sides, count);

/** The sum of the highest `keep` of `count` dice. */
export function total(roller: Roller, count: number, sides: number, keep = count): number {
  const dice = Array.from({ length: count }, () => roller.roll(sides)).sort((a, b) => b - a);
  return dice.slice(0, keep).reduce((sum, die) => sum + die, 0);
}

/** Whether an event's data holds a die that the ledger threw: a `Roll` of its own, or a new character's `rolls`. */
export const holdsLedgerRoll = (data: unknown): boolean =>
  typeof data === 'object' &&
  data !== null &&
  Object.entries(data).some(
    ([field, value]) =>
      (field === 'rolls' && Array.isArray(value)) || (field === 'by' && value === 'ledger') || holdsLedgerRoll(value),
  );

export const shown = ({ result, by }: Roll): string =>
  by === 'ledger' ? `${result} (the ledger's roll)` : `${result}`;
