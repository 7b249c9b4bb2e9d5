import type { Ledger } from '../../ledger/ledger.js';
import {
  lastImportedSession,
  placerFor,
  sessionAt,
  sessionsOf,
  type Placer,
  type Session,
} from '../../ledger/point.js';
import type { Awarded } from '../../ledger/commands/award.js';
import { grouped } from '../../common/grouped.js';
import type { Row } from '../history/row.js';

export interface SessionBook extends Placer {
  /** The game session in which time passed to a day. */
  sessionOn(day: number): number;
}

export const sessionBook = (ledger: Ledger): SessionBook => ({
  ...placerFor(ledger),
  sessionOn: (day) => sessionAt(ledger, ledger.annals.sessionBefore(day))?.number ?? 0,
});

export interface GameSession {
  readonly number: number;
  readonly title?: string;
  readonly date?: string;
  /** Who was at the table, if the GM said. */
  readonly present?: readonly string[];
}

const begun = ({ number, title, date, present }: Session): GameSession => ({ number, title, date, present });

/** Those that were started, and those that only imported entries name, in order. */
export function gameSessions(ledger: Ledger): GameSession[] {
  const sessions = new Map<number, GameSession>();
  for (const { seq, origin } of ledger.entries(0, ledger.imported.seq)) {
    if (!origin?.session || sessions.has(origin.session) || ledger.standing.voided.has(seq)) continue;
    sessions.set(origin.session, { number: origin.session, date: origin.date });
  }
  for (const session of sessionsOf(ledger)) sessions.set(session.number, begun(session));
  return [...sessions.values()].sort((a, b) => a.number - b.number);
}

/** By default, the latest. */
export function gameSession(ledger: Ledger, wanted?: number): GameSession | undefined {
  const number = wanted ?? ledger.almanac.sessions;
  if (number <= lastImportedSession(ledger))
    return gameSessions(ledger).findLast((each) => each.number === (wanted ?? each.number));
  const session = sessionAt(ledger, number - 1);
  return session && begun(session);
}

export const titleOf = ({ number, title }: GameSession): string =>
  number === 0 ? 'Before the first session' : `Session ${number}${title ? `: ${title}` : ''}`;

export const bySession = <Item extends Pick<Row, 'session'>>(rows: readonly Item[]): Map<number, Item[]> =>
  grouped(rows, ({ session }) => session);

export type Trace = Pick<Row, 'session' | 'character' | 'seq' | 'standing' | 'type' | 'data' | 'earned'>;

/** Where the GM did not say, whoever has an entry in the session was there, unless an award says otherwise. */
export function presentAt({ present }: GameSession, rows: readonly Trace[]): readonly string[] {
  if (present) return present;
  const own = rows.filter(({ character, seq, standing }) => character && seq && standing === 'live');
  const absent = new Set(
    own.filter(({ type, data }) => type === 'award' && (data as Awarded).absent).map(({ character }) => character),
  );
  return [...new Set(own.map(({ character }) => character!))].filter((character) => !absent.has(character));
}
