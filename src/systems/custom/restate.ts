import { isDeepStrictEqual } from 'node:util';
import { CREATE_CHARACTER } from '../../ledger/entry/types.js';
import { bare, entryType, type GameEvent } from '../../ledger/entry/entry.js';
import type { BrokenRule, SideReplay, Repricing } from '../../ledger/system.js';
import type { Creation } from './creation.js';
import { sameBargain, samePoints, sameRank, type Moment } from './keeping.js';
import { isFlaw } from './prices.js';
import type { Rules } from './rules.js';
import type { Restatement, TraitEntry } from './settle.js';
import { holdingIn, paidRank, startingAt, traitIn, type State } from './state.js';

type Change = Repricing<Rules, State>;
type Keep = (moment: Moment) => Restatement;

const LOWER = entryType('lower');
const ABOUT_A_TRAIT = new Set([entryType('raise'), LOWER, entryType('train')]);

const isAboutATrait = (event: GameEvent): event is GameEvent<TraitEntry> => ABOUT_A_TRAIT.has(event.type);

/** The traits that the change reprices, each with what must be kept of it. */
function repriced(change: Change): Map<string, Keep> {
  const costs = new Set<string>();
  const starts = new Set<string>();
  const flaws = new Set<string>();
  for (const { before, after } of change.versions) {
    for (const [id, trait] of Object.entries(after.traits)) {
      const old = Object.hasOwn(before.traits, id) ? traitIn(before, id) : trait;
      if (!isDeepStrictEqual(old.cost, trait.cost)) costs.add(id);
      if ((old.start ?? 0) !== (trait.start ?? 0)) starts.add(id);
      if (isFlaw(old) || isFlaw(trait)) flaws.add(id);
    }
  }
  const traits = [...costs, ...starts];
  if (traits.length === 0) return new Map();
  const earlier = change.events.filter(isAboutATrait).filter(({ data }) => data.restated);
  if (change.mode === 'keep-spending') {
    for (const { data } of earlier) if (data.restated?.prices?.some((price) => price < 0)) flaws.add(data.trait);
    return new Map(traits.map((id) => [id, flaws.has(id) ? sameBargain : samePoints]));
  }
  // Commands name ranks, so new prices alone keep every rank, unless an earlier change restated them.
  const plain = starts.size === 0 && earlier.length === 0;
  return new Map(plain ? [] : traits.map((id) => [id, sameRank]));
}

/** The same character replayed under the old rules and the new, side by side. */
interface Sides {
  readonly change: Change;
  readonly traits: ReadonlyMap<string, Keep>;
  readonly before: SideReplay<State>;
  readonly after: SideReplay<State>;
}

const standing = (character: State | undefined, trait: string): Moment['from'] => {
  const holding = holdingIn(character, trait);
  return { rank: paidRank(holding), trained: holding.trained };
};

/** Plays a fact, and says why it had no effect if it had none. */
const lapseOf = (replay: SideReplay<State>, event: GameEvent): BrokenRule | undefined =>
  replay.play(event).find(({ severity }) => severity === 'impossible');

function restatedCreation(event: GameEvent<Creation>, { change, traits, before }: Sides): Creation | undefined {
  if (lapseOf(before, event)) return undefined;
  const rules = change.rulesFor(event.seq, 'after');
  const restated = { ...event.data.restated };
  for (const [id, keep] of traits) {
    const to = before.character?.traits.get(id);
    if (!to || !Object.hasOwn(rules.traits, id)) continue;
    const trait = traitIn(rules, id);
    const from = { rank: to.free, trained: to.free };
    restated[id] = keep({ trait, lowers: false, asked: to.paid.length, from, to, now: startingAt(trait.start ?? 0) });
  }
  return { ...event.data, restated };
}

function restatedEntry(event: GameEvent<TraitEntry>, keep: Keep, { change, before, after }: Sides): TraitEntry {
  const { trait, ranks = 0 } = event.data;
  const from = standing(before.character, trait);
  const lapsed = lapseOf(before, event);
  if (lapsed) return { ...event.data, lapsed };
  const restated = keep({
    trait: traitIn(change.rulesFor(event.seq, 'after'), trait),
    lowers: event.type === LOWER,
    asked: ranks,
    from,
    to: holdingIn(before.character, trait),
    now: holdingIn(after.character, trait),
  });
  return { ...event.data, restated };
}

/** A breach still takes effect, so a trait depends on no other trait and on no pool, and the rest can be skipped. */
const bearsOn = (traits: Sides['traits'], event: GameEvent): boolean =>
  isAboutATrait(event) ? traits.has(event.data.trait) : event.type === CREATE_CHARACTER;

const restatedData = (event: GameEvent, sides: Sides): Creation | TraitEntry | undefined =>
  isAboutATrait(event)
    ? restatedEntry(event, sides.traits.get(event.data.trait)!, sides)
    : restatedCreation(event as GameEvent<Creation>, sides);

export function restate(change: Change): Map<GameEvent, unknown> {
  const restated = new Map<GameEvent, unknown>();
  const traits = repriced(change);
  if (traits.size === 0) return restated;
  const sides = { change, traits, before: change.rehearse('before'), after: change.rehearse('after') };
  for (const event of change.events) {
    if (!bearsOn(traits, event)) continue;
    const data = restatedData(event, sides);
    if (data) restated.set(event, data);
    sides.after.play(data ? bare(event, event.type, data) : event);
  }
  return restated;
}
