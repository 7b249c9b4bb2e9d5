import { decimal, Field, id, listOf, nested, Optional, whole } from '../../common/shape/index.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import { CharacterCommand, CreateCharacter, ownFields, type Own } from '../../ledger/system/command.js';
import { scoresShape, type Scores } from '../common/abilities.js';
import { dieResult, rolled, shown, typedDie } from '../../ledger/system/dice.js';
import { typedScores } from '../common/rolled-scores.js';
import { checkCanImprove, improve, newSkillState, skillStateOf } from './ratings.js';
import { SCORES, skillIn } from './rules.js';
import { decider, SkillCommand } from './state.js';

class ScoresWithLuck extends scoresShape(SCORES.min, SCORES.max) {
  @Optional(whole(SCORES.min, SCORES.max), 'Luck, if the campaign uses it') luck?: number;
}

class CreateStudent extends CreateCharacter {
  @Field(nested(ScoresWithLuck), 'The ability scores') abilities!: Scores;
  @Optional(decimal(), "Starting gold (default: the rules')") gold?: number;
  @Optional(whole(0, 1_000), "Proficiency slots (default: the rules')") proficiencies?: number;
  @Optional(whole(), "Build points (default: the rules')") buildPoints?: number;
  @Optional(
    listOf(id('skills'), { unique: true }),
    "Skills that start at 0 for this character, as a cleric's blades do",
  )
  unskilled?: string[];
  @Optional(listOf(id('skills'), { unique: true }), "The skills in which Luck counts, by the character's birth sign")
  birthSign?: string[];
}

type Creation = Omit<Own<CreateStudent>, 'gold'> & { gold?: Decimal };

export const createCharacter = decider<CreateStudent, Creation>({
  type: 'create-character',
  summary: 'Make a character',
  shape: CreateStudent,
  role: 'player',
  gmOnly(command, { starting }) {
    if (command.birthSign?.length) return 'choose the skills of a birth sign';
    const pools = ['gold', 'proficiencies', 'buildPoints'] as const;
    const changed = pools.find((pool) => (command[pool] ?? starting[pool]) !== starting[pool]);
    return changed && `set the starting ${changed}`;
  },
  decide(command) {
    const { gold, ...fields } = ownFields(command);
    return [{ data: { ...fields, ...(gold !== undefined && { gold: String(gold) }) } }];
  },
  evolve(student, { abilities, gold, proficiencies, buildPoints, unskilled, birthSign }, context) {
    const { rules } = context;
    student.abilities = { ...abilities };
    student.createdOn = student.day;
    context.grant('gold', Number(gold ?? rules.starting.gold));
    context.grant('proficiencies', proficiencies ?? rules.starting.proficiencies);
    context.grant('buildPoints', buildPoints ?? rules.starting.buildPoints);
    // Unlike Object.keys, this also finds the skills that were added from now after this entry.
    for (const skill in rules.skills) {
      const background = { unskilled: unskilled?.includes(skill), birthSign: birthSign?.includes(skill) };
      student.skills.set(skill, newSkillState(skill, rules, background));
    }
  },
  describe: () => 'Joined the campaign',
});

export const takeProficiency = decider({
  type: 'take-proficiency',
  summary: 'Use a slot to start accomplished in a skill',
  shape: SkillCommand,
  role: 'player',
  statuses: ['creating'],
  evolve(student, { skill }, context) {
    const { name } = skillIn(context.rules, skill);
    const held = skillStateOf(student, skill);
    if (held.proficiency > 0) {
      return context.impossible('already-known', `${student.name} is already proficient in ${name}.`);
    }
    checkCanImprove(student, skill, context);
    context.pay('proficiencies', 1, `A proficiency in ${name}`);
    held.proficiency = context.rules.proficiency;
  },
  describe: ({ skill }, { rules }) => `Took a proficiency in ${skillIn(rules, skill).name}`,
});

class BuyImprovement extends SkillCommand {
  @Optional(dieResult(), "What the skill's die showed (default: the ledger rolls)") die?: number;
}

export const buyImprovement = decider({
  type: 'buy-improvement',
  summary: "Pay build points to add a skill's die to it",
  shape: BuyImprovement,
  role: 'player',
  statuses: ['creating'],
  claim: ({ die }) => typedDie(die),
  decide(command, context) {
    const { skill } = command;
    return [{ data: { skill, die: rolled(context, command, 'die', skillIn(context.rules, skill).die) } }];
  },
  evolve(student, { skill, die }, context) {
    const { name, buildCost = context.rules.averageBuildCost } = skillIn(context.rules, skill);
    checkCanImprove(student, skill, context);
    context.pay('buildPoints', buildCost, `Improving ${name}`);
    improve(student, skillStateOf(student, skill), die.result, context.rules);
  },
  describe: ({ skill, die }, { rules }) => `Bought an improvement of ${shown(die)} in ${skillIn(rules, skill).name}`,
});

export const beginPlay = decider({
  type: 'begin-play',
  summary: 'Finish making a character',
  shape: CharacterCommand,
  role: 'player',
  statuses: ['creating'],
  claim: typedScores,
  evolve(student) {
    student.status = 'active';
  },
  describe: () => 'Began play',
});
