import { malformed } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { characterId, entrySeq, Field, gameDay, Optional, realDate, whole } from '../../common/shape/index.js';
import type { Task } from '../../common/task.js';
import type { Ledger } from '../../ledger/ledger.js';
import { ledgerAt, Point } from '../../ledger/point.js';
import { mustNotBeFund } from '../../ledger/table/funds.js';
import { replaying } from '../../pacing/replaying.js';
import { orElse } from '../document.js';
import type { Row } from '../history/row.js';
import { mustBeKnown, rowsOf } from '../history/rows.js';
import { rowRecords, rowsTable } from '../history/tables.js';
import { AnyCharacter, report, stampOf, type Stamped } from '../report.js';
import { legendOf, type Legend } from '../sheets/readings.js';
import { newsBlocks, newsFor, type News } from './news.js';
import { outcomeBetween, outcomeBlocks, outcomeRecords, sideOf, type Outcome } from './outcome.js';

export interface Comparison extends Stamped {
  /** The two points in words: "day 40", "session 3", "entry 212". */
  readonly from: string;
  readonly to: string;
  /** For each character whose sheet differs. */
  readonly outcomes: readonly Outcome[];
}

function inWords({ day, session, date, seq }: Point): string {
  const parts = [
    day !== undefined && `day ${day}`,
    session !== undefined && `session ${session}`,
    date,
    seq && `entry ${seq}`,
  ];
  return parts.filter(Boolean).join(', ');
}

function* outcomesOver(ledger: Ledger, from: Point, to: Point, character?: string): Task<Outcome[]> {
  mustBeKnown(ledger, character);
  const before = yield* replaying(ledgerAt(ledger, from), character);
  const after = yield* replaying(ledgerAt(ledger, to), character);
  return (character === undefined ? ledger.characterIds() : [character])
    .flatMap((id) => outcomeBetween(sideOf(before, id, from.day), sideOf(after, id, to.day)) ?? [])
    .filter(({ changes }) => changes.length > 0);
}

/** The point's own fields name the second of the two. */
class TwoPoints extends Point {
  @Optional(characterId(), 'Whom to compare (default: everyone)') character?: string;
  @Optional(gameDay(), 'From the end of this game day') fromDay?: number;
  @Optional(entrySeq(), 'From just after this entry') fromSeq?: number;
  @Optional(whole(0, LIMITS.entries), 'From the end of this game session') fromSession?: number;
  @Optional(realDate(), 'From the end of this real date') fromDate?: string;
}

export const compare = report({
  name: 'compare',
  summary: 'Sheets at two points, value by value',
  query: TwoPoints,
  subjects: ['character'],
  *make(ledger, { character, fromDay, fromSeq, fromSession, fromDate, ...to }): Task<Comparison> {
    const from = { day: fromDay, seq: fromSeq, session: fromSession, date: fromDate };
    if (!inWords(from)) throw malformed('compare: give fromDay, fromSeq, fromSession or fromDate.', 'fromDay');
    mustNotBeFund(ledger, character);
    const outcomes = yield* outcomesOver(ledger, from, to, character);
    // The stamp names the entry, so the words must not depend on whether the query did.
    return {
      stamp: stampOf(ledger),
      from: inWords(from),
      to: inWords({ ...to, seq: undefined }) || `entry ${ledger.head}`,
      outcomes,
    };
  },
  document: ({ from, to, outcomes }) => ({
    title: `From ${from} to ${to}`,
    blocks: outcomeBlocks(outcomes),
    records: () => [outcomeRecords(outcomes)],
  }),
});

/** Only for one character does it have the news. */
export interface Since extends Stamped, Partial<News>, Pick<Legend, 'pools'> {
  readonly entry: number;
  readonly character?: string;
  readonly outcomes: readonly Outcome[];
  /** What was recorded after the entry. */
  readonly rows: readonly Row[];
}

class SinceQuery extends AnyCharacter {
  @Field(entrySeq(), 'The last entry already seen') entry!: number;
}

/** A player whose new character was declined has no sheet, and must still learn why. */
const isOnlyProposed = ({ log, campaignTimeline }: Ledger, character: string): boolean =>
  !log.has(character) &&
  campaignTimeline.proposalsAndPlans.findLast((event) => event.character === character) !== undefined;

export const since = report({
  name: 'since',
  summary: 'What was recorded after an entry, and what it changed',
  query: SinceQuery,
  subjects: ['entry', 'character'],
  bulky: true,
  *make(ledger, { entry, character }, role): Task<Since> {
    const isUnmade = character !== undefined && isOnlyProposed(ledger, character);
    const outcomes = isUnmade ? [] : yield* outcomesOver(ledger, { seq: entry }, {}, character);
    const rows = isUnmade ? [] : yield* rowsOf(ledger, { character, since: entry }, role);
    return {
      stamp: stampOf(ledger),
      entry,
      character,
      pools: legendOf(ledger, character).pools,
      outcomes,
      rows,
      ...(character !== undefined &&
        !ledger.log.isFund(character) &&
        (yield* newsFor(ledger, character, entry, rows, role))),
    };
  },
  document: ({ entry, character, pools, outcomes, rows, ...news }) => ({
    title: `Since entry ${entry}`,
    blocks: [
      ...newsBlocks(news, pools),
      ...outcomeBlocks(outcomes),
      orElse(rowsTable(rows, pools, !character, 'What was recorded'), 'Nothing was recorded.'),
    ],
    records: () => [outcomeRecords(outcomes), rowRecords(rows, pools)],
  }),
});
