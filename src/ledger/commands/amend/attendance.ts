// An award that names nobody goes to those at the table, so it follows when that attendance is corrected.
import { isDeepStrictEqual } from 'node:util';
import { DaybookError } from '../../../common/errors.js';
import { grouped } from '../../../common/grouped.js';
import type { Entry, GameEvent } from '../../entry/entry.js';
import { AWARD, START_SESSION, type Amendment, type SessionStart } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import type { CampaignDraft, RequestScope } from '../campaign-command.js';
import { amendmentOf } from './amend.js';
import { recordedAt, type Recorded } from './recorded.js';

const peopleIn = (lines: readonly GameEvent[]): Set<unknown> => new Set(lines.map(({ character }) => character));

/** The entries that started the game sessions whose attendance a correction may have changed. */
function startsAmong(corrected: readonly GameEvent[]): number[] {
  const starts = corrected.filter(({ type }) => type === START_SESSION);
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

const namesNobody = ({ handler, kept }: Recorded): boolean =>
  handler.type === 'award' && (kept.present ?? kept.absent ?? kept.character) === undefined;

function sharedAfresh(ledger: Ledger, seq: number, award: Recorded, scope: RequestScope): CampaignDraft<Amendment> {
  try {
    return amendmentOf(ledger, award, { seq, changes: { type: 'award' }, decidesAgain: true }, scope);
  } catch (error) {
    if (!(error instanceof DaybookError)) throw error;
    const advice = `First amend the award at entry ${award.places[0]!.seq}, which went to those at the table.`;
    throw new DaybookError('refused', error.code, `${error.message} ${advice}`);
  }
}

/** The amendments that share such awards afresh after a correction. The caller records each before the next is made. */
export function* awardsFollowing(
  ledger: Ledger,
  corrected: readonly GameEvent[],
  scope: RequestScope,
): Generator<CampaignDraft<Amendment>> {
  const seen = new Set<Entry>();
  for (const { seq } of startsAmong(corrected).flatMap((start) => awardLinesOf(ledger, start))) {
    if (seen.has(ledger.entry(seq)!)) continue;
    const award = recordedAt(ledger, scope.handlers, { seq, whole: true });
    for (const place of award.places) seen.add(place);
    if (!namesNobody(award)) continue;
    const amendment = sharedAfresh(ledger, seq, award, scope);
    if (!isDeepStrictEqual(peopleIn(amendment.data.events), peopleIn(award.events))) yield amendment;
  }
}
