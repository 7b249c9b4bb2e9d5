import { DaybookError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { oneOf, Optional, satisfying, whole } from '../../common/shape/index.js';
import type { Task } from '../../common/task.js';
import { noSuch } from '../../common/words.js';
import { inReplayOrder } from '../../ledger/entry/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Role } from '../../ledger/system/command.js';
import { checkRows, MOST_ROWS } from '../row-limit.js';
import { filterFor, Selection, type Filter } from './filter.js';
import { between, stretchesBack } from './merge.js';
import { RowBuilder, type Heading, type SourcedStep } from './row-builder.js';
import type { Row } from './row.js';
import { spanOf } from './span.js';
import { StepSource } from './step-source.js';
import type { Place } from './steps.js';
import { Unplayed, unplayedStep } from './unplayed.js';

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

/** A character whose creation was voided, or is only proposed, still has a history. */
export function mustBeKnown(ledger: Ledger, character: string | undefined): void {
  if (character === undefined || ledger.log.has(character)) return;
  ledger.mustShow(character);
  if (new Unplayed(ledger).unmade.includes(character)) return;
  throw new DaybookError('not-found', 'unknown-character', noSuch('character', character, ledger.characters()));
}

/** For a report that sums up some days: a run of training that reaches past `from` or `to` is cut there. */
interface Cutting {
  readonly cut?: boolean;
}

function sourcesFor(ledger: Ledger, selection: Selection & Cutting, role: Role): StepSource[] {
  const { character, since, cut, from = 0, to = Infinity } = selection;
  mustBeKnown(ledger, character);
  const cuts = cut ? [from, to + 1] : [];
  const alone = character !== undefined && !ledger.log.isFund(character);
  const unplayed = new Unplayed(ledger);
  return (character === undefined ? [undefined, ...ledger.holderIds(), ...unplayed.unmade] : [character]).map(
    (each) => new StepSource(ledger, new RowBuilder(ledger, role, each), unplayed.stepsOf(each, alone), since, cuts),
  );
}

/** Counts the rows that there are sure to be, so that too many are refused before any is told. */
function* checkCount(sources: readonly StepSource[], { admits }: Filter): Task {
  let count = 0;
  for (const source of sources) {
    for (let index = 0; index < source.events.length; index++) {
      const events = [source.events.at(index)!];
      if (source.begins(index) && admits(source.rowBuilder.heading(unplayedStep(events)), events)) checkRows(++count);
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
  const sources = sourcesFor(ledger, query, role);
  const filter = filterFor(ledger, query);
  if (ledger.head > MOST_ROWS && limit > MOST_ROWS && !(search ?? skill ?? query.cursor))
    yield* checkCount(sources, filter);

  const { first, last } = spanOf(ledger, sources, query);
  if (first === Infinity) return;
  const [day, seq] = query.cursor?.split('-').map(Number) ?? [];
  const cursor = day === undefined ? undefined : { day, seq: seq! };
  const end = { day: last + 1, seq: 0 };
  const placed = (sourced: SourcedStep): Placed | undefined => {
    const row = filter.rowFor(sourced);
    return row && { place: sourced.step.place, row };
  };
  if (query.order !== 'newest') {
    for (const sourced of between(sources, (source) => cursor ?? source.ahead(first), end)) yield placed(sourced);
    return;
  }
  const floor = sources.map((source) => source.ahead(first)).sort(inReplayOrder)[0]!;
  for (const stretch of stretchesBack(sources, floor, cursor ?? end, limit)) {
    const found: (Placed | undefined)[] = [];
    for (const sourced of stretch) {
      found.push(placed(sourced));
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
    if (rows.length >= limit && inReplayOrder(placed.place, last) !== 0)
      return { rows, next: `${last.day}-${last.seq}` };
    checkRows(rows.push(placed.row));
    last = placed.place;
  }
  return { rows };
}

export function* rowsOf(ledger: Ledger, selection: Selection & Cutting, role: Role): Task<readonly Row[]> {
  return (yield* pageOf(ledger, selection, role)).rows;
}

/** Shows each live row before it is put into words, for a report that only sums them up, and so has no limit. */
export function* visitLive(
  ledger: Ledger,
  character: string | undefined,
  visit: (sourced: SourcedStep, heading: Heading) => void,
): Task {
  const { admits } = filterFor(ledger, { live: true });
  for (const sourced of between(sourcesFor(ledger, { character }, 'viewer'), () => START, END)) {
    const heading = sourced.rowBuilder.heading(sourced.step);
    if (admits(heading, sourced.step.events)) visit(sourced, heading);
    yield;
  }
}
