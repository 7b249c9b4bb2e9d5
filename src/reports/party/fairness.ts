import { plus, sum } from '../../common/amounts.js';
import { DaybookError } from '../../common/errors.js';
import { Optional, text } from '../../common/shape/index.js';
import type { Task } from '../../common/task.js';
import { figure, noSuch, signed } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { GameSession } from '../../ledger/replay/sessions.js';
import {
  charts,
  orElse,
  paragraph,
  table,
  when,
  type Block,
  type Cell,
  type ColumnOf,
  type Table,
} from '../document.js';
import { movement } from '../history/amounts.js';
import { nameOf } from '../history/history.js';
import { visitLive } from '../history/rows.js';
import { AsOf, report, stampOf, type Stamped } from '../report.js';
import { checkRows } from '../row-limit.js';
import { legendOf } from '../sheets/readings.js';
import { bySession, gameSessions, presentAt, type BareRow } from './sessions.js';

export interface Earner {
  readonly character: string;
  readonly name: string;
  /** All that was granted in play. Starting values are left out. */
  readonly earned: number;
  readonly attended: number;
  /** What was earned in game sessions, over those attended. */
  readonly perSession: number | null;
  /** How far that is above or below the party's, in percent. */
  readonly versusParty: number | null;
}

export interface SessionEarnings extends GameSession {
  readonly present: readonly string[];
  /** By character. */
  readonly earned: Readonly<Record<string, number>>;
}

export interface Earnings {
  readonly pool: string;
  readonly unit: string;
  readonly earners: readonly Earner[];
  readonly sessions: readonly SessionEarnings[];
}

export interface Fairness extends Stamped, Earnings {}

/** A gap of this many percent from the party is marked. */
const NOTABLE = 10;

/** The system's xp or, if it has none, the pool in which anything was earned. */
function poolEarned(ledger: Ledger, rows: readonly BareRow[]): string {
  const pools = Object.keys(legendOf(ledger).pools);
  const { xp = '' } = ledger.system.purse;
  if (pools.includes(xp)) return xp;
  return (
    pools.find((pool) => rows.some(({ type, earned }) => earned[pool] && type !== 'create-character')) ?? pools[0] ?? xp
  );
}

/** @param all the whole campaign's rows */
export function* earningsIn(ledger: Ledger, all: readonly BareRow[], named?: string): Task<Earnings> {
  const rows = all.filter(({ character }) => character !== undefined && !ledger.log.isFund(character));
  const pool = named ?? poolEarned(ledger, rows);
  const grouped = bySession(rows);
  const sessions: SessionEarnings[] = [];
  for (const session of [{ number: 0 }, ...gameSessions(ledger)]) {
    const own = grouped.get(session.number) ?? [];
    const earned = new Map<string, number>();
    for (const { character, type, earned: amounts } of own) {
      if (amounts[pool] && type !== 'create-character')
        earned.set(character!, plus(earned.get(character!) ?? 0, amounts[pool]));
    }
    sessions.push({
      ...session,
      present: session.number ? presentAt(ledger, session, own) : [],
      earned: Object.fromEntries(earned),
    });
    yield;
  }
  const played = sessions.slice(1);
  const tallies = ledger.characters().map((character) => ({
    character,
    name: nameOf(ledger, character),
    earned: sum(sessions.map((session) => earnedBy(session, character))),
    inSessions: sum(played.map((session) => earnedBy(session, character))),
    attended: played.filter(({ present }) => present.includes(character)).length,
  }));
  const attending = tallies.filter(({ attended }) => attended > 0);
  const usual = sum(attending.map(({ inSessions }) => inSessions)) / sum(attending.map(({ attended }) => attended));
  const earners = tallies.map(({ inSessions, ...tally }): Earner => {
    const rate = tally.attended > 0 ? inSessions / tally.attended : undefined;
    return {
      ...tally,
      perSession: rate === undefined ? null : Math.round(rate * 10) / 10,
      versusParty: rate === undefined || !usual ? null : Math.round((rate / usual - 1) * 100) || 0,
    };
  });
  const unit = legendOf(ledger).pools[pool]?.unit ?? pool;
  return { pool, unit, earners, sessions: Object.keys(sessions[0]!.earned).length > 0 ? sessions : played };
}

