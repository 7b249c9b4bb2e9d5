import type { Role } from '../../ledger/action.js';
import type { Ledger } from '../../ledger/ledger.js';
import { LIMITS } from '../../ledger/limits.js';
import { Problem } from '../../ledger/problem.js';
import { oneOf, Optional, satisfying, whole } from '../../ledger/shape/index.js';
import { noSuch } from '../../ledger/words.js';
import { filterFor, Selection } from './filter.js';
import { END, Lane, START, type Placed } from './lane.js';
import { marginOf, withSharedChanges } from './margins.js';
import type { Row } from './row.js';
import { byPlace } from './steps.js';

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
  if (character !== undefined) {
    return [new Lane(ledger, reader, withSharedChanges(ledger, marginOf(ledger, character)), character)];
  }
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
export function pageOf(ledger: Ledger, query: HistoryQuery, role: Role): Page {
  const { order, limit = Infinity } = query;
  const [day, seq] = query.cursor?.split('-').map(Number) ?? [];
  const from = day === undefined ? undefined : { day, seq: seq! };
  const lanes = lanesFor(ledger, query, role);
  const stream =
    order === 'newest'
      ? merged(
          lanes.reverse().map((lane) => lane.before(from ?? END)),
          -1,
        )
      : merged(
          lanes.map((lane) => lane.between(from ?? START, END)),
          1,
        );

  const rows: Row[] = [];
  let last = START;
  for (const { place, row } of stream) {
    // Rows in one place stay on one page, since a cursor could not part them.
    if (rows.length >= limit && byPlace(place, last) !== 0) return { rows, next: `${last.day}-${last.seq}` };
    rows.push(row);
    last = place;
  }
  return { rows };
}

export const rowsOf = (ledger: Ledger, selection: Selection, role: Role): readonly Row[] =>
  pageOf(ledger, selection, role).rows;
