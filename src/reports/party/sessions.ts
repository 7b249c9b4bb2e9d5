import type { Almanac } from '../../ledger/almanac.js';
import type { Ledger } from '../../ledger/ledger.js';
import { placerFor, sessionsOf, type Placer, type Session } from '../../ledger/point.js';
import type { Awarded } from '../../ledger/commands/award.js';
import { grouped } from '../grouped.js';
import type { Row } from '../history/row.js';

export interface SessionBook extends Placer {
  /** The game session in which time passed to a day. */
  sessionOn(day: number): number;
}

/** Listing them reads every award and every step of time, which a page of history must not pay for each time. */
const listed = new WeakMap<Almanac, Session[]>();

export function sessionBook(ledger: Ledger): SessionBook {
  const sessions = listed.get(ledger.almanac) ?? sessionsOf(ledger);
  listed.set(ledger.almanac, sessions);
  return {
    ...placerFor(ledger, sessions),
    sessionOn: (day) => sessions.findLast((session) => session.day < day)?.number ?? 0,
  };
}

export interface GameSession {
  readonly number: number;
  readonly title?: string;
  readonly date?: string;
  /** Who was at the table, if the GM said. */
  readonly present?: readonly string[];
}

/** Those that were started, and those that only imported entries name, in order. */
export function gameSessions(ledger: Ledger): GameSession[] {
  const sessions = new Map<number, GameSession>();
  for (const { seq, origin } of ledger.entries()) {
    if (!origin?.session || sessions.has(origin.session) || ledger.standing.voided.has(seq)) continue;
    sessions.set(origin.session, { number: origin.session, date: origin.date });
  }
  for (const { number, title, date, present } of sessionsOf(ledger))
    sessions.set(number, { number, title, date, present });
  return [...sessions.values()].sort((a, b) => a.number - b.number);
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
