import type { Role } from '../../ledger/action.js';
import { CORRECTIONS } from '../../ledger/entry-types.js';
import type { Entry } from '../../ledger/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import { filterFor } from './filter.js';
import { Lane } from './lane.js';
import { aside } from './margins.js';
import { Narrator } from './narrator.js';
import type { Row } from './row.js';
import { byPlace } from './steps.js';

/** The rows of a few live entries, found by their places, without reading the rest of the history. */
export function recordedRows(ledger: Ledger, entries: readonly Entry[], role: Role): Row[] {
  if (entries.length === 0) return [];
  const seqs = new Set(entries.map(({ seq }) => seq));
  const since = entries[0]!.seq - 1;
  const filter = filterFor(ledger, { since });
  return [...new Set(entries.map(({ character }) => character))]
    .flatMap((character) => {
      const own = entries.filter((entry) => entry.character === character).sort(byPlace);
      const margin = own
        .filter(({ type }) => (character === undefined ? CORRECTIONS.has(type) : !ledger.repertoire.ruleFor(type)))
        .map((entry) => aside([entry]));
      const [first, last] = [own[0]!, own.at(-1)!];
      const lane = new Lane(ledger, new Narrator(ledger, role, character), margin, since);
      const moments = lane.between({ day: first.day, seq: first.seq - 1 }, { day: last.day, seq: last.seq + 1 });
      return Array.from(moments, filter.rowFor);
    })
    .flatMap((row) => (row?.seq !== undefined && seqs.has(row.seq) ? row : []))
    .sort((a, b) => a.seq! - b.seq!);
}
