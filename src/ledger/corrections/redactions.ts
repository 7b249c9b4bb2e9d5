import type { Entry, Notes } from '../entry/entry.js';
import type { Log } from '../entry/log.js';
import { REDACT } from '../entry/types.js';
import { targetsOf, type Corrections } from './corrections.js';

/**
 * The notes that players and viewers must no longer read. A command's note belongs to each of its entries, and an
 * amendment keeps it, so a note is known by its text and by the request that it goes back to.
 */
export class Redactions {
  private readonly hidden = new Set<string>();

  constructor(
    private readonly log: Log,
    corrections: Corrections,
  ) {
    const live = corrections.entries.slice().filter(({ type, seq }) => type === REDACT && !corrections.voidedBy(seq));
    for (const entry of live.flatMap(targetsOf).map((seq) => log.at(seq)!)) {
      for (const note of [log.notesOf(entry).note, entry.withNotes?.note])
        if (note) this.hidden.add(this.keyOf(entry, note));
    }
  }

  /** An entry's notes, or those of the command inside it, with a redacted note made a GM's note. */
  notesOf(entry: Entry, { note, gmNote }: Notes): Notes {
    if (!note || this.hidden.size === 0 || !this.hidden.has(this.keyOf(entry, note))) return { note, gmNote };
    return { gmNote: gmNote ? `${note}\n${gmNote}` : note };
  }

  private keyOf(entry: Entry, note: string): string {
    return `${this.log.originalOf(entry).request} ${note}`;
  }
}
