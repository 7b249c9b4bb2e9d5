import { DaybookError } from '../../common/errors.js';
import { grouped } from '../../common/grouped.js';
import { LIMITS } from '../../common/limits.js';
import { Optional, whole } from '../../common/shape/index.js';
import type { Task } from '../../common/task.js';
import { counted, listed } from '../../common/words.js';
import { CORRECTIONS, entryType } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import { ledgerAt } from '../../ledger/point.js';
import type { GameSession } from '../../ledger/replay/sessions.js';
import { replaying } from '../../pacing/replaying.js';
import { alarmBlocks, gistTable, outcomeRecords, outcomesBetween, type Outcome } from '../changes/outcome.js';
import { orElse, paragraph, section, when, type Block } from '../document.js';
import { nameOf } from '../history/history.js';
import { isOutOfGame } from '../history/kinds.js';
import type { Row } from '../history/row.js';
import { rowsOf } from '../history/rows.js';
import { notesOf, rowRecords, rowsTable } from '../history/tables.js';
import { AsOf, FORMATS, HandedRound, report, stampOf, type Stamped } from '../report.js';
import { legendOf, type Legend } from '../sheets/readings.js';
import { presentAt, reported, titleOf } from './sessions.js';

export interface SessionSummary extends GameSession {
  /** The names of those who were there. */
  readonly names: readonly string[];
}

export interface Recap extends Stamped, SessionSummary, Pick<Legend, 'pools'> {
  readonly rows: readonly Row[];
  /** Each sheet as it stood at the session's end, against the end of the one before. */
  readonly outcomes: readonly Outcome[];
}

export const summaryOf = (ledger: Ledger, session: GameSession, rows: readonly Row[]): SessionSummary => ({
  ...session,
  names: session.number ? presentAt(ledger, session, rows).map((character) => nameOf(ledger, character)) : [],
});

const occasionOf = ({ date }: SessionSummary, names: string): string =>
  [date, names && `with ${names}`].filter(Boolean).join(', ');

/** The heading has said that the session began, and what a proposal led to has rows of its own. */
const isTold = (row: Row): boolean =>
  row.type === 'start-session' ? row.standing !== 'live' || notesOf(row.recorded).length > 0 : !isOutOfGame(row);

export function summaryBlocks(
  summary: SessionSummary,
  rows: readonly Row[],
  pools: Legend['pools'],
  named = true,
): Block[] {
  const occasion = occasionOf(summary, named ? listed(summary.names) : '');
  const told = rows.filter(isTold);
  return [...when(occasion, paragraph(occasion, 'muted')), ...when(told.length, rowsTable(told, pools, named))];
}

const MOST_NAMED = 8;
const LONGEST_NAMES = 120;

/** Leaves room in a line for what happened to them. */
function someOf(names: readonly string[]): string {
  let shown = Math.min(names.length, MOST_NAMED);
  while (shown > 1 && names.slice(0, shown).join().length > LONGEST_NAMES) shown--;
  return listed([...names.slice(0, shown), ...when(shown < names.length, counted(names.length - shown, 'other'))]);
}

/** Those to whom the same thing happened share a line. */
function highlightsOf(data: Recap): string[] {
  const weightOf = ({ type, character, levels }: Row): number =>
    type === 'award' ? 3 : character === undefined ? 2 : Math.min(1, levels.length);
  const rows = data.rows
    .filter((row) => row.standing === 'live' && isTold(row) && !CORRECTIONS.has(entryType(row.type)))
    .sort((a, b) => weightOf(b) - weightOf(a));
  const deeds = grouped(rows, ({ sentence, recorded }) => [sentence, ...notesOf(recorded)].join(' '));
  const occasion = occasionOf(data, someOf(data.names));
  return [
    ...when(occasion, occasion),
    ...data.outcomes.flatMap(({ alarms }) =>
      alarms.filter(({ kind }) => kind === 'death').map(({ sentence }) => sentence),
    ),
    ...Array.from(deeds, ([deed, own]) => {
      const names = [...new Set(own.flatMap(({ name }) => name ?? []))];
      const isRepeated = own.length > Math.max(1, names.length);
      return `${names.length > 0 ? `${someOf(names)}: ` : ''}${deed}${isRepeated ? ` (${own.length} times in all)` : ''}`;
    }),
  ];
}

@HandedRound
class SessionQuery extends AsOf {
  @Optional(whole(1, LIMITS.entries), 'Which game session (default: the latest)') session?: number;
}

export const recap = report({
  name: 'recap',
  summary: 'One game session: who was there, what happened and what it changed',
  query: SessionQuery,
  subjects: ['session'],
  formats: [...FORMATS, 'chat'],
  *make(ledger, query, role): Task<Recap> {
    const found = ledger.sessions.find(query.session ?? ledger.sessions.highest);
    if (!found) {
      const detail = query.session ? `There is no game session ${query.session}.` : 'No game session has been started.';
      throw new DaybookError('not-found', 'unknown-session', detail);
    }
    const session = found.number;
    const rows = yield* rowsOf(ledger, { session }, role);
    // The rows are at today's prices, so the sheets must be too, or the two would not add up.
    const before = yield* replaying(ledgerAt(ledger, { session: session - 1 }, true));
    const after = yield* replaying(ledgerAt(ledger, { session }, true));
    return {
      stamp: stampOf(ledger),
      pools: legendOf(ledger).pools,
      ...summaryOf(ledger, reported(found), rows),
      rows,
      outcomes: outcomesBetween(before, after),
    };
  },
  document: (data) => ({
    title: titleOf(data),
    blocks: [
      ...summaryBlocks(data, data.rows, data.pools),
      section('What it changed', [
        ...alarmBlocks(data.outcomes),
        orElse(gistTable(data.outcomes), 'No sheet changed.'),
      ]),
    ],
    records: () => [rowRecords(data.rows, data.pools), outcomeRecords(data.outcomes)],
    highlights: () => highlightsOf(data),
  }),
});
