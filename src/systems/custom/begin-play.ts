import { isDeepStrictEqual } from 'node:util';
import { minus, plus, sum } from '../../common/amounts.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import { checkConditions } from './requirements.js';
import type { Rules } from './rules/shape.js';
import { bankedIn, combined, decider, isCreating, tally, type Holding, type Price, type State } from './state.js';
import { scopeOf, targetOf } from './target.js';

/** By the key of each holding. */
type Carried = Readonly<Record<string, number>>;

interface Beginning {
  /** What was carried into play before a `keep-spending` change. Only replay adds this. */
  readonly carried?: Carried;
}

/** Banked points of a pool for creation go on counting towards the next rank, if that has one price in both pools. */
export function carriedIntoPlay({ traits }: State, rules: Rules): Carried {
  const carrying = [...traits].filter(([, holding]) => {
    if (!holding.banked || !rules.traits[holding.trait]) return false;
    const { inPlay, atCreation } = targetOf(holding, rules).trait;
    return holding.banked.pool !== inPlay.pool && isDeepStrictEqual(inPlay.cost, atCreation.cost);
  });
  return Object.fromEntries(carrying.map(([key, holding]) => [key, bankedIn(holding)]));
}

/** From now on `spent` counts the pool that pays in play. What another paid is kept apart, but for what is carried. */
function moveToPool(character: State, holding: Holding, pool: string, carried: number): void {
  let left = carried;
  function inPool<Kind extends Price>(price: Kind): Kind {
    if (price.pool === pool) return price;
    const points = Math.max(0, Math.min(left, price.points));
    left = minus(left, points);
    tally(character.consumed, price.pool, points);
    tally(character.consumed, pool, -points);
    const { [pool]: own = 0, ...others } = price.also ?? {};
    const also = combined(others, { [price.pool]: minus(price.points, points) });
    return { ...price, pool, points: plus(points, own), also };
  }
  holding.banked &&= inPool(holding.banked);
  holding.paid = holding.paid.toReversed().map(inPool).reverse();
  const prices = [...holding.paid, ...(holding.banked ? [holding.banked] : [])];
  holding.spent = sum(prices.map(({ points }) => points));
  holding.alsoSpent = prices.reduce<Price['also']>((total, { also }) => combined(total, also), undefined);
}

export const beginPlay = decider<CharacterCommand, Beginning>({
  type: 'begin-play',
  summary: 'Finish making a character: from now on, the prices of play apply',
  shape: CharacterCommand,
  role: 'player',
  statuses: ['creating'],
  evolve(character, data, context) {
    const { rules } = context;
    if (!isCreating(character)) return;
    checkConditions(rules.ready ?? [], scopeOf(character), 'character', 'Beginning play', context);
    const { carried = carriedIntoPlay(character, rules) } = data;
    for (const [key, holding] of character.traits) {
      if (rules.traits[holding.trait])
        moveToPool(character, holding, targetOf(holding, rules).trait.inPlay.pool, carried[key] ?? 0);
    }
    character.status = 'active';
  },
  describe: () => 'Began play',
});
