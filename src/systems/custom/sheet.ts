import { minus } from '../../common/amounts.js';
import { balance, earned } from '../../ledger/system/character.js';
import { highestRank, isPastLimit, priceOf } from './prices.js';
import type { Rules, Trait } from './rules.js';
import { bankedIn, heldRank, holdingIn, paidRank, type Holding, type State } from './state.js';
import { awaitsTraining, courseLength } from './training.js';

/** What one more rank would take from the pool. */
export function nextCost(holding: Holding, trait: Trait): number | null {
  const price = priceOf(trait, paidRank(holding) + 1);
  if (paidRank(holding) >= highestRank(trait) || isPastLimit(price)) return null;
  return price < 0 ? price : Math.max(0, minus(price, bankedIn(holding)));
}

const traitRow = (holding: Holding, trait: Trait): object => ({
  name: trait.name,
  group: trait.group ?? null,
  rank: heldRank(holding),
  spent: holding.spent,
  banked: bankedIn(holding),
  nextCost: nextCost(holding, trait),
  course: awaitsTraining(holding)
    ? { toRank: paidRank(holding), done: holding.days, length: courseLength(trait) }
    : null,
});

export const sheet = (character: State, rules: Rules): object => ({
  pools: Object.fromEntries(
    Object.entries(rules.pools).map(([pool, { name }]) => [
      pool,
      {
        name,
        balance: balance(character, pool),
        earned: earned(character, pool),
        consumed: character.consumed.get(pool) ?? 0,
      },
    ]),
  ),
  traits: Object.fromEntries(
    Object.entries(rules.traits).map(([id, trait]) => [id, traitRow(holdingIn(character, id), trait)]),
  ),
});

export function heldRules(characters: readonly State[], rules: Rules): Rules {
  const held = characters.flatMap(({ traits }) => [...traits.keys()]).filter((id) => Object.hasOwn(rules.traits, id));
  return { ...rules, traits: Object.fromEntries(held.map((id) => [id, rules.traits[id]!])) };
}
