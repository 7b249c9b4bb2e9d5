import { listed } from '../../common/words.js';
import { balance, earned } from '../../ledger/system/character.js';
import { daysDone } from './course.js';
import { dutiesOf, type DutyRow } from './devotion.js';
import { missingPrerequisite, unmetRestrictions } from './eligibility.js';
import { hitDice, ladderOf, overallLevel, xpFor, xpInSkills } from './levels.js';
import { includedSkills, skillLimit } from './limit.js';
import { skillIn, type Rules } from './rules.js';
import { GOLD, XP, type Adventurer, type Held } from './state.js';

interface SkillRow extends Omit<Held, 'givesHitDice'> {
  readonly name: string;
  readonly bxp: number;
  readonly nextLevelXp: number;
  readonly course: { readonly done: number; readonly length: number } | null;
  readonly restricted: boolean;
  readonly neverFed: boolean;
  readonly remarks: string;
}

export interface BxpSheet {
  readonly gold: number;
  /** Earned and converted xp always add up to the other four. */
  readonly xp: Record<'earned' | 'converted' | 'unspent' | 'purchases' | 'inSkills' | 'drained', number>;
  readonly skills: Record<string, SkillRow>;
  readonly duties: Record<string, DutyRow>;
  readonly [field: string]: unknown;
}

function skillRow(character: Adventurer, skill: string, held: Held, rules: Rules): SkillRow {
  const { name, bxp, bonus, restrictions } = skillIn(rules, skill);
  const { level, xp, trained, unfedUses } = held;
  const course = character.courses.get(skill);
  const nextLevelXp = xpFor(level + 1, ladderOf(character, skill, rules));
  const unmet = unmetRestrictions(character, skill, rules);
  const neverFed = unfedUses >= rules.usedOften;
  const hasXp = !course && trained === level && xp >= nextLevelXp;
  const missing = missingPrerequisite(character, skill, level + 1, rules);
  const remarks = [
    unmet.length > 0 && `restricted: needs ${listed(unmet)}`,
    neverFed && 'used often, never fed',
    trained > level && `trained to level ${trained}`,
    hasXp && (missing ? `waits for ${missing}` : 'ready to train'),
    bonus && level > 0 && `+${bonus.percent * level}% to ${bonus.to}`,
    ...(restrictions?.notes ?? []).map(({ text, holds }) => `${text} (${holds === 'in-use' ? 'in use' : 'always'})`),
  ];
  return {
    name,
    bxp,
    level,
    xp,
    nextLevelXp,
    trained,
    course: course ? { done: daysDone(course), length: course.length } : null,
    restricted: unmet.length > 0,
    unfedUses,
    neverFed,
    remarks: remarks.filter(Boolean).join('; '),
  };
}

export function sheet(character: Adventurer, rules: Rules): BxpSheet {
  const {
    race,
    nativeTongue,
    devotion = null,
    alignment = null,
    concept = null,
    converted,
    purchases,
    drained,
  } = character;
  const included = [...includedSkills(character, rules)].map(([skill, bringer]): [string, object] => [
    skill,
    { name: skillIn(rules, skill).name, with: skillIn(rules, bringer).name },
  ]);
  const skills = [...character.skills]
    .map(([skill, held]): [string, SkillRow] => [skill, skillRow(character, skill, held, rules)])
    .sort(([, a], [, b]) => (a.name < b.name ? -1 : 1));
  return {
    race,
    nativeTongue,
    devotion,
    alignment,
    concept,
    abilities: { ...character.abilities },
    gold: balance(character, GOLD),
    xp: {
      unspent: balance(character, XP),
      earned: earned(character, XP),
      converted,
      purchases,
      inSkills: xpInSkills(character),
      drained,
    },
    hitDice: hitDice(character),
    level: overallLevel(character, rules),
    drainedLevels: character.drains.length,
    skillLimit: skillLimit(character, rules),
    skills: Object.fromEntries(skills),
    included: Object.fromEntries(included),
    duties: dutiesOf(character, rules),
  };
}

export function attained(character: Adventurer, rules: Rules): (string | number)[] {
  const levels: (string | number)[] = [hitDice(character), overallLevel(character, rules)];
  character.skills.forEach(({ level }, skill) => levels.push(skill, level));
  return levels;
}
