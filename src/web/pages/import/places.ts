// Where on the page each fault and each cell goes.
import type { Api } from '../../api/types.js';
import { figure } from '../../words.js';
import type { Fault } from './answers.js';

export type Tab = Api['ShownTab'];

export const letterOf = (column: number): string =>
  (column >= 26 ? letterOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

export const placeOf = ({ sheet, row, column }: Partial<Pick<Fault, 'sheet' | 'row' | 'column'>>): string =>
  [sheet, row && `${sheet ? 'row' : 'Row'} ${figure(row)}`, column].filter(Boolean).join(', ');

/** Stands for the row of questions over a grid. */
export const TOP = 0;

/** These are asked of a whole column, whichever cell raised them. */
const OF_COLUMN = ['map', 'dates', 'decimal', 'year'];

/** A tab's faults by `row:column`, and those that its grid has no place for. */
export function placed(tab: Tab | undefined, faults: readonly Fault[]): { at: Map<string, Fault[]>; rest: Fault[] } {
  const shown = new Set(tab?.rows.map(({ number }) => number));
  const at = new Map<string, Fault[]>();
  const rest: Fault[] = [];
  for (const fault of faults) {
    const { index = -1, option = '', choices, row = TOP } = fault;
    const isOfColumn = OF_COLUMN.includes(option) && (choices !== undefined || option === 'year');
    const key = `${isOfColumn ? TOP : row}:${index}`;
    if (fault.sheet !== tab?.sheet || !tab?.columns[index] || !(isOfColumn || shown.has(row))) rest.push(fault);
    else at.set(key, [...(at.get(key) ?? []), fault]);
  }
  return { at, rest };
}

export interface Span {
  readonly rowSpan: number;
  readonly colSpan: number;
}

/** By `row:column`, the first cell of each merged range, and as null the cells that it covers. */
export function spansIn(
  { rows, merges }: Tab,
  width: number,
  faulty: ReadonlyMap<string, unknown>,
): Map<string, Span | null> {
  const spans = new Map<string, Span | null>();
  for (const { top, bottom, left, right } of merges) {
    const covered = rows.filter(({ number }) => number >= top && number <= bottom);
    const colSpan = Math.min(right + 1, width) - left;
    const keys = covered.flatMap(({ number }) => Array.from({ length: colSpan }, (_, at) => `${number}:${left + at}`));
    // A covered cell could not show its fault.
    if (keys.length === 0 || keys.some((key, at) => spans.has(key) || (at > 0 && faulty.has(key)))) continue;
    for (const key of keys) spans.set(key, null);
    spans.set(keys[0]!, { rowSpan: covered.length, colSpan });
  }
  return spans;
}
