import { sum } from '../../common/amounts.js';
import { malformed } from '../../common/errors.js';
import { decimal, Field, flag, id, listOf, nested, Optional, whole } from '../../common/shape/index.js';
import { listed } from '../../common/words.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import { CharacterCommand, CreateCharacter, ownFields, type Own } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { ABILITIES, ABILITY_NAMES, scoresShape, type Scores } from '../common/abilities.js';
import { MOST } from './rules/catalogue-shapes.js';
import { setting, skillName, type Rules } from './rules/shape.js';
import { decider, type Adventurer } from './state.js';

export const SCORES = { ids: ABILITIES, min: 1, max: 100 };

class Create extends CreateCharacter {
  @Field(nested(scoresShape(SCORES.min, SCORES.max)), 'The scores bought, before racial adjustments')
  abilities!: Scores;
  @Optional(whole(0, MOST), "How many hit dice's worth of unspent xp to start with") hitDice?: number;
  @Optional(nested(scoresShape(-50, 50, Optional)), 'What the race adds to each score')
  racialAdjustments?: Partial<Scores>;
  @Optional(flag(), 'A race weaker than the standard ones, which gets more TP') weakRace?: boolean;
  @Optional(whole(0, 100), 'What the race or template adds to the effective level') levelAdjustment?: number;
  @Optional(whole(0, MOST), 'Points for racial features, which count towards the effective level')
  innatePoints?: number;
  @Optional(flag(), 'Keeps a taboo of a faith, and so gets more divine points') taboo?: boolean;
  @Optional(flag(), 'Whether the faith is one of nature') natureFaith?: boolean;
  @Optional(decimal(), 'The starting gold') gold?: number;
}

type Created = Omit<Own<Create>, 'gold'> & { gold?: Decimal };

/** A score that cannot be bought has no cost. */
const costsOf = (scores: Scores, { creation }: Rules): (number | undefined)[] =>
  ABILITIES.map((ability) => creation.scoreCosts[scores[ability] - creation.lowestScore]);

function checkPointBuy({ name }: Adventurer, scores: Scores, context: EvolveContext<Rules>): void {
  const { lowestScore, scoreCosts } = context.rules.creation;
  const costs = costsOf(scores, context.rules);
  const unpriced = ABILITIES[costs.indexOf(undefined)];
  if (unpriced) {
    const range = `${lowestScore} to ${lowestScore + scoreCosts.length - 1}`;
    const score = `${ABILITY_NAMES[unpriced]} ${scores[unpriced]}`;
    return context.breach('point-buy', `${name} cannot buy ${score}: scores are bought from ${range}.`);
  }
  const cost = sum(costs.map((each) => each ?? 0));
  const budget = setting(context.rules, 'pointBuy');
  if (cost > budget) context.breach('point-buy', `${name}'s scores cost ${cost} points and the budget is ${budget}.`);
}

const adjusted = ({
  abilities,
  racialAdjustments,
}: Pick<Create, 'abilities' | 'racialAdjustments'>): Record<string, number> =>
  Object.fromEntries(ABILITIES.map((ability) => [ability, abilities[ability] + (racialAdjustments?.[ability] ?? 0)]));

export const createCharacter = decider<Create, Created>({
  type: 'create-character',
  summary: 'Make a character by point buy',
  shape: Create,
  role: 'player',
  gmOnly(command, { creation }) {
    const { hitDice = creation.hitDice, gold = creation.gold, racialAdjustments = {} } = command;
    if (hitDice !== creation.hitDice) return 'set the starting hit dice';
    if (gold !== creation.gold) return 'set the starting gold';
    if (Object.values(racialAdjustments).some(Boolean)) return 'set racial adjustments';
    if (command.weakRace || command.levelAdjustment || command.innatePoints) return "set a race's points or level";
    return command.taboo ? 'give a taboo' : undefined;
  },
  *decide(command) {
    for (const [ability, score] of Object.entries(adjusted(command))) {
      if (score >= SCORES.min && score <= SCORES.max) continue;
      const path = `racialAdjustments.${ability}`;
      throw malformed(`${path} gives a score of ${score}; scores go from ${SCORES.min} to ${SCORES.max}.`, path);
    }
    const { gold, ...data } = ownFields(command);
    yield { data: gold === undefined ? data : { ...data, gold: String(gold) } };
  },
  evolve(character, data, context) {
    const { rules } = context;
    checkPointBuy(character, data.abilities, context);
    character.status = 'active';
    character.abilities = adjusted(data);
    character.levelAdjustment = data.levelAdjustment ?? 0;
    character.innatePoints = data.innatePoints ?? 0;
    character.taboo = data.taboo ?? false;
    character.natureFaith = data.natureFaith;
    context.grant('xp', (data.hitDice ?? rules.creation.hitDice) * setting(rules, 'xpPerHitDie'));
    context.grant('tp', setting(rules, 'initialTp') + (data.weakRace ? rules.creation.weakRaceTp : 0));
    context.grant('innate', character.innatePoints);
    context.grant('gold', Number(data.gold ?? rules.creation.gold));
  },
  describe({ abilities }, { rules }) {
    const costs = costsOf(abilities, rules).flatMap((cost) => cost ?? []);
    if (costs.length < ABILITIES.length) return 'Joined the campaign';
    return `Joined the campaign, with scores for ${sum(costs)} of ${setting(rules, 'pointBuy')} points`;
  },
});

class SetFaith extends CharacterCommand {
  @Field(flag(), 'Keeps a taboo, and so gets more divine points for each level from now on') taboo!: boolean;
  @Field(flag(), 'Whether the faith is one of nature') natureFaith!: boolean;
}

export const setFaith = decider({
  type: 'set-faith',
  summary: 'Record a new faith, or a taboo taken up or broken',
  shape: SetFaith,
  role: 'gm',
  evolve(character, { taboo, natureFaith }) {
    character.taboo = taboo;
    character.natureFaith = natureFaith;
  },
  describe: ({ taboo, natureFaith }) =>
    `Now follows a faith ${natureFaith ? 'of nature ' : ''}with ${taboo ? 'a' : 'no'} taboo`,
});

class ListSkills extends CharacterCommand {
  @Optional(listOf(id('skills'), { unique: true }), 'The skills that cost more, in place of the last such list')
  crossClass?: string[];
  @Optional(listOf(id('skills'), { unique: true }), 'The skills that cannot be bought, in place of the last such list')
  restricted?: string[];
}

export const listSkills = decider({
  type: 'list-skills',
  summary: "List a character's cross-class and restricted skills (option 2)",
  shape: ListSkills,
  role: 'gm',
  *decide(command) {
    if (!command.crossClass && !command.restricted) throw malformed('list-skills needs crossClass or restricted.');
    yield { data: ownFields(command) };
  },
  evolve(character, { crossClass = character.crossClass, restricted = character.restricted }) {
    character.crossClass = crossClass;
    character.restricted = restricted;
  },
  describe(_, { after, rules }) {
    const named = (skills: readonly string[]): string => listed(skills.map((id) => skillName(rules, id))) || 'none';
    return `Had skills listed (cross-class: ${named(after.crossClass)}; restricted: ${named(after.restricted)})`;
  },
});
