import { balance, earned } from '../../ledger/system/character.js';
import { ABILITIES } from '../common/abilities.js';
import { abilityOf, isCombat, lineOf, trainingBonus } from './classes.js';
import { attacksOf, attacksWith, defenseOf, spelledAttacks } from './combat.js';
import { isTrainedIn, itemIn } from './equipment.js';
import { spelledEffects } from './flaws.js';
import { conditionOf } from './health.js';
import { karmaDice } from './karma.js';
import { chiPerHour } from './powers.js';
import type { Rules } from './rules.js';
import {
  bonus,
  CASH,
  currentChi,
  currentHp,
  maximum,
  SAVES,
  score,
  SKILL_POINTS,
  type Save,
  type State,
} from './state.js';
import { classIn, powerIn, subjectOf } from './subjects.js';

const TIERS = ['general', 'specialized', 'very specialized', 'highly specialized'];

const byId = <Id extends string>(ids: Iterable<Id>, row: (id: Id) => unknown): object =>
  Object.fromEntries([...ids].map((id) => [id, row(id)]));

function classRow(character: State, trained: string, rules: Rules): object {
  const ability = abilityOf(rules, trained);
  const fromTraining = trainingBonus(character, trained, rules);
  const tier = TIERS[Math.min(lineOf(rules, trained).length, TIERS.length) - 1];
  return {
    name: classIn(rules, trained).name,
    tier: isCombat(rules, trained) ? 'combat' : tier,
    ranks: character.classes.get(trained),
    ability: ability ?? null,
    bonus: fromTraining,
    roll: fromTraining + (ability ? bonus(character, ability) : 0),
  };
}

function powerRow({ powers, inEffect }: State, power: string, rules: Rules): object {
  const { name, chi } = powerIn(rules, power);
  return { name, level: powers.get(power), chi, inEffect: inEffect.has(power) };
}

function itemRow(character: State, id: string, rules: Rules): object {
  const item = itemIn(rules, id);
  return {
    name: item.name,
    kind: item.kind,
    trained: isTrainedIn(character, item),
    ...attacksWith(character, item, rules),
  };
}

export const attained = ({ level, classes, powers }: State): (string | number)[] => [
  level,
  ...classes.keys(),
  ...classes.values(),
  ...powers.keys(),
  ...powers.values(),
];

export function sheet(character: State, rules: Rules): object {
  const attacks = attacksOf(character, rules);
  const initiative = score(character, 'initiative');
  const movement = Math.max(0, score(character, 'movement'));
  const { feet, run, actions } = rules.movement;
  const condition = conditionOf(character);
  return {
    profession: character.profession,
    level: character.level,
    abilities: { ...character.abilities },
    rolls: [...character.rolls],
    bonuses: byId(ABILITIES, (ability) => bonus(character, ability)),
    skillPoints: balance(character, SKILL_POINTS),
    skillPointsEarned: earned(character, SKILL_POINTS),
    skillPointsSpent: character.pointsSpent,
    freeRanks: character.freeRanks,
    karmaDice: karmaDice(character, rules),
    cash: balance(character, CASH),
    hp: { max: maximum(character, 'hp'), current: currentHp(character) },
    chi: { max: maximum(character, 'chi'), current: currentChi(character), perHour: chiPerHour(character, rules) },
    condition,
    losingHp: condition === 'dying' && !character.stable,
    saves: byId(Object.keys(SAVES) as Save[], (save) => score(character, save) + bonus(character, SAVES[save])),
    attacks,
    attackLines: {
      base: spelledAttacks(attacks),
      melee: spelledAttacks(attacks, bonus(character, 'str')),
      ranged: spelledAttacks(attacks, bonus(character, 'dex')),
    },
    ...defenseOf(character, rules),
    initiative,
    initiativeWith: { dex: initiative + bonus(character, 'dex'), cha: initiative + bonus(character, 'cha') },
    movement,
    feet: { perAction: movement * feet, runPerRound: movement * feet * run * actions },
    training: byId(character.classes.keys(), (trained) => classRow(character, trained, rules)),
    powers: byId(character.powers.keys(), (power) => powerRow(character, power, rules)),
    courses: [...character.courses.values()].map(({ about, method, done, length }) => ({
      name: subjectOf(rules, about).name,
      method,
      done,
      length,
    })),
    flaws: [...character.flaws.values()].map((flaw) => ({
      id: flaw.name,
      ...flaw,
      effects: spelledEffects(flaw.effects),
    })),
    equipment: byId(character.equipment, (item) => itemRow(character, item, rules)),
  };
}
