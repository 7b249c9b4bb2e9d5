import type { Importing, Learnable, Lesson, Purchase } from '../../ledger/system/importing.js';
import { adjustPoints } from '../common/adjust-points.js';
import { learnables, providersIn, ranksFor } from '../common/lessons.js';
import { nextPrice } from './buy.js';
import { receive } from './experience.js';
import { countSpent } from './hit-dice.js';
import type { Order } from './items/item.js';
import { skillName, type Rules } from './rules/shape.js';
import { ranksIn, type Adventurer } from './state.js';
import { payTp } from './tied-points.js';

export const adjusting = adjustPoints<Rules, Adventurer>({
  xp: {
    unit: 'xp',
    earn: (character, amount, context) => receive(character, 'xp', amount, context),
    spend(character, amount, context) {
      context.pay('xp', amount, 'This');
      countSpent(character, amount, context);
    },
  },
  tp: { unit: 'TP', spend: (character, amount, context) => payTp(character, '', amount, 'This', context) },
});

function list({ skills, feats }: Rules): Map<string, Learnable> {
  const ranks = learnables(
    skills,
    () => ['xp', 'tp', 'skill-points'],
    ({ requires }) => providersIn(skills, requires),
  );
  const all = learnables(
    feats,
    () => ['xp', 'tp'],
    ({ requires = [] }) => requires.map(({ feat }) => feat),
  );
  // Feats ask for ranks more often than ranks for feats.
  for (const [id, feat] of all) all.set(id, { ...feat, depth: feat.depth + ranks.size });
  return new Map([...all, ...ranks]);
}

function learn(lesson: Lesson, character: Adventurer, rules: Rules): Purchase {
  const { skill } = lesson;
  const paying = lesson.pool as Order['with'];
  if (!Object.hasOwn(rules.skills, skill)) {
    const order: Order = { item: 'feat', feat: skill, with: paying };
    return { commands: [{ type: 'buy', ...order }], cost: nextPrice(character, order, rules) };
  }
  const order: Order = { item: 'rank', skill, with: paying };
  // A rank can turn cross-class as the skill grows.
  const priceOf = (rank: number): number =>
    nextPrice({ ...character, ranks: new Map([[skill, rank - 1]]) }, order, rules);
  const { ranks, cost } = ranksFor(lesson, { name: skillName(rules, skill), held: ranksIn(character, skill) }, priceOf);
  return { commands: ranks > 0 ? [{ type: 'buy', ...order, count: ranks }] : [], cost };
}

export const importing: Importing<Rules, Adventurer> = {
  move: ({ pool, amount }) =>
    amount > 0 && (pool === 'xp' || pool === 'tp')
      ? { type: `grant-${pool}`, amount }
      : adjusting.move({ pool, amount }),
  skills: {
    list,
    learn,
    add: (id, { name }) => ({
      patch: { skills: { [id]: { name, ability: 'int' } } },
      price: 'the price of any rank, with Intelligence as its key ability',
    }),
  },
};
