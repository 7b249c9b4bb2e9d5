import type { Part } from '../common/advice.js';
import { hitDice } from './levels.js';
import { highestScore, slotsTaken } from './limit.js';
import { skillIn, type Rules } from './rules.js';
import type { Adventurer } from './state.js';

export function parts(path: string, character: Adventurer, rules: Rules): Part[] | undefined {
  switch (path) {
    case 'skillLimit.limit':
      return [
        { label: 'Highest ability score', value: highestScore(character) },
        { label: 'Hit dice', value: hitDice(character) },
      ];
    case 'skillLimit.used': {
      const { skills, extraLanguages } = slotsTaken(character, rules);
      return [
        { label: 'Skills other than languages', value: skills },
        { label: 'Languages beyond their slots', value: extraLanguages },
      ];
    }
    case 'xp.inSkills':
      return [...character.skills].map(([skill, { xp }]) => ({ label: skillIn(rules, skill).name, value: xp }));
    default:
      return undefined;
  }
}
