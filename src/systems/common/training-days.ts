import type { Character } from '../../ledger/system/character.js';
import type { DecideContext, EvolveContext } from '../../ledger/system/decider.js';

/**
 * The days of one `train` command, each with the character as that day finds them. It starts on the day named, or else
 * on the first free one; a day that is taken is left for the rule to refuse. The caller stops when the course is done.
 */
export function* trainingDays<Rules, State extends Character>(
  context: DecideContext<Rules, State>,
  isFree: (character: State, day: number) => boolean,
  most = Infinity,
): Generator<{ day: number; character: State }> {
  let first = context.day;
  while (!context.dayIsNamed && !isFree(context.on(first), first)) first++;
  // An amendment that starts where the old days did keeps them, with any gap that a void has left.
  const old = context.replacing[0]?.day === first ? context.replacing : [];
  for (let [index, day] = [0, first]; index < most; day = old[++index]?.day ?? day + 1) {
    yield { day, character: context.on(day) };
  }
}

interface Trainee extends Character {
  lastTrainingDay: number;
}

export const isDayFree = ({ lastTrainingDay }: Trainee, day: number): boolean => lastTrainingDay !== day;

/** A day holds one entry of training. */
export function takeDay(character: Trainee, context: EvolveContext<unknown>): void {
  const { name, day } = character;
  if (!isDayFree(character, day)) context.breach('day-taken', `${name} already trains on day ${day}.`);
  character.lastTrainingDay = day;
}
