import { isDeepStrictEqual } from 'node:util';
import type { GameEvent } from '../../../ledger/entry/entry.js';
import { CREATE_CHARACTER, entryType } from '../../../ledger/entry/types.js';
import type { BrokenRule } from '../../../ledger/system/decider.js';
import type { Repricer, Repricing } from '../../../ledger/system/repricer.js';
import { BAD_FORMULA } from '../bad-formula.js';
import { carriedIntoPlay } from '../begin-play.js';
import { choose, type Starting } from '../choices.js';
import { createCharacter } from '../creation.js';
import { orNull } from '../formula/errors.js';
import { pricesOf } from '../next-ranks.js';
import { isFlaw, partsOf } from '../prices.js';
import type { Rules } from '../rules/shape.js';
import { blank, holdingIn, paidRank, type State } from '../state.js';
import { feeFor, type Restatement, type TraitEntry } from '../steps.js';
import { keyOf } from '../subjects.js';
import { targetOf } from '../target.js';
import { trialOf } from '../trial.js';
import { sameBargain, sameGift, samePoints, sameRank, type TraitChange } from './keeping.js';
import { reachOf, type Reach } from './reach.js';

type Change = Repricing<Rules, State>;
type Fixed = Pick<Restatement, 'prices' | 'fee'>;

const [LOWER, TRAIN, CHOOSE, BEGIN_PLAY] = ['lower', 'train', 'choose', 'begin-play'].map((command) =>
  entryType(command),
);
const INVESTING = new Set([entryType('invest'), entryType('grant')]);
const ABOUT_A_TRAIT = new Set([entryType('raise'), LOWER, TRAIN, ...INVESTING]);

const isAboutATrait = (event: GameEvent): event is GameEvent<TraitEntry> =>
  ABOUT_A_TRAIT.has(event.type) && (event.data as Partial<TraitEntry>).trait !== undefined;

export function repricer(change: Change): Repricer | undefined {
  const reach = reachOf(change);
  const traits = new Set([...reach.costs, ...reach.starts, ...reach.formulas]);
  const entries = change.events().filter(isAboutATrait);
  if (change.mode === 'keep-levels') {
    const invested = entries.filter(({ type }) => INVESTING.has(type));
    // Other commands name ranks, so new prices alone keep every rank, unless an earlier change restated them.
    const wasRestated = entries.some(({ data }) => data.restated);
    if (reach.starts.size === 0 && invested.length === 0 && !wasRestated) return undefined;
    for (const { data } of invested) traits.add(data.trait);
  }
  const flaws = new Set(reach.flaws);
  for (const { data } of entries) if (data.restated?.prices?.some(({ points }) => points < 0)) flaws.add(data.trait);
  return traits.size > 0 ? new TraitRepricer(change, { ...reach, flaws }, traits) : undefined;
}

class TraitRepricer implements Repricer {
  /** Of the entry at hand: where it starts from under the old rules, and the amounts in it that are to stand. */
  private from = { rank: 0, trained: 0 };
  private fixed: Fixed = {};
  /** The holdings that have parted from what they were. */
  private readonly parted = new Set<string>();

  constructor(
    private readonly change: Change,
    private readonly reach: Reach,
    private readonly traits: ReadonlySet<string>,
  ) {}

  concerns(event: GameEvent): boolean {
    // A breach still takes effect, so without formulas a trait depends on no other trait and on no pool.
    if (!this.reach.isSeparable) return true;
    return isAboutATrait(event)
      ? this.traits.has(event.data.trait)
      : event.type === CREATE_CHARACTER || event.type === BEGIN_PLAY;
  }

  prepare(event: GameEvent): void {
    const { before, after, mode } = this.change;
    if (event.type === BEGIN_PLAY && mode === 'keep-spending' && before.character) {
      const carried = carriedIntoPlay(before.character, this.change.rulesFor(event.seq, 'before'));
      this.change.restate(event, { carried, ...(event.data as object) });
    }
    if (!this.isRepriced(event)) return;
    for (const side of [before, after]) side.reach(event.day);
    const holding = holdingIn(before.character, keyOf(event.data.trait, event.data.subject));
    this.from = { rank: paidRank(holding), trained: holding.trained };
    this.fixed = mode === 'keep-levels' ? this.earlierBargain(event) : this.feeToKeep(event);
  }

  keep(event: GameEvent, brokenBefore: readonly BrokenRule[]): void {
    const lapsed = brokenBefore.find(({ severity }) => severity === 'impossible');
    // An entry that had no price gets its effect back from a formula that works.
    if (lapsed?.code === BAD_FORMULA) return;
    if (this.isRepriced(event))
      this.change.restate(event, lapsed ? { lapsed } : { restated: this.restatedEntry(event) });
    else if (!lapsed && (event.type === CREATE_CHARACTER || event.type === CHOOSE))
      this.change.restate(event, this.restatedStarts(event as GameEvent<Starting>));
  }

  private isRepriced(event: GameEvent): event is GameEvent<TraitEntry> {
    return isAboutATrait(event) && this.traits.has(event.data.trait);
  }

  /** Whether the change sets the trait's own price or start, and does not just reach it through a formula. */
  private isChanged(trait: string): boolean {
    return this.reach.costs.has(trait) || this.reach.starts.has(trait);
  }

