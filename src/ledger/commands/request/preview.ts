import { isDeepStrictEqual } from 'node:util';
import type { Sheet } from '../../system/character.js';
import { CHANGE_RULES } from '../../entry/types.js';
import type { Entry } from '../../entry/entry.js';
import type { Ledger } from '../../ledger.js';
import type { Finding } from '../../replay/finding-list.js';

export interface SheetChange {
  readonly character: string;
  readonly before: Sheet | null;
  readonly after: Sheet | null;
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

/** What separates a ledger from a later one, or from a branch of it. */
export function previewOf(before: Ledger, after: Ledger): Preview {
  const entries = after.entries(before.head);
  const named = new Set(entries.map(({ character }) => character));
  const changes = after
    .characterIds()
    .map((character) => ({ character, before: before.sheet(character) ?? null, after: after.sheet(character) ?? null }))
    .filter((change) => named.has(change.character) || !isDeepStrictEqual(change.before, change.after));
  const [was, findings] = [before.findings(), after.findings()];
  const remarks = remarksOn(after, entries);
  return {
    seq: before.head,
    changes,
    findings,
    raised: missingFrom(was, findings),
    cleared: missingFrom(findings, was),
    entries,
    remarks,
  };
}
