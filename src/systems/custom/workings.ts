// Formulas in words, down to their terms, for the explanation of a number.
import { MOST_DECIMALS } from '../../common/amounts.js';
import { figure, listed } from '../../common/words.js';
import type { DescribeContext } from '../../ledger/system/decider.js';
import { orNull } from './formula/errors.js';
import { round, toAmount } from './formula/exact.js';
import type { Owner, Scope } from './formula/scope.js';
import type { Term } from './formula/term.js';
import { NextRanks } from './next-ranks.js';
import { chargeFor } from './prices.js';
import { compiled, type Charge } from './rules/compiled.js';
import type { Rules } from './rules/shape.js';
import { holdingIn, paidRank, type State } from './state.js';
import type { TraitEntry } from './steps.js';
import { rankInWords, scopeOf, targetOf, type Target } from './target.js';

/** As a sheet shows it: to four decimals, and null if there is none. */
export const valueOf = ({ evaluate }: Term<Scope>, scope: Scope): number | string | null =>
  orNull(() => {
    const value = evaluate(scope);
    return typeof value === 'string' ? value : toAmount(value, MOST_DECIMALS, round);
  });

function inWords(term: Term<Scope>, scope: Scope): string {
  const value = valueOf(term, scope);
  return typeof value === 'number' ? figure(value) : value === null ? 'without a value' : `'${value}'`;
}

function oneFormula(what: string, text: string, owner: Owner, scope: Scope, rules: Rules): string {
  const formula = compiled(rules).formulas.of(text, owner);
  const terms = [...formula.terms].flatMap(([each, term]) =>
    each === text.trim() ? [] : `${each} is ${inWords(term, scope)}`,
  );
  return `${what} = ${text} = ${inWords(formula, scope)}${terms.length > 0 ? `, where ${listed(terms)}` : ''}.`;
}

/** A sentence for a formula, and one for each derived value that it reads. A plain number needs none. */
export function workedOut(
  what: string,
  field: number | string | undefined,
  owner: Owner,
  scope: Scope,
  rules: Rules,
): string[] {
  if (typeof field !== 'string') return [];
  const derived = [...compiled(rules).formulas.of(field, owner).uses]
    .filter((item) => item.startsWith('derived.'))
    .map((item) => rules.derived![item.slice('derived.'.length)]!);
  return [
    oneFormula(what, field, owner, scope, rules),
    ...derived.map(({ name, formula }) => oneFormula(name, formula, 'character', scope, rules)),
  ];
}

const chargeWorkedOut = (
  verb: string,
  { trait }: Target,
  { pool, cost }: Charge,
  scope: Scope,
  rules: Rules,
): string[] =>
  workedOut(
    `${verb} ${rankInWords(trait, scope.rank)}, in ${rules.pools[pool]?.name ?? pool}`,
    cost.formula,
    'trait',
    scope,
    rules,
  );

/** A second pool that pays nothing is left out. */
const chargesFor = ({ trait }: Target, scope: Scope): Charge[] =>
  orNull(() => [chargeFor(trait, scope), ...trait.also.filter(({ points }) => points(scope) !== 0)]) ?? [];

export const priceWorkedOut = (target: Target, scope: Scope, rules: Rules): string[] =>
  chargesFor(target, scope).flatMap((charge) => chargeWorkedOut('The price of', target, charge, scope, rules));

export function pricesWorkedOut(entry: TraitEntry, { rules, before, after }: DescribeContext<Rules, State>): string[] {
  if (entry.free || entry.restated?.prices) return [];
  const target = targetOf(entry, rules);
  const holding = holdingIn(after, target.key);
  const next = new NextRanks(before, target, rules, holding.trained);
  const sentences = holding.paid.slice(Math.max(0, next.rank - holding.free - 1)).flatMap((price) => {
    const own = priceWorkedOut(target, next.scope, rules);
    next.take(price);
    return own;
  });
  return [...new Set(sentences)];
}

export function buyOffWorkedOut(entry: TraitEntry, { rules, before, after }: DescribeContext<Rules, State>): string[] {
  const target = targetOf(entry, rules);
  const { buyOff, favouredBy } = target.trait;
  if (!buyOff || entry.refund || entry.restated?.fee !== undefined) return [];
  const [from, to] = [paidRank(holdingIn(before, target.key)), paidRank(holdingIn(after, target.key))];
  return Array.from({ length: from - to }, (_, index) =>
    chargeWorkedOut('Buying off', target, buyOff, scopeOf(before, favouredBy, from - index), rules),
  ).flat();
}
