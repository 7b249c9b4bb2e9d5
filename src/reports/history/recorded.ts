import { inReplayOrder, type Entry } from '../../ledger/entry/entry.js';
import { CORRECTIONS } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Role } from '../../ledger/system/command.js';
import { filterFor } from './filter.js';
import { RowBuilder } from './row-builder.js';
import type { Row } from './row.js';
import { StepSource } from './step-source.js';
import { unplayedStep } from './unplayed.js';

/** The rows of a few live entries, found by their places, without reading the rest of the history. */
export function recordedRows(ledger: Ledger, entries: readonly Entry[], role: Role): Row[] {
  if (entries.length === 0) return [];
  const seqs = new Set(entries.map(({ seq }) => seq));
  const since = entries[0]!.seq - 1;
  const filter = filterFor(ledger, { since });
  return [...new Set(entries.map(({ character }) => character))]
    .flatMap((character) => {
      const own = entries
        .filter((entry) => entry.character === character)
        .map((entry) => ledger.placed(entry))
        .sort(inReplayOrder);
      const unplayed = own
        .filter(({ type }) => (character === undefined ? CORRECTIONS.has(type) : !ledger.deciders.forType(type)))
        .map((entry) => unplayedStep([entry]));
      const [first, last] = [own[0]!, own.at(-1)!];
      const source = new StepSource(ledger, new RowBuilder(ledger, role, character), unplayed, since);
      const steps = source.between({ day: first.day, seq: first.seq - 1 }, { day: last.day, seq: last.seq + 1 });
      return Array.from(steps, filter.rowFor);
    })
    .flatMap((row) => (row?.seq !== undefined && seqs.has(row.seq) ? row : []))
    .sort((a, b) => a.seq! - b.seq!);
}
