import { flag, Optional, whole } from '../../common/shape/index.js';
import { counted, listed } from '../../common/words.js';
import { droppedWith } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { advantageKept } from './advantage.js';
import { checkRefund, supportedIn } from './checks.js';
import { isFlaw, partsOf } from './prices.js';
import { MOST_RANKS, type Rules } from './rules/shape.js';
import { bankOf, settle, type Step } from './settle.js';
import { decider, heldRank, holdingIn, isCreating, paidRank, type State } from './state.js';
import { feeFor, priced, restatedStep, type TraitEntry } from './steps.js';
import { checkedNaming, nameOf, opened, targetOf, TraitCommand, type Target } from './target.js';
import { buyOffWorkedOut } from './workings.js';

class Lower extends TraitCommand {
  @Optional(whole(1, MOST_RANKS), 'How many ranks (default 1, or none with banked)') ranks?: number;
  @Optional(flag(), 'Give back what those ranks cost (default: the points are lost)') refund?: boolean;
  @Optional(flag(), 'Take out the points that are banked towards the next rank') banked?: boolean;
}

type Lowering = TraitEntry & { readonly ranks: number; readonly refund: boolean; readonly banked?: boolean };

const withDefaults = ({ trait, subject, banked, ranks = banked ? 0 : 1, refund = false }: Lower): Lowering => ({
  trait,
  subject,
  ranks,
  refund,
  ...(banked && { banked }),
});

/** Whether the highest rank paid out, in any pool, or would now. */
export function holdsFlaw(character: State, { trait, key }: Target): boolean {
  const holding = holdingIn(character, key);
  const parts = holding.paid.slice(-1).flatMap(partsOf);
  const paidOut = parts.some((part) => part < 0) && parts.every((part) => part <= 0) && trait.also.length === 0;
  return paidOut || isFlaw(trait, character, Math.max(1, paidRank(holding)));
}

/** A refund undoes the latest purchases, trained or not. A drain takes ranks that are held, and their training. */
function loss(character: State, target: Target, { ranks, refund, banked }: Lowering): Step {
  const holding = holdingIn(character, target.key);
  const left = (refund ? paidRank(holding) : heldRank(holding)) - ranks;
  return {
    buys: [],
    sheds: ranks,
    drain: !refund,
    fee: feeFor(character, target, ranks, !refund),
    banked: banked ? { points: 0 } : bankOf(holding),
    courses: ranks > 0 ? Math.min(0, left - holding.trained) : 0,
  };
}

function evolve(character: State, data: Lowering, context: EvolveContext<Rules>): void {
  const { ranks, refund, restated, lapsed } = data;
  const { rules } = context;
  if (lapsed) return context.impossible(lapsed.code, lapsed.message);
  const target = targetOf(data, rules);
  const before = holdingIn(character, target.key);
  if (!restated && ranks > paidRank(before)) {
    const has = `${counted(paidRank(before), 'rank')} in ${nameOf(target)}`;
    return context.impossible('at-minimum', `${character.name} has ${has}, and cannot lose ${ranks}.`);
  }
  if (!restated && ranks === 0 && !before.banked)
    return context.impossible('at-minimum', `${character.name} has nothing banked in ${nameOf(target)}.`);
  const step = priced(character, target, context, () =>
    restated ? restatedStep(character, target, rules, restated, { drain: !refund }) : loss(character, target, data),
  );
  if (!step) return;
  const supported = refund ? supportedIn(character, rules) : [];
  settle(character, target, step, context);
  if (refund && step.sheds > 0) checkRefund(character, target, supported, context);
  const holding = opened(character, target);
  if (step.courses < 0 || (step.sheds > 0 && paidRank(holding) <= holding.trained)) holding.days = 0;
}

export const lower = decider<Lower, Lowering>({
  type: 'lower',
  summary: 'Drain or refund ranks in a trait, or buy off a flaw',
  shape: Lower,
  role: 'player',
  gmOnly(command, rules, character) {
    if (command.refund) return character && isCreating(character) ? undefined : 'refund a trait';
    if (!character || !rules.traits[command.trait]) return undefined;
    return holdsFlaw(character, targetOf(command, rules)) ? undefined : 'drain a trait';
  },
  claim(command, { rules, character }) {
    if (!command.refund || !character || !isCreating(character) || !rules.traits[command.trait]) return undefined;
    return advantageKept(character, rules, (trial) => evolve(trial.character, withDefaults(command), trial.context));
  },
  keep: droppedWith({ trait: ['subject'] }),
  recall: ([event]) => (event!.data.ranks === 0 ? { ranks: undefined } : {}),
  decide: (command, context) => [
    { data: { ...withDefaults(command), ...checkedNaming(command, context.rules, () => context.on(context.day)) } },
  ],
  evolve,
  describe(data, { rules, before }) {
    const target = targetOf(data, rules);
    const taken = [
      ...(data.ranks > 0 ? [counted(data.ranks, 'rank')] : []),
      ...(data.banked ? ['the banked points'] : []),
    ];
    const what = `${listed(taken)} of ${nameOf(target, before)}`;
    if (holdsFlaw(before, target)) return `Bought off ${what}`;
    return data.refund ? `Gave up ${what} for a refund` : `Lost ${what}`;
  },
  workings: buyOffWorkedOut,
});
