import { LIMITS } from '../../common/limits.js';
import { counted, figure } from '../../common/words.js';
import type { Prospect } from '../common/advice.js';
import { courseLength } from './course.js';
import { dutiesOf } from './devotion.js';
import { ladderOf, priceOf, xpFor } from './levels.js';
import { includedSkills } from './limit.js';
import { skillIn, speaking, type Rules } from './rules.js';
import type { Adventurer, Held } from './state.js';

function nextStep(character: Adventurer, skill: string, held: Held, rules: Rules): Prospect {
  const { name, bxp } = skillIn(rules, skill);
  const level = held.level + 1;
  const missing = xpFor(level, ladderOf(character, skill, rules)) - held.xp;
  const train = { type: 'train', skill };
  if (character.courses.has(skill)) return { label: `Finish the course in ${name}`, command: train };
  if (missing <= 0 && held.trained === held.level && character.status !== 'creating') {
    const days = counted(courseLength(level, bxp, rules.training), 'day');
    return { label: `Train ${name} to level ${level} (${days})`, command: train };
  }
  // A level is judged only when the skill is fed, so one that has become cheaper still takes 1 xp.
  const amount = Math.min(Math.max(missing, 1), LIMITS.amount);
  return {
    label: `Put ${figure(amount)} xp into ${name} for level ${level}`,
    command: { type: 'allocate-xp', skill, amount },
  };
}

export function prospects(character: Adventurer, rules: Rules): Prospect[] {
  const known = new Set([
    ...character.skills.keys(),
    ...includedSkills(character, rules).keys(),
    speaking(character.nativeTongue),
  ]);
  return [
    ...(character.status === 'creating' ? [{ label: 'Begin play', command: { type: 'begin-play' } }] : []),
    ...[...character.skills].map(([skill, held]) => nextStep(character, skill, held, rules)),
    ...Object.entries(dutiesOf(character, rules))
      .filter(([, { state }]) => state === 'due')
      .map(([duty, { name, done, owed }]) => ({
        label: `Do this year's duty: ${name}`,
        command: { type: 'record-duty', duty, count: owed - done },
      })),
    ...Object.entries(rules.skills)
      .filter(([skill]) => !known.has(skill))
      .map(([skill, { name }]) => ({
        label: `Buy ${name} for ${figure(priceOf(skill, rules))} xp`,
        command: { type: 'buy-skill', skill },
      })),
  ];
}
