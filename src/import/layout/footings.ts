// The sums that a figure in a row of totals may stand for.
import { partIn, says, type Part } from '../cells/phrases.js';
import { added, EVERYWHERE, negated, type Range, type Scope, type Sum, type Sums } from './sums.js';
import type { Figure, Line } from './table.js';

/** So many earlier totals are searched for the one before of the same kind. */
const MOST_BACK = 50;

export interface Footing {
  /** With the sign that the figure is written in. */
  readonly sum: Sum;
  readonly scope: Scope;
  readonly range: Range;
  /** -1, if the figure gives spends as a positive number. */
  readonly sign: 1 | -1;
}

const shapeOf = ({ label, names }: Line): string => `${label?.text.replace(/\d+|\b[IVX]+\b/g, '')} ${names.join()}`;

/** The totals and headings that part a table's rows. */
export class Breaks {
  private readonly breaks: { at: number; line: Line; run: number }[] = [];

  add(at: number, line: Line): void {
    const last = this.breaks.at(-1);
    this.breaks.push({ at, line, run: last?.at === at - 1 ? last.run : at });
  }

  /** All the rows above, those since the break before, and those since a total like this one. */
  above(at: number, line: Line): Range[] {
    const last = this.breaks.at(-1);
    const earlier = this.breaks.slice(-MOST_BACK).filter(({ run }) => last!.at !== at - 1 || run !== last!.run);
    const starts = [
      earlier.at(-1),
      earlier.findLast((each) => shapeOf(each.line) === shapeOf(line)),
      earlier.findLast((each) => each.line.role === 'heading'),
    ];
    return [...new Set([0, ...starts.map((start) => start?.at ?? 0)])].map((from) => [from, at]);
  }
}

export function footingOf(
  sums: Sums,
  { exact }: Pick<Figure, 'exact'>,
  scope: Scope,
  range: Range = EVERYWHERE,
): Footing {
  const sum = sums.of(scope, range);
  const isTurned = (scope.part ?? scope.column?.part) === 'spend' && exact >= 0;
  return { sum: isTurned ? negated(sum) : sum, scope, range, sign: isTurned ? -1 : 1 };
}

/** The likeliest first: its own column's sum, and then the pool's, which a balance under any column gives. */
export function footingsOf(
  sums: Sums,
  line: Line,
  figure: Figure,
  who: string | undefined,
  ranges: readonly Range[],
): Footing[] {
  const { column, pool } = figure;
  const { label, mayBePart } = line;
  const said = label && partIn(label);
  const isBalance = label !== undefined && says(label, 'balance', 'closing', 'opening') && !said;
  const parts: (Part | undefined)[] = said
    ? [said]
    : mayBePart && !isBalance
      ? [undefined, 'gain', 'spend']
      : [undefined];
  const columns =
    column.role === 'tick'
      ? [undefined]
      : isBalance || column.role !== 'amount'
        ? [undefined, column]
        : [column, undefined];
  const footings = columns.flatMap((each) =>
    (column.role === 'total' && !each && column.part ? [column.part] : parts).flatMap((part) =>
      ranges.map((range) => footingOf(sums, figure, { pool, who, part, column: each }, range)),
    ),
  );
  // A spreadsheet's sum of a column whose signs are in words.
  const unsigned = ranges.flatMap((range): Footing[] => {
    const [gains, spends] = (['gain', 'spend'] as const).map((part) => sums.of({ pool, who, part, column }, range));
    return column.isSignedByWords && !said
      ? [{ sum: added(gains!, negated(spends!)), scope: { pool, who, column }, range, sign: 1 }]
      : [];
  });
  return [...footings, ...unsigned];
}
