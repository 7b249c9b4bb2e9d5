import type Fraction from 'fraction.js';
import { exactly, rate } from '../fractions.js';
import { baseAttack, baseSave } from '../hit-dice.js';
import type { Rules } from '../rules/shape.js';
import { SAVE_NAMES } from '../rules/terms.js';
import type { Item } from './item.js';

export const attackCap = (hitDice: number, { caps }: Rules): Fraction => rate(caps.baseAttackPerHitDie).mul(hitDice);

export const saveCap = (hitDice: number, { caps }: Rules): Fraction =>
  rate(caps.savePerHitDie).mul(hitDice).add(caps.saveBase);

export const hitPoints: Item = {
  needs: [],
  name: (_, { gains }) => `${gains.hitPoints} hit points`,
  several: (count, _, { gains }) => `${count * gains.hitPoints} hit points`,
  gain({ bought }, _, { rules }) {
    bought.vitality += rules.gains.hitPoints;
  },
};

export const attack: Item = {
  needs: [],
  name: (_, { gains }) => `+${gains.baseAttack} base attack`,
  gain(character, _, purchase) {
    const { rules, hitDice } = purchase;
    character.bought.baseAttack = character.bought.baseAttack.add(rate(rules.gains.baseAttack));
    if (hitDice === undefined) return;
    const [reached, cap] = [baseAttack(character, rules, hitDice), attackCap(hitDice, rules)];
    if (reached.gt(cap)) purchase.overCap('base attack', exactly(reached), exactly(cap));
  },
};

export const save: Item<'save'> = {
  needs: ['save'],
  name: (order, { gains }) => `+${gains.save} ${SAVE_NAMES[order.save]} save`,
  gain(character, order, purchase) {
    const { rules, hitDice } = purchase;
    const { saves } = character.bought;
    saves[order.save] = saves[order.save].add(rate(rules.gains.save));
    if (hitDice === undefined) return;
    const [reached, cap] = [baseSave(character, order.save, rules, hitDice), saveCap(hitDice, rules)];
    if (reached.gt(cap)) purchase.overCap(`${SAVE_NAMES[order.save]} save`, exactly(reached), exactly(cap));
  },
};
