import type { Figure } from '../../ledger/system/figure.js';
import type { Layout } from '../../ledger/system/layout.js';
import type { Rules } from './rules.js';

const POOLS_IN_HEADLINE = 4;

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
