import { malformed } from '../../common/errors.js';
import { capitalised } from '../../common/words.js';
import { balance } from '../../ledger/system/character.js';
import { ownFields } from '../../ledger/system/command.js';
import { countSpent } from './hit-dice.js';
import { bardicMagic } from './items/bardic-magic.js';
import { attack, hitPoints, save } from './items/combat.js';
import { domainAccess, domainSpellSlot, domainSpontaneity } from './items/domains.js';
import { feat } from './items/feats.js';
import { invocation } from './items/invocations.js';
import { Buy, Purchase, type Detail, type Item, type Order, type OrderWith } from './items/item.js';
import { rank } from './items/ranks.js';
import { knownSpell, listLevel, spellLikeAbility, spellSlot } from './items/spells.js';
import type { Rules } from './rules/shape.js';
import type { BuiltInItem } from './rules/terms.js';
import { decider, POOLS, type Adventurer } from './state.js';
import { payTp, tpFor } from './tied-points.js';

export const ITEMS: Record<Order['item'], Item<Detail>> = {
  rank,
  feat,
  'hit-points': hitPoints,
  'base-attack': attack,
  save,
  'caster-level': listLevel,
  'spell-slot': spellSlot,
  'known-spell': knownSpell,
  'spell-like-ability': spellLikeAbility,
  invocation,
  'domain-access': domainAccess,
  'domain-spell-slot': domainSpellSlot,
  'domain-spontaneity': domainSpontaneity,
  'bardic-magic': bardicMagic,
};

const DETAILS = new Set<string>(Object.values(ITEMS).flatMap(({ needs, takes = [] }) => [...needs, ...takes]));

/** An order that has every detail that its item needs. An item reads no others. */
type Checked = OrderWith<Detail>;

function checked(order: Order, { bards }: Rules): Checked {
  const { item, with: currency, count, ...details } = order;
  const { needs, takes = [] } = ITEMS[item];
  const missing = needs.find((detail) => details[detail] === undefined);
  if (missing) throw malformed(`To buy the item "${item}", give its ${missing}.`, missing);
  const allowed: readonly string[] = [...needs, ...takes];
  const stray = Object.entries(details).find(([detail, value]) => value !== undefined && !allowed.includes(detail));
  if (stray) throw malformed(`The item "${item}" takes no ${stray[0]}.`, stray[0]);
  if (details.spells && (details.spells.length > bards.spellsPerLevel || (count ?? 1) > 1)) {
    throw malformed(`spells names at most ${bards.spellsPerLevel} spells, of one level of bardic magic.`, 'spells');
  }
  return order as Checked;
}

/** What must have been trained for a tied point to buy this. */
const subjectOf = (order: Order): string => order.skill ?? order.feat ?? order.item;

const priceOf = (character: Adventurer, order: Checked, rules: Rules): number =>
  ITEMS[order.item].price?.(character, order, rules) ??
  rules.costs.items?.[order.item as BuiltInItem] ??
  rules.costs.feat;

function spelled(order: Checked, rules: Rules): string {
  const { count = 1 } = order;
  const item = ITEMS[order.item];
  if (count === 1) return item.name(order, rules);
  return item.several?.(count, order, rules) ?? `${item.name(order, rules)}, ${count} times`;
}

const spendable = (character: Adventurer, order: Order, rules: Rules): number =>
  order.with === 'tp' ? tpFor(character, subjectOf(order), rules) : balance(character, order.with);

const isAccepted = (order: Checked, rules: Rules): boolean =>
  order.with === 'xp' || order.with === 'tp' || order.with === ITEMS[order.item].alsoWith?.(order, rules);

/** What the next unit of an order costs. */
export const nextPrice = (character: Adventurer, wanted: Order, rules: Rules): number =>
  priceOf(character, checked(wanted, rules), rules);

/** The next unit of an order by name, and whether the points that it names can pay for it. */
export function quote(character: Adventurer, wanted: Order, rules: Rules): { name: string; payable: boolean } {
  const order = checked(wanted, rules);
  const payable = isAccepted(order, rules) && priceOf(character, order, rules) <= spendable(character, order, rules);
  return { name: spelled(order, rules), payable };
}

export const buy = decider<Buy, Checked>({
  type: 'buy',
  summary: 'Spend points on ranks, feats, combat or magic',
  shape: Buy,
  role: 'player',
  claim: (command, { rules }) => ITEMS[command.item].claim?.(checked(ownFields(command), rules), rules),
  // Another item takes other details.
  keep: (recorded, { item = recorded.item }) => {
    const { needs, takes = [] } = ITEMS[item!];
    const taken: readonly string[] = [...needs, ...takes];
    const isStray = (field: string): boolean => DETAILS.has(field) && !taken.includes(field);
    return Object.fromEntries(Object.entries(recorded).filter(([field]) => !isStray(field)));
  },
  decide: (command, { rules }) => [{ data: checked(ownFields(command), rules) }],
  evolve(character, order, context) {
    const { rules } = context;
    const { count = 1, with: currency } = order;
    const item = ITEMS[order.item];
    if (item.single?.(order, rules) && (count > 1 || item.held?.(character, order, rules))) {
      return context.impossible('already-known', `${character.name} can have ${item.name(order, rules)} only once.`);
    }
    if (!isAccepted(order, rules)) {
      context.breach('prerequisite', `${POOLS[currency].name} cannot buy ${item.name(order, rules)}.`);
    }

    const purchase = new Purchase(character, context);
    let bill = 0;
    for (let unit = 0; unit < count; unit++) {
      const price = priceOf(character, order, rules);
      bill += price;
      purchase.startUnit(price, currency);
      item.gain(character, order, purchase);
      if (currency === 'xp') countSpent(character, price, context);
    }

    // Only a refusal reads the words, and replay should not pay for them.
    const what = bill > spendable(character, order, rules) ? capitalised(spelled(order, rules)) : '';
    if (currency === 'tp') payTp(character, subjectOf(order), bill, what, context);
    else context.pay(currency, bill, what);
    for (const { code, message } of purchase.breaches) context.breach(code, message);
  },
  describe: (order, { rules }) => `Bought ${spelled(order, rules)}`,
});
