import { raceIn, skillIn, type Rules } from './rules.js';
import type { Adventurer, Held, Ladder } from './state.js';

export function ladderOf({ race }: Adventurer, skill: string, rules: Rules): Ladder {
  const { growth, lastByGrowth, step } = rules.levels;
  // Non-humans never leave the first formula (5.1).
  return {
    bxp: skillIn(rules, skill).bxp,
    growth,
    lastByGrowth: raceIn(rules, race).human ? lastByGrowth : Infinity,
    step,
  };
}

/** The total that a skill needs for a level. */
export function xpFor(level: number, { bxp, growth, lastByGrowth, step }: Ladder): number {
  if (level < 2) return 0;
  const xp = level <= lastByGrowth ? bxp * growth ** (level - 2) : step * bxp * (level - lastByGrowth);
  // A level held under one formula can be out of all reach under another, and JSON has no infinity.
  return Math.min(xp, Number.MAX_VALUE);
}

/** The highest level that a total allows. */
export function levelFor(xp: number, { bxp, growth, lastByGrowth, step }: Ladder): number {
  if (lastByGrowth !== Infinity && xp >= step * bxp) return lastByGrowth + Math.floor(xp / (step * bxp));
  let level = 1;
  for (let next = bxp; next <= xp && level < lastByGrowth; next *= growth) level++;
  return level;
}

/** Half the bxp, rounded up (3.3). */
export const priceOf = (skill: string, rules: Rules): number =>
  Math.ceil((skillIn(rules, skill).bxp * rules.levels.pricePercent) / 100);

/** A skill rises as far as both its xp and its courses allow, and never falls here. Says whether it rose. */
export function rise(held: Held, ladder: Ladder): boolean {
  const level = Math.min(held.trained, levelFor(held.xp, ladder));
  if (level <= held.level) return false;
  held.level = level;
  return true;
}

/** Judges a skill that has just been fed. While creating, levels need no training. */
export function judge(character: Adventurer, skill: string, held: Held, rules: Rules): boolean {
  const creating = character.status === 'creating';
  if (!creating && held.trained === held.level) return false;
  const ladder = ladderOf(character, skill, rules);
  if (creating) held.trained = Math.max(held.trained, levelFor(held.xp, ladder));
  return rise(held, ladder);
}

export function hitDice({ skills }: Adventurer): number {
  let dice = 0;
  for (const { level, givesHitDice } of skills.values()) if (givesHitDice && level > dice) dice = level;
  return dice;
}

export function xpInSkills({ skills }: Adventurer): number {
  let sum = 0;
  for (const { xp } of skills.values()) sum += xp;
  return sum;
}

/** Leaves out the xp that waits for a skill's next level. */
function xpInLevels(character: Adventurer, rules: Rules): number {
  let sum = 0;
  for (const [skill, { level, xp }] of character.skills)
    sum += Math.min(xp, xpFor(level, ladderOf(character, skill, rules)));
  return sum;
}

/** The level for spells that ask for one: the xp in skills, looked up in the rogue table (5.7). */
export function overallLevel(character: Adventurer, rules: Rules): number {
  const { characterLevels } = rules;
  const xp = characterLevels.counts === 'whole-levels' ? xpInLevels(character, rules) : xpInSkills(character);
  const beyondTable = Math.max(0, xp - (characterLevels.xp.at(-1) ?? 0));
  return characterLevels.xp.filter((needed) => needed <= xp).length + Math.floor(beyondTable / characterLevels.step);
}
