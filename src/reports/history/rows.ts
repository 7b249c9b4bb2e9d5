import type { Role } from '../../ledger/action.js';
import type { Ledger } from '../../ledger/ledger.js';
import { LIMITS } from '../../ledger/limits.js';
import { Problem } from '../../ledger/problem.js';
import { oneOf, Optional, satisfying, whole } from '../../ledger/shape/index.js';
import { figure, noSuch } from '../../ledger/words.js';
import { filterFor, Selection } from './filter.js';
import { Lane, START, type Placed } from './lane.js';
import { marginOf } from './margins.js';
import type { Row } from './row.js';
import { byPlace } from './steps.js';

/** More would not fit in memory beside the document that is made of them. */
const MOST_ROWS = 200_000;
const CURSOR = /^(\d{1,7})-(\d{1,7})$/;

const cursor = satisfying(
  'the "next" of an earlier page',
  { type: 'string', pattern: CURSOR.source },
  (value) => typeof value === 'string' && CURSOR.test(value),
);

export class HistoryQuery extends Selection {
  @Optional(oneOf(['oldest', 'newest']), 'Which end comes first (default: oldest)') order?: 'oldest' | 'newest';
  @Optional(whole(1, LIMITS.page), 'About this many rows (default: all)') limit?: number;
  @Optional(cursor, 'Go on from an earlier page') cursor?: string;
}

export interface Page {
  readonly rows: readonly Row[];
  /** The `cursor` of the next page, if there is one. */
  readonly next?: string;
}

/** A character whose creation was voided still has a history. */
export function mustBeKnown(ledger: Ledger, character: string | undefined): void {
  if (character === undefined || ledger.characterIds().includes(character)) return;
  throw new Problem('not-found', 'unknown-character', noSuch('character', character, ledger.characters()));
}

function lanesFor(ledger: Ledger, query: Selection, role: Role): Lane[] {
  const { character } = query;
  mustBeKnown(ledger, character);
  const reader = { role, filter: filterFor(ledger, query) };
  if (character !== undefined) return [new Lane(ledger, reader, marginOf(ledger, character, true), character)];
  return [undefined, ...ledger.characterIds()].map((each) => new Lane(ledger, reader, marginOf(ledger, each), each));
}

/** Sorted streams as one, each read no further than it must be. */
function* merged(streams: readonly Generator<Placed, void>[], direction: number): Generator<Placed, void> {
  if (streams.length === 1) return yield* streams[0]!;
  const half = streams.length >> 1;
  const [left, right] = [merged(streams.slice(0, half), direction), merged(streams.slice(half), direction)];
  let other = right.next();
  for (const placed of left) {
    for (; !other.done && direction * byPlace(other.value.place, placed.place) < 0; other = right.next())
      yield other.value;
    yield placed;
  }
  for (; !other.done; other = right.next()) yield other.value;
}

/** Rows in the order of replay: by day, then by entry. */
function placedRows(ledger: Ledger, query: HistoryQuery, role: Role): Iterable<Placed> {
  const [day, seq] = query.cursor?.split('-').map(Number) ?? [];
  const from = day === undefined ? undefined : { day, seq: seq! };
  const end = { day: (query.to ?? query.day ?? Infinity) + 1, seq: 0 };
  const lanes = lanesFor(ledger, query, role);
  return query.order === 'newest'
    ? merged(
        lanes.reverse().map((lane) => lane.before(from ?? end)),
        -1,
      )
    : merged(
        lanes.map((lane) => lane.between(from ?? lane.ahead(query.from ?? query.day ?? 0), end)),
        1,
      );
}

export function pageOf(ledger: Ledger, query: HistoryQuery, role: Role): Page {
  const { limit = Infinity } = query;
  const rows: Row[] = [];
  let last = START;
  for (const { place, row } of placedRows(ledger, query, role)) {
    // Rows in one place stay on one page, since a cursor could not part them.
    if (rows.length >= limit && byPlace(place, last) !== 0) return { rows, next: `${last.day}-${last.seq}` };
    if (rows.length === MOST_ROWS) {
      throw new Problem(
        'too-large',
        'limit',
        `A report holds at most ${figure(MOST_ROWS)} rows. Ask for one character, or for a history of some days.`,
      );
    }
    rows.push(row);
    last = place;
  }
  return { rows };
}

/** The live rows one by one, for a report that only sums them up, and so has no limit. */
export function* liveRows(ledger: Ledger, character?: string): Generator<Row> {
  for (const { row } of placedRows(ledger, { character, live: true }, 'viewer')) yield row;
}

export const rowsOf = (ledger: Ledger, selection: Selection, role: Role): readonly Row[] =>
  pageOf(ledger, selection, role).rows;
