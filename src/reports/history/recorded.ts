import type { Role } from '../../ledger/action.js';
import type { Entry } from '../../ledger/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import { filterFor } from './filter.js';
import { Lane } from './lane.js';
import { aside } from './margins.js';
import type { Row } from './row.js';
import { byPlace } from './steps.js';

/** The rows of a few live entries, found by their places, without reading the rest of the history. */
export function recordedRows(ledger: Ledger, entries: readonly Entry[], role: Role): Row[] {
  if (entries.length === 0) return [];
  const seqs = new Set(entries.map(({ seq }) => seq));
  const reader = { role, filter: filterFor(ledger, { since: entries[0]!.seq - 1 }) };
  return [...new Set(entries.map(({ character }) => character))]
    .flatMap((character) => {
      const own = entries.filter((entry) => entry.character === character).sort(byPlace);
      const margin = own
        .filter(({ type }) => character === undefined || !ledger.repertoire.ruleFor(type))
        .map((entry) => aside(entry));
      const [first, last] = [own[0]!, own.at(-1)!];
      const lane = new Lane(ledger, reader, margin, character);
      return [...lane.between({ day: first.day, seq: first.seq - 1 }, { day: last.day, seq: last.seq + 1 })];
    })
    .flatMap(({ row }) => (row.seq !== undefined && seqs.has(row.seq) ? row : []))
    .sort((a, b) => a.seq! - b.seq!);
}
