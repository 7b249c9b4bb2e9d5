import { DaybookError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { Optional, whole } from '../../common/shape/index.js';
import type { Task } from '../../common/task.js';
import { listed } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import { ledgerAt } from '../../ledger/point.js';
import type { GameSession } from '../../ledger/replay/sessions.js';
import { replaying } from '../../pacing/replaying.js';
import { alarmBlocks, gistTable, outcomeRecords, outcomesBetween, type Outcome } from '../changes/outcome.js';
import { orElse, paragraph, section, when, type Block } from '../document.js';
import { nameOf } from '../history/history.js';
import type { Row } from '../history/row.js';
import { rowsOf } from '../history/rows.js';
import { notesOf, rowRecords, rowsTable } from '../history/tables.js';
import { AsOf, HandedRound, report, stampOf, type Stamped } from '../report.js';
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
  names: session.number ? presentAt(session, rows).map((character) => nameOf(ledger, character)) : [],
});

export function summaryBlocks(
  { date, names }: SessionSummary,
  rows: readonly Row[],
  pools: Legend['pools'],
  named = true,
): Block[] {
  const occasion = [date, named && names.length > 0 && `with ${listed(names)}`].filter(Boolean).join(', ');
  // The heading has said that the session began.
  const told = rows.filter(
    ({ type, standing, recorded }) => type !== 'start-session' || standing !== 'live' || notesOf(recorded).length > 0,
  );
  return [...when(occasion, paragraph(occasion, 'muted')), ...when(told.length, rowsTable(told, pools, named))];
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
  }),
});
