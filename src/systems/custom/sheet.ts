import { balance, earned } from '../../ledger/character.js';
import { minus } from '../../ledger/amounts.js';
import type { AnyCommand } from '../../ledger/command.js';
import type { Figure, Layout } from '../../ledger/layout.js';
import { highestRank, isFlaw, isPastLimit, priceOf } from './prices.js';
import type { Rules, Trait } from './rules.js';
import { bankedIn, heldRank, holdingIn, paidRank, type Holding, type State } from './state.js';
import { awaitsTraining, courseLength } from './training.js';

const POOLS_IN_HEADLINE = 4;

/** What one more rank would take from the pool. */
function nextCost(holding: Holding, trait: Trait): number | null {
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

const balances = (rules: Rules): Figure[] =>
  Object.entries(rules.pools)
    .slice(0, POOLS_IN_HEADLINE)
    .map(([pool, { name }]) => ({ label: name, path: `pools.${pool}.balance` }));

export const layout = (rules: Rules): Layout => ({
  headline: balances(rules),
  sections: [
    {
      title: 'Pools',
      rows: 'pools',
      columns: [
        { label: 'Balance', path: 'balance' },
        { label: 'Earned', path: 'earned' },
        { label: 'Used up', path: 'consumed' },
      ],
      commands: { field: 'pool', types: ['grant', 'spend'] },
    },
    {
      title: 'Traits',
      rows: 'traits',
      columns: [
        { label: 'Group', path: 'group' },
        { label: 'Rank', path: 'rank' },
        { label: 'Spent', path: 'spent' },
        { label: 'Next rank costs', path: 'nextCost' },
      ],
      progress: [{ label: 'Days trained', path: 'course.done', outOf: 'course.length' }],
      commands: { field: 'trait', types: ['raise', 'train', 'lower'] },
    },
  ],
  levels: [{ label: 'rank', path: 'traits.*.rank' }],
  guide: {
    budget: balances(rules),
    making: ['raise', 'lower'],
    atTable: ['grant', 'spend', 'lower'],
    forms: { raise: { usual: ['ranks'] } },
  },
});

export const prospects = (character: State, rules: Rules): { label: string; command: AnyCommand }[] =>
  Object.entries(rules.traits).flatMap(([id, trait]) => {
    const holding = holdingIn(character, id);
    const step = (type: string, label: string): { label: string; command: AnyCommand }[] => [
      { label, command: { type, trait: id } },
    ];
    if (awaitsTraining(holding)) return step('train', `Train ${trait.name} to rank ${paidRank(holding)}`);
    if (isFlaw(trait)) return paidRank(holding) > 0 ? step('lower', `Buy off a rank of ${trait.name}`) : [];
    if (nextCost(holding, trait) === null) return [];
    return step('raise', `Raise ${trait.name} to rank ${paidRank(holding) + 1}`);
  });
