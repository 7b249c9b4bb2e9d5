import { Field, whole, type FieldError } from '../../common/shape/index.js';
import { listed } from '../../common/words.js';
import type { Character } from '../../ledger/system/character.js';
import type { ClaimContext, EvolveContext } from '../../ledger/system/decider.js';
import { holdsLedgerRoll, recordedIn, total, type Roller } from '../../ledger/system/dice.js';

/** How one score is rolled: 4d6 with the lowest dropped is 4, 6 and 3. */
export class ScoreDice {
  @Field(whole(1, 20), 'How many dice are rolled for one score') count!: number;
  @Field(whole(2, 100), 'The sides of each die') sides!: number;
  @Field(whole(1, 20), 'How many of the highest dice are added up') keep!: number;
}

/** Dice that can show a score outside the game's range would leave a character with rolls that cannot be placed. */
export function scoreDiceErrors(
  { count, sides, keep }: ScoreDice,
  min: number,
  max: number,
  path: string,
): FieldError[] {
  if (keep > count) return [{ path: `${path}.keep`, message: `must be at most the ${count} dice rolled.` }];
  if (keep >= min && keep * sides <= max) return [];
  return [{ path, message: `must give scores from ${min} to ${max}, not from ${keep} to ${keep * sides}.` }];
}

const highestFirst = (scores: readonly number[]): number[] => scores.toSorted((a, b) => b - a);

/** The rolls for a new character, highest first, to store as `rolls` in the entry of its creation. */
export const rollScores = (roller: Roller, howMany: number, dice: ScoreDice): number[] =>
  (roller.reroll ? undefined : recordedIn<number[]>(roller, 'rolls')) ??
  highestFirst(Array.from({ length: howMany }, () => total(roller, dice.count, dice.sides, dice.keep)));

export const TYPED_SCORES = 'typed scores';

/** The claim of the command that finishes a character, unless the ledger rolled their scores. */
export const typedScores = (_: unknown, { creation }: ClaimContext<unknown, Character>): string | undefined =>
  holdsLedgerRoll(creation?.data) ? undefined : TYPED_SCORES;

export const spelledScores = (scores: readonly number[]): string => listed(highestFirst(scores).map(String));

/** The breach `bad-roll`, unless `placed` uses each of the rolls just once. */
export function checkPlacement(
  { name }: Character,
  rolls: readonly number[],
  placed: readonly number[],
  context: EvolveContext<unknown>,
): void {
  if (highestFirst(rolls).join() === highestFirst(placed).join()) return;
  const had = rolls.length > 0 ? `rolled ${spelledScores(rolls)}` : 'has no rolls to place';
  context.breach('bad-roll', `${name} ${had}, so cannot have ${spelledScores(placed)}.`);
}
