import { LIMITS } from '../../common/limits.js';
import { Optional, whole } from '../../common/shape/index.js';
import { isDayFree, takeDay, trainingDays } from '../common/training-days.js';
import { orRefused } from './bad-formula.js';
import { orNull } from './formula/errors.js';
import { ceil } from './formula/exact.js';
import { NextRanks } from './next-ranks.js';
import { compiled } from './rules/compiled.js';
import { MOST_RANKS, type Rules } from './rules/shape.js';
import { bankedIn, decider, holdingIn, isCreating, paidRank, type Holding, type State } from './state.js';
import { advance, advanceAsRestated, priced, purchase, type TraitEntry } from './steps.js';
import { checkedNaming, nameOf, opened, scopeOf, targetOf, TraitCommand, type Target } from './target.js';

class Train extends TraitCommand {
  @Optional(whole(1, LIMITS.entriesPerRequest), 'How many days (default: until every paid rank is held)') days?: number;
}

/** A day keeps the length that its course had then, so that no later change of `trainingDays` takes a rank away. */
type TrainingDay = TraitEntry & { readonly length: number };

/** What a purchase stores of its need for training, for the same reason. */
export interface Readiness {
  /** Every rank is held at once. */
  readonly trained: boolean;
  /** Or those up to this one are, as a formula gave them no days. */
  readonly trainedTo?: number;
}

export const awaitsTraining = (holding: Holding): boolean => holding.trained < paidRank(holding);

function daysFor(character: State, { trait }: Target, rank: number, rules: Rules): number {
  const days = compiled(rules).number(trait.fields.trainingDays ?? 0, 'trait');
  return Number(ceil(days(scopeOf(character, trait.favouredBy, rank))));
}

export const courseLength = (character: State, target: Target, rules: Rules): number =>
  Math.max(1, daysFor(character, target, holdingIn(character, target.key).trained + 1, rules));

const lengthOf = (target: Target): string => `the training of ${nameOf(target)}`;

export function readinessOf(target: Target, rules: Rules, buyer: () => State): Readiness {
  const { trainingDays: days } = target.trait.fields;
  if (typeof days !== 'string') return { trained: !days };
  const character = buyer();
  const { trained } = holdingIn(character, target.key);
  if (isCreating(character)) return { trained: false };
  let rank = trained;
  const daysAfter = (): number => daysFor(character, target, rank + 1, rules);
  orRefused(lengthOf(target), character, daysAfter);
  while (rank < MOST_RANKS && (orNull(daysAfter) ?? 1) <= 0) rank++;
  return rank > trained ? { trained: false, trainedTo: rank } : { trained: false };
}

/** The highest rank that a purchase holds at once. */
export const heldAtOnce = (character: State, { trained, trainedTo = 0 }: Readiness): number =>
  trained || isCreating(character) ? Infinity : trainedTo;

/** Banked points may already pay for the next rank, which then needs no `raise`. */
function isBankedInFull(character: State, target: Target, rules: Rules): boolean {
  const holding = holdingIn(character, target.key);
  const next = new NextRanks(character, target, rules, 0);
  const price = orNull(() => (next.rank <= next.highest() ? next.price().points : 0)) ?? 0;
  return holding.trained < next.rank && price > 0 && price <= bankedIn(holding);
}

const canTrain = (character: State, target: Target, rules: Rules): boolean =>
  awaitsTraining(holdingIn(character, target.key)) || isBankedInFull(character, target, rules);

export const train = decider<Train, TrainingDay>({
  type: 'train',
  summary: 'Log days of training for ranks that are paid for',
  shape: Train,
  role: 'player',
  training: true,
  *decide(command, context) {
    const { rules } = context;
    const naming = checkedNaming(command, rules, () => context.on(context.day));
    const target = targetOf(naming, rules);
    let begun = false;
    for (const { day, character } of trainingDays(context, isDayFree, command.days)) {
      if (begun && !canTrain(character, target, rules)) return;
      begun = true;
      const length = orRefused(lengthOf(target), character, () => courseLength(character, target, rules));
      yield { data: { ...naming, length: Math.min(length, LIMITS.day) }, day };
    }
  },
  evolve(character, data, context) {
    const { length, restated, lapsed } = data;
    const { rules } = context;
    if (lapsed) return context.impossible(lapsed.code, lapsed.message);
    const target = targetOf(data, rules);
    if (!restated && !canTrain(character, target, rules))
      return context.impossible(
        'not-ready',
        `${character.name} has no rank of ${nameOf(target)} to train: raise it first.`,
      );
    takeDay(character, context);

    const holding = opened(character, target);
    if (restated) {
      holding.days++;
      return advanceAsRestated(character, target, restated, context);
    }
    if (!awaitsTraining(holding)) {
      const step = priced(character, target, context, () => purchase(character, target, rules, 1, 0));
      advance(character, target, step, context);
    }
    if (++holding.days < length) return;
    holding.trained++;
    holding.days = 0;
  },
  describe: (data, { rules, after }) => `Trained ${nameOf(targetOf(data, rules), after)}`,
});
