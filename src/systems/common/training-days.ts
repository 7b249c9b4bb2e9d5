import type { Desk, Table } from '../../ledger/action.js';
import type { Character } from '../../ledger/character.js';

/**
 * The days of one `train` command, each with the character as that day finds them. It starts on the day named, or else
 * on the first free one; a day that is taken is left for the rule to refuse. The caller stops when the course is done.
 */
export function* trainingDays<Rules, State extends Character>(
  desk: Desk<Rules, State>,
  isFree: (character: State, day: number) => boolean,
  most = Infinity,
): Generator<{ day: number; character: State }> {
  let first = desk.day;
  while (!desk.dayIsNamed && !isFree(desk.on(first), first)) first++;
  for (let day = first; day < first + most; day++) yield { day, character: desk.on(day) };
}

interface Trainee extends Character {
  lastTrainingDay: number;
}

export const isDayFree = ({ lastTrainingDay }: Trainee, day: number): boolean => lastTrainingDay !== day;

/** A day holds one entry of training. */
export function takeDay(character: Trainee, table: Table<unknown>): void {
  const { name, day } = character;
  if (!isDayFree(character, day)) table.breach('day-taken', `${name} already trains on day ${day}.`);
  character.lastTrainingDay = day;
}
