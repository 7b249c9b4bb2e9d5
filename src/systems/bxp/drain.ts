import { Optional, whole } from '../../common/shape/index.js';
import { counted, listed } from '../../common/words.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import { breakOff } from './interruptions.js';
import { ladderOf, rise, xpFor } from './levels.js';
import { skillIn, type Rules } from './rules.js';
import { decider, feed, newlyHeld, shiftOf, type Adventurer, type Held, type Loss, type Shifted } from './state.js';

/** The most levels in one command, and the most that are kept for restoring, since state must not grow for ever. */
const MOST_LEVELS = 100;

class Levels extends CharacterCommand {
  @Optional(whole(1, MOST_LEVELS), 'How many levels (default: 1)') levels?: number;
}

export interface Drain {
  readonly levels?: number;
  /** Never stored: whether a skill was hit dice to this drain before a `keep-levels` change regrouped it. */
  readonly hitDice?: ReadonlyMap<string, boolean>;
}

export interface Restoration extends Shifted {
  readonly levels?: number;
}

/** One level from one skill (5.8). */
function drainSkill(character: Adventurer, skill: string, held: Held, isHitDice: boolean, rules: Rules): Loss {
  const { level, xp, trained, givesHitDice } = held;
  if (level < (isHitDice ? 1 : 2)) {
    character.skills.delete(skill);
    return { level, xp, courses: trained, givesHitDice };
  }
  const ladder = ladderOf(character, skill, rules);
  const halfway = Math.floor((xpFor(level - 1, ladder) + xpFor(level, ladder)) / 2);
  held.level--;
  held.trained--;
  held.xp = Math.min(xp, halfway);
  return { level, xp: xp - held.xp, courses: 1, givesHitDice };
}

const namesOnlyIn = (one: Adventurer, other: Adventurer, rules: Rules): string[] =>
  [...one.skills.keys()].filter((skill) => !other.skills.has(skill)).map((skill) => skillIn(rules, skill).name);

export const drain = decider<Levels, Drain>({
  type: 'drain',
  summary: 'Drain life energy: every skill loses a level',
  shape: Levels,
  role: 'gm',
  statuses: ['active', 'away'],
  evolve(character, { levels = 1, hitDice }, context) {
    for (let drained = 0; drained < levels; drained++) {
      const losses = new Map<string, Loss>();
      for (const [skill, held] of character.skills) {
        const loss = drainSkill(character, skill, held, hitDice?.get(skill) ?? held.givesHitDice, context.rules);
        losses.set(skill, loss);
        character.drained += loss.xp;
      }
      if (character.drains.push(losses) > MOST_LEVELS) character.drains.shift();
    }
    for (const [skill, course] of character.courses) breakOff(character, skill, course);
    if (character.skills.size === 0 && character.status !== 'creating') character.status = 'dead';
  },
  describe({ levels = 1 }, { rules, before, after }) {
    const drained = `Was drained of ${counted(levels, 'level')}`;
    if (after.skills.size === 0) return `${drained}, lost every skill and died`;
    const lost = namesOnlyIn(before, after, rules);
    return lost.length > 0 ? `${drained} and lost ${listed(lost)}` : drained;
  },
});

/** What the latest levels drained took from each skill, all told. */
export function latestLosses({ drains }: Adventurer, levels = 1): Map<string, Loss> {
  const losses = new Map<string, Loss>();
  for (const [skill, loss] of drains.slice(-levels).flatMap((drained) => [...drained])) {
    const { level = 0, xp = 0, courses = 0 } = losses.get(skill) ?? {};
    losses.set(skill, {
      ...loss,
      level: Math.max(level, loss.level),
      xp: xp + loss.xp,
      courses: courses + loss.courses,
    });
  }
  return losses;
}

export const restoreLevels = decider<Levels, Restoration>({
  type: 'restore-levels',
  summary: 'Give back by magic what the latest drains took',
  shape: Levels,
  role: 'gm',
  statuses: ['active', 'away'],
  evolve(character, restoration, context) {
    const { levels = 1 } = restoration;
    const { name, drains, skills } = character;
    if (drains.length === 0) return context.impossible('not-drained', `${name} has no drained level to restore.`);
    if (drains.length < levels) {
      context.breach(
        'not-drained',
        `${name} has ${counted(drains.length, 'drained level')} to restore, not ${levels}.`,
      );
    }
    for (const [skill, loss] of latestLosses(character, levels)) {
      const held = skills.get(skill) ?? newlyHeld(0, loss.givesHitDice);
      skills.set(skill, held);
      // A course to win back this very level has lost its point.
      if (loss.level > held.level) character.courses.delete(skill);
      held.level = Math.max(held.level, loss.level);
      held.trained += loss.courses;
      held.xp += loss.xp;
      character.drained -= loss.xp;
      feed(skill, held, shiftOf(restoration, skill), context);
      rise(held, ladderOf(character, skill, context.rules));
    }
    drains.splice(-levels);
  },
  describe({ levels = 1 }, { rules, before, after }) {
    const regained = namesOnlyIn(after, before, rules);
    return `Had ${counted(levels, 'level')} restored${regained.length > 0 ? ` and regained ${listed(regained)}` : ''}`;
  },
});
