import { malformed } from '../../common/errors.js';
import { MOST_DECIMALS } from '../../common/amounts.js';
import { LIMITS } from '../../common/limits.js';
import { decimal, flag, Optional, whole } from '../../common/shape/index.js';
import { droppedWith } from '../../ledger/system/command.js';
import type { DescribeContext } from '../../ledger/system/decider.js';
import { orNull } from './formula/errors.js';
import { limitsOn } from './limits.js';
import { pricesOf } from './next-ranks.js';
import { checkedAmount } from './amounts.js';
import { chargeOf, isFlaw } from './prices.js';
import { MOST_RANKS, type Rules } from './rules/shape.js';
import { decider, heldRank, holdingIn, isCreating, paidRank, type State } from './state.js';
import { advance, advanceAsRestated, atAgreedPrice, priced, purchase, type TraitEntry } from './steps.js';
import { atRank, checkedNaming, nameOf, targetOf, TraitCommand, type Naming } from './target.js';
import { heldAtOnce, readinessOf, type Readiness } from './training.js';
import { pricesWorkedOut } from './workings.js';

class Raise extends TraitCommand {
  @Optional(whole(1, MOST_RANKS), 'How many ranks (default 1)') ranks?: number;
  @Optional(whole(1, MOST_RANKS), 'The rank to reach, in place of ranks') to?: number;
  @Optional(flag(), 'The ranks are held at once, with no days of training') trained?: boolean;
  @Optional(flag(), 'A gift: it costs nothing, and no rule change reprices it') free?: boolean;
  @Optional(
    decimal(-LIMITS.amount, LIMITS.amount, MOST_DECIMALS),
    'What the ranks cost in all, in place of their price. No rule change reprices it.',
  )
  paid?: number;
}

type Raising = TraitEntry & Readiness & { readonly to?: number };

const ranksAsked = ({ ranks = 1, to }: Pick<Raise, 'ranks' | 'to'>, had: number): number =>
  to === undefined ? ranks : to - had;

function paysOut(command: Raise, rules: Rules, character: State | undefined): boolean {
  if (!character || !rules.traits[command.trait]) return false;
  const target = targetOf(command, rules);
  const had = paidRank(holdingIn(character, target.key));
  const prices = orNull(() => pricesOf(character, target, rules, ranksAsked(command, had), Infinity)) ?? [];
  return isFlaw(target.trait, character, had + 1) || prices.some(({ points }) => points < 0);
}

export function purchaseInWords(naming: Naming, { rules, before, after }: DescribeContext<Rules, State>): string {
  const target = targetOf(naming, rules);
  const [name, holding] = [nameOf(target, after), holdingIn(after, target.key)];
  const had = paidRank(holdingIn(before, target.key));
  if (paidRank(holding) === had) return `Put points towards ${name}`;
  if (heldRank(holding) < paidRank(holding))
    return `Paid for ${atRank(name, target.trait, paidRank(holding))}, to be trained`;
  return had === 0 ? `Took ${name}` : `Raised ${name}`;
}

export const raise = decider<Raise, Raising>({
  type: 'raise',
  summary: 'Buy ranks in a trait',
  shape: Raise,
  role: 'player',
  gmOnly(command, rules, character) {
    if (command.free) return 'give a rank for free';
    if (command.paid !== undefined) return 'set the price';
    if (command.trained) return 'skip the training';
    return paysOut(command, rules, character) && !isCreating(character!) ? 'give points for a flaw' : undefined;
  },
  claim(command, { rules, character }) {
    if (!paysOut(command, rules, character)) return undefined;
    const { max, cost, group, subjects } = targetOf(command, rules).trait.fields;
    const isBounded = limitsOn(rules, group)?.points !== undefined || (!subjects && (max ?? cost?.table) !== undefined);
    return isBounded || !isCreating(character!) ? undefined : 'a flaw that has no limit';
  },
  keep: droppedWith({ ranks: ['to'], to: ['ranks'], trait: ['subject'] }),
  decide(command, context) {
    const { ranks, to, trained, free, paid } = command;
    if (free && paid !== undefined) throw malformed('raise: give free or paid, not both.', 'paid');
    if (ranks !== undefined && to !== undefined) throw malformed('raise: give ranks or to, not both.', 'to');
    const character = (): State => context.on(context.day);
    const naming = checkedNaming(command, context.rules, character);
    const readiness =
      trained || free ? { trained: true } : readinessOf(targetOf(naming, context.rules), context.rules, character);
    const pool = (): string => chargeOf(targetOf(naming, context.rules).trait, character()).pool;
    const terms = paid === undefined ? free && { free } : { paid: checkedAmount(paid, pool(), context.rules) };
    return [{ data: { ...naming, ...(to ? { to } : { ranks: ranks ?? 1 }), ...readiness, ...terms } }];
  },
  evolve(character, data, context) {
    const { free, restated, lapsed } = data;
    if (lapsed) return context.impossible(lapsed.code, lapsed.message);
    const target = targetOf(data, context.rules);
    if (restated) return advanceAsRestated(character, target, restated, context, free);
    const had = paidRank(holdingIn(character, target.key));
    const ranks = ranksAsked(data, had);
    if (ranks < 1) {
      const has = atRank(nameOf(target, character), target.trait, had);
      return context.impossible('already-known', `${character.name} has ${has} already.`);
    }
    const step = priced(character, target, context, () =>
      purchase(character, target, context.rules, ranks, heldAtOnce(character, data), free),
    );
    advance(
      character,
      target,
      step && data.paid ? atAgreedPrice(character, target, step, Number(data.paid)) : step,
      context,
    );
  },
  describe: (data, context) =>
    data.free ? `Was given ${nameOf(targetOf(data, context.rules), context.after)}` : purchaseInWords(data, context),
  workings: (data, context) => (data.paid ? [] : pricesWorkedOut(data, context)),
});
