// The limits on a group of traits.
import { MOST_DECIMALS, plus, sum } from '../../common/amounts.js';
import { counted, figure } from '../../common/words.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { cannotCheck } from './bad-formula.js';
import { floor, toAmount } from './formula/exact.js';
import { compiled } from './rules/compiled.js';
import type { GroupLimit, Rules } from './rules/shape.js';
import type { Step } from './settle.js';
import { bankedIn, holdingIn, paidRank, type State } from './state.js';
import { nameOf, scopeOf, type Target } from './target.js';

export const limitsOn = ({ limits }: Rules, group: string | undefined): GroupLimit | undefined =>
  group !== undefined && Object.hasOwn(limits, group) ? limits[group] : undefined;

export function limitOf(character: State, rules: Rules, group: string, kind: keyof GroupLimit): number | undefined {
  const limit = limitsOn(rules, group)?.[kind];
  if (typeof limit !== 'string') return limit;
  const version = compiled(rules);
  const value = version.number(limit, 'group')(scopeOf(character, version.favourOf(group)));
  return toAmount(value, kind === 'traits' ? 0 : MOST_DECIMALS, floor);
}

/** How many of a group's traits are paid for, each subject apart, and the points in them. */
export function takenIn(character: State, { traits }: Rules, group: string): { count: number; spent: number } {
  let [count, spent] = [0, 0];
  for (const holding of character.traits.values()) {
    if (traits[holding.trait]?.group !== group) continue;
    if (paidRank(holding) > 0) count++;
    spent = plus(spent, holding.spent);
  }
  return { count, spent };
}

export function checkLimits(character: State, target: Target, step: Step, context: EvolveContext<Rules>): void {
  const { rules } = context;
  const { group } = target.trait.fields;
  if (group === undefined || !limitsOn(rules, group)) return;
  const { count, spent } = takenIn(character, rules, group);
  const holding = holdingIn(character, target.key);
  const called = `the group "${rules.groups?.[group]?.name ?? group}"`;
  const exceed = (allowed: string, outcome: string): void =>
    context.breach(
      'group-limit',
      `T${called.slice(1)} allows ${allowed}, and ${nameOf(target, character)} would ${outcome}.`,
    );
  try {
    const traits = limitOf(character, rules, group, 'traits') ?? Infinity;
    if (step.buys.length > 0 && paidRank(holding) === 0 && count >= traits)
      exceed(counted(traits, 'trait'), `give ${character.name} ${count + 1}`);
    // Flaws hold negative points, and their limit is on how many they pay out.
    const after = Math.abs(
      sum([spent, ...step.buys.map(({ points }) => points), step.banked.points, -bankedIn(holding)]),
    );
    const points = limitOf(character, rules, group, 'points') ?? Infinity;
    if (after > points && after > Math.abs(spent))
      exceed(counted(points, 'point'), `bring ${character.name} to ${figure(after)}`);
  } catch (error) {
    cannotCheck(error, `the limit on ${called}`, character, context);
  }
}
