// An award that names nobody goes to those at the table, so it follows when that attendance is corrected.
import { isDeepStrictEqual } from 'node:util';
import { DaybookError } from '../../../common/errors.js';
import { grouped } from '../../../common/grouped.js';
import type { Entry, GameEvent } from '../../entry/entry.js';
import { AWARD, START_SESSION, type SessionStart } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import type { AnyCommand } from '../../system/command.js';
import type { RequestScope } from '../campaign-command.js';
import { merged } from './merge.js';
import { recordedAt, type Recorded } from './recorded.js';
import { Replacing } from './replacing.js';

const peopleIn = (lines: readonly GameEvent[]): Set<unknown> => new Set(lines.map(({ character }) => character));

/** The entries that started the game sessions whose attendance a correction may have changed. */
function startsReachedBy({ corrections }: Ledger, correction: Entry): number[] {
  const starts = corrections.eventsReachedBy([correction]).filter(({ type }) => type === START_SESSION);
  const attendance = ({ data }: GameEvent): string => String((data as SessionStart).present);
  return [...grouped(starts, ({ seq }) => seq)].flatMap(([seq, versions]) =>
    new Set(versions.map(attendance)).size > 1 ? seq : [],
  );
}

/** The live lines of the awards that count to the game session which an entry started. */
function awardLinesOf(ledger: Ledger, start: number): GameEvent[] {
  const { sessions, corrections, log } = ledger;
  const session = sessions.at(start);
  if (session?.seq !== start) return [];
  const next = sessions.started().find(({ seq }) => seq > start);
  const named = corrections.liveIn(log.namingSessions.slice());
  const during = corrections.liveAt(ledger.entries(start, next?.seq));
  return [...during, ...named].filter((line) => line.type === AWARD && sessions.numberOf(line) === session.number);
}

function goesToOthersNow(ledger: Ledger, recorded: Recorded, scope: RequestScope): boolean {
  const { places, kept, events } = recorded;
  if (kept.present ?? kept.absent ?? kept.character) return false;
  try {
    const command = merged(scope.handlers, recorded, { type: 'award' });
    const lines = new Replacing(ledger, places).decide([command], recorded, scope);
    return !isDeepStrictEqual(peopleIn(lines), peopleIn(events));
  } catch (error) {
    if (!(error instanceof DaybookError)) throw error;
    const advice = `First amend the award at entry ${places[0]!.seq}, which went to those at the table.`;
    throw new DaybookError('refused', error.code, `${error.message} ${advice}`);
  }
}

/** The amendments that share such awards afresh after a correction. The caller records each before the next is made. */
export function* awardsFollowing(ledger: Ledger, correction: Entry, scope: RequestScope): Generator<AnyCommand> {
  const seen = new Set<Entry>();
  for (const { seq } of startsReachedBy(ledger, correction).flatMap((start) => awardLinesOf(ledger, start))) {
    if (seen.has(ledger.entry(seq)!)) continue;
    const recorded = recordedAt(ledger, scope.handlers, { seq, whole: true });
    for (const place of recorded.places) seen.add(place);
    // An award has no dice: `reroll` has it decided again, although none of its fields changes.
    if (recorded.handler.type === 'award' && goesToOthersNow(ledger, recorded, scope))
      yield { type: 'amend', seq, with: {}, whole: true, reroll: true };
  }
}
