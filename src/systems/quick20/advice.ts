import type { AnyCommand } from '../../ledger/command.js';
import { ABILITY_NAMES, type Ability } from '../common/abilities.js';
import { abilityOf, trainingTerms } from './classes.js';
import { armorOf, dodgeOf } from './combat.js';
import type { Rules } from './rules.js';
import { bonus, fromFlaws, maximum, SAVES, STAT_NAMES, type Save, type Stat, type State, type Vital } from './state.js';
import { rankNoun, ranksIn, subjectOf, type About } from './subjects.js';

type Term = { label: string; value: number };

const abilityTerm = (character: State, ability: Ability): Term => ({
  label: ABILITY_NAMES[ability],
  value: bonus(character, ability),
});

const gainedTerms = (character: State, stat: Stat): Term[] => [
  { label: 'Skill points', value: character.bought[stat] },
  { label: 'Flaws', value: fromFlaws(character, stat) },
];

const statTerms = (character: State, stat: Stat): Term[] => [
  { label: 'Natural', value: character.natural[stat] },
  ...gainedTerms(character, stat),
];

function vitalTerms(character: State, vital: Vital): Term[] {
  const value = maximum(character, vital) - character.bought[vital] - fromFlaws(character, vital);
  return [{ label: 'Levels', value }, ...gainedTerms(character, vital)];
}

export function parts(path: string, character: State, rules: Rules): Term[] | undefined {
  const [field, member = '', column] = path.split('.');
  if ((field === 'hp' || field === 'chi') && member === 'max') return vitalTerms(character, field);
  if (path === 'initiative' || path === 'movement') return statTerms(character, path);
  if (path === 'attacks.0') return statTerms(character, 'attack');
  if (field === 'saves' && Object.hasOwn(SAVES, member)) {
    return [...statTerms(character, member as Save), abilityTerm(character, SAVES[member as Save])];
  }
  if (path === 'defense') {
    const armor = armorOf(character, rules);
    const worn = armor ? [{ label: armor.name, value: armor.bonus ?? 0 }] : [];
    return [...statTerms(character, path), { label: ABILITY_NAMES.dex, value: dodgeOf(character, armor) }, ...worn];
  }
  if (field !== 'training' || !character.classes.has(member) || (column !== 'roll' && column !== 'bonus'))
    return undefined;
  const ability = column === 'roll' ? abilityOf(rules, member) : undefined;
  return [...trainingTerms(character, member, rules), ...(ability ? [abilityTerm(character, ability)] : [])];
}

type Prospect = { label: string; command: AnyCommand };

export function prospects(character: State, rules: Rules): Prospect[] {
  const improve = (label: string, fields: object): Prospect => ({
    label: `Improve ${label}`,
    command: { type: 'spend', ...fields },
  });
  const learn = (on: string, about: About): Prospect =>
    improve(`${subjectOf(rules, about).name} to ${rankNoun(about)} ${ranksIn(character, about) + 1}`, { on, ...about });
  const withinReach = Object.entries(rules.classes).filter(
    ([, { parent }]) => !parent || character.classes.has(parent),
  );
  return [
    ...[...character.courses.values()].map(({ about, method }) => ({
      label: `Finish the course in ${subjectOf(rules, about).name}`,
      command: { type: 'train', method, ...(about.class ? { class: about.class } : { power: about.power }) },
    })),
    ...Object.entries(STAT_NAMES).map(([stat, name]) =>
      improve(name, stat in SAVES ? { on: 'save', save: stat } : { on: stat }),
    ),
    ...withinReach.map(([id]) => learn('training', { class: id })),
    ...Object.keys(rules.powers).map((power) => learn('power', { power })),
    ...[...character.flaws.values()].map(({ name }) => ({
      label: `Overcome "${name}"`,
      command: { type: 'remove-flaw', flaw: name },
    })),
  ];
}
