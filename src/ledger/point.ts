import type { Sheet } from './system/character.js';
import { CREATE_CHARACTER, type SessionStart } from './entry/types.js';
import type { Entry } from './entry/entry.js';
import type { Ledger } from './ledger.js';
import { LIMITS } from '../common/limits.js';
import { DaybookError } from '../common/errors.js';
import { entrySeq, gameDay, Optional, realDate, whole } from '../common/shape/index.js';
import { noSuch } from '../common/words.js';

/** A point in a campaign. With nothing named, it is now. */
export class Point {
  @Optional(gameDay(), 'The end of this game day, by all that is known') day?: number;
  @Optional(entrySeq(), 'As the ledger stood after this entry') seq?: number;
  @Optional(whole(0, LIMITS.entries), 'As it stood at the end of this game session') session?: number;
  @Optional(realDate(), 'As it stood at the end of this real date') date?: string;
}

export interface Session extends SessionStart {
  readonly number: number;
  readonly seq: number;
  readonly day: number;
  readonly date: string;
}

const recordedOn = (entry: Entry): string => entry.recordedAt.slice(0, 10);

/** One of the game sessions that were started, counting from 0. */
export function sessionAt(ledger: Ledger, index: number): Session | undefined {
  const start = ledger.annals.sessions.at(index);
  if (!start) return undefined;
  const { seq, day, data } = start;
  const entry = ledger.entry(seq)!;
  const { session = index + 1, date = recordedOn(entry) } = entry.origin ?? {};
  return { title: data.title, present: data.present, number: session, seq, day, date: data.date ?? date };
}

export const sessionsOf = (ledger: Ledger): Session[] =>
  Array.from({ length: ledger.almanac.sessions }, (_, index) => sessionAt(ledger, index)!);

/** No import has had a hand in a game session after this one: each is the entries from its start to the next. */
export function lastImportedSession({ imported, annals }: Ledger): number {
  return Math.max(
    imported.session,
    annals.sessions.countWhile(({ seq }) => seq <= imported.seq),
  );
}

export interface Placer {
  /** The number of an entry's game session; 0 before the first. */
  sessionOf(entry: Entry): number;
  dateOf(entry: Entry): string;
}

/** An imported entry says where it belongs. Another is in the session last started, and has its date if recorded with it. */
export function placerFor(ledger: Ledger): Placer {
  const { sessions } = ledger.annals;
  let [from, to] = [0, 0];
  let latest: Session | undefined;
  const around = ({ seq }: Entry): Session | undefined => {
    if (seq >= from && seq < to) return latest;
    const count = sessions.countWhile((start) => start.seq <= seq);
    latest = sessionAt(ledger, count - 1);
    [from, to] = [latest?.seq ?? 0, sessions.at(count)?.seq ?? Infinity];
    return latest;
  };
  /** A later import may have amended the row, and its date with it. */
  const originOf = ({ seq, origin }: Entry): Entry['origin'] => {
    const amendment = origin && ledger.standing.amended.get(seq)?.[0]?.amendedBy;
    return (amendment && ledger.entry(amendment)!.origin) || origin;
  };
  return {
    sessionOf: (entry) => originOf(entry)?.session ?? around(entry)?.number ?? 0,
    dateOf(entry) {
      const date = originOf(entry)?.date;
      if (date) return date;
      const session = around(entry);
      const opener = session && ledger.entry(session.seq)!;
      return opener && !opener.origin && recordedOn(opener) === recordedOn(entry) ? session.date : recordedOn(entry);
    },
  };
}

/** The `seq` of the last entry that passes a test, or 0. */
function lastThat(ledger: Ledger, test: (entry: Entry) => boolean): number {
  let seq = ledger.head;
  while (seq > 0 && !test(ledger.entry(seq)!)) seq--;
  return seq;
}

/**
 * The ledger up to the last live entry that is early enough. An import can put old history after newer play, so
 * of the entries that are too late only those count which the others rest on: creations, rules, time and corrections.
 */
function through(ledger: Ledger, isEarly: (entry: Entry) => boolean, importsAreEarly: boolean): Ledger {
  const lastPlayed = lastThat(ledger, (entry) => !entry.origin && isEarly(entry)) || 1;
  if (importsAreEarly && ledger.imported.seq < lastPlayed) return ledger.until(lastPlayed);
  const isLive = ({ seq }: Entry): boolean => !ledger.standing.voided.has(seq);
  const last = lastThat(ledger, (entry) => isEarly(entry) && (!entry.origin || isLive(entry))) || 1;
  const supports = ({ type }: Entry): boolean => type === CREATE_CHARACTER || !ledger.deciders.forType(type);
  return ledger.sifted(last, (entry) => supports(entry) || (entry.origin ? isEarly(entry) : entry.seq <= lastPlayed));
}

/** The ledger as it stood at a point's entry, session and date. Its `day` is left for whoever reads a sheet. */
export function ledgerAt(ledger: Ledger, { seq, session, date }: Point): Ledger {
  if (seq !== undefined && seq > ledger.head) {
    throw new DaybookError('not-found', 'unknown-entry', `There is no entry ${seq}: the last is ${ledger.head}.`);
  }
  const known = seq === undefined || seq === ledger.head ? ledger : ledger.until(seq);
  if (session === undefined && date === undefined) return known;
  const placer = placerFor(known);
  if (session && !lastThat(known, (entry) => placer.sessionOf(entry) >= session)) {
    throw new DaybookError('not-found', 'unknown-session', `There is no game session ${session}.`);
  }
  return through(
    known,
    (entry) =>
      (session === undefined || placer.sessionOf(entry) <= session) &&
      (date === undefined || placer.dateOf(entry) <= date),
    known.imported.seq === 0 || (date === undefined && session! >= lastImportedSession(known)),
  );
}

export function sheetAt(ledger: Ledger, character: string, point: Point = {}): Sheet {
  const sheet = ledgerAt(ledger, point).sheet(character, point.day);
  if (sheet) return sheet;
  const detail = ledger.exists(character)
    ? `"${character}" did not exist yet at that point.`
    : noSuch('character', character, ledger.characters());
  throw new DaybookError('not-found', 'unknown-character', detail);
}
