import type { Entry } from '../../ledger/entry/entry.js';
import { CHANGE_RULES, CORRECTIONS, TRANSFER, type RuleChange, type Transferred } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';

/** How far a record has been read. */
interface Search {
  last: Entry;
  readonly clocks: Map<string, number>;
  readonly suspects: Entry[];
}

/** By a campaign's first entry. The record only grows, so each search goes on from the last. */
const searches = new WeakMap<Entry, Search>();

function isSuspect({ deciders }: Ledger, { type, character, day, data, given }: Entry, { clocks }: Search): boolean {
  if (type === CHANGE_RULES) return (data as RuleChange).mode !== 'from-now';
  if (character === undefined || !deciders.forType(type)) return CORRECTIONS.has(type);
  // Once time has been repaired, the recorded days no longer tell what was backdated.
  if (day < (clocks.get(character) ?? 0) || given?.includes('"day":')) return true;
  clocks.set(character, day);
  return false;
}

/** The entries that can give an earlier entry a finding: corrections, retroactive changes and backdated entries. */
export function suspectsIn(ledger: Ledger, after: number): Entry[] {
  const first = ledger.entry(1)!;
  let search = searches.get(first);
  if (!search || ledger.entry(search.last.seq) !== search.last)
    search = { last: first, clocks: new Map(), suspects: [] };
  for (const entry of ledger.entries(search.last.seq)) {
    if (isSuspect(ledger, entry, search)) search.suspects.push(entry);
    search.last = entry;
  }
  searches.set(first, search);
  return search.suspects.filter(({ seq }) => seq > after);
}

/** Another character's correction counts too, if the two have moved money: it can take one side from a transfer. */
export function suspectsFor(ledger: Ledger, character: string, suspects: readonly Entry[]): Entry[] {
  const partners = new Set<string>();
  for (const { type, data } of ledger.liveEvents(character))
    if (type === TRANSFER) partners.add((data as Transferred).other);
  return suspects.filter(
    ({ type, character: about = character }) => about === character || (CORRECTIONS.has(type) && partners.has(about)),
  );
}
