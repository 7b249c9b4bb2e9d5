import { Field, nested, Optional, text } from '../../common/shape/index.js';
import { counted, listed } from '../../common/words.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import { CharacterCommand, CreateCharacter, ownFields, type Own } from '../../ledger/system/command.js';
import { ABILITIES, ABILITY_NAMES, scoresShape, type Scores } from '../common/abilities.js';
import { checkPlacement, rollScores, spelledScores, typedScores } from '../common/rolled-scores.js';
import { fixFirstLevel } from './levels.js';
import { dollars, HUMAN_SCORES } from './rules.js';
import { CASH, decider, SKILL_POINTS } from './state.js';

const scores = nested(scoresShape(HUMAN_SCORES.min, HUMAN_SCORES.max));

class Create extends CreateCharacter {
  @Optional(scores, 'The six scores (default: the ledger rolls them, to be assigned)') abilities?: Scores;
  @Optional(text(), 'The job or way of life that the free training comes from') profession?: string;
  @Optional(dollars, 'The cash that suits the profession') cash?: number;
}

type Creation = Omit<Own<Create>, 'cash'> & { readonly cash?: Decimal; readonly rolls?: number[] };

export const createCharacter = decider<Create, Creation>({
  type: 'create-character',
  summary: 'Start a level 1 character',
  shape: Create,
  role: 'player',
  gmOnly: ({ cash }, { start }) => ((cash ?? start.cash) === start.cash ? undefined : 'set the starting cash'),
  decide(command, context) {
    const rolls = command.abilities ? undefined : rollScores(context, ABILITIES.length, context.rules.start.dice);
    return [{ data: { ...ownFields(command), cash: command.cash?.toString(), rolls } }];
  },
  evolve(character, { abilities, profession, cash, rolls = [] }, context) {
    const { start, levels } = context.rules;
    const { save, attack, defense, initiative, movement } = start;
    Object.assign(character.natural, {
      reflex: save,
      fortitude: save,
      will: save,
      attack,
      defense,
      initiative,
      movement,
    });
    character.abilities = { ...abilities };
    character.rolls = rolls;
    character.profession = profession ?? null;
    character.firstLevel = { hp: levels.hp, chi: levels.chi };
    character.freeRanks = start.trainingRanks;
    context.grant(SKILL_POINTS, start.skillPoints);
    context.grant(CASH, Number(cash ?? start.cash));
  },
  describe({ profession, rolls }) {
    const started = profession ? `Started out as ${profession}` : 'Started out';
    return rolls ? `${started}, and the ledger rolled ${spelledScores(rolls)}` : started;
  },
});

class AssignScores extends CharacterCommand {
  @Field(scores, 'The rolled scores, each given to one ability') abilities!: Scores;
}

export const assignScores = decider({
  type: 'assign-scores',
  summary: 'Give the rolled scores to the abilities',
  shape: AssignScores,
  role: 'player',
  statuses: ['creating'],
  evolve(character, { abilities }, context) {
    checkPlacement(character, character.rolls, Object.values(abilities), context);
    character.abilities = { ...abilities };
    character.rolls = [];
  },
  describe: ({ abilities }) =>
    `Took ${listed(ABILITIES.map((ability) => `${ABILITY_NAMES[ability]} ${abilities[ability]}`))}`,
});

export const beginPlay = decider({
  type: 'begin-play',
  summary: 'Finish creating a character; free training ranks that are left lapse',
  shape: CharacterCommand,
  role: 'player',
  statuses: ['creating'],
  claim: typedScores,
  evolve(character, _, context) {
    fixFirstLevel(character, context);
    character.freeRanks = 0;
    character.status = 'active';
  },
  describe: (_, { before: { freeRanks } }) =>
    freeRanks > 0 ? `Began play, leaving ${counted(freeRanks, 'free training rank')} unused` : 'Began play',
});