  /** What one side's rules ask for an entry's ranks. */
  private listed({ seq, type, data }: GameEvent<TraitEntry>, side: 'before' | 'after'): Fixed | null {
    const [{ character }, rules] = [this.change[side], this.change.rulesFor(seq, side)];
    if (!character || !rules.traits[data.trait]) return null;
    const target = targetOf(data, rules);
    const ranks = data.restated?.ranks ?? -(data.ranks ?? 0);
    return orNull(() => ({
      prices: pricesOf(character, target, rules, ranks, Infinity),
      fee: feeFor(character, target, -ranks, type === LOWER && !data.refund),
    }));
  }

  /** What an earlier `keep-spending` change fixed stands, until a change moves the price. */
  private earlierBargain(event: GameEvent<TraitEntry>): Fixed {
    const { trait, restated: { prices, fee } = {} } = event.data;
    if ((prices ?? fee) === undefined || this.isChanged(trait)) return {};
    return isDeepStrictEqual(this.listed(event, 'before'), this.listed(event, 'after')) ? { prices, fee } : {};
  }

  /** A sale or a buy-off stands. Only a starting flaw with a listed price, and no `buyOff`, follows the new price. */
  private feeToKeep(event: GameEvent<TraitEntry>): Fixed {
    const { trait, restated } = event.data;
    const fee = event.type === LOWER ? (restated?.fee ?? this.listed(event, 'before')?.fee) : undefined;
    return fee !== undefined && (fee < 0 || !this.reach.isSeparable || this.reach.buyOffs.has(trait)) ? { fee } : {};
  }

  private restatedEntry({ type, seq, data }: GameEvent<TraitEntry>): Restatement | undefined {
    const { change, from, fixed } = this;
    const rules = change.rulesFor(seq, 'after');
    if (!rules.traits[data.trait]) return data.restated;
    const target = targetOf(data, rules);
    const to = holdingIn(change.before.character, target.key);
    const asked = data.ranks ?? (type === TRAIN ? 0 : paidRank(to) - from.rank);
    const entry = { rules, target, character: change.after.character!, lowers: type === LOWER, asked, from, to };
    if (data.paid) return { ...sameGift(entry), prices: sameBargain(entry).prices };
    if (change.mode === 'keep-levels') return { ...sameRank(entry), ...fixed };
    return { ...(data.free ? sameGift(entry) : this.sameSpending(entry)), ...fixed };
  }

  private sameSpending(entry: TraitChange): Restatement {
    const { character, target, to } = entry;
    if (this.isAsItWas(entry)) return { ...sameBargain(entry), prices: undefined };
    this.parted.add(target.key);
    const paysOut =
      this.reach.flaws.has(target.trait.id) ||
      (this.reach.formulas.has(target.trait.id) &&
        (isFlaw(target.trait, character, 1) || to.paid.some((price) => partsOf(price).some((part) => part < 0))));
    return paysOut ? sameBargain(entry) : samePoints(entry);
  }

  /** Whether a formula that the change did not touch has given the same prices so far, and gives them here. */
  private isAsItWas({ character, target, rules, from, to }: TraitChange): boolean {
    if (this.isChanged(target.trait.id) || this.parted.has(target.key)) return false;
    const ranks = Math.max(0, paidRank(to) - from.rank);
    const prices = orNull(() => pricesOf(character, target, rules, ranks, to.trained));
    const paid = to.paid.slice(to.paid.length - ranks);
    return prices?.every((price, index) => isDeepStrictEqual(partsOf(price), partsOf(paid[index]!))) ?? false;
  }

  /** The entry is first tried as the new rules have it, and each trait is then put right. */
  private restatedStarts({ type, seq, data }: GameEvent<Starting>): Starting {
    const { change } = this;
    const was = change.before.character!;
    if (type === CHOOSE && was.status !== 'creating') return {};
    const rules = change.rulesFor(seq, 'after');
    const start = change.after.character ?? { ...was, ...blank(), pools: new Map(), earned: new Map() };
    const { character, context } = trialOf(start, rules);
    (type === CHOOSE ? choose : createCharacter).evolve(character, { ...data, restated: undefined } as never, context);

    const restated = { ...data.restated };
    for (const [key, to] of was.traits) {
      const { trait, subject } = to;
      const naming = { trait, subject };
      if (!this.traits.has(trait) || !Object.hasOwn(rules.traits, trait)) continue;
      const now = holdingIn(character, key);
      const holdsSamePoints = now.spent === to.spent && isDeepStrictEqual(now.alsoSpent, to.alsoSpent);
      const rank = type === CHOOSE ? paidRank(to) : to.free;
      const target = targetOf(to, rules);
      const entry = {
        rules,
        target,
        character,
        lowers: false,
        asked: paidRank(to) - rank,
        from: { rank, trained: rank },
        to,
      };
      if (change.mode === 'keep-levels') restated[key] = { ...sameRank(entry), naming };
      else if (type === CHOOSE && holdsSamePoints) delete restated[key];
      else {
        if (!holdsSamePoints || now.free !== to.free) this.parted.add(key);
        const keep = this.reach.flaws.has(trait) && type !== CHOOSE ? sameBargain : samePoints;
        restated[key] = { ...keep(entry), naming };
      }
    }
    return { restated };
  }
}
