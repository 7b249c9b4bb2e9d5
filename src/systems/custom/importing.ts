import { minus } from '../../common/amounts.js';
import { figure } from '../../common/words.js';
import type { Importing, Learnable, Lesson, NewSkill, PricedStep, Purchase } from '../../ledger/system/importing.js';
import { learnables, providersIn, ranksFor } from '../common/lessons.js';
import { orRefused } from './bad-formula.js';
import { NextRanks } from './next-ranks.js';
import { listsPayout, withDefaults, type Rules } from './rules/shape.js';
import { bankedIn, holdingIn, isCreating, type State } from './state.js';
import { nameOf, targetOf } from './target.js';

function list(rules: Rules): Map<string, Learnable> {
  const traits = Object.fromEntries(Object.keys(rules.traits).map((id) => [id, withDefaults(rules, id)]));
  const all = learnables(
    traits,
    ({ pool = 'xp' }) => [pool],
    ({ requires = [] }) => [...requires.map(({ trait }) => trait), ...providersIn(traits, requires)],
  );
  for (const [id, learnable] of all) {
    const { cost = {}, buyOff, subjects } = traits[id]!;
    const isFlaw = buyOff !== undefined || listsPayout(cost) || /^ *-/.test(cost.formula ?? '');
    all.set(id, { ...learnable, isFlaw, hasSubjects: subjects });
  }
  return all;
}

/** A row that paid something else than the rules ask keeps its own price. */
function learn(lesson: Lesson, character: State, rules: Rules): Purchase {
  const { skill: trait, points } = lesson;
  const naming = { trait, subject: lesson.subject ?? (withDefaults(rules, trait).subjects ? 'general' : undefined) };
  const target = targetOf(naming, rules);
  if (lesson.isGranted && lesson.ranks === undefined && !target.trait.fields.trainingDays)
    return { commands: [{ type: 'invest', ...naming, amount: points }], cost: points! };
  const next = new NextRanks(character, target, rules, Infinity);
  const held = next.rank - 1;
  const priceOf = (rank: number): number => {
    while (next.rank <= rank) next.take();
    return next.taken[rank - held - 1]!.points;
  };
  const { ranks, cost: listed } = orRefused(`the price of ${nameOf(target)}`, character, () =>
    ranksFor(lesson, { name: nameOf(target), held, most: next.highest() }, priceOf),
  );
  if (ranks === 0) return { commands: [], cost: 0 };
  const price = minus(listed, Math.min(bankedIn(holdingIn(character, target.key)), Math.max(0, listed)));
  const cost = points === undefined ? price : price < 0 ? -points : points;
  // A price in a second pool is a row's own amount of that pool, if the log has it at all.
  const isOwn = cost !== price || ((points ?? lesson.level) !== undefined && next.taken.some(({ also }) => also));
  return { commands: [{ type: 'raise', ...naming, ranks, trained: true, ...(isOwn && { paid: cost }) }], cost };
}

const SHAPES = {
  flat: ({ from, to }: PricedStep) => to - from,
  perRank: ({ from, to }: PricedStep) => (to * (to + 1) - from * (from + 1)) / 2,
};

/** At one price a rank, or at so much times the rank: whichever is nearer to the rows, or else commoner in the rules. */
function add(id: string, { name, pool, steps }: NewSkill, rules: Rules): { patch: object; price: string } {
  const { name: unit = pool, decimals = 0 } = rules.pools[pool] ?? {};
  const costs = Object.keys(rules.traits).map((trait) => withDefaults(rules, trait).cost ?? {});
  const [best] = (['flat', 'perRank'] as const)
    .map((shape) => {
      const usual = costs.flatMap((cost) => cost[shape] ?? []).filter((price) => price > 0);
      const rates = steps.length > 0 ? steps.map((step) => step.paid / SHAPES[shape](step)) : usual;
      const middle = rates.toSorted((a, b) => a - b)[Math.floor(rates.length / 2)] ?? 1;
      const rate = Number(middle.toFixed(decimals)) || Math.sign(middle);
      const miss = steps.reduce((sum, step) => sum + Math.abs(step.paid - rate * SHAPES[shape](step)), 0);
      return { shape, rate, miss, uses: usual.length };
    })
    .sort((a, b) => a.miss - b.miss || b.uses - a.uses);
  const { shape, rate } = best!;
  const price = `${figure(rate)} ${unit} ${shape === 'flat' ? 'a rank' : 'times the rank'}`;
  return { patch: { traits: { [id]: { name, cost: { [shape]: rate }, ...(pool !== 'xp' && { pool }) } } }, price };
}

export const importing: Importing<Rules, State> = {
  createsByName: true,
  addPool: (id, name, decimals) => ({ pools: { [id]: { name, decimals } } }),
  beginPlay: (character) =>
    isCreating(character) ? { type: 'begin-play', override: true, note: 'In play by the imported log' } : undefined,
  move: ({ pool, amount, refund, takeBack }) =>
    amount < 0
      ? { ...(takeBack ? { type: 'take-back', note: 'Lost' } : { type: 'spend' }), pool, amount: -amount }
      : { type: 'grant', pool, amount, ...(refund && { refund }) },
  skills: { list, learn, add },
};
