import { isDeepStrictEqual } from 'node:util';
import { counted, listed } from '../../../common/words.js';
import type { Entry } from '../../entry/entry.js';
import { CHANGE_RULES, CORRECTIONS } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import type { Finding } from '../../replay/finding-list.js';
import type { Sheet } from '../../system/character.js';

const MOST_NAMED = 6;

export interface SheetChange {
  readonly character: string;
  readonly before: Sheet | null;
  readonly after: Sheet | null;
}

export interface Move {
  /** How many. */
  readonly entries: number;
  /** By how much: below 0 is earlier. */
  readonly days: number;
}

export interface Preview {
  /** The entry after which it was made: send it as `If-Match` to apply exactly this. */
  readonly seq: number;
  /** For each character whom the request names or whose sheet it moves. */
  readonly changes: readonly SheetChange[];
  /** All of them, as they would then be. */
  readonly findings: readonly Finding[];
  readonly raised: readonly Finding[];
  readonly cleared: readonly Finding[];
  readonly entries: readonly Entry[];
  /** The entries that move in game time, because a passage of time before them is corrected. */
  readonly moves: readonly Move[];
  readonly remarks: readonly string[];
}

/** Both lists are in order of `seq`. */
function missingFrom(others: readonly Finding[], findings: readonly Finding[]): Finding[] {
  let first = 0;
  return findings.filter(({ seq, character, code }) => {
    while (first < others.length && others[first]!.seq < seq) first++;
    for (let index = first; others[index]?.seq === seq; index++) {
      if (others[index]!.character === character && others[index]!.code === code) return false;
    }
    return true;
  });
}

/** The rule system's advice on the rule changes among some entries of a ledger. */
export function remarksOn(ledger: Ledger, entries: readonly Entry[]): string[] {
  return entries
    .filter(({ type }) => type === CHANGE_RULES)
    .flatMap(({ seq, character }) => {
      let history = ledger.rulebook.of(character);
      while (history.last && history.last.change.seq > seq) history = history.last.before;
      return history.last?.change.seq === seq
        ? (ledger.system.rules.remarks?.(history.last.before.latest, history.latest) ?? [])
        : [];
    });
}

/** The largest group first. */
function movesBetween(before: Ledger, after: Ledger): Move[] {
  const { first } = after.shiftsSince(before.head);
  const counts = new Map<number, number>();
  for (const event of first ? after.corrections.liveIn(before.entries(first.seq)) : []) {
    const days = after.placed(event).day - before.placed(event).day;
    if (days !== 0) counts.set(days, (counts.get(days) ?? 0) + 1);
  }
  return Array.from(counts, ([days, entries]) => ({ entries, days })).sort((a, b) => b.entries - a.entries);
}

function remarkOnMoves(moves: readonly Move[]): string[] {
  const count = moves.reduce((total, { entries }) => total + entries, 0);
  const most = moves.reduce((furthest, { days }) => (Math.abs(days) > Math.abs(furthest) ? days : furthest), 0);
  const by = `${moves.length > 1 ? 'up to ' : ''}${counted(Math.abs(most), 'day')} ${most < 0 ? 'earlier' : 'later'}`;
  return count === 0
    ? []
    : [`${counted(count, 'entry', 'entries')} recorded since ${count > 1 ? 'move' : 'moves'} ${by}.`];
}

/** What was recorded for a character whose creation is taken back stays in the ledger, with nobody to act on. */
function remarksOnLeftOver(after: Ledger, changes: readonly SheetChange[]): string[] {
  return changes.flatMap(({ character, before: was, after: is }) => {
    const seqs = was && !is ? [...new Set(after.liveEvents(character).map(({ seq }) => seq))] : [];
    if (seqs.length === 0) return [];
    const count = counted(seqs.length, 'later entry', 'later entries');
    const which = seqs.length > MOST_NAMED ? `from ${seqs[0]} on` : listed(seqs.map(String));
    return `Without ${was!.name}, ${count} (${which}) ${seqs.length > 1 ? 'count' : 'counts'} for nothing.`;
  });
}

function remarksOnSetbacks(before: Ledger, after: Ledger, changes: readonly SheetChange[]): string[] {
  const { system } = after;
  return changes.flatMap(({ character: id, before: was, after: is }) =>
    was && is ? (system.setbacks?.(before.character(id)!, after.character(id)!, after.rules(id)) ?? []) : [],
  );
}

/** The characters whose sheets can differ between a ledger and a later one, or a branch of it. */
function reachedSince(before: Ledger, after: Ledger): string[] {
  const entries = after.entries(before.head);
  const reachesAll =
    before.campaign.today !== after.campaign.today ||
    entries.some(({ type }) => type === CHANGE_RULES || CORRECTIONS.has(type));
  if (reachesAll) return after.characterIds();
  const named = new Set(entries.flatMap(({ character }) => character ?? []));
  return [...named].filter((id) => after.log.has(id) && !after.log.isFund(id));
}

export function changesBetween(before: Ledger, after: Ledger): SheetChange[] {
  const named = new Set(after.entries(before.head).map(({ character }) => character));
  return reachedSince(before, after)
    .map((character) => ({ character, before: before.sheet(character) ?? null, after: after.sheet(character) ?? null }))
    .filter((change) => named.has(change.character) || !isDeepStrictEqual(change.before, change.after));
}

/** What separates a ledger from a later one, or from a branch of it. */
export function previewOf(before: Ledger, after: Ledger): Preview {
  const entries = after.storedEntries(before.head);
  const changes = changesBetween(before, after);
  const [was, findings] = [before.findings(), after.findings()];
  const moves = movesBetween(before, after);
  return {
    seq: before.head,
    changes,
    findings,
    raised: missingFrom(was, findings),
    cleared: missingFrom(findings, was),
    entries,
    moves,
    remarks: [
      ...remarkOnMoves(moves),
      ...remarksOnLeftOver(after, changes),
      ...remarksOnSetbacks(before, after, changes),
      ...remarksOn(after, entries),
    ],
  };
}
