import { ABILITY_NAMES, type Ability } from '../common/abilities.js';
import type { Part } from '../common/advice.js';
import { abilityOf, trainingParts } from './classes.js';
import { armorOf, dodgeOf } from './combat.js';
import type { Rules } from './rules.js';
import { bonus, fromFlaws, maximum, SAVES, type Save, type Stat, type State, type Vital } from './state.js';

const abilityPart = (character: State, ability: Ability): Part => ({
  label: ABILITY_NAMES[ability],
  value: bonus(character, ability),
});

const gainedParts = (character: State, stat: Stat): Part[] => [
  { label: 'Skill points', value: character.bought[stat] },
  { label: 'Flaws', value: fromFlaws(character, stat) },
];

const statParts = (character: State, stat: Stat): Part[] => [
  { label: 'Natural', value: character.natural[stat] },
  ...gainedParts(character, stat),
];

function vitalParts(character: State, vital: Vital): Part[] {
  const value = maximum(character, vital) - character.bought[vital] - fromFlaws(character, vital);
  return [{ label: 'Levels', value }, ...gainedParts(character, vital)];
}

export function parts(path: string, character: State, rules: Rules): Part[] | undefined {
  const [field, member = '', column] = path.split('.');
  if ((field === 'hp' || field === 'chi') && member === 'max') return vitalParts(character, field);
  if (path === 'initiative' || path === 'movement') return statParts(character, path);
  if (path === 'attacks.0') return statParts(character, 'attack');
  if (field === 'saves' && Object.hasOwn(SAVES, member)) {
    return [...statParts(character, member as Save), abilityPart(character, SAVES[member as Save])];
  }
  if (path === 'defense') {
    const armor = armorOf(character, rules);
    const worn = armor ? [{ label: armor.name, value: armor.bonus ?? 0 }] : [];
    return [...statParts(character, path), { label: ABILITY_NAMES.dex, value: dodgeOf(character, armor) }, ...worn];
  }
  if (field !== 'training' || !character.classes.has(member) || (column !== 'roll' && column !== 'bonus'))
    return undefined;
  const ability = column === 'roll' ? abilityOf(rules, member) : undefined;
  return [...trainingParts(character, member, rules), ...(ability ? [abilityPart(character, ability)] : [])];
}
