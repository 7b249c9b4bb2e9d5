import { Optional } from '../../common/shape/index.js';
import type { Roll } from '../../ledger/entry/entry.js';
import { dieResult, rolled, shown, typedDie } from '../../ledger/system/dice.js';
import { DOUBLE_ZERO } from './checks.js';
import { checkCanImprove, improve, ratingIn, skillStateOf } from './ratings.js';
import { skillIn, type Rules } from './rules.js';
import { decider, SkillCommand } from './state.js';

class RollInsight extends SkillCommand {
  @Optional(dieResult(), 'What the d100 showed (default: the ledger rolls)') roll?: number;
  @Optional(dieResult(), "What the skill's die showed (default: the ledger rolls)") die?: number;
}

/** The die is stored even where it does not count, since a correction may yet make it count. */
interface Reflection {
  skill: string;
  roll: Roll;
  die: Roll;
  session: number;
}

function lesson(rating: number, { roll, die }: Reflection, { insight }: Rules): number {
  if (rating >= insight.slowFrom) return roll.result === DOUBLE_ZERO ? insight.slowGain : 0;
  return roll.result > rating ? die.result : 0;
}

export const rollInsight = decider<RollInsight, Reflection>({
  type: 'roll-insight',
  summary: 'See whether an insight improves a skill',
  shape: RollInsight,
  role: 'player',
  claim: ({ roll, die }) => typedDie(roll, die),
  *decide(command, context) {
    const { skill } = command;
    const sides = skillIn(context.rules, skill).die;
    yield {
      data: {
        skill,
        roll: rolled(context, command, 'roll', 100),
        die: rolled(context, command, 'die', sides),
        session: context.session,
      },
    };
  },
  evolve(student, reflection, context) {
    const { skill, session } = reflection;
    const { name } = skillIn(context.rules, skill);
    const held = skillStateOf(student, skill);
    if (held.insightSession === undefined) {
      context.breach('no-insight', `${student.name} has no insight into ${name}.`);
    } else if (session > 0 && session === held.insightSession) {
      context.breach('no-insight', `${student.name}'s insight into ${name} must wait for the next game session.`);
    }
    checkCanImprove(student, skill, context);
    held.insightSession = undefined;
    improve(student, held, lesson(ratingIn(student, skill), reflection, context.rules), context.rules);
  },
  describe(reflection, { rules, before }) {
    const rating = ratingIn(before, reflection.skill);
    const points = lesson(rating, reflection, rules);
    const learned = points > 0 && rating < rules.insight.slowFrom ? shown(reflection.die) : points || 'nothing';
    const { name } = skillIn(rules, reflection.skill);
    return `Rolled ${shown(reflection.roll)} on an insight into ${name}, and gained ${learned}`;
  },
});
