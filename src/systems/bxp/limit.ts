import { hitDice } from './levels.js';
import { LANGUAGE, raceIn, skillIn, speaking, type Rules } from './rules.js';
import type { Adventurer } from './state.js';

/** The skills that come with others (5.5), each with the one that brings it. */
export function includedSkills({ skills }: Adventurer, rules: Rules): Map<string, string> {
  const included = new Map<string, string>();
  for (const [skill, { level }] of skills) {
    const { includes } = skillIn(rules, skill);
    if (includes && level > 0) {
      // An older entry's rules can name a skill that has since been removed from all of them.
      for (const other of includes) if (rules.skills[other]) included.set(other, skill);
    }
  }
  return included;
}

export const highestScore = ({ abilities }: Adventurer): number => Math.max(...Object.values(abilities));

export const languageSlots = ({ abilities }: Adventurer, rules: Rules): number =>
  rules.languageSlots[(abilities.int ?? 1) - 1] ?? 0;

/** What takes up a character's limit: languages fill their own slots first (5.2). */
export function slotsTaken(character: Adventurer, rules: Rules): { skills: number; extraLanguages: number } {
  const included = includedSkills(character, rules);
  const native = speaking(character.nativeTongue);
  let skills = 0;
  let languages = 0;
  for (const skill of character.skills.keys()) {
    if (included.has(skill) || skill === native) continue;
    if (skillIn(rules, skill).group === LANGUAGE) languages++;
    else skills++;
  }
  const areUnlimited = rules.nonHumanLanguages === 'unlimited' && !raceIn(rules, character.race).human;
  return { skills, extraLanguages: areUnlimited ? 0 : Math.max(0, languages - languageSlots(character, rules)) };
}

/** Whether a skill is a language of the race's list, for a slot that a character who is being made has left (5.6). */
export function isFreeLanguage(character: Adventurer, skill: string, rules: Rules): boolean {
  if (character.status !== 'creating') return false;
  const { languages = [] } = raceIn(rules, character.race);
  const offered = languages.filter((tongue) => tongue !== character.nativeTongue).map(speaking);
  const taken = offered.filter((language) => character.skills.has(language));
  return offered.includes(skill) && taken.length < languageSlots(character, rules);
}

/** The highest ability score plus the hit dice (3.9). */
export function skillLimit(
  character: Adventurer,
  rules: Rules,
): { limit: number; used: number; languageSlots: number } {
  const { skills, extraLanguages } = slotsTaken(character, rules);
  return {
    limit: highestScore(character) + hitDice(character),
    used: skills + extraLanguages,
    languageSlots: languageSlots(character, rules),
  };
}
