import { isDeepStrictEqual } from 'node:util';
import type { GameEvent } from '../../ledger/entry/entry.js';
import { CREATE_CHARACTER, entryType } from '../../ledger/entry/types.js';
import type { Repricer, Repricing } from '../../ledger/system/repricer.js';
import type { Creation } from './creation.js';
import { sameBargain, samePoints, sameRank, type TraitChange } from './keeping.js';
import { isFlaw } from './prices.js';
import type { Rules } from './rules.js';
import type { Restatement, TraitEntry } from './settle.js';
import { holdingIn, paidRank, startingAt, traitIn, type State } from './state.js';

type Change = Repricing<Rules, State>;
type Keep = (change: TraitChange) => Restatement;
type Traits = ReadonlyMap<string, Keep>;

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
  const earlier = change
    .events()
    .filter(isAboutATrait)
    .filter(({ data }) => data.restated);
  if (change.mode === 'keep-spending') {
    for (const { data } of earlier) if (data.restated?.prices?.some((price) => price < 0)) flaws.add(data.trait);
    return new Map(traits.map((id) => [id, flaws.has(id) ? sameBargain : samePoints]));
  }
  // Commands name ranks, so new prices alone keep every rank, unless an earlier change restated them.
  const plain = starts.size === 0 && earlier.length === 0;
  return new Map(plain ? [] : traits.map((id) => [id, sameRank]));
}

const ranksOf = (character: State | undefined, trait: string): TraitChange['from'] => {
  const holding = holdingIn(character, trait);
  return { rank: paidRank(holding), trained: holding.trained };
};

function restatedCreation({ seq, data }: GameEvent<Creation>, change: Change, traits: Traits): Creation['restated'] {
  const rules = change.rulesFor(seq, 'after');
  const restated = { ...data.restated };
  for (const [id, keep] of traits) {
    const to = change.before.character?.traits.get(id);
    if (!to || !Object.hasOwn(rules.traits, id)) continue;
    const trait = traitIn(rules, id);
    const from = { rank: to.free, trained: to.free };
    restated[id] = keep({ trait, lowers: false, asked: to.paid.length, from, to, now: startingAt(trait.start ?? 0) });
  }
  return restated;
}

function restatedEntry(
  event: GameEvent<TraitEntry>,
  from: TraitChange['from'],
  change: Change,
  traits: Traits,
): Restatement {
  const { trait, ranks = 0 } = event.data;
  return traits.get(trait)!({
    trait: traitIn(change.rulesFor(event.seq, 'after'), trait),
    lowers: event.type === LOWER,
    asked: ranks,
    from,
    to: holdingIn(change.before.character, trait),
    now: holdingIn(change.after.character, trait),
  });
}

export function repricer(change: Change): Repricer | undefined {
  const traits = repriced(change);
  if (traits.size === 0) return undefined;
  let from: TraitChange['from'];
  return {
    // A breach still takes effect, so a trait depends on no other trait and on no pool.
    concerns: (event) => (isAboutATrait(event) ? traits.has(event.data.trait) : event.type === CREATE_CHARACTER),
    prepare(event) {
      if (isAboutATrait(event)) from = ranksOf(change.before.character, event.data.trait);
    },
    keep(event, brokenBefore) {
      const lapsed = brokenBefore.find(({ severity }) => severity === 'impossible');
      if (isAboutATrait(event))
        change.restate(event, lapsed ? { lapsed } : { restated: restatedEntry(event, from, change, traits) });
      else if (!lapsed)
        change.restate(event, { restated: restatedCreation(event as GameEvent<Creation>, change, traits) });
    },
  };
}
