import { id, Optional, type FieldError } from '../../common/shape/index.js';
import { Requirement, requirementErrors, spelledRequirement, unmetRequirement } from '../common/prerequisites.js';
import type { Rules, Trait } from './rules.js';
import { heldRank, traitIn, type State } from './state.js';

export class TraitRequirement extends Requirement {
  @Optional(id(), 'The trait that must be held first: another name for skill') trait?: string;
}

/** The trait with its requirements as the shared checks read them. */
const bySkill = (item: Trait): Trait => ({
  ...item,
  requires: item.requires?.map(({ trait, skill = trait, group, level }) => ({ skill, group, level })),
});

/** What keeps a character from a rank, in words. */
export function lackedFor(character: State, trait: string, reaching: number, rules: Rules): string | undefined {
  const item = traitIn(rules, trait);
  if (!item.requires) return undefined;
  const traits = Object.create(rules.traits, { [trait]: { value: bySkill(item) } }) as Rules['traits'];
  const unmet = unmetRequirement(traits, trait, reaching, character.traits, heldRank);
  return unmet && spelledRequirement(traits, unmet, reaching, 'rank');
}

export function errorsInRequirements({ traits }: Rules): FieldError[] {
  const items = Object.entries(traits);
  const written = new Map<string, TraitRequirement>(
    items.flatMap(([key, { requires = [] }]) =>
      requires.map((each, index) => [`traits.${key}.requires.${index}`, each]),
    ),
  );
  const [doubled] = [...written].find(([, { trait, skill }]) => trait && skill) ?? [];
  if (doubled) return [{ path: doubled, message: 'must have just one of trait and skill.' }];
  return requirementErrors(Object.fromEntries(items.map(([key, item]) => [key, bySkill(item)])), 'traits').map(
    (error) => {
      const at = error.path.replace(/\.skill$/, '');
      return written.get(at)?.trait ? { ...error, path: `${at}.trait` } : error;
    },
  );
}
