import { Field, whole } from '../../common/shape/index.js';
import { figure } from '../../common/words.js';
import { balance } from '../../ledger/system/character.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import type { Rules } from './rules/shape.js';
import { decider, type Adventurer } from './state.js';

export const tiedTo = ({ tiedPoints }: Adventurer, subject: string): number => tiedPoints.get(subject) ?? 0;

export function freePoints(character: Adventurer): number {
  let free = balance(character, 'tp');
  for (const points of character.tiedPoints.values()) free -= points;
  return free;
}

/** The points that can be spent on a subject. */
export const tpFor = (character: Adventurer, subject: string, rules: Rules): number =>
  rules.training.tied ? tiedTo(character, subject) + freePoints(character) : balance(character, 'tp');

export function earnPoint(character: Adventurer, subject: string, context: EvolveContext<Rules>): void {
  // A point that only pays off a debt is not there to be tied.
  if (context.rules.training.tied && balance(character, 'tp') >= 0) {
    character.tiedPoints.set(subject, tiedTo(character, subject) + 1);
  }
  context.grant('tp', 1);
}

/** Unties up to `most` of a subject's points, and says how many. */
function untie(character: Adventurer, subject: string, most: number): number {
  const tied = tiedTo(character, subject);
  if (tied > most) character.tiedPoints.set(subject, tied - most);
  else character.tiedPoints.delete(subject);
  return Math.min(tied, most);
}

/** Takes the subject's own points first, then free ones. Points of other subjects go last, and against the rule. */
export function payTp(
  character: Adventurer,
  subject: string,
  cost: number,
  what: string,
  context: EvolveContext<Rules>,
): void {
  const usable = tpFor(character, subject, context.rules);
  if (cost > usable && cost <= balance(character, 'tp')) {
    const has = `${character.name} has ${figure(usable)} for it`;
    context.breach(
      'insufficient-tp',
      `${what} costs ${figure(cost)} TP and ${has}; the rest are tied to other subjects.`,
    );
  }
  context.pay('tp', cost, what);
  character.tpSpent += cost;
  untie(character, subject, cost);
  let short = -freePoints(character);
  if (short > 0) for (const other of character.tiedPoints.keys()) short -= untie(character, other, short);
}

class GrantTp extends CharacterCommand {
  @Field(whole(1), 'How many') amount!: number;
}

export const grantTp = decider({
  type: 'grant-tp',
  summary: 'Give training points that can be spent on anything',
  shape: GrantTp,
  role: 'gm',
  evolve: (_, { amount }, context) => context.grant('tp', amount),
  describe: () => 'Was given training points',
});
