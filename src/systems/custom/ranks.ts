import { Field, flag, id, Optional, whole } from '../../common/shape/index.js';
import { counted } from '../../common/words.js';
import { CharacterCommand, type Own } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { checkPurchase, checkRefund, supportedTraits } from './checks.js';
import { isFlaw, pricesOf } from './prices.js';
import { MOST_RANKS, type Rules } from './rules.js';
import { bankAfter, settle, type Restatement, type Step, type TraitEntry } from './settle.js';
import { bankedIn, decider, heldRank, holdingIn, opened, paidRank, traitIn, type State } from './state.js';

export class TraitCommand extends CharacterCommand {
  @Field(id('traits'), 'Which trait') trait!: string;
}

class Raise extends TraitCommand {
  @Optional(whole(1, MOST_RANKS), 'How many ranks (default 1)') ranks?: number;
  @Optional(flag(), 'The ranks are held at once, with no days of training') trained?: boolean;
}

class Lower extends TraitCommand {
  @Optional(whole(1, MOST_RANKS), 'How many ranks (default 1)') ranks?: number;
  @Optional(flag(), 'Give back what those ranks cost (default: the points are lost)') refund?: boolean;
}

type Raising = TraitEntry & { readonly ranks: number; readonly trained: boolean };
type Lowering = TraitEntry & Required<Own<Lower>>;

/** Buys the next ranks, with banked points first. */
export function purchase(character: State, trait: string, ranks: number, trained: boolean, rules: Rules): Step {
  const holding = holdingIn(character, trait);
  const buys = pricesOf(traitIn(rules, trait), paidRank(holding), ranks);
  const courses = trained ? Math.max(0, paidRank(holding) + ranks - holding.trained) : 0;
  return { buys, sheds: 0, banked: bankAfter(holding, buys), courses };
}

export function restatedStep(character: State, trait: string, restated: Restatement, rules: Rules): Step {
  const { ranks, banked, courses, prices } = restated;
  const buys = prices ?? pricesOf(traitIn(rules, trait), paidRank(holdingIn(character, trait)), ranks);
  return { buys, sheds: Math.max(0, -ranks), banked, courses };
}

/** False if the step had no effect. */
export function advance(character: State, entry: TraitEntry, step: Step, context: EvolveContext<Rules>): boolean {
  if (!checkPurchase(character, entry.trait, step, context)) return false;
  settle(character, entry, step, context);
  if (step.courses > 0) opened(character, entry.trait).days = 0;
  return true;
}

export const raise = decider<Raise, Raising>({
  type: 'raise',
  summary: 'Buy ranks in a trait',
  shape: Raise,
  role: 'player',
  gmOnly({ trait, trained }, rules) {
    if (trained) return 'skip the training';
    return Object.hasOwn(rules.traits, trait) && isFlaw(traitIn(rules, trait)) ? 'give points for a flaw' : undefined;
  },
  // Whether training was asked for is stored, so that no later change of `trainingDays` takes a rank away.
  decide: ({ trait, ranks = 1, trained }, { rules }) => [
    { data: { trait, ranks, trained: trained === true || !traitIn(rules, trait).trainingDays } },
  ],
  evolve(character, data, context) {
    const { trait, ranks, trained, restated } = data;
    const step = restated
      ? restatedStep(character, trait, restated, context.rules)
      : purchase(character, trait, ranks, trained, context.rules);
    advance(character, data, step, context);
  },
  describe({ trait }, { rules, before, after }) {
    const { name } = traitIn(rules, trait);
    const holding = holdingIn(after, trait);
    if (paidRank(holding) === paidRank(holdingIn(before, trait))) return `Put points towards ${name}`;
    if (heldRank(holding) < paidRank(holding)) return `Paid for ${name} at rank ${paidRank(holding)}, to be trained`;
    return paidRank(holdingIn(before, trait)) === 0 ? `Took ${name}` : `Raised ${name}`;
  },
});

/** A refund undoes the latest purchases, trained or not. A drain takes ranks that are held, and their training. */
function loss(character: State, { trait, ranks, refund }: Lowering): Step {
  const holding = holdingIn(character, trait);
  const left = (refund ? paidRank(holding) : heldRank(holding)) - ranks;
  return { buys: [], sheds: ranks, banked: bankedIn(holding), courses: Math.min(0, left - holding.trained) };
}

export const lower = decider<Lower, Lowering>({
  type: 'lower',
  summary: 'Drain or refund ranks in a trait, or buy off a flaw',
  shape: Lower,
  role: 'player',
  gmOnly({ trait, refund }, rules) {
    if (refund) return 'refund a trait';
    return Object.hasOwn(rules.traits, trait) && !isFlaw(traitIn(rules, trait)) ? 'drain a trait' : undefined;
  },
  decide: ({ trait, ranks = 1, refund = false }) => [{ data: { trait, ranks, refund } }],
  evolve(character, data, context) {
    const { trait, ranks, refund, restated, lapsed } = data;
    if (lapsed) return context.impossible(lapsed.code, lapsed.message);
    const had = paidRank(holdingIn(character, trait));
    if (!restated && ranks > had) {
      const { name } = traitIn(context.rules, trait);
      return context.impossible(
        'at-minimum',
        `${character.name} has ${counted(had, 'rank')} in ${name}, and cannot lose ${ranks}.`,
      );
    }
    const step = restated ? restatedStep(character, trait, restated, context.rules) : loss(character, data);
    const supported = refund ? supportedTraits(character, context.rules) : [];
    settle(character, data, step, context, !refund);
    if (refund && step.sheds > 0) checkRefund(character, trait, supported, context);
    const holding = opened(character, trait);
    if (step.courses < 0 || (step.sheds > 0 && paidRank(holding) <= holding.trained)) holding.days = 0;
  },
  describe({ trait, ranks, refund }, { rules, before }) {
    const what = `${counted(ranks, 'rank')} of ${traitIn(rules, trait).name}`;
    if (holdingIn(before, trait).spent < 0) return `Bought off ${what}`;
    return refund ? `Gave up ${what} for a refund` : `Lost ${what}`;
  },
});
