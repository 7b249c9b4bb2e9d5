import { signed } from '../../common/words.js';
import { trainingBonus } from './classes.js';
import { isTrainedIn, itemIn } from './equipment.js';
import type { Item, Rules } from './rules.js';
import { bonus, score, type State } from './state.js';
import { classIn } from './subjects.js';

/** Keeps a sheet small, whatever the bonus. */
const MOST_ATTACKS = 100;

/** +11 gives 11, 6 and 1. */
export function attacksOf(character: State, { combat: { attackStep, leastAttack } }: Rules): number[] {
  const first = score(character, 'attack');
  const further = Math.max(0, Math.floor((first - leastAttack) / attackStep));
  return Array.from({ length: Math.min(1 + further, MOST_ATTACKS) }, (_, index) => first - index * attackStep);
}

export const spelledAttacks = (attacks: readonly number[], added = 0): string =>
  attacks.map((attack) => signed(attack + added)).join('/');

/** Armor does not stack: the best that the character has is worn. */
export const armorOf = ({ equipment }: State, rules: Rules): Item | undefined =>
  [...equipment]
    .map((item) => itemIn(rules, item))
    .filter(({ kind }) => kind === 'armor')
    .sort((a, b) => (b.bonus ?? 0) - (a.bonus ?? 0))[0];

/** The Dexterity bonus to defense, as far as armor leaves it. */
export function dodgeOf(character: State, armor: Item | undefined): number {
  const most = armor && !isTrainedIn(character, armor) ? armor.untrainedDodge : undefined;
  return Math.min(bonus(character, 'dex'), most ?? Infinity);
}

export function defenseOf(character: State, rules: Rules): { defense: number; flatFootedDefense: number } {
  const armor = armorOf(character, rules);
  const standing = score(character, 'defense') + (armor?.bonus ?? 0);
  const dodge = dodgeOf(character, armor);
  // Being caught off guard takes a bonus away, but not a penalty.
  return { defense: standing + dodge, flatFootedDefense: standing + Math.min(0, dodge) };
}

/** A weapon's attack bonuses, with the ability, the weapon and the training. Armor and tools have none. */
export function attacksWith(character: State, weapon: Item, rules: Rules): object {
  if (weapon.kind === 'armor' || weapon.kind === 'tool') return {};
  const { untrained, mainHand, offHand, firingInMelee } = rules.combat;
  const trained = weapon.class ? trainingBonus(character, weapon.class, rules) : 0;
  const added =
    bonus(character, weapon.kind === 'ranged' ? 'dex' : 'str') +
    (weapon.bonus ?? 0) +
    (isTrainedIn(character, weapon) ? trained : untrained);
  const attack = score(character, 'attack') + added;
  const dualWields = [...character.classes.keys()].some((id) => classIn(rules, id).twoWeapons);
  return {
    attack,
    attacks: spelledAttacks(attacksOf(character, rules), added),
    inMelee: weapon.kind === 'ranged' ? attack + firingInMelee : attack,
    mainHand: dualWields ? attack : attack + mainHand,
    offHand: dualWields ? attack : attack + offHand,
  };
}
