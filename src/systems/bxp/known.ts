// The skills that an entry can feed or train: those bought, and those that come free (5.5, 5.6).
import type { EvolveContext } from '../../ledger/system/decider.js';
import type { Edition } from '../common/edition.js';
import { includedSkills } from './limit.js';
import { speaking, type Rules } from './rules.js';
import { learn, type Adventurer, type Held } from './state.js';

/** The native tongue and what other skills include. Each counts as level 1, and joins `skills` once it is fed. */
export function freeSkills(character: Adventurer, rules: Rules): string[] {
  const native = speaking(character.nativeTongue);
  return [...(rules.skills[native] ? [native] : []), ...includedSkills(character, rules).keys()];
}

export const knows = (character: Adventurer, skill: string, rules: Rules): boolean =>
  character.skills.has(skill) || freeSkills(character, rules).includes(skill);

/** A voided award can outlive the skill that it names. */
export const doesNotKnow = ({ name }: Adventurer, skill: string, rules: Rules): string =>
  `${name} does not know ${rules.skills[skill]?.name ?? skill}.`;

export function heldFor(character: Adventurer, skill: string, entry: Edition, rules: Rules): Held | undefined {
  const held = character.skills.get(skill);
  if (held || !entry.edition || !knows(character, skill, rules)) return held;
  learn(character, skill, 1, rules);
  return character.skills.get(skill);
}

/** The skill that an entry is about. Without it the entry has nothing to act on. */
export function heldOrImpossible(
  character: Adventurer,
  entry: { readonly skill: string } & Edition,
  context: EvolveContext<Rules>,
): Held | undefined {
  const held = heldFor(character, entry.skill, entry, context.rules);
  if (!held) context.impossible('skill-not-known', doesNotKnow(character, entry.skill, context.rules));
  return held;
}
