import { LIMITS } from '../../common/limits.js';
import { counted, figure } from '../../common/words.js';
import type { Prospect } from '../common/advice.js';
import { courseLength } from './course.js';
import { dutiesOf } from './devotion.js';
import { freeSkills } from './known.js';
import { ladderOf, priceOf, xpFor } from './levels.js';
import { isFreeLanguage } from './limit.js';
import { skillIn, type Rules } from './rules.js';
import { newlyHeld, type Adventurer, type Held } from './state.js';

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
  const known = new Map(character.skills);
  for (const skill of freeSkills(character, rules)) if (!known.has(skill)) known.set(skill, newlyHeld(1, false));
  return [
    ...(character.status === 'creating' ? [{ label: 'Begin play', command: { type: 'begin-play' } }] : []),
    ...[...known].map(([skill, held]) => nextStep(character, skill, held, rules)),
    ...Object.entries(dutiesOf(character, rules))
      .filter(([, { state }]) => state === 'due')
      .map(([duty, { name, done, owed }]) => ({
        label: `Do this year's duty: ${name}`,
        command: { type: 'record-duty', duty, count: owed - done },
      })),
    ...Object.entries(rules.skills)
      .filter(([skill]) => !known.has(skill))
      .map(([skill, { name }]) => ({
        label: isFreeLanguage(character, skill, rules)
          ? `Take ${name} free`
          : `Buy ${name} for ${figure(priceOf(skill, rules))} xp`,
        command: { type: 'buy-skill', skill },
      })),
  ];
}
