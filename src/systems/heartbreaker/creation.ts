import { malformed } from '../../common/errors.js';
import { Field, id, nested, Optional, whole } from '../../common/shape/index.js';
import { CharacterCommand, CreateCharacter, ownFields, type Own } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { ABILITIES, scoresShape, type Scores } from '../common/abilities.js';
import { checkPlacement, rollScores, spelledScores, TYPED_SCORES } from '../common/rolled-scores.js';
import { carry } from './equipment.js';
import { abilitiesOf, PACKAGE_KINDS, SCORES, type CharacterClass, type Package, type Rules } from './rules.js';
import { decider, type EquipmentScores, type Hero } from './state.js';

const AbilityScores = scoresShape(SCORES.min, SCORES.max);

class PackageScores {
  @Field(whole(SCORES.min, SCORES.max), 'Regular equipment') regular!: number;
  @Field(whole(SCORES.min, SCORES.max), 'Magical equipment') magical!: number;
}

function takeScores(hero: Hero, abilities: Scores, equipment: EquipmentScores, context: EvolveContext<Rules>): void {
  const { packages, items } = context.rules;
  hero.abilities = { ...abilities };
  hero.equipmentScores = equipment;
  hero.rolls = [];
  if (hero.status === 'creating') hero.status = 'active';
  for (const kind of PACKAGE_KINDS) {
    const { items: lots, gold = 0 } = packages[kind][equipment[kind]] as Package;
    for (const { item: key, count = 1 } of lots) {
      // A package that has since been replaced can name an item that was then removed.
      const item = items[key];
      if (item) carry(hero, key, item, count);
    }
    context.grant('gold', gold);
  }
}

class CreateHero extends CreateCharacter {
  @Field(id('classes'), 'The class') class!: string;
  @Optional(nested(AbilityScores), 'The six scores (default: the ledger rolls eight to assign)') abilities?: Scores;
  @Optional(nested(PackageScores), 'The two equipment scores, with abilities') equipment?: EquipmentScores;
}

export const createCharacter = decider<CreateHero, Own<CreateHero> & { rolls?: number[] }>({
  type: 'create-character',
  summary: 'Pick a class, and give or roll eight scores',
  shape: CreateHero,
  role: 'player',
  claim: ({ abilities }) => abilities && TYPED_SCORES,
  decide(command, context) {
    const fields = ownFields(command);
    if (fields.abilities && fields.equipment) return [{ data: fields }];
    if (fields.abilities || fields.equipment) {
      const missing = fields.abilities ? 'equipment' : 'abilities';
      throw malformed(`${missing} is missing: give all eight scores, or none and the ledger rolls them.`, missing);
    }
    const rolls = rollScores(context, ABILITIES.length + PACKAGE_KINDS.length, context.rules.scoreDice);
    return [{ data: { ...fields, rolls } }];
  },
  evolve(hero, { class: classId, abilities, equipment, rolls = [] }, context) {
    const { classes, modifiers, baseDefense } = context.rules;
    hero.making = { classId, class: classes[classId] as CharacterClass, modifiers, baseDefense };
    hero.rolls = rolls;
    for (const [key, ability] of abilitiesOf(hero.making.class, context.rules)) hero.specialAbilities.set(key, ability);
    if (abilities && equipment) takeScores(hero, abilities, equipment, context);
  },
  describe: ({ rolls }, { after }) =>
    `Chose the class ${after.making.class.name}${rolls ? `, and the ledger rolled ${spelledScores(rolls)}` : ''}`,
});

class AssignScores extends CharacterCommand {
  @Field(nested(AbilityScores), 'Six of the rolls') abilities!: Scores;
  @Field(nested(PackageScores), 'The other two') equipment!: EquipmentScores;
}

export const assignScores = decider({
  type: 'assign-scores',
  summary: 'Place the eight rolls, and take the equipment that they give',
  shape: AssignScores,
  role: 'player',
  evolve(hero, { abilities, equipment }, context) {
    if (hero.equipmentScores) return context.impossible('wrong-status', `${hero.name} has all eight scores already.`);
    checkPlacement(hero, hero.rolls, [...Object.values(abilities), equipment.regular, equipment.magical], context);
    takeScores(hero, abilities, equipment, context);
  },
  describe({ abilities, equipment: { regular, magical } }) {
    const scores = ABILITIES.map((ability) => `${ability.toUpperCase()} ${abilities[ability]}`).join(', ');
    return `Assigned ${scores}, regular equipment ${regular} and magical equipment ${magical}`;
  },
});
