import { characterId, Field } from '../../common/shape/index.js';
import type { Task } from '../../common/task.js';
import { counted } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import { sheetAt } from '../../ledger/point.js';
import { plannedFor } from '../../ledger/table/plans.js';
import { inTurn } from '../../pacing/pacing.js';
import { replaying } from '../../pacing/replaying.js';
import { paragraph, table, when, type Block, type ColumnOf, type Table } from '../document.js';
import { totalOf } from '../history/amounts.js';
import type { Amounts } from '../history/row.js';
import { rowsOf } from '../history/rows.js';
import { AsOf, report, stampOf, type Stamped } from '../report.js';
import { legendOf, type Legend } from '../sheets/readings.js';
import { lacks } from '../sheets/trial.js';
import { costed, priceInWords, type Costing, type PlanStep } from './costing.js';

export interface Plan extends Stamped, Costing, Pick<Legend, 'pools'> {
  readonly character: string;
  readonly name: string;
  /** About how many game sessions it takes to earn the shortfall. Absent if the character has not been earning it. */
  readonly sessions?: number;
}

const RECENT_SESSIONS = 5;

/** What the character earned in each of the latest game sessions. One that they missed counts, as they may miss more. */
function* recentEarnings(ledger: Ledger, character: string): Task<Amounts[]> {
  const { sessions } = ledger;
  const joined = sessions.numberOf(ledger.timeline(character).events.at(0)!);
  const recent = yield* inTurn(sessions.all().slice(-RECENT_SESSIONS - 1), function* ({ number }): Task<Amounts[]> {
    const rows = yield* rowsOf(ledger, { character, session: number, live: true }, 'viewer');
    const earned = totalOf(rows.filter(({ type }) => type !== 'create-character').map((row) => row.earned));
    // The latest may not have had its award yet.
    const couldEarn = number > joined && number < sessions.highest;
    return couldEarn || Object.keys(earned).length > 0 ? [earned] : [];
  });
  return recent.flat().slice(-RECENT_SESSIONS);
}

function* sessionsToEarn(ledger: Ledger, character: string, shortfall: Amounts): Task<number | undefined> {
  const short = Object.entries(shortfall);
  if (short.length === 0) return 0;
  const recent = yield* recentEarnings(ledger, character);
  const earned = totalOf(recent);
  if (!short.every(([pool]) => (earned[pool] ?? 0) > 0)) return undefined;
  return Math.max(...short.map(([pool, amount]) => Math.ceil((amount * recent.length) / earned[pool]!)));
}

function outlook({ name, shortfall, sessions, pools }: Plan): string {
  const short = priceInWords({ cost: shortfall, days: 0 }, pools);
  if (!short) return `${name} can pay for all of it.`;
  return `${name} is ${short} short${sessions ? `: about ${counted(sessions, 'game session')} away` : ''}.`;
}

const numbered = ({ steps }: Plan): ColumnOf<PlanStep>[] => [
  ['Step', (step) => steps.indexOf(step) + 1, 'ordinal'],
  ['What', ({ label }) => label],
];

function planBlocks(data: Plan): Block[] {
  const { name, steps, pools } = data;
  if (steps.length === 0) return [paragraph(`${name} has nothing planned.`, 'muted')];
  return [
    table(steps, [
      ...numbered(data),
      ['Takes', (step) => priceInWords(step, pools), 'number'],
      ...when<ColumnOf<PlanStep>>(steps.some(lacks), ['What is missing, after the steps before', lacks, 'prose']),
    ]),
    paragraph(`In all: ${priceInWords(data, pools) || 'nothing'}. ${outlook(data)}`),
  ];
}

const stepRecords = (data: Plan): Table =>
  table(
    data.steps,
    [
      ...numbered(data),
      ...Object.entries(data.pools).map(([pool, { name }]): ColumnOf<PlanStep> => [
        `${name} cost`,
        ({ cost }) => cost[pool],
      ]),
      ['Days', ({ days }) => days],
      ['Missing', lacks, 'prose'],
    ],
    'Plan',
  );

class PlanQuery extends AsOf {
  @Field(characterId(), 'Whose plan') character!: string;
}

export const plan = report({
  name: 'plan',
  summary: "A character's plan: what each step takes, what is missing, and how far away it is",
  query: PlanQuery,
  subjects: ['character'],
  *make(ledger, { character }): Task<Plan> {
    const { name } = sheetAt(yield* replaying(ledger), character);
    const costing = yield* costed(ledger, character, plannedFor(ledger, character));
    return {
      stamp: stampOf(ledger),
      character,
      name,
      pools: legendOf(ledger, character).pools,
      ...costing,
      sessions: yield* sessionsToEarn(ledger, character, costing.shortfall),
    };
  },
  document: (data) => ({
    title: `The plan of ${data.name}`,
    blocks: planBlocks(data),
    records: () => [stepRecords(data)],
  }),
});
