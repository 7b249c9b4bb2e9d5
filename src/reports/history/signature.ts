import { writtenAt, type GameEvent } from '../../ledger/entry/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Role } from '../../ledger/system/command.js';
import type { Signature } from './row.js';

/** Who wrote an entry or an amendment's event. It is the only way by which a note gets into a report. */
export function signatureOf(ledger: Ledger, event: GameEvent, role: Role): Signature {
  const entry = ledger.entry(writtenAt(event))!;
  const { seq, actor, approvedBy, recordedAt } = entry;
  const { note, gmNote } = ledger.redactions.notesOf(
    entry,
    (event.amendedBy && entry.withNotes) || ledger.log.notesOf(entry),
  );
  return { seq, actor, approvedBy, recordedAt, note, gmNote: role === 'gm' ? gmNote : undefined };
}
