import { listed } from '../../common/words.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { ABILITIES, ABILITY_NAMES } from '../common/abilities.js';
import { spelledRequirement, unmetRequirement } from '../common/prerequisites.js';
import { freeSkills } from './known.js';
import { asId, DEVOTIONS, raceIn, skillIn, type Devotion, type Rules } from './rules.js';
import type { Adventurer } from './state.js';

/** As much of the context as a check needs. */
export type CheckContext = Pick<EvolveContext<Rules>, 'rules' | 'breach'>;

const NONE: readonly string[] = [];

const levelOf = ({ level }: { level: number }): number => level;

/** What a level of a skill still waits for, if anything (2.7, 2.8). A skill that comes free counts as level 1. */
export function missingPrerequisite(
  character: Adventurer,
  skill: string,
  level: number,
  rules: Rules,
): string | undefined {
  if (!unmetRequirement(rules.skills, skill, level, character.skills, levelOf)) return undefined;
  const known = new Map<string, { level: number }>(character.skills);
  for (const other of freeSkills(character, rules)) if (!known.get(other)?.level) known.set(other, { level: 1 });
  const unmet = unmetRequirement(rules.skills, skill, level, known, levelOf);
  return unmet && spelledRequirement(rules.skills, unmet, level);
}

export function checkPrerequisites(character: Adventurer, skill: string, level: number, context: CheckContext): void {
  const missing = missingPrerequisite(character, skill, level, context.rules);
  if (!missing) return;
  const { name } = skillIn(context.rules, skill);
  context.breach('prerequisite', `${character.name} needs ${missing} before level ${level} of ${name}.`);
}

/** Training stands when a rule change takes its prerequisite away. The level is a finding while it is held without. */
export function watchPrerequisites(
  character: Adventurer,
  skill: string,
  level: number,
  context: EvolveContext<Rules>,
): void {
  const { rules } = context;
  const missing = missingPrerequisite(character, skill, level, rules);
  if (!missing) return;
  const lasts = (now: Adventurer): boolean =>
    (now.skills.get(skill)?.level ?? 0) >= level && missingPrerequisite(now, skill, level, rules) !== undefined;
  context.query(
    'prerequisite',
    `${character.name} has level ${level} of ${skillIn(rules, skill).name} without ${missing}.`,
    lasts,
  );
}

const commitment = (devotion: Devotion | undefined): number => (devotion ? DEVOTIONS.indexOf(devotion) : -1);

/** The devotion and the alignment that a skill asks at all times (2.11), and its holder lacks. */
export function unmetFaith(character: Adventurer, skill: string, rules: Rules): readonly string[] {
  const { restrictions } = skillIn(rules, skill);
  if (!restrictions) return NONE;
  const { alignments, devotion } = restrictions;
  const unmet: string[] = [];
  if (alignments && !alignments.map(asId).includes(asId(character.alignment ?? ''))) {
    unmet.push(`the alignment ${listed(alignments, 'or')} (not ${character.alignment ?? 'none'})`);
  }
  if (commitment(character.devotion) < commitment(devotion)) {
    unmet.push(`${devotion} devotion (not ${character.devotion ?? 'none'})`);
  }
  return unmet;
}

export function checkFaith(character: Adventurer, skill: string, context: CheckContext): void {
  const unmet = unmetFaith(character, skill, context.rules);
  if (unmet.length === 0) return;
  const { name } = skillIn(context.rules, skill);
  context.breach('restriction', `${character.name} can gain no level in ${name}: it needs ${listed(unmet)}.`);
}

/** What a skill asks of its holder and this one lacks (2.9, 5.1). Each ends the sentence "It needs ...". */
export function unmetRestrictions(character: Adventurer, skill: string, rules: Rules): string[] {
  const { class: calling, restrictions: { abilities, races } = {} } = skillIn(rules, skill);
  const race = raceIn(rules, character.race);
  const unmet: string[] = [];
  for (const ability of ABILITIES) {
    const least = abilities?.[ability];
    const score = character.abilities[ability] ?? 0;
    if (least && score < least) unmet.push(`${ABILITY_NAMES[ability]} ${least} (not ${score})`);
  }
  if (calling && race.classes && !race.classes.includes(calling)) {
    unmet.push(`a race open to the ${calling} class (not ${character.race})`);
  }
  if (races && !races.includes(character.race)) unmet.push(`the race ${listed(races, 'or')} (not ${character.race})`);
  return [...unmet, ...unmetFaith(character, skill, rules)];
}
