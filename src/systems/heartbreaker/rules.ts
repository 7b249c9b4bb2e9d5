import {
  decimal,
  Field,
  flag,
  id,
  listOf,
  mapOf,
  nested,
  oneOf,
  Optional,
  text,
  whole,
  type FieldError,
  type Kind,
} from '../../common/shape/index.js';
import { ABILITIES, type Ability } from '../common/abilities.js';
import { ScoreDice, scoreDiceErrors } from '../common/rolled-scores.js';

export const SCORES = { min: 3, max: 18 };
export const PACKAGE_KINDS = ['regular', 'magical'] as const;
export const MOST_OF_AN_ITEM = 10_000;

const bonus = (): Kind => whole(-100, 100);
export const effectText = (): Kind => text(500);

export class CharacterClass {
  @Field(text(), "The class's name") name!: string;
  @Field(whole(0, 1_000), 'Life points, before Constitution') life!: number;
  @Field(bonus(), 'Attack bonus') attack!: number;
  @Field(bonus(), 'Resistance bonus') resistance!: number;
  @Optional(
    listOf(oneOf(ABILITIES), { max: 6, unique: true }),
    'The abilities whose modifiers add to it (default: none)',
  )
  resistanceAbilities?: Ability[];
  @Field(whole(2, 100), 'The sides of the first aid die') firstAidDie!: number;
  @Optional(listOf(id('specialAbilities'), { unique: true }), 'What it starts with') specialAbilities?: string[];
}

export class SpecialAbility {
  @Field(text(), "The ability's name") name!: string;
  @Optional(effectText(), 'What it does') effect?: string;
  @Optional(bonus(), "Added to every weapon's damage") damage?: number;
}

export class Item {
  @Field(text(), "The item's name") name!: string;
  @Optional(effectText(), 'What it does') effect?: string;
  @Optional(decimal(0, 1_000_000), 'Its price in gold, if it is for sale') price?: number;
  @Optional(whole(2, 100), 'For a weapon, the sides of its damage die') die?: number;
  @Optional(flag(), 'The weapon attacks with Dexterity') ranged?: boolean;
  @Optional(whole(1, 100), 'For armour, what it adds to Defense') armour?: number;
  @Optional(whole(1, 100), 'For a shield, what it adds to Defense') shield?: number;
  @Optional(flag(), 'Each one is food for a day') food?: boolean;
}

class Lot {
  @Field(id('items'), 'Which item') item!: string;
  @Optional(whole(1, MOST_OF_AN_ITEM), 'How many (default 1)') count?: number;
}

export class Package {
  @Field(listOf(nested(Lot), { max: 100 }), 'What is in it, in the order of the sheet') items!: Lot[];
  @Optional(decimal(), 'The gold that comes with it') gold?: number;
}

class Packages {
  @Field(mapOf(nested(Package)), 'By the regular equipment score') regular!: Record<string, Package>;
  @Field(mapOf(nested(Package)), 'By the magical equipment score') magical!: Record<string, Package>;
}

export class Band {
  @Field(whole(SCORES.min, SCORES.max), 'The lowest score of the band') from!: number;
  @Field(bonus(), 'Its modifier') modifier!: number;
}

export class Rules {
  @Field(nested(ScoreDice), 'How each of the eight scores is rolled') scoreDice!: ScoreDice;
  @Field(listOf(nested(Band), { min: 1, max: 16 }), 'Ability modifiers, from the lowest score up') modifiers!: Band[];
  @Field(whole(0, 100), 'Defense before armour, shield and Dexterity') baseDefense!: number;
  @Field(mapOf(nested(CharacterClass)), 'The classes') classes!: Record<string, CharacterClass>;
  @Field(mapOf(nested(SpecialAbility)), 'What a class or the GM can give') specialAbilities!: Record<
    string,
    SpecialAbility
  >;
  @Field(mapOf(nested(Item)), 'Weapons, armour, gear, food and magic') items!: Record<string, Item>;
  @Field(nested(Packages), 'Starting equipment') packages!: Packages;
}

/** Those of a class's special abilities that the rules have, by id. */
export const abilitiesOf = ({ specialAbilities = [] }: CharacterClass, rules: Rules): [string, SpecialAbility][] =>
  specialAbilities.flatMap((key) => {
    const ability = rules.specialAbilities[key];
    return ability ? [[key, ability]] : [];
  });

const EVERY_SCORE = Array.from({ length: SCORES.max - SCORES.min + 1 }, (_, index) => String(SCORES.min + index));

const dangling = (path: string, named: string, catalogue: object): FieldError[] =>
  Object.hasOwn(catalogue, named) ? [] : [{ path, message: `names "${named}", which is not in the rules.` }];

const bandErrors = ({ modifiers }: Rules): FieldError[] =>
  modifiers.flatMap(({ from }, index) => {
    const below = modifiers[index - 1];
    const inOrder = below ? from > below.from : from === SCORES.min;
    const message = below ? `must be above ${below.from}.` : `must be ${SCORES.min}.`;
    return inOrder ? [] : [{ path: `modifiers.${index}.from`, message }];
  });

const classErrors = (rules: Rules): FieldError[] =>
  Object.entries(rules.classes).flatMap(([owner, { specialAbilities = [] }]) =>
    specialAbilities.flatMap((ability, index) =>
      dangling(`classes.${owner}.specialAbilities.${index}`, ability, rules.specialAbilities),
    ),
  );

function packageErrors(packages: Record<string, Package>, path: string, { items }: Rules): FieldError[] {
  return [...new Set([...EVERY_SCORE, ...Object.keys(packages)])].flatMap((score) => {
    const at = `${path}.${score}`;
    if (!EVERY_SCORE.includes(score))
      return [{ path: at, message: `is no score from ${SCORES.min} to ${SCORES.max}.` }];
    const lots = packages[score]?.items;
    if (!lots) return [{ path: at, message: 'is missing: every score needs a package.' }];
    return lots.flatMap(({ item }, index) => dangling(`${at}.items.${index}.item`, item, items));
  });
}

export const errors = (rules: Rules): FieldError[] => [
  ...scoreDiceErrors(rules.scoreDice, SCORES.min, SCORES.max, 'scoreDice'),
  ...bandErrors(rules),
  ...classErrors(rules),
  ...PACKAGE_KINDS.flatMap((kind) => packageErrors(rules.packages[kind], `packages.${kind}`, rules)),
];
