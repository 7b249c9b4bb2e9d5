import type { Task } from '../common/task.js';
import type { Ledger } from '../ledger/ledger.js';
import type { Role } from '../ledger/system/command.js';
import { charts, section, when, type Block, type Section, type Table } from './document.js';
import { findingRecords, groupsOf, type FindingGroup } from './findings/findings.js';
import { findingsTable } from './findings/tables.js';
import { nameOf } from './history/history.js';
import type { Row } from './history/row.js';
import { rowsOf } from './history/rows.js';
import { rowRecords } from './history/tables.js';
import { downtimeBlocks, downtimeRecords, traineesIn, type Trainee } from './party/downtime.js';
import { earnerBlocks, earningRecords, earningsIn, type Earnings } from './party/fairness.js';
import { axisOf, seriesFrom, type Lines } from './party/lines.js';
import { summaryBlocks, summaryOf, type SessionSummary } from './party/recap.js';
import { chartsOf } from './party/series.js';
import { bySession, gameSessions, titleOf } from './party/sessions.js';
import { AnyCharacter, AsOf, HandedRound, report } from './report.js';
import { pastChangeBlock, pastChanges, ruleRecords, type PastChange } from './rules/rule-changes.js';
import { fundsTable, partyBlocks, partyOf, partyRecords, todayIn, type Party } from './sheets/party.js';
import { legendOf } from './sheets/readings.js';
import { memberBlocks, sheetRecords } from './sheets/sheet.js';

export interface Chronicle extends Party {
  /** Whose it is, unless it is the campaign's. */
  readonly name?: string;
  readonly series: Lines;
  readonly earnings?: Earnings;
  readonly trainees: readonly Trainee[];
  readonly sessions: readonly SessionSummary[];
  /** Oldest first. */
  readonly rows: readonly Row[];
  readonly ruleChanges: readonly PastChange[];
  readonly findings: readonly FindingGroup[];
}

/** The history is told once, and every other part is read from its rows. */
function* chronicleOf(ledger: Ledger, { character }: AnyCharacter, role: Role): Task<Chronicle> {
  const isShown = (id: string | undefined): boolean => character === undefined || id === character;
  const rows = yield* rowsOf(ledger, { character }, role);
  const own = bySession(rows);
  yield;
  const party = { ...partyOf(ledger), ...legendOf(ledger, character) };
  const sessions = new Map([...own.keys()].sort((a, b) => a - b).map((number) => [number, { number }]));
  for (const session of gameSessions(ledger)) if (sessions.has(session.number)) sessions.set(session.number, session);
  const series = seriesFrom(rows, party.pools, party.stamp.today, axisOf(ledger));
  const summaries: SessionSummary[] = [];
  for (const session of sessions.values()) {
    summaries.push(summaryOf(ledger, session, own.get(session.number)!));
    yield;
  }
  return {
    ...party,
    name: character && nameOf(ledger, character),
    members: party.members.filter(({ sheet }) => isShown(sheet.id)),
    funds: party.funds.filter(({ id }) => isShown(id)),
    series,
    earnings: character === undefined ? yield* earningsIn(ledger, rows) : undefined,
    trainees: character === undefined || ledger.exists(character) ? traineesIn(ledger, rows, character) : [],
    sessions: summaries,
    rows,
    ruleChanges: (yield* pastChanges(ledger, role)).filter((change) => isShown(change.character ?? character)),
    findings: yield* groupsOf(ledger, ledger.findings(character === undefined ? undefined : [character]), role),
  };
}

function blocksOf(data: Chronicle): Block[] {
  const { name, members, layout, pools, series, earnings, trainees, sessions, ruleChanges } = data;
  const findings = data.findings.flatMap((group) => group.findings);
  const rows = bySession(data.rows);
  // Each is laid out only as it is written, for there may be thousands.
  const story = sessions.map((summary): Section => ({
    kind: 'section',
    title: titleOf(summary),
    get blocks() {
      return summaryBlocks(summary, rows.get(summary.number)!, pools, !name);
    },
  }));
  return [
    ...when(!name, section('The party', partyBlocks(data))),
    charts(...chartsOf(series)),
    ...(earnings?.earners.some(({ earned }) => earned) ? [section('Who earned what', earnerBlocks(earnings))] : []),
    ...when(
      trainees.some(({ days }) => days),
      section('Downtime', downtimeBlocks(data)),
    ),
    ...when(findings.length, section('Open findings', [findingsTable(findings)])),
    ...members.map((member) => section(member.sheet.name, memberBlocks(member, layout), 'sheet')),
    section('What happened', story, 'page'),
    ...when(ruleChanges.length, section('How the rules changed', ruleChanges.map(pastChangeBlock))),
  ];
}

const tabsOf = (data: Chronicle): Table[] => [
  partyRecords(data),
  rowRecords(data.rows, data.pools),
  sheetRecords(data.members.map(({ sheet }) => ({ sheet, layout: data.layout, pools: data.pools }))),
  earningRecords(data.earnings!),
  downtimeRecords(data),
  ruleRecords(data.ruleChanges),
  findingRecords(data.findings),
  ...when(data.funds.length, fundsTable(data.funds, 'Funds')),
];

@HandedRound
class ChronicleQuery extends AnyCharacter {}

export const chronicle = report({
  name: 'chronicle',
  summary: 'The whole story of the campaign or a character, with charts and sheets, to read or print',
  query: ChronicleQuery,
  subjects: ['character'],
  formats: ['html', 'md', 'text', 'json'],
  bulky: true,
  make: chronicleOf,
  document: (data) => ({
    title: data.name ? `The chronicle of ${data.name}` : data.stamp.campaign,
    subtitle: data.name ? data.stamp.campaign : `A chronicle. ${todayIn(data.stamp)}.`,
    blocks: blocksOf(data),
  }),
});

export const workbook = report({
  name: 'workbook',
  summary: 'The whole campaign as a spreadsheet',
  query: AsOf,
  formats: ['xlsx'],
  bulky: true,
  make: chronicleOf,
  document: (data) => ({ title: 'Workbook', blocks: tabsOf(data) }),
});
