import { grouped } from '../../common/grouped.js';
import { LIMITS } from '../../common/limits.js';
import { characterId, id, oneOf, Optional, whole } from '../../common/shape/index.js';
import type { Task } from '../../common/task.js';
import { capitalised } from '../../common/words.js';
import { charts, orElse, table, type StepChart, type Table } from '../document.js';
import { AsOf, report, stampOf, type Stamped } from '../report.js';
import { checkRows } from '../row-limit.js';
import { AXES, axisOf, seriesOf, type Axis, type Line, type Lines } from './lines.js';

export interface Series extends Stamped, Lines {}

const MOST_LINES = { steps: 8, ladders: 14 };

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

const checkRecords = (count: number): void => checkRows(count, 'Ask for one character or skill, or for fewer points.');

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
  bulky: true,
  *make(ledger, { character, skill, by = axisOf(ledger), points }, _, asRecords): Task<Series> {
    const checkPoints = asRecords && !points ? checkRecords : undefined;
    const { lines } = yield* seriesOf(ledger, { by, character, skill, checkPoints });
    return { stamp: stampOf(ledger), by, lines: lines.map((line) => thinned(line, points)) };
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
