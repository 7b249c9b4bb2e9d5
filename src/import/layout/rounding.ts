// How much of a difference rounding can explain.
import { rounded } from '../cells/figures.js';
import type { Reading } from '../log.js';
import { decimalsOf } from '../pools.js';
import type { Column, Figure, Line } from './table.js';

/** What a share lacks of its true value, if it is a round sum divided among some characters, as 333 is of 1,000. */
function lackOf(units: number, shares: number, roundness: readonly number[]): number {
  const pots = roundness.map((step) => Math.round((units * shares) / step) * step);
  const pot = pots.find((each) => Math.abs(each - units * shares) < shares);
  return pot === undefined ? 0 : pot / shares - units;
}

/** For each figure, how many equal ones are in its row, or next to it in its column. */
function equalsIn(lines: readonly Line[]): Map<Figure, { count: number }> {
  const groups = new Map<Figure, { count: number }>();
  const above = new Map<Column, Figure>();
  for (const { figures, names } of lines) {
    const beside = figures[0]?.column.of || figures.length > 1 ? new Map<string, Figure>() : undefined;
    for (const figure of figures) {
      const key = beside ? `${figure.pool} ${figure.exact}` : '';
      const other = figure.column.of ? beside?.get(key) : above.get(figure.column);
      const group = other?.exact === figure.exact ? groups.get(other)! : { count: 0 };
      group.count += Math.max(1, names.length);
      groups.set(figure, group);
      beside?.set(key, figure);
      above.set(figure.column, figure);
    }
  }
  return groups;
}

/** Rounds each amount to its pool's decimals, and says how far it may be from its true value. */
export function roundAll(reading: Reading, lines: readonly Line[]): void {
  const decimals = new Map<string, number>();
  const places = new Map<Column, number>();
  const groups = equalsIn(lines);
  for (const [figure, { count }] of groups) {
    const { pool, exact, column } = figure;
    if (!decimals.has(pool)) decimals.set(pool, decimalsOf(reading, pool));
    const sign = figure.amount < 0 || Object.is(figure.amount, -0) ? -1 : 1;
    const size = rounded(Math.abs(exact), decimals.get(pool)!);
    const isWhole = Number.isInteger(exact);
    const isShare = isWhole && size % 5 !== 0 && (size > 10 || count === groups.size - 1);
    const lack = isShare
      ? (count > 1 && count < 13 && lackOf(size, count, [10, 25])) || lackOf(size, 3, [50])
      : Math.abs(exact) - size;
    // A CSV file has a spreadsheet's fractions as they were shown, and 33.33 or 16.7 was a third.
    const [, shown = ''] = isWhole ? [] : (/\.(\d?(?:33|67|3|7))$/.exec(String(exact)) ?? []);
    const cut =
      shown && (shown.length > 1 || decimals.get(pool)! < 2)
        ? (shown.endsWith('3') ? 1 : -1) / 3 / 10 ** shown.length
        : 0;
    const slack = sign * (lack + cut);
    figure.amount = sign * size;
    figure.low = Math.min(0, slack);
    figure.high = Math.max(0, slack);
    places.set(column, Math.max(places.get(column) ?? 0, Math.min(figure.places, decimals.get(pool)!)));
  }
  // "195" in a column that shows "12.25" has not been rounded.
  for (const figure of groups.keys()) figure.places = places.get(figure.column)!;
}
