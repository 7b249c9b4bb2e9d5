import { id, Optional } from '../../common/shape/index.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import type { Power, Rules, Subject, TrainingClass } from './rules.js';
import type { State } from './state.js';

/** Classes and powers are learned alike, with points or by a course. */
export class SubjectCommand extends CharacterCommand {
  @Optional(id('classes'), 'Which training class') class?: string;
  @Optional(id('powers'), 'Which power') power?: string;
}

/** Exactly one of the two, as `decide` has seen to. */
export type About = Pick<SubjectCommand, 'class' | 'power'>;

// The ledger applies an entry only when the rules have each id that it names.
export const classIn = (rules: Rules, trained: string): TrainingClass => rules.classes[trained] as TrainingClass;
export const powerIn = (rules: Rules, power: string): Power => rules.powers[power] as Power;

const idOf = (about: About): string => about.class ?? (about.power as string);

const heldBy = (character: State, about: About): Map<string, number> =>
  about.class ? character.classes : character.powers;

export const subjectOf = (rules: Rules, about: About): Subject => (about.class ? classIn : powerIn)(rules, idOf(about));

export const ranksIn = (character: State, about: About): number => heldBy(character, about).get(idOf(about)) ?? 0;

export const rankNoun = (about: About): string => (about.class ? 'rank' : 'level');

/** What must be known first, and is not. */
function missingFor(character: State, about: About, rules: Rules): Subject | undefined {
  if (about.class) {
    const { parent } = classIn(rules, about.class);
    return parent === undefined || character.classes.has(parent) ? undefined : classIn(rules, parent);
  }
  const power = powerIn(rules, idOf(about)).requires?.find((needed) => !character.powers.has(needed));
  return power === undefined ? undefined : powerIn(rules, power);
}

export function checkLearning(character: State, about: About, ranks: number, context: EvolveContext<Rules>): void {
  const { name, max = Infinity } = subjectOf(context.rules, about);
  const missing = missingFor(character, about, context.rules);
  if (missing) {
    context.breach(
      'prerequisite',
      `${name} needs a ${rankNoun(about)} in ${missing.name}, and ${character.name} has none.`,
    );
  }
  const reaching = ranksIn(character, about) + ranks;
  if (reaching > max) {
    context.breach(
      'at-maximum',
      `${name} stops at ${rankNoun(about)} ${max}, and ${character.name} would have ${reaching}.`,
    );
  }
}

export function learn(character: State, about: About, ranks: number, context: EvolveContext<Rules>): void {
  checkLearning(character, about, ranks, context);
  heldBy(character, about).set(idOf(about), ranksIn(character, about) + ranks);
}
