import { id, Optional, type FieldError } from '../../common/shape/index.js';
import { Requirement, requirementErrors } from '../common/prerequisites.js';

export class TraitRequirement extends Requirement {
  @Optional(id(), 'The trait that must be held first: another name for skill') trait?: string;
}

interface Requiring {
  readonly name: string;
  readonly requires?: readonly TraitRequirement[];
}

/** The trait with its requirements as the shared checks read them. */
export const bySkill = <Trait extends Requiring>(item: Trait): Trait => ({
  ...item,
  requires: item.requires?.map(({ trait, skill = trait, group, level }) => ({ skill, group, level })),
});

export function errorsInRequirements(traits: Readonly<Record<string, Requiring>>): FieldError[] {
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
