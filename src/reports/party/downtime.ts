import { sum } from '../../common/amounts.js';
import { dateOf } from '../../common/calendar.js';
import { grouped } from '../../common/grouped.js';
import { gameDay, Optional, whole } from '../../common/shape/index.js';
import type { Task } from '../../common/task.js';
import { counted, listed } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import { mustNotBeFund } from '../../ledger/table/funds.js';
import { charts, orElse, table, when, type Block, type ColumnOf, type Table } from '../document.js';
import { nameOf } from '../history/history.js';
import type { Amounts, Row } from '../history/row.js';
import { rowsOf } from '../history/rows.js';
import { daysOf, priced } from '../history/sentences.js';
import { movementColumns } from '../history/tables.js';
import { AnyCharacter, report, stampOf, type Stamped } from '../report.js';
import { legendOf, type Legend } from '../sheets/readings.js';

/** Days of one training, with no gap. */
export type TrainingRun = Pick<Row, 'entries' | 'type' | 'day' | 'lastDay' | 'gameDate' | 'deed' | 'moved' | 'levels'>;

export type Forecast = Pick<Row, 'day' | 'gameDate' | 'sentence'>;

export interface Trainee {
  readonly character: string;
  readonly name: string;
  readonly clock: number;
  readonly ahead: number;
  readonly spells: readonly TrainingRun[];
  readonly days: number;
  /** What all of the spells did to the pools. */
  readonly moved: Amounts;
  /** What the calendar will cause if nothing more is recorded. */
  readonly toCome: readonly Forecast[];
}

export interface Downtime extends Stamped, Pick<Legend, 'pools'> {
  readonly trainees: readonly Trainee[];
}

const DAYS_FORESEEN = 30;

function foreseen(ledger: Ledger, character: string, days: number): Forecast[] {
  const clock = ledger.clockOf(character);
  const run = ledger.timeline(character).on(clock);
  const { calendar } = ledger.campaign;
  const toCome: Forecast[] = [];
  run.onHappening = (day, sentence) => toCome.push({ day, gameDate: calendar && dateOf(calendar, day), sentence });
  run.reach(clock + days);
  return toCome;
}

/** For everyone, or one character, from the rows of a history. */
export function traineesIn(ledger: Ledger, rows: readonly Row[], only?: string, forecast = DAYS_FORESEEN): Trainee[] {
  mustNotBeFund(ledger, only);
  const training = new Set(ledger.deciders.all.flatMap((decider) => (decider.training ? decider.type : [])));
  const own = grouped(
    rows.filter(({ standing, type }) => standing === 'live' && training.has(type)),
    ({ character }) => character,
  );
  return (only === undefined ? ledger.characters() : [only]).map((id) =>
    traineeOf(ledger, id, own.get(id) ?? [], forecast),
  );
}

function traineeOf(ledger: Ledger, character: string, rows: readonly Row[], forecast: number): Trainee {
  const spells = rows.map(({ entries, type, day, lastDay, gameDate, deed, moved, levels }) => ({
    entries,
    type,
    day,
    lastDay,
    gameDate,
    deed,
    moved,
    levels,
  }));
  const pools = new Set(spells.flatMap(({ moved }) => Object.keys(moved)));
  const clock = ledger.clockOf(character);
  return {
    character,
    name: nameOf(ledger, character),
    clock,
    ahead: clock - ledger.campaign.today,
    spells,
    days: sum(spells.map(lengthOf)),
    moved: Object.fromEntries([...pools].map((pool) => [pool, sum(spells.map(({ moved }) => moved[pool] ?? 0))])),
    toCome: foreseen(ledger, character, forecast),
  };
}

const lengthOf = ({ day, lastDay }: TrainingRun): number => lastDay - day + 1;

const runsOf = (trainees: readonly Trainee[]): (TrainingRun & { name: string })[] =>
  trainees.flatMap(({ name, spells }) => spells.map((run) => ({ name, ...run }))).sort((a, b) => a.day - b.day);

export function downtimeBlocks({ stamp, pools, trainees }: Downtime): Block[] {
  const lanes = trainees.map(({ name, spells }) => ({
    label: name,
    spans: spells.map((run) => ({
      from: run.day,
      to: run.lastDay,
      label: `${run.deed}, ${counted(lengthOf(run), 'day')}`,
    })),
  }));
  const summary = table(trainees, [
    ['Character', ({ name }) => name],
    ['Days trained', ({ days }) => days, 'number'],
    ['Cost', ({ moved }) => listed(priced(moved, pools)), 'number'],
    ['Clock', ({ clock }) => clock, 'ordinal'],
    ['Ahead of the party', ({ ahead }) => (ahead ? { text: counted(ahead, 'day'), tone: 'warning' } : null), 'number'],
  ]);
  return [
    orElse(summary, 'There are no characters yet.'),
    ...when(
      trainees.some(({ days }) => days),
      charts({ kind: 'spans', title: 'Days of training', today: stamp.today, lanes }),
    ),
  ];
}

export const downtimeRecords = ({ pools, trainees }: Downtime): Table =>
  table(
    runsOf(trainees),
    [
      ['Character', ({ name }) => name],
      ['Day', ({ day }) => day],
      ['Last day', ({ lastDay }) => lastDay],
      ['Days', lengthOf],
      ['Training', ({ deed }) => deed, 'prose'],
      ...movementColumns<TrainingRun>(pools),
    ],
    'Downtime',
  );

class DowntimeQuery extends AnyCharacter {
  @Optional(gameDay(), 'Only the training days from this game day on') from?: number;
  @Optional(gameDay(), 'Only the training days up to this game day') to?: number;
  @Optional(whole(1, 1_000), `How many days past each clock to look ahead (default: ${DAYS_FORESEEN})`)
  forecast?: number;
}

export const downtime = report({
  name: 'downtime',
  summary: 'Who trained when and at what cost, and what the calendar will cause next',
  query: DowntimeQuery,
  subjects: ['character'],
  bulky: true,
  *make(ledger, { character, from, to, forecast }, role): Task<Downtime> {
    const rows = yield* rowsOf(ledger, { character, from, to, cut: true, live: true, training: true }, role);
    const trainees = traineesIn(ledger, rows, character, forecast);
    return { stamp: stampOf(ledger), pools: legendOf(ledger).pools, trainees };
  },
  document(data) {
    const toCome = data.trainees
      .flatMap(({ name, toCome: own }) => own.map((each) => ({ ...each, name })))
      .sort((a, b) => a.day - b.day);
    const calendar = table(
      runsOf(data.trainees),
      [
        ['Days', daysOf, 'number'],
        ...when<ColumnOf<TrainingRun>>(data.stamp.date, ['From', ({ gameDate }) => gameDate]),
        ['Who', ({ name }) => name],
        ['Training', ({ deed }) => deed, 'prose'],
        ['Cost', ({ moved }) => listed(priced(moved, data.pools)), 'number'],
      ],
      'Calendar',
    );
    const forecast = table(
      toCome,
      [
        ['Day', ({ day }) => day, 'ordinal'],
        ['Who', ({ name }) => name],
        ['The history would say', ({ sentence }) => sentence, 'prose'],
      ],
      'To come, if nothing more is recorded',
    );
    return {
      title: 'Downtime',
      blocks: [...downtimeBlocks(data), ...when(toCome.length, forecast), orElse(calendar, 'No one has trained.')],
      records: () => [downtimeRecords(data)],
    };
  },
});
