import { LIMITS } from '../../ledger/limits.js';
import type { Ledger } from '../../ledger/ledger.js';
import { characterId, id, oneOf, Optional, whole } from '../../ledger/shape/index.js';
import { capitalised } from '../../ledger/words.js';
import { charts, orElse, table, type StepChart, type Table } from '../document.js';
import { grouped } from '../grouped.js';
import type { Row } from '../history/row.js';
import { liveRows } from '../history/rows.js';
import { AsOf, report, stampOf, type Stamped } from '../report.js';
import { labelOf } from '../sheets/levels.js';
import { legendOf, type Legend } from '../sheets/readings.js';
import { gameSessions } from './sessions.js';

const AXES = ['day', 'session', 'entry'] as const;
export type Axis = (typeof AXES)[number];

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

const MOST_LINES = { steps: 8, ladders: 14 };

/** A campaign that never moves time is drawn by game session, and one without those by entry. */
export function axisOf(ledger: Ledger): Axis {
  if (ledger.characterIds().some((character) => ledger.clockOf(character) > 0)) return 'day';
  return gameSessions(ledger).length > 1 ? 'session' : 'entry';
}

function plot({ points }: Line, at: number, value: number): void {
  const last = points.at(-1);
  if (last && last.at >= at) points[points.length - 1] = { at: last.at, value };
  else points.push({ at, value });
}

/** @param rows a whole history, oldest first */
export function seriesFrom(rows: Iterable<Row>, pools: Legend['pools'], today: number, by: Axis): Lines {
  const starts = new Map<string, number>();
  let end = by === 'day' ? today : 0;
  const lines = new Map<string, Line>();
  for (const row of rows) {
    const { character, name = '', balances } = row;
    const at = { day: row.lastDay, session: row.session, entry: row.entries.at(-1) ?? 0 }[by];
    end = Math.max(end, at);
    if (character === undefined || row.standing !== 'live' || row.type === 'change-rules') continue;
    const start = starts.get(character) ?? at;
    starts.set(character, start);
    const note = (kind: Line['kind'], path: string, label: string, value: number): void => {
      const key = `${character} ${path}`;
      if (!lines.has(key) && value === 0) return;
      if (!lines.has(key)) lines.set(key, { character, name, kind, path, label, points: [{ at: start, value: 0 }] });
      plot(lines.get(key)!, at, value);
    };
    for (const pool in row.moved) if (pools[pool]) note('pool', pools[pool].path, pools[pool].name, balances![pool]!);
    for (const level of row.levels) note('level', level.path, labelOf(level), level.after ?? 0);
  }
  for (const line of lines.values()) plot(line, end, line.points.at(-1)!.value);
  return { by, lines: [...lines.values()] };
}

/** A chart for each pool, and one of each character's levels. Each shows the lines that move most. */
export function chartsOf({ by, lines }: Lines): StepChart[] {
  const isAlone = lines.every(({ character }) => character === lines[0]!.character);
  const moving = lines.filter(({ points }) => points.some(({ value }) => value !== points[0]!.value));
  const chart = (kind: StepChart['kind'], title: string, own: readonly Line[], key: 'name' | 'label'): StepChart => {
    const busiest = own.toSorted((a, b) => b.points.length - a.points.length).slice(0, MOST_LINES[kind]);
    const drawn = own
      .filter((line) => busiest.includes(line))
      .map((line) => ({ label: line[key], points: line.points }));
    return { kind, title, axis: by, lines: drawn };
  };
  const pools = grouped(
    moving.filter(({ kind }) => kind === 'pool'),
    ({ path }) => path,
  );
  const levels = grouped(
    moving.filter(({ kind }) => kind === 'level'),
    ({ character }) => character,
  );
  return [
    ...Array.from(pools.values(), (own) => chart('steps', own[0]!.label, own, 'name')),
    ...Array.from(levels.values(), (own) =>
      chart('ladders', isAlone ? 'Levels' : `Levels of ${own[0]!.name}`, own, 'label'),
    ),
  ];
}

const pointRecords = ({ by, lines }: Lines): Table =>
  table(
    lines.flatMap((line) => line.points.map((point) => ({ line, ...point }))),
    [
      ['Character', ({ line }) => line.name],
      ['What', ({ line }) => line.label],
      [capitalised(by), ({ at }) => at],
      ['Value', ({ value }) => value],
      ['Path', ({ line }) => line.path],
    ],
    'Series',
  );

class SeriesQuery extends AsOf {
  @Optional(characterId(), 'Whose (default: the whole party)') character?: string;
  @Optional(id(), 'Only this skill, trait or other item') skill?: string;
  @Optional(oneOf(AXES), 'What time is measured in (default: days, if any have passed)') by?: Axis;
  @Optional(whole(2, LIMITS.page), 'Thin each line to about this many points (default: all)') points?: number;
}

/** Keeps the first point, and the last in each of some equal stretches. */
function thinned(line: Line, most = Infinity): Line {
  const { points } = line;
  if (points.length <= most) return line;
  const [first, span] = [points[0]!.at, points.at(-1)!.at - points[0]!.at];
  const stretchOf = ({ at }: Line['points'][number]): number => Math.ceil(((at - first) / span) * (most - 1));
  return { ...line, points: [...new Map(points.map((point) => [stretchOf(point), point])).values()] };
}

export const series = report({
  name: 'series',
  summary: 'Pools and levels over time, for charts',
  query: SeriesQuery,
  subjects: ['character'],
  make(ledger, { character, skill, by = axisOf(ledger), points }): Series {
    const rows = liveRows(ledger, character);
    const all = seriesFrom(rows, legendOf(ledger, character).pools, ledger.almanac.today, by);
    return {
      stamp: stampOf(ledger),
      by,
      lines: all.lines
        .filter(({ path }) => !skill || path.split('.')[1] === skill)
        .map((line) => thinned(line, points)),
    };
  },
  document(data) {
    const values = ({ points }: Line): number[] => points.map(({ value }) => value);
    const summary = table(data.lines, [
      ['Character', ({ name }) => name],
      ['What', ({ label }) => label],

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
