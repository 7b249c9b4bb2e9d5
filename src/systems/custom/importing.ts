import { minus } from '../../common/amounts.js';
import type { Importing } from '../../ledger/system/importing.js';
import { learnables, providersIn, ranksFor } from '../common/lessons.js';
import { highestRank, priceOf } from './prices.js';
import { poolOf, type Rules } from './rules.js';
import { bankAfter } from './settle.js';
import { bankedIn, holdingIn, paidRank, traitIn, type State } from './state.js';

export const importing: Importing<Rules, State> = {
  createsByName: true,
  addPool: (id, name, decimals) => ({ pools: { [id]: { name, decimals } } }),
  move: ({ pool, amount, refund, takeBack }) =>
    amount < 0
      ? { type: 'spend', pool, amount: -amount, ...(takeBack && { takeBack }) }
      : { type: 'grant', pool, amount, ...(refund && { refund }) },
  skills: {
    list: ({ traits }) =>
      learnables(
        traits,
        (trait) => [poolOf(trait)],
        ({ requires = [] }) => [...requires.map(({ trait }) => trait), ...providersIn(traits, requires)],
      ),
    learn(lesson, character, rules) {
      const trait = traitIn(rules, lesson.skill);
      const holding = holdingIn(character, lesson.skill);
      const standing = { name: trait.name, held: paidRank(holding), most: highestRank(trait) };
      const { ranks, cost } = ranksFor(lesson, standing, (rank) => priceOf(trait, rank));
      return {
        commands: ranks > 0 ? [{ type: 'raise', trait: lesson.skill, ranks, trained: true }] : [],
        cost: minus(cost, minus(bankedIn(holding), bankAfter(holding, [cost]))),
      };
    },
  },
};
