import { Optional } from '../../ledger/shape/index.js';
import { dieResult, rolled, shown, type Roll } from '../common/dice.js';
import { DOUBLE_ZERO } from './checks.js';
import { checkCanImprove, improve, ratingIn, standingIn } from './ratings.js';
import { skillIn, type Rules } from './rules.js';
import { action, SkillCommand } from './state.js';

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

export const rollInsight = action<RollInsight, Reflection>({
  type: 'roll-insight',
  summary: 'See whether an insight improves a skill',
  shape: RollInsight,
  role: 'player',
  *decide({ skill, roll, die }, desk) {
    const sides = skillIn(desk.rules, skill).die;
    yield { data: { skill, roll: rolled(desk, 100, roll), die: rolled(desk, sides, die), session: desk.session } };
  },
  apply(student, reflection, table) {
    const { skill, session } = reflection;
    const { name } = skillIn(table.rules, skill);
    const standing = standingIn(student, skill);
    if (standing.insightSession === undefined) {
      table.breach('no-insight', `${student.name} has no insight into ${name}.`);
    } else if (session > 0 && session === standing.insightSession) {
      table.breach('no-insight', `${student.name}'s insight into ${name} must wait for the next game session.`);
    }
    checkCanImprove(student, skill, table);
    standing.insightSession = undefined;
    improve(student, standing, lesson(ratingIn(student, skill), reflection, table.rules), table.rules);
  },
  tell(reflection, { rules, before }) {
    const rating = ratingIn(before, reflection.skill);
    const points = lesson(rating, reflection, rules);
    const learned = points > 0 && rating < rules.insight.slowFrom ? shown(reflection.die) : points || 'nothing';
    const { name } = skillIn(rules, reflection.skill);
    return `Rolled ${shown(reflection.roll)} on an insight into ${name}, and gained ${learned}`;
  },
});
