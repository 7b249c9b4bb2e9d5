import type { Role } from '../../ledger/action.js';
import type { Ledger } from '../../ledger/ledger.js';
import { LIMITS } from '../../ledger/limits.js';
import { Problem } from '../../ledger/problem.js';
import { oneOf, Optional, satisfying, whole } from '../../ledger/shape/index.js';
import { noSuch } from '../../ledger/words.js';
import type { Task } from '../../pacing/pacing.js';
import { checkRows, MOST_ROWS } from '../row-limit.js';
import { filterFor, Selection, type Filter } from './filter.js';
import { Lane } from './lane.js';
import { aside, marginOf } from './margins.js';
import { between, stretchesBack } from './moments.js';
import { Narrator, type Heading, type Moment } from './narrator.js';
import type { Row } from './row.js';
import { spanOf } from './span.js';
import { byPlace, type Place } from './steps.js';

const START: Place = { day: -1, seq: 0 };
const END: Place = { day: Infinity, seq: 0 };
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

function lanesFor(ledger: Ledger, { character, since }: Selection, role: Role): Lane[] {
  mustBeKnown(ledger, character);
  const alone = character !== undefined;
  return (alone ? [character] : [undefined, ...ledger.characterIds()]).map(
    (each) => new Lane(ledger, new Narrator(ledger, role, each), marginOf(ledger, each, alone), since),
  );
}

/** Counts the rows that there are sure to be, so that too many are refused before any is told. */
function* checkCount(lanes: readonly Lane[], { admits }: Filter): Task {
  let count = 0;
  for (const lane of lanes) {
    for (let index = 0; index < lane.facts.length; index++) {
      const facts = [lane.facts.at(index)!];
      if (lane.begins(index) && admits(lane.narrator.heading(aside(facts)), facts)) checkRows(++count);
      if (index % 1_024 === 0) yield;
    }
  }
}

interface Placed {
  readonly place: Place;
  readonly row: Row;
}

/** The rows that a query asks for, with `undefined` wherever the work can pause. */
function* placedRows(ledger: Ledger, query: HistoryQuery, role: Role): Generator<Placed | void> {
  const { limit = Infinity, search, skill } = query;
  const lanes = lanesFor(ledger, query, role);
  const filter = filterFor(ledger, query);
  if (ledger.head > MOST_ROWS && limit > MOST_ROWS && !(search ?? skill ?? query.cursor))
    yield* checkCount(lanes, filter);

  const { first, last } = spanOf(ledger, lanes, query);
  if (first === Infinity) return;
  const [day, seq] = query.cursor?.split('-').map(Number) ?? [];
  const cursor = day === undefined ? undefined : { day, seq: seq! };
  const end = { day: last + 1, seq: 0 };
  const placed = (moment: Moment): Placed | undefined => {
    const row = filter.rowFor(moment);
    return row && { place: moment.step.place, row };
  };
  if (query.order !== 'newest') {
    for (const moment of between(lanes, (lane) => cursor ?? lane.ahead(first), end)) yield placed(moment);
    return;
  }
  const floor = lanes.map((lane) => lane.ahead(first)).sort(byPlace)[0]!;
  for (const stretch of stretchesBack(lanes, floor, cursor ?? end, limit)) {
    const found: (Placed | undefined)[] = [];
    for (const moment of stretch) {
      found.push(placed(moment));
      yield;
    }
    yield* found.reverse();
  }
}

export function* pageOf(ledger: Ledger, query: HistoryQuery, role: Role): Task<Page> {
  const { limit = Infinity } = query;
  const rows: Row[] = [];
  let last = START;
  for (const placed of placedRows(ledger, query, role)) {
    yield;
    if (!placed) continue;
    // Rows in one place stay on one page, since a cursor could not part them.
    if (rows.length >= limit && byPlace(placed.place, last) !== 0) return { rows, next: `${last.day}-${last.seq}` };
    checkRows(rows.push(placed.row));
    last = placed.place;
  }
  return { rows };
}

export function* rowsOf(ledger: Ledger, selection: Selection, role: Role): Task<readonly Row[]> {
  return (yield* pageOf(ledger, selection, role)).rows;
}

/** Shows each live row before it is put into words, for a report that only sums them up, and so has no limit. */
export function* visitLive(
  ledger: Ledger,
  character: string | undefined,
  visit: (moment: Moment, heading: Heading) => void,
): Task {
  const { admits } = filterFor(ledger, { live: true });
  for (const moment of between(lanesFor(ledger, { character }, 'viewer'), () => START, END)) {
    const heading = moment.narrator.heading(moment.step);
    if (admits(heading, moment.step.facts)) visit(moment, heading);
    yield;
  }
}
