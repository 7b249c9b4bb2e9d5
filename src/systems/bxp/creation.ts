import { refused } from '../../common/errors.js';
import { decimal, Field, id, listOf, nested, oneOf, Optional, prose, text, whole } from '../../common/shape/index.js';
import { counted, figure, listed } from '../../common/words.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import { CharacterCommand, CreateCharacter, ownFields, type Own } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { scoresShape, type Scores } from '../common/abilities.js';
import { typedScores } from '../common/rolled-scores.js';
import { languageSlots } from './limit.js';
import { asId, DEVOTIONS, raceIn, SCORES, skillIn, speaking, type Devotion, type Rules } from './rules.js';
import { decider, GOLD, learn, XP, type Adventurer } from './state.js';

class CreateAdventurer extends CreateCharacter {
  @Field(nested(scoresShape(SCORES.min, SCORES.max)), 'The six ability scores') abilities!: Scores;
  @Optional(id('races'), 'The race (default: human)') race?: string;
  @Optional(oneOf(DEVOTIONS), 'Devotion to a deity') devotion?: Devotion;
  @Optional(text(), 'The alignment, such as lawful-good') alignment?: string;
  @Optional(prose(), 'Who the character is, and how they came by their skills') concept?: string;
  @Optional(listOf(text(), { max: 100 }), "A non-human's free languages, from the race's list") languages?: string[];
  @Optional(whole(), "The starting xp (default: the rules')") xp?: number;
  @Optional(decimal(), "The starting gold (default: the rules')") gold?: number;
}

interface Creation extends Omit<Own<CreateAdventurer>, 'gold'> {
  readonly race: string;
  readonly nativeTongue: string;
  /** Those beside the native tongue. */
  readonly languages: string[];
  readonly gold?: Decimal;
}

const notOnTheList = (name: string, race: string, tongue: string, rules: Rules): string => {
  const { languages = [] } = raceIn(rules, race);
  const free = languages.length > 0 ? `has ${listed(languages)}` : 'is empty';
  return `${name} cannot take ${tongue} as a free language: the ${race} list ${free}.`;
};

/** A non-human's racial languages are free, but each takes a slot (5.6). */
function takeFreeLanguages(character: Adventurer, tongues: readonly string[], context: EvolveContext<Rules>): void {
  const { name, race } = character;
  for (const tongue of tongues) {
    if (!raceIn(context.rules, race).languages?.includes(tongue)) {
      context.breach('restriction', notOnTheList(name, race, tongue, context.rules));
    }
    if (context.rules.skills[speaking(tongue)]) learn(character, speaking(tongue), 1, context.rules);
  }
  const slots = languageSlots(character, context.rules);
  if (tongues.length > slots) {
    context.breach('skill-limit', `${name} has ${counted(slots, 'language slot')}, too few for ${listed(tongues)}.`);
  }
}

export const createCharacter = decider<CreateAdventurer, Creation>({
  type: 'create-character',
  summary: 'Make a character, who then buys skills and begins play',
  shape: CreateAdventurer,
  role: 'player',
  gmOnly: ({ xp, gold }, { start }) =>
    (xp ?? start.xp) === start.xp && (gold ?? start.gold) === start.gold ? undefined : 'set the starting xp or gold',
  // The native tongue is the first of the languages that can be one.
  recall: ([event], given) => given ?? { languages: [event!.data.nativeTongue, ...event!.data.languages] },
  *decide(command, { rules }) {
    const { gold, race = rules.start.race, languages: asked = [], ...rest } = ownFields(command);
    const tongues = [...new Set(asked.map(asId))];
    const { native } = raceIn(rules, race);
    const [nativeTongue = ''] = [...tongues.filter((tongue) => native.includes(tongue)), ...native];
    const languages = tongues.filter((tongue) => tongue !== nativeTongue);
    const unheardOf = languages.find((tongue) => !rules.skills[speaking(tongue)]);
    if (unheardOf) throw refused('restriction', notOnTheList(command.name, race, unheardOf, rules));
    yield { data: { ...rest, race, nativeTongue, languages, ...(gold !== undefined && { gold: String(gold) }) } };
  },
  evolve(character, { abilities, race, nativeTongue, devotion, alignment, concept, languages, xp, gold }, context) {
    Object.assign(character, { abilities: { ...abilities }, race, nativeTongue, devotion, alignment, concept });
    context.grant(XP, xp ?? context.rules.start.xp);
    context.grant(GOLD, Number(gold ?? context.rules.start.gold));
    takeFreeLanguages(character, languages, context);
  },
  describe: ({ race, nativeTongue, languages }, { rules }) =>
    `Started out: ${raceIn(rules, race).name}, speaking ${listed([nativeTongue, ...languages])}`,
  uses: ({ languages }) => languages.map((tongue) => `skills.${speaking(tongue)}`),
});

class ConvertGold extends CharacterCommand {
  @Field(whole(1), 'The gold to give up') gold!: number;
}

export const convertGold = decider({
  type: 'convert-gold',
  summary: 'Turn starting gold into xp',
  shape: ConvertGold,
  role: 'player',
  statuses: ['creating'],
  evolve(character, { gold }, context) {
    const xp = gold * context.rules.start.xpPerGold;
    context.pay(GOLD, gold, `Converting to ${figure(xp)} xp`);
    context.adjust(XP, xp);
    character.converted += xp;
  },
  describe: () => 'Converted gold to xp',
});

export const beginPlay = decider({
  type: 'begin-play',
  summary: 'Finish making a character: from now on, levels need training',
  shape: CharacterCommand,
  role: 'player',
  statuses: ['creating'],
  claim: typedScores,
  evolve(character, _, context) {
    const groups = [...character.skills.keys()].map((skill) => skillIn(context.rules, skill).group);
    const missing = context.rules.start.requiredGroups.filter((group) => !groups.includes(group));
    if (missing.length > 0) {
      context.breach('required-skills', `${character.name} needs a skill in ${listed(missing)} to begin play.`);
    }
    character.status = 'active';
  },
  describe: () => 'Began play',
});