const earnedBy = ({ earned }: SessionEarnings, character: string): number =>
  Object.hasOwn(earned, character) ? earned[character]! : 0;

const gap = ({ versusParty }: Earner): Cell =>
  versusParty
    ? { text: `${signed(versusParty)}%`, tone: Math.abs(versusParty) >= NOTABLE ? 'warning' : undefined }
    : null;

export function earnerBlocks({ unit, earners }: Earnings): Block[] {
  const bars = earners.flatMap(({ name, perSession }) =>
    perSession === null ? [] : { label: name, value: perSession },
  );
  const totals = earners.map(({ name, earned }) => ({ label: name, value: earned }));
  const summary = table(earners, [
    ['Character', ({ name }) => name],
    [`Earned (${unit})`, ({ earned }) => earned, 'number'],
    ['Sessions attended', ({ attended }) => attended, 'number'],
    [
      'Per session attended',
      ({ perSession }) => perSession?.toLocaleString('en', { minimumFractionDigits: 1 }),
      'number',
    ],
    ['Against the party', gap, 'number'],
  ]);
  return [
    orElse(summary, 'There are no characters yet.'),
    ...when(
      bars.length,
      charts(
        { kind: 'bars', title: `Earned in all (${unit})`, bars: totals },
        { kind: 'bars', title: 'Per session attended', bars },
      ),
    ),
  ];
}

function sessionsTable({ earners, sessions }: Earnings): Table {
  const cell = (session: SessionEarnings, character: string): Cell => {
    const earned = earnedBy(session, character);
    if (session.number === 0 || session.present.includes(character)) return earned;
    return { text: earned ? `(${figure(earned)})` : '-', tone: 'muted' };
  };
  const columns = earners.map(({ character, name }): ColumnOf<SessionEarnings> => [
    name,
    (session) => cell(session, character),
    'number',
  ]);
  return table(
    sessions,
    [['Session', ({ number }) => number || 'before', 'ordinal'], ['Date', ({ date }) => date, 'date'], ...columns],
    'By session',
  );
}

export function earningRecords({ unit, earners, sessions }: Earnings): Table {
  checkRows(sessions.length * earners.length, 'Ask for it as JSON or HTML, which have one for each session.');
  return table(
    sessions.flatMap((session) => earners.map((earner) => ({ session, ...earner }))),
    [
      ['Session', ({ session }) => session.number],
      ['Title', ({ session }) => session.title],
      ['Date', ({ session }) => session.date, 'date'],
      ['Character', ({ name }) => name],
      ['Present', ({ session, character }) => (session.present.includes(character) ? 'yes' : 'no')],
      [`Earned (${unit})`, ({ session, character }) => earnedBy(session, character)],
    ],
    'Earnings',
  );
}

class PoolQuery extends AsOf {
  @Optional(text(), 'Which pool (default: xp)') pool?: string;
}

export const fairness = report({
  name: 'fairness',
  summary: 'What each character earned, in all and per game session attended',
  query: PoolQuery,
  bulky: true,
  *make(ledger, { pool }): Task<Fairness> {
    const pools = Object.keys(legendOf(ledger).pools);
    if (pool && !pools.includes(pool)) throw new DaybookError('not-found', 'unknown-pool', noSuch('pool', pool, pools));
    const rows: BareRow[] = [];
    yield* visitLive(
      ledger,
      undefined,
      ({ rowBuilder: { character }, step: { events, before, after } }, { session, type }) => {
        const earned = movement(before?.earned, after?.earned);
        rows.push({ session, character, seq: events[0]?.seq, standing: 'live', type, data: events[0]?.data, earned });
      },
    );
    return { stamp: stampOf(ledger), ...(yield* earningsIn(ledger, rows, pool)) };
  },
  document: (data) => ({
    title: 'Who earned what',
    blocks: [
      ...earnerBlocks(data),
      ...when(
        data.sessions.length,
        sessionsTable(data),
        paragraph('Brackets mark what was earned while absent.', 'muted'),
      ),
    ],
    records: () => [earningRecords(data)],
  }),
});
