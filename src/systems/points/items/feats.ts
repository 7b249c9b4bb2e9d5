import type { Feat } from '../rules/catalogue-shapes.js';
import { featName, type Rules } from '../rules/shape.js';
import type { Adventurer } from '../state.js';
import type { Item, Order, Purchase } from './item.js';
import { rankCap } from './ranks.js';

const isStandard = ({ kind = 'standard' }: Feat): boolean => kind === 'standard';

export function standardFeats({ feats }: Adventurer, rules: Rules): number {
  let count = 0;
  for (const [id, taken] of feats) {
    const held = rules.feats[id];
    if (held && isStandard(held)) count += taken.length;
  }
  return count;
}

const choiceIn = ({ choice, tradition }: Order): string => choice?.trim() ?? tradition ?? '';

function checkRequirements(feat: Feat, purchase: Purchase): void {
  const { name, requires = [], requiresOneOf = [], discipline, minHitDice = 0 } = feat;
  for (const requirement of requires) purchase.needOneOf(name, [requirement]);
  purchase.needOneOf(name, requiresOneOf);
  if (discipline !== undefined && purchase.rules.disciplines) {
    purchase.needOneOf(name, [{ skill: discipline, ranks: rankCap(minHitDice, purchase.rules) }]);
  }
}

function checkCaps(feat: Feat, repeats: number, purchase: Purchase): void {
  const { character, rules, hitDice } = purchase;
  if (hitDice === undefined) return;
  const { name, minHitDice = 0, hitDicePerRepeat = 0 } = feat;
  purchase.needHitDice(repeats > 0 ? `another ${name}` : name, minHitDice + repeats * hitDicePerRepeat);
  if (!isStandard(feat)) return;
  const count = standardFeats(character, rules) + 1;
  const cap = hitDice * rules.caps.featsPerHitDie;
  if (count > cap) purchase.overCap('standard feats', count, cap);
}

export const feat: Item<'feat'> = {
  needs: ['feat'],
  takes: ['choice', 'tradition'],
  name: (order, rules) => featName(rules, order.feat) + (choiceIn(order) && ` (${choiceIn(order)})`),
  alsoWith(order, rules) {
    const wanted = rules.feats[order.feat];
    if (wanted?.kind === 'racial' && order.with === 'innate') return 'innate';
    return wanted?.divine ? 'divine' : undefined;
  },
  single: (order, rules) => !rules.feats[order.feat]?.stacks,
  held(character, order, rules) {
    const taken = character.feats.get(order.feat);
    if (!taken || rules.feats[order.feat]?.choice === undefined) return taken !== undefined;
    return taken.some((choice) => choice.toLowerCase() === choiceIn(order).toLowerCase());
  },
  price: (_, order, rules) => rules.feats[order.feat]?.cost ?? rules.costs.feat,
  gain(character, order, purchase) {
    const wanted = purchase.rules.feats[order.feat];
    const taken = character.feats.get(order.feat) ?? [];
    if (wanted) {
      checkRequirements(wanted, purchase);
      checkCaps(wanted, taken.length, purchase);
    }
    taken.push(choiceIn(order));
    character.feats.set(order.feat, taken);
  },
};
