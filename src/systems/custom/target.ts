import { malformed } from '../../common/errors.js';
import { Field, id, Optional, text } from '../../common/shape/index.js';
import { figure } from '../../common/words.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import type { Scope } from './formula/scope.js';
import { compiled, type CompiledTrait, type Favour } from './rules/compiled.js';
import type { Rules } from './rules/shape.js';
import { startingAt, type Holding, type State } from './state.js';
import { keyOf, subjectId } from './subjects.js';

export const SubjectField = Optional(text(), 'Which subject, for a trait that has them');

export class TraitCommand extends CharacterCommand {
  @Field(id('traits'), 'Which trait') trait!: string;
  @SubjectField subject?: string;
}

export interface Naming {
  readonly trait: string;
  readonly subject?: string;
}

/** What an entry acts on: a trait, or one subject of it. */
export interface Target {
  readonly trait: CompiledTrait;
  readonly subject: string | undefined;
  readonly key: string;
}

export function targetOf({ trait, subject }: Naming, rules: Rules): Target {
  const [version, key] = [compiled(rules), keyOf(trait, subject)];
  return { trait: subject === undefined ? version.trait(trait) : version.subject(trait, key), subject, key };
}

export function nameOf({ trait, subject, key }: Target, character?: State): string {
  const { name } = trait.fields;
  return subject === undefined ? name : `${name}: ${character?.traits.get(key)?.subject ?? subject}`;
}

/** "rank 2", or "d6" where ranks have names. */
export const rankInWords = ({ fields }: CompiledTrait, rank: number): string =>
  fields.rankNames?.[rank - 1] ?? `rank ${figure(rank)}`;

/** Whether a rank is simply having the trait, as with a merit that has no other. */
export const isOnlyRank = ({ fields: { max, cost } }: CompiledTrait, rank: number): boolean =>
  rank === 1 && (max ?? cost?.table?.length) === 1;

/** "Sword at rank 2", or just "Ambidextrous". */
export const atRank = (name: string, trait: CompiledTrait, rank: number): string =>
  isOnlyRank(trait, rank) ? name : `${name} at ${rankInWords(trait, rank)}`;

/** The holding to change. */
export function opened(character: State, { trait, subject, key }: Target): Holding {
  let holding = character.traits.get(key);
  if (!holding) character.traits.set(key, (holding = startingAt(0, trait.id, subject)));
  return holding;
}

export function scopeOf(character: State, favour: Favour = [], rank = 0): Scope {
  let favours = 0;
  for (const choices of favour) {
    if (choices.some(([choice, options]) => options.has(character.choices.get(choice)!))) favours++;
  }
  return { character, rank, favoured: favours > 0, favours, values: undefined };
}

/** The fields of a new command that name its target. What was bought before the rules changed can still be named. */
export function checkedNaming({ trait, subject: typed }: Naming, rules: Rules, character: () => State): Naming {
  const { name, subjects = false } = compiled(rules).trait(trait).fields;
  const subject = typed?.trim().replace(/\s+/g, ' ');
  if (subject !== undefined && subjectId(subject) === '')
    throw malformed('subject must have a letter or a digit in it.', 'subject');
  if (subjects !== (subject !== undefined) && !character().traits.has(keyOf(trait, subject)))
    throw malformed(subjects ? `${name} is taken for a subject: name one.` : `${name} has no subjects.`, 'subject');
  return subject === undefined ? { trait } : { trait, subject };
}
