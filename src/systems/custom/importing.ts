import { minus } from '../../common/amounts.js';
import type { Importing } from '../../ledger/system/importing.js';
import { learnables, providersIn, ranksFor } from '../common/lessons.js';
import { orRefused } from './bad-formula.js';
import { NextRanks } from './next-ranks.js';
import { withDefaults, type Rules } from './rules/shape.js';
import { bankedIn, type State, holdingIn } from './state.js';
import { nameOf, targetOf } from './target.js';

export const importing: Importing<Rules, State> = {
  createsByName: true,
  addPool: (id, name, decimals) => ({ pools: { [id]: { name, decimals } } }),
  move: ({ pool, amount, refund, takeBack }) =>
    amount < 0
      ? { type: 'spend', pool, amount: -amount, ...(takeBack && { takeBack }) }
      : { type: 'grant', pool, amount, ...(refund && { refund }) },
  skills: {
    list(rules) {
      const traits = Object.fromEntries(Object.keys(rules.traits).map((id) => [id, withDefaults(rules, id)]));
      return learnables(
        traits,
        ({ pool = 'xp' }) => [pool],
        ({ requires = [] }) => [...requires.map(({ trait }) => trait), ...providersIn(traits, requires)],
      );
    },
    learn(lesson, character, rules) {
      const target = targetOf({ trait: lesson.skill }, rules);
      const next = new NextRanks(character, target, rules, Infinity);
      const held = next.rank - 1;
      const priceOf = (rank: number): number => {
        while (next.rank <= rank) next.take();
        return next.taken[rank - held - 1]!.points;
      };
      const { ranks, cost } = orRefused(`the price of ${nameOf(target)}`, character, () =>
        ranksFor(lesson, { name: nameOf(target), held, most: next.highest() }, priceOf),
      );
      return {
        commands: ranks > 0 ? [{ type: 'raise', trait: lesson.skill, ranks, trained: true }] : [],
        cost: minus(cost, Math.min(bankedIn(holdingIn(character, target.key)), Math.max(0, cost))),
      };
    },
  },
};
