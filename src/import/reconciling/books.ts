// Each character's pools as the file gives them, with the entries that openings and differences add.
import { plus } from '../../common/amounts.js';
import { rounded } from '../cells/figures.js';
import type { Spot } from '../errors.js';
import { isMovement } from '../layout/relations.js';
import { added, agrees, NO_SUM, shifted, Sums, type Scope, type Sum } from '../layout/sums.js';
import { spotOf, type Figure, type Line } from '../layout/table.js';
import type { Item, Reading, StatedBalance, When } from '../log.js';
import { decimalsOf } from '../pools.js';
import { differenceOf } from './difference.js';
import { History } from './history.js';
import type { Logged } from './logged.js';

/** So many differences are traced to the row at which they start. */
const MOST_TRACED = 50;

/** A figure of the file that the rows should give. */
export interface Claim extends Pick<Figure, 'pool' | 'exact' | 'places'> {
  readonly spot: Spot & { readonly row: number };
  /** If it is one character's. */
  readonly who?: string;
  readonly when?: When;
}

const known = new WeakMap<Logged, Sums>();

/** A table's own amounts, by the place of their row. */
export function sumsOf(table: Logged): Sums {
  if (known.has(table)) return known.get(table)!;
  const sums = new Sums();
  for (const [at, line] of table.lines.entries())
    if (isMovement(line)) for (const figure of line.figures) sums.add(at, figure, table.ownersOf(line, figure));
  known.set(table, sums);
  return sums;
}

export class Books {
  readonly openings: Item[] = [];
  readonly differences: Item[] = [];
  readonly history: History;
  /** The tables that have been checked. */
  readonly closed: Logged[] = [];
  /** What openings and differences add to the events, by character and pool. */
  private readonly extras = new Map<string, Map<string, number>>();
  private readonly claims: (StatedBalance & { readonly rows: number })[] = [];
  private traced = 0;

  constructor(
    readonly reading: Reading,
    readonly tables: readonly Logged[],
  ) {
    this.history = new History(reading);
  }

  /** The sum of some tables' events. A table's sums have its opening rows too, which are taken off. */
  eventsIn(tables: readonly Logged[], scope: Scope): Sum {
    return tables.reduce((sum, table) => {
      const sums = sumsOf(table);
      return table.openingRows.reduce(
        (left, at) => added(left, sums.of(scope, [at, at + 1]), -1),
        added(sum, sums.of(scope)),
      );
    }, NO_SUM);
  }

  extra({ pool, who }: Scope): number {
    const extras = this.extras.get(pool) ?? new Map<string, number>();
    return who === undefined ? [...extras.values()].reduce(plus, 0) : (extras.get(who) ?? 0);
  }

  /** The balance after the tables that have been checked. */
  held(scope: Scope): Sum {
    return shifted(this.eventsIn(this.closed, scope), this.extra(scope));
  }

  /** A character's first balance is recorded, and is not earned. A later one must be what came before. */
  open(claim: Claim & { who: string }, note = 'Opening balance'): void {
    const { who, pool, spot, when } = claim;
    const amount = rounded(claim.exact, decimalsOf(this.reading, pool));
    const held = this.held({ pool, who });
    if (held.count > 0 || this.extras.get(pool)?.has(who)) {
      if (!agrees(claim, held)) this.differ(claim, held.amount, 'It is the balance brought forward to this row.');
    } else if (this.history.isFirst(who, pool, amount)) {
      this.openings.push({
        ...spot,
        ...when,
        character: who,
        note,
        content: { kind: 'move', pool, amount, refund: true, opening: true },
      });
      this.add(who, pool, amount);
    } else {
      const balances = this.history.balances(who, pool);
      this.add(who, pool, balances.includes(amount) ? amount : balances[0]!);
      if (!balances.includes(amount))
        this.differ(claim, balances[0]!, 'It opens a log that follows what the campaign already has.');
    }
  }

  /** Whether a total goes on from a balance that the campaign had, though the file does not give it. */
  carries(claim: Claim, sum: Sum): number | undefined {
    const { who, pool } = claim;
    if (who === undefined || this.extras.get(pool)?.has(who)) return undefined;
    const start = this.history
      .balances(who, pool)
      .find((balance) => balance !== 0 && agrees(claim, shifted(sum, balance)));
    if (start !== undefined) this.add(who, pool, start);
    return start;
  }

  /**
   * Stops the import, or goes by what the GM trusts. Gives what it adds to the pool.
   * @param sign -1, if the figure gives spends as a positive number
   */
  differ(claim: Claim, rows: number, parting: string, sign = 1): number {
    const { spot, who, pool, when } = claim;
    const total = rounded(claim.exact, decimalsOf(this.reading, pool));
    const amount = sign * differenceOf(this.reading, spot, total, rows, { parting, isShared: who === undefined });
    if (amount === 0) return 0;
    this.record({
      ...spot,
      ...when,
      character: who,
      note: "Difference from the file's own total",
      content: { kind: 'move', pool, amount },
    });
    return amount;
  }

  record(item: Item & { content: { kind: 'move' } }): void {
    this.differences.push(item);
    this.add(item.character!, item.content.pool, item.content.amount);
  }

  /** Where a total that has no running balance behind it seems to have left the rows. */
  parting({ exact, who, pool }: Claim, rows: number, tables: readonly Logged[]): string {
    if (++this.traced > MOST_TRACED) return '';
    const isTheirs = (table: Logged, line: Line, figure: Figure): boolean =>
      figure.pool === pool &&
      figure.column.role === 'amount' &&
      figure.amount !== 0 &&
      (!who || table.ownersOf(line, figure).includes(who));
    const cells = tables.flatMap((table) =>
      table.movements.flatMap((line) =>
        line.figures
          .filter((figure) => isTheirs(table, line, figure))
          .map((figure) => ({ ...spotOf(table, line.row, figure.column), amount: figure.amount })),
      ),
    );
    const named = ({ sheet, row }: Spot): string =>
      `row ${row}${this.reading.layout.sheets.length > 1 ? ` of ${sheet}` : ''}`;
    let sum = 0;
    const last = cells.findIndex(({ amount }) => (sum = plus(sum, amount)) === exact);
    if (last >= 0 && last < cells.length - 1)
      return `They part at ${named(cells[last + 1]!)}: the rows before it come to the file's figure.`;
    const [only, other] = cells.filter(({ amount }) => Math.abs(amount) === Math.abs(plus(exact, -rows)));
    return only && !other
      ? `They may part at ${named(only)}, whose amount is the difference.`
      : 'No earlier row has a total, so this is where they first part.';
  }

  /** A figure that is a closing balance if nothing follows it. */
  state({ who, pool, exact }: Claim, rows: number): void {
    if (who !== undefined)
      this.claims.push({ character: who, pool, amount: rounded(exact, decimalsOf(this.reading, pool)), rows });
  }

  get stated(): StatedBalance[] {
    const closing = this.claims.filter(({ character: who, pool, amount, rows }) =>
      [amount, rows].includes(this.held({ pool, who }).amount),
    );
    return closing.map(({ character, pool, amount }) => ({ character, pool, amount }));
  }

  private add(who: string, pool: string, amount: number): void {
    const extras = this.extras.get(pool) ?? new Map<string, number>();
    this.extras.set(pool, extras.set(who, plus(extras.get(who) ?? 0, amount)));
  }
}
