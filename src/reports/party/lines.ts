import { minus, plus } from '../../common/amounts.js';
import type { Task } from '../../common/task.js';
import type { Ledger } from '../../ledger/ledger.js';
import { movement } from '../history/amounts.js';
import { isOutOfGame } from '../history/kinds.js';
import type { Row } from '../history/row.js';
import { visitLive } from '../history/rows.js';
import { labelOf } from '../sheets/levels.js';
import { legendOf, type Legend } from '../sheets/readings.js';
import { gameSessions } from './sessions.js';

export const AXES = ['day', 'session', 'entry'] as const;
export type Axis = (typeof AXES)[number];

/** One number of one sheet over time. */
export interface Line {
  readonly character: string;
  readonly name: string;
  /** A pool has two lines at one path: its balance, and all that it has earned. */
  readonly kind: 'pool' | 'earned' | 'level';
  readonly path: string;
  readonly label: string;
  /** A point where the value changes, and one at the end. */
  readonly points: { readonly at: number; readonly value: number }[];
}

export interface Lines {
  readonly by: Axis;
  readonly lines: readonly Line[];
}

/** A campaign that never moves time is drawn by game session, and one without those by entry. */
export function axisOf(ledger: Ledger): Axis {
  if (ledger.characterIds().some((character) => ledger.clockOf(character) > 0)) return 'day';
  return gameSessions(ledger).length > 1 ? 'session' : 'entry';
}

/** A line while it is drawn: by how much it changes where. A row that was counted to an earlier session comes late. */
type Drawn = Omit<Line, 'points'> & { readonly changes: Map<number, number> };

function pointsOf(changes: Drawn['changes']): Line['points'] {
  let value = 0;
  return [...changes].sort(([a], [b]) => a - b).map(([at, change]) => ({ at, value: (value = plus(value, change)) }));
}

type Plotted = Pick<
  Row,
  'character' | 'name' | 'type' | 'lastDay' | 'session' | 'entries' | 'moved' | 'earned' | 'levels'
>;

/** Draws lines from the live rows of a whole history, oldest first. */
class Plotter {
  private readonly levels = new Map<string, number>();
  private readonly characters = new Map<string, { start: number; lines: Map<string, Drawn> }>();
  private readonly lines: Drawn[] = [];
  /** There will be at least so many. */
  points = 0;
  private end: number;

  constructor(
    private readonly pools: Legend['pools'],
    today: number,
    private readonly by: Axis,
    private readonly skill?: string,
  ) {
    this.end = by === 'day' ? today : 0;
  }

  add(row: Plotted): void {
    const { pools, by } = this;
    const { character, name = '' } = row;
    const at = by === 'day' ? row.lastDay : by === 'session' ? row.session : (row.entries.at(-1) ?? 0);
    this.end = Math.max(this.end, at);
    if (character === undefined || row.type === 'change-rules' || isOutOfGame(row)) return;
    if (!this.characters.has(character)) this.characters.set(character, { start: at, lines: new Map() });
    const { start, lines } = this.characters.get(character)!;
    const note = (kind: Line['kind'], path: string, label: string, change: number): void => {
      const key = `${kind} ${path}`;
      if (!lines.has(key)) {
        if (change === 0 || (this.skill && path.split('.')[1] !== this.skill)) return;
        lines.set(key, { character, name, kind, path, label, changes: new Map([[start, 0]]) });
        this.lines.push(lines.get(key)!);
      }
      const { changes } = lines.get(key)!;
      if (!changes.has(at)) this.points++;
      changes.set(at, plus(changes.get(at) ?? 0, change));
    };
    for (const pool in row.moved) if (pools[pool]) note('pool', pools[pool].path, pools[pool].name, row.moved[pool]!);
    for (const pool in row.earned)
      if (pools[pool]) note('earned', pools[pool].path, `Earned ${pools[pool].unit}`, row.earned[pool]!);
    // A level can move between two rows, as the days pass, so its change is from where the line last was.
    for (const level of row.levels) {
      const key = `${character} ${level.path}`;
      note('level', level.path, labelOf(level), minus(level.after ?? 0, this.levels.get(key) ?? level.before ?? 0));
      this.levels.set(key, level.after ?? 0);
    }
  }

  finish(): Lines {
    const { by, end } = this;
    for (const { changes } of this.lines) changes.set(end, changes.get(end) ?? 0);
    return { by, lines: this.lines.map(({ changes, ...line }) => ({ ...line, points: pointsOf(changes) })) };
  }
}

/** @param rows a whole history, oldest first */
export function seriesFrom(rows: readonly Row[], pools: Legend['pools'], today: number, by: Axis): Lines {
  const plotter = new Plotter(pools, today, by);
  for (const row of rows) if (row.standing === 'live') plotter.add(row);
  return plotter.finish();
}

interface Plotting {
  readonly by: Axis;
  readonly character?: string;
  readonly skill?: string;
  /** Hears how many points there are so far, and may throw. */
  readonly checkPoints?: (count: number) => void;
}

/** The same, without putting any row into words. */
export function* seriesOf(ledger: Ledger, { by, character, skill, checkPoints }: Plotting): Task<Lines> {
  const plotter = new Plotter(legendOf(ledger, character).pools, ledger.campaign.today, by, skill);
  yield* visitLive(ledger, character, (sourced, { type, lastDay, session }) => {
    const { rowBuilder, step } = sourced;
    plotter.add({
      character: rowBuilder.character,
      name: rowBuilder.name,
      type,
      lastDay,
      session,
      entries: step.events.map(({ seq }) => seq),
      earned: movement(step.before?.earned, step.after?.earned),
      moved: movement(step.before?.pools, step.after?.pools),
      levels: rowBuilder.levelsOver(sourced),
    });
    checkPoints?.(plotter.points);
  });
  return plotter.finish();
}
