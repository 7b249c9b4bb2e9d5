import { grouped } from '../../common/grouped.js';
import { CORRECTIONS, entryType, type Awarded } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { GameSession } from '../../ledger/replay/sessions.js';
import { isOutOfGame } from '../history/kinds.js';
import type { Row } from '../history/row.js';

/** A game session as reports give it. */
export const reported = ({ number, title, date, present }: GameSession): GameSession => ({
  number,
  title,
  date,
  present,
});

export const gameSessions = (ledger: Ledger): GameSession[] => ledger.sessions.all().map(reported);

export const titleOf = ({ number, title }: GameSession): string =>
  number === 0 ? 'Before the first session' : `Session ${number}${title ? `: ${title}` : ''}`;

export const bySession = <Item extends Pick<Row, 'session'>>(rows: readonly Item[]): Map<number, Item[]> =>
  grouped(rows, ({ session }) => session);

export type BareRow = Pick<Row, 'session' | 'character' | 'seq' | 'standing' | 'type' | 'data' | 'earned'>;

/** Where the GM did not say, whoever has an entry in the session was there, unless an award says otherwise. */
export function presentAt({ log }: Ledger, { present }: GameSession, rows: readonly BareRow[]): readonly string[] {
  if (present) return present;
  const own = rows.filter(
    ({ character, seq, standing, type }) =>
      character &&
      !log.isFund(character) &&
      seq &&
      standing === 'live' &&
      !isOutOfGame({ type }) &&
      !CORRECTIONS.has(entryType(type)),
  );
  const absent = new Set(
    own.filter(({ type, data }) => type === 'award' && (data as Awarded).absent).map(({ character }) => character),
  );
  return [...new Set(own.map(({ character }) => character!))].filter((character) => !absent.has(character));
}
