import { grouped } from '../../common/grouped.js';
import {
  id,
  listOf,
  nested,
  Optional,
  orBare,
  satisfying,
  type FieldError,
  type Kind,
} from '../../common/shape/index.js';

const HIGHEST_LEVEL = 1_000;

const levelOrSame = satisfying(
  `a whole number from 1 to ${HIGHEST_LEVEL}, or "same"`,
  {
    oneOf: [
      { type: 'integer', minimum: 1, maximum: HIGHEST_LEVEL },
      { type: 'string', enum: ['same'] },
    ],
  },
  (value) => value === 'same' || (Number.isInteger(value) && Number(value) >= 1 && Number(value) <= HIGHEST_LEVEL),
);

export class Requirement {
  @Optional(id(), 'What must be held first') skill?: string;
  @Optional(id(), 'Or a group, of which any one member will do') group?: string;
  @Optional(levelOrSame, 'At what level (default 1); "same" is the level being reached') level?: number | 'same';
}

/** The kind of a `requires` field. */
export const requirements = (): Kind => orBare('skill', listOf(nested(Requirement), { max: 20 }));

interface Item {
  readonly name: string;
  readonly group?: string;
  readonly requires?: readonly Requirement[];
}

type Catalogue = Readonly<Record<string, Item>>;

const levelAsked = ({ level = 1 }: Requirement, reaching: number): number => (level === 'same' ? reaching : level);

/** The first requirement that keeps an item from a level. Nothing is its own prerequisite through its group. */
export function unmetRequirement<Held>(
  catalogue: Catalogue,
  item: string,
  reaching: number,
  held: ReadonlyMap<string, Held>,
  levelOf: (holding: Held) => number,
): Requirement | undefined {
  return catalogue[item]?.requires?.find((requirement) => {
    const level = levelAsked(requirement, reaching);
    if (requirement.skill !== undefined) {
      const holding = held.get(requirement.skill);
      return holding === undefined || levelOf(holding) < level;
    }
    for (const [other, holding] of held) {
      if (other !== item && levelOf(holding) >= level && catalogue[other]?.group === requirement.group) return false;
    }
    return true;
  });
}

/** "Runes at level 3", or "one of the group sphere at level 1". */
export function spelledRequirement(
  catalogue: Catalogue,
  requirement: Requirement,
  reaching: number,
  noun = 'level',
): string {
  const { skill, group } = requirement;
  const what = skill === undefined ? `one of the group "${group}"` : (catalogue[skill]?.name ?? skill);
  return `${what} at ${noun} ${levelAsked(requirement, reaching)}`;
}

/** One thing that an item of a catalogue needs first: any one of some ids. */
export interface Need {
  /** The field of the rules that says so. */
  readonly path: string;
  readonly anyOf: readonly string[];
}

/** Given every item of a catalogue with its needs: those that name no item, or else a circle that no one could enter. */
export function dependencyErrors(needs: ReadonlyMap<string, readonly Need[]>): FieldError[] {
  const dangling = [...needs.values()].flat().filter(({ anyOf }) => !anyOf.some((item) => needs.has(item)));
  if (dangling.length === 0) return circleAmong(outOfReach(needs));
  return dangling.map(({ path, anyOf: [named] }) => ({
    path,
    message: named ? `names "${named}", which is not in the rules.` : 'names a group that has no other member.',
  }));
}

/** The needs that are left when everything that can be learned has been. */
function outOfReach(needs: ReadonlyMap<string, readonly Need[]>): Map<string, Set<Need>> {
  const open = new Map([...needs].map(([item, own]) => [item, new Set(own)]));
  const waitingFor = new Map<string, [string, Need][]>([...needs.keys()].map((item) => [item, []]));
  for (const [item, own] of needs) {
    for (const need of own) for (const other of need.anyOf) waitingFor.get(other)?.push([item, need]);
  }
  const learned = [...needs.keys()].filter((item) => open.get(item)?.size === 0);
  for (const item of learned) {
    open.delete(item);
    for (const [waiting, need] of waitingFor.get(item) ?? []) {
      const left = open.get(waiting);
      if (left?.delete(need) && left.size === 0) learned.push(waiting);
    }
  }
  return open;
}

/** Each item out of reach waits for another, so a walk from any of them must come round. */
function circleAmong(open: ReadonlyMap<string, ReadonlySet<Need>>): FieldError[] {
  const walked = new Map<string, Need>();
  let [item] = open.keys();
  while (item !== undefined && !walked.has(item)) {
    const [need] = open.get(item) ?? [];
    if (need) walked.set(item, need);
    item = need?.anyOf.find((other) => open.has(other));
  }
  if (item === undefined) return [];
  const circle = [...walked].slice([...walked.keys()].indexOf(item));
  const message = `makes a cycle: ${[...circle.slice(0, 10).map(([member]) => member), item].join(' needs ')}.`;
  return circle.map(([, { path }]) => ({ path, message }));
}

/** What is wrong with the `requires` lists of the catalogue at `path`. */
export function requirementErrors(catalogue: Catalogue, path: string): FieldError[] {
  const items = Object.entries(catalogue);
  const groups = grouped(Object.keys(catalogue), (item) => catalogue[item]!.group);
  const errors: FieldError[] = [];
  const needOf = (item: string, { skill, group }: Requirement, at: string): Need => {
    if ((skill === undefined) === (group === undefined)) {
      errors.push({ path: at, message: 'must have just one of skill and group.' });
    }
    if (skill !== undefined) return { path: `${at}.skill`, anyOf: [skill] };
    return { path: `${at}.group`, anyOf: groups.get(group)?.filter((member) => member !== item) ?? [] };
  };
  const needs = new Map(
    items.map(([item, { requires = [] }]) => [
      item,
      requires.map((requirement, index) => needOf(item, requirement, `${path}.${item}.requires.${index}`)),
    ]),
  );
  return errors.length > 0 ? errors : dependencyErrors(needs);
}
