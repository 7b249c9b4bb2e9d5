import { CharacterCommand, CreateCharacter, ownFields, type Own } from '../../ledger/command.js';
import type { Decimal } from '../../ledger/entry.js';
import { decimal, Field, id, listOf, nested, Optional, whole } from '../../ledger/shape/index.js';
import { scoresShape, type Scores } from '../common/abilities.js';
import { dieResult, rolled, shown } from '../common/dice.js';
import { checkCanImprove, improve, newStanding, standingIn } from './ratings.js';
import { SCORES, skillIn } from './rules.js';
import { action, SkillCommand } from './state.js';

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

export const createCharacter = action<CreateStudent, Creation>({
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
  apply(student, { abilities, gold, proficiencies, buildPoints, unskilled, birthSign }, table) {
    const { rules } = table;
    student.abilities = { ...abilities };
    student.createdOn = student.day;
    table.grant('gold', Number(gold ?? rules.starting.gold));
    table.grant('proficiencies', proficiencies ?? rules.starting.proficiencies);
    table.grant('buildPoints', buildPoints ?? rules.starting.buildPoints);
    // Unlike Object.keys, this also finds the skills that were added from now after this entry.
    for (const skill in rules.skills) {
      const background = { unskilled: unskilled?.includes(skill), birthSign: birthSign?.includes(skill) };
      student.skills.set(skill, newStanding(skill, rules, background));
    }
  },
  tell: () => 'Joined the campaign',
});

export const takeProficiency = action({
  type: 'take-proficiency',
  summary: 'Use a slot to start accomplished in a skill',
  shape: SkillCommand,
  role: 'player',
  statuses: ['creating'],
  apply(student, { skill }, table) {
    const { name } = skillIn(table.rules, skill);
    const standing = standingIn(student, skill);
    if (standing.proficiency > 0) {
      return table.impossible('already-known', `${student.name} is already proficient in ${name}.`);
    }
    checkCanImprove(student, skill, table);
    table.pay('proficiencies', 1, `A proficiency in ${name}`);
    standing.proficiency = table.rules.proficiency;
  },
  tell: ({ skill }, { rules }) => `Took a proficiency in ${skillIn(rules, skill).name}`,
});

class BuyImprovement extends SkillCommand {
  @Optional(dieResult(), "What the skill's die showed (default: the ledger rolls)") die?: number;
}

export const buyImprovement = action({
  type: 'buy-improvement',
  summary: "Pay build points to add a skill's die to it",
  shape: BuyImprovement,
  role: 'player',
  statuses: ['creating'],
  decide: ({ skill, die }, desk) => [{ data: { skill, die: rolled(desk, skillIn(desk.rules, skill).die, die) } }],
  apply(student, { skill, die }, table) {
    const { name, buildCost = table.rules.averageBuildCost } = skillIn(table.rules, skill);
    checkCanImprove(student, skill, table);
    table.pay('buildPoints', buildCost, `Improving ${name}`);
    improve(student, standingIn(student, skill), die.result, table.rules);
  },
  tell: ({ skill, die }, { rules }) => `Bought an improvement of ${shown(die)} in ${skillIn(rules, skill).name}`,
});

export const beginPlay = action({
  type: 'begin-play',
  summary: 'Finish making a character',
  shape: CharacterCommand,
  role: 'player',
  statuses: ['creating'],
  apply(student) {
    student.status = 'active';
  },
  tell: () => 'Began play',
});
