import { characterId, id, oneOf, Optional } from '../../ledger/shape/index.js';
import { charts, orElse, table, type StepChart, type Table } from '../document.js';
import type { Row } from '../history/row.js';
import { rowsOf } from '../history/rows.js';
import { AsOf, report, stampOf, type Stamped } from '../report.js';
import { labelOf } from '../sheets/levels.js';
import { legendOf, type Legend } from '../sheets/readings.js';

const AXES = ['day', 'session', 'entry'] as const;
type Axis = (typeof AXES)[number];

/** One number of one sheet over time. */
export interface Line {
  readonly character: string;
  readonly name: string;
  readonly kind: 'pool' | 'level';
  readonly path: string;
  readonly label: string;
  /** A point where the value changes, and one at the end. */
  readonly points: { readonly at: number; readonly value: number }[];
}

export interface Lines {
  readonly by: Axis;
  readonly lines: readonly Line[];
}

export interface Series extends Stamped, Lines {}

const MOST_LINES = 8;

/** A campaign that never moves time is drawn by game session, and one without those by entry. */
const axisFor = (rows: readonly Row[], today: number): Axis =>
  today > 0 || rows.some(({ day }) => day > 0) ? 'day' : rows.some(({ session }) => session > 1) ? 'session' : 'entry';

function plot({ points }: Line, at: number, value: number): void {
  const last = points.at(-1);
  if (last && last.at >= at) points[points.length - 1] = { at: last.at, value };
  else points.push({ at, value });
}

/** @param rows a whole history, oldest first */
export function seriesFrom(
  rows: readonly Row[],
  pools: Legend['pools'],
  today: number,
  by = axisFor(rows, today),
): Lines {
  let end = by === 'day' ? today : 0;
  const lines = new Map<string, Line>();
  for (const row of rows) {
    const { character, name = '', balances } = row;
    const at = { day: row.lastDay, session: row.session, entry: row.entries.at(-1) ?? 0 }[by];
    end = Math.max(end, at);
    if (character === undefined) continue;
    const note = (kind: Line['kind'], path: string, label: string, value: number): void => {
      const line = lines.get(`${character} ${path}`) ?? { character, name, kind, path, label, points: [] };
      if (line.points.length === 0 && value === 0) return;
      lines.set(`${character} ${path}`, line);
      plot(line, at, value);
    };
    for (const pool in row.moved) if (pools[pool]) note('pool', pools[pool].path, pools[pool].name, balances![pool]!);
    for (const level of row.levels) note('level', level.path, labelOf(level), level.after ?? 0);
  }
  for (const line of lines.values()) plot(line, end, line.points.at(-1)!.value);
  return { by, lines: [...lines.values()] };
}

/** A chart for each pool, and one of each character's levels. Each shows the lines that move most. */
export function chartsOf({ by, lines }: Lines): StepChart[] {
  const alone = lines.every(({ character }) => character === lines[0]!.character);
  const groups = new Map<string, StepChart['lines'][number][]>();
  for (const { kind, name, label, points } of lines.toSorted((a, b) => b.kind.localeCompare(a.kind))) {
    const [title, line] = kind === 'pool' ? [label, name] : [alone ? 'Levels' : `Levels of ${name}`, label];
    groups.set(title, [...(groups.get(title) ?? []), { label: line, points }]);
  }
  return Array.from(groups, ([title, all]): StepChart => {
    const moving = all.filter(({ points }) => points.some(({ value }) => value !== points[0]!.value));
    const busiest = moving.toSorted((a, b) => b.points.length - a.points.length).slice(0, MOST_LINES);
    return { kind: 'steps', title, axis: by, lines: moving.filter((line) => busiest.includes(line)) };
  }).filter((chart) => chart.lines.length > 0);
}

const pointRecords = ({ by, lines }: Lines): Table =>
  table(
    lines.flatMap((line) => line.points.map((point) => ({ line, ...point }))),
    [
      ['Character', ({ line }) => line.name],
      ['What', ({ line }) => line.label],
      [by[0]!.toUpperCase() + by.slice(1), ({ at }) => at],
      ['Value', ({ value }) => value],
      ['Path', ({ line }) => line.path],
    ],
    'Series',
  );

class SeriesQuery extends AsOf {
  @Optional(characterId(), 'Whose (default: the whole party)') character?: string;
  @Optional(id(), 'Only this skill, trait or other item') skill?: string;
  @Optional(oneOf(AXES), 'What time is measured in (default: days, if any have passed)') by?: Axis;
}

export const series = report({
  name: 'series',
  summary: 'Pools and levels over time, for charts',
  query: SeriesQuery,
  subjects: ['character'],
  make(ledger, { character, skill, by }, role): Series {
    const rows = rowsOf(ledger, { character, live: true }, role);
    const all = seriesFrom(rows, legendOf(ledger, character).pools, ledger.almanac.today, by);
    return {
      stamp: stampOf(ledger),
      by: all.by,
      lines: all.lines.filter(({ path }) => !skill || path.split('.')[1] === skill),
    };
  },
  document(data) {
    const values = ({ points }: Line): number[] => points.map(({ value }) => value);
    const summary = table(data.lines, [
      ['Character', ({ name }) => name],
      ['What', ({ label }) => label],
      [`From ${data.by}`, ({ points }) => points[0]!.at, 'number'],
      ['First', (line) => values(line)[0], 'number'],
      ['Lowest', (line) => values(line).reduce((a, b) => Math.min(a, b)), 'number'],
      ['Highest', (line) => values(line).reduce((a, b) => Math.max(a, b)), 'number'],
      ['Now', (line) => values(line).at(-1), 'number'],
    ]);
    return {
      title: 'Over time',
      blocks: [charts(...chartsOf(data)), orElse(summary, 'Nothing has changed yet.')],
      records: () => [pointRecords(data)],
    };
  },
});
