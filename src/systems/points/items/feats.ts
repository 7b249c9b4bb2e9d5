import { forChoice } from '../requirements.js';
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

function checkRequirements(feat: Feat, choice: string, purchase: Purchase): void {
  const { name, requires = [], requiresOneOf, discipline, minHitDice = 0 } = feat;
  for (const requirement of requires) purchase.needOneOf(name, [forChoice(requirement, choice)]);
  if (requiresOneOf)
    purchase.needOneOf(
      name,
      requiresOneOf.map((way) => forChoice(way, choice)),
    );
  if (discipline !== undefined && purchase.rules.disciplines) {
    purchase.needOneOf(name, [{ skill: discipline, ranks: rankCap(minHitDice, purchase.rules) }]);
  }
}

function takenOfSeries({ feats }: Adventurer, series: string, rules: Rules): number {
  let count = 0;
  for (const [id, taken] of feats) if (rules.feats[id]?.series === series) count += taken.length;
  return count;
}

/** The hit dice at which a class gets a feat that it has had this many times, if it ever does. */
function hitDiceForRepeat({ minHitDice = 0, repeatsAt, hitDicePerRepeat }: Feat, repeats: number): number | undefined {
  if (!repeatsAt || repeats === 0) return minHitDice + repeats * (hitDicePerRepeat ?? 0);
  const beyond = repeats - repeatsAt.length;
  if (beyond <= 0) return repeatsAt[repeats - 1];
  return hitDicePerRepeat === undefined ? undefined : (repeatsAt.at(-1) ?? minHitDice) + beyond * hitDicePerRepeat;
}

function checkCaps(feat: Feat, taken: number, purchase: Purchase): void {
  const { character, rules, hitDice } = purchase;
  if (hitDice === undefined) return;
  const { name, series } = feat;
  const needed = hitDiceForRepeat(feat, series === undefined ? taken : takenOfSeries(character, series, rules));
  if (needed === undefined) purchase.breach('hit-die-cap', `No class gets ${name} more often; only TP can go further.`);
  else purchase.needHitDice(taken > 0 ? `another ${name}` : name, needed);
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
      checkRequirements(wanted, choiceIn(order), purchase);
      checkCaps(wanted, taken.length, purchase);
    }
    taken.push(choiceIn(order));
    character.feats.set(order.feat, taken);
  },
};
