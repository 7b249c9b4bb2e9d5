import { grouped } from '../../../common/grouped.js';
import type { GameEvent } from '../../../ledger/entry/entry.js';
import { entryType } from '../../../ledger/entry/types.js';
import type { Repricing } from '../../../ledger/system/repricer.js';
import type { Grant } from '../grants.js';
import type { Rules, Skill } from '../rules.js';
import type { Allocation } from '../skills.js';
import type { Adventurer } from '../state.js';

export type Change = Repricing<Rules, Adventurer>;

export const BUY = entryType('buy-skill');
export const ALLOCATE = entryType('allocate-xp');
export const GRANT = entryType('grant-xp');
export const AWARD = entryType('award');
export const TRAIN = entryType('train');
export const DRAIN = entryType('drain');
export const RESTORE = entryType('restore-levels');
const STANDING = ['create-character', 'begin-play', 'set-status', 'set-devotion', 'set-alignment'];
const STRUCTURAL = new Set([...STANDING.map(entryType), DRAIN, RESTORE]);

export const differ = (a: unknown, b: unknown): boolean => a !== b && JSON.stringify(a) !== JSON.stringify(b);

const sharedByAll = ({ levels: { pricePercent, ...formulas }, training, races }: Rules): unknown => [
  formulas,
  training,
  Object.keys(races).filter((race) => races[race]?.human),
];

const ownTo = (skill?: Skill): unknown =>
  skill && [skill.bxp, skill.group, skill.rarity, skill.innate, skill.requires, skill.includes, skill.restrictions];

/** The skills whose levels or training days the change bears on directly. */
function changedSkills({ versions }: Change): Set<string> {
  const all = new Set(versions.flatMap(({ after }) => Object.keys(after.skills)));
  if (versions.some(({ before, after }) => differ(sharedByAll(before), sharedByAll(after)))) return all;
  const isChanged = (skill: string): boolean =>
    versions.some(({ before, after }) => {
      const [was, is] = [before.skills[skill], after.skills[skill]];
      return was !== is && differ(ownTo(was), ownTo(is));
    });
  return new Set([...all].filter(isChanged));
}

/** Each skill with one that could meet a prerequisite of it or that includes it, on either side of the change. */
function* dependencies({ versions }: Change): Generator<[dependent: string, provider: string]> {
  for (const { skills } of versions.flatMap(({ before, after }) => [before, after])) {
    const catalogue = Object.entries(skills);
    const offers = catalogue.flatMap(([id, { includes = [] }]) =>
      [id, ...includes].map((offered) => ({ id, offered })),
    );
    for (const { id, offered } of offers) if (id !== offered) yield [offered, id];
    const bySkill = grouped(offers, ({ offered }): string | undefined => offered);
    const byGroup = grouped(offers, ({ offered }) => skills[offered]?.group);
    for (const [dependent, { requires = [] }] of catalogue) {
      for (const { skill, group } of requires) {
        for (const { id } of (group === undefined ? bySkill.get(skill) : byGroup.get(group)) ?? [])
          yield [dependent, id];
      }
    }
  }
}

/** The changed skills, those that depend on them, and whatever either needs for its prerequisites to be judged. */
function withDependencies(changed: ReadonlySet<string>, change: Change): Set<string> {
  const links = [...dependencies(change)];
  const judged = new Set([
    ...changed,
    ...links.filter(([, provider]) => changed.has(provider)).map(([dependent]) => dependent),
  ]);
  return new Set([...judged, ...links.filter(([dependent]) => judged.has(dependent)).map(([, provider]) => provider)]);
}

export interface Scope {
  readonly changed: ReadonlySet<string>;
  /** The skills that must be replayed to see what becomes of the changed ones. */
  readonly replayed: ReadonlySet<string>;
}

const scopes = new WeakMap<Change['versions'], Scope>();

/** Worked out once for all who share their rules. */
export function scopeOf(change: Change): Scope {
  let scope = scopes.get(change.versions);
  if (!scope) {
    const changed = changedSkills(change);
    scopes.set(change.versions, (scope = { changed, replayed: withDependencies(changed, change) }));
  }
  return scope;
}

/**
 * Whether an entry can move one of these skills. A breach still takes effect, so a skill's track depends on no other
 * skill and on no pool, and most of a history can be skipped.
 */
export function bearsOn(skills: ReadonlySet<string>, { type, data }: GameEvent): boolean {
  const { skill, direct } = data as Partial<Allocation & Grant>;
  if (skill !== undefined) return skills.has(skill);
  return direct ? Object.keys(direct).some((share) => skills.has(share)) : STRUCTURAL.has(type);
}
