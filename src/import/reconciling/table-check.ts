// Checks a table's own totals against its rows: its opening balances, its running totals and its footers.
import { minus, plus, sum as sumOf } from '../../common/amounts.js';
import { Breaks, footingsOf, type Footing } from '../layout/footings.js';
import { isRunning, stepsOf, type Step } from '../layout/relations.js';
import { agrees, EVERYWHERE, shifted, type Range } from '../layout/sums.js';
import { spotOf, type Column, type Figure, type Line, type Relation } from '../layout/table.js';
import { sumsOf, type Books, type Claim } from './books.js';
import { itemAt, noteReader } from './items.js';
import { sortKeyOf, type Logged } from './logged.js';

/** A difference that `--trust totals` has recorded. */
interface Correction {
  readonly at: number;
  readonly who?: string;
  readonly pool: string;
  readonly amount: number;
  readonly column: Column;
  readonly isOfFooter?: boolean;
}

export class TableCheck {
  /** The balance before the table's rows, by character and pool, where no opening row has it. */
  private readonly bases = new Map<string, number>();
  private readonly opened = new Set<string>();
  private readonly corrections: Correction[] = [];
  private readonly places: ReadonlyMap<Line, number>;

  constructor(
    private readonly books: Books,
    private readonly table: Logged,
  ) {
    this.places = new Map(table.lines.map((line, at) => [line, at]));
  }

  /** The opening balances that stand apart from any running total. */
  open(): void {
    const { table, books } = this;
    const noteIn = noteReader(table);
    for (const figure of table.loose.filter(({ role }) => role === 'opening')) {
      const named = figure.name === undefined ? undefined : books.reading.names.idOf(figure.name, figure.spot);
      const all = table.movements.flatMap((line) => line.figures.flatMap((each) => table.ownersOf(line, each)));
      for (const who of new Set(named ? [named] : all)) this.openWith({ ...figure, who, when: this.start });
    }
    for (const line of table.movements) {
      const isRow = ({ column }: Figure): boolean => column.role === 'amount' && line.role === 'opening';
      const figures = line.figures.filter(
        (figure) => isRow(figure) || (figure.column.role === 'opening' && !figure.column.relation),
      );
      // A row's coins, or its gains and spends, are one balance.
      const claims = new Map<string, Claim & { who: string }>();
      for (const figure of figures) {
        for (const who of table.ownersOf(line, figure)) {
          const key = `${who} ${figure.pool}`;
          const claim = claims.get(key) ?? { ...this.claimOf(line, figure, who), who, when: this.start, exact: 0 };
          claims.set(key, { ...claim, exact: plus(claim.exact, figure.amount) });
        }
      }
      for (const claim of claims.values()) this.openWith(claim, figures.some(isRow) ? (noteIn(line) ?? '') : undefined);
    }
  }

  checkColumns(): void {
    const columns = this.table.columns.filter(({ role }) => role === 'opening' || role === 'total');
    for (const column of columns.toSorted((a, b) => Number(b.role === 'opening') - Number(a.role === 'opening'))) {
      if (column.relation) this.checkColumn(column, column.relation);
      else if (column.role === 'total') this.recordSteps(column);
    }
  }

  checkFooters(): void {
    const { lines } = this.table;
    const breaks = new Breaks();
    for (const [at, line] of lines.entries()) {
      if (line.role === 'total' && !line.sumsSpends) {
        let next = at + 1;
        while (lines[next]?.role === 'total') next++;
        while (next < lines.length && lines[next]!.role !== 'total') next++;
        const ranges: Range[] = [...breaks.above(at, line), EVERYWHERE];
        // No rows at all would agree with a total of 0.
        if (lines.slice(at, next).some(({ role }) => role === 'event') && line.figures.some(({ exact }) => exact !== 0))
          ranges.push([at, next]);
        for (const figure of line.figures)
          if (figure.column.role !== 'unknown') this.checkFooter(at, line, figure, ranges);
      }
      if (line.role === 'total' || line.role === 'heading') breaks.add(at, line);
    }
  }

  private get start(): Claim['when'] {
    const { times, movements } = this.table;
    return times.get(movements.find((line) => sortKeyOf(times.get(line)).trim())!);
  }

  /** A total is of the time of the row above it, or of the last row if it heads them. */
  private timeAbove(line: Line): Claim['when'] {
    const { lines, times, movements } = this.table;
    let at = this.places.get(line)!;
    while (at >= 0 && !times.has(lines[at]!)) at--;
    return times.get(lines[at] ?? movements.at(-1)!);
  }

  private claimOf(line: Line, figure: Figure, who: string | undefined): Claim {
    const { table } = this;
    const when = table.times.get(line) ?? this.timeAbove(line);
    return { ...figure, who: who ?? table.onlyCharacter, when, spot: spotOf(table, line.row, figure.column) };
  }

  /** @param rowNote of an opening row, whose amount the table's sums have already */
  private openWith(claim: Claim & { who: string }, rowNote?: string): void {
    const key = `${claim.who} ${claim.pool}`;
    this.books.open(claim, rowNote || undefined);
    this.opened.add(key);
    if (rowNote === undefined)
      this.bases.set(key, this.books.reading.options.trust === 'rows' ? this.books.held(claim).amount : claim.exact);
  }

  private corrected(
    { who, pool }: Claim,
    [from, to]: Range,
    counts: (correction: Correction) => unknown = () => true,
  ): number {
    return sumOf(
      this.corrections
        .filter(
          (each) => each.at >= from && each.at < to && each.pool === pool && (!who || each.who === who) && counts(each),
        )
        .map(({ amount }) => amount),
    );
  }

  /** What a running total starts from: nothing, an opening balance, the tabs before, or the campaign. */
  private baseOf({ line, sum, own }: Step, claim: Claim, { span, part }: Relation): number {
    const { books, bases } = this;
    const { who, pool } = claim;
    const key = `${who} ${pool}`;
    const isOpening = (span === 'before' || own.count === 0) && sum.count === 0 && !part && !line.isForAll;
    if (isOpening && who !== undefined && !this.opened.has(key)) this.openWith({ ...claim, who, when: this.start });
    const given =
      who === undefined
        ? sumOf([...bases].filter(([each]) => each.endsWith(` ${pool}`)).map(([, base]) => base))
        : bases.get(key);
    const before = this.opened.has(key)
      ? 0
      : part
        ? books.eventsIn(books.closed, { pool, who, part }).amount * (claim.exact >= 0 && part === 'spend' ? -1 : 1)
        : books.held({ pool, who }).amount;
    const choices = given ? (part ? [0, given] : [given]) : [before, 0];
    const base =
      choices.find((each) => agrees(claim, shifted(sum, each))) ??
      (part ? undefined : books.carries(claim, sum)) ??
      choices[0]!;
    if (!part) bases.set(key, base);
    return base;
  }

  private checkColumn(column: Column, relation: Relation): void {
    const { books, table } = this;
    const isTrusted = books.reading.options.trust === 'totals';
    const runs = new Map<string, { base: number; drift: number; last: Claim; rows: number }>();
    for (const step of stepsOf(table, table.lines, column, relation, table.ownersOf)) {
      const { line, figure, key } = step;
      const at = this.places.get(line)!;
      const [only, other] = new Set(
        line.figures.filter((each) => relation.sources.has(each.column)).flatMap((each) => table.ownersOf(line, each)),
      );
      const claim = this.claimOf(line, figure, step.who ?? (relation.span === 'row' && !other ? only : undefined));
      const run = isRunning(relation)
        ? (runs.get(key) ?? { base: this.baseOf(step, claim, relation), drift: 0, last: claim, rows: 0 })
        : undefined;
      const sign = relation.part === 'spend' && figure.exact >= 0 ? -1 : 1;
      const reach = (each: Correction): boolean =>
        each.at !== at || relation.span !== 'before' || each.column.role === 'opening';
      const range: Range = !run ? [at, at + 1] : relation.backwards ? [at, Infinity] : [0, at + 1];
      const sum = shifted(step.sum, (run?.base ?? 0) + (isTrusted ? sign * this.corrected(claim, range, reach) : 0));
      // One wrong cell is told once: the rows after it follow from it, or from the amounts.
      const follows = run !== undefined && !isTrusted && run.drift !== 0 && agrees(figure, shifted(sum, run.drift));
      const isRight = agrees(figure, sum);
      const drift = isRight ? 0 : minus(figure.exact, sum.amount);
      // With a column of balances before and one after, the difference is recorded once, by the second.
      const waits =
        isTrusted &&
        relation.span === 'before' &&
        table.columns.some((each) => each.relation?.span === 'running' && each.pool === column.pool);
      if (!isRight && !follows && !waits) {
        const amount = books.differ(
          claim,
          sum.amount,
          run ? `They first part at this ${table.turned ? 'column' : 'row'}.` : '',
          sign,
        );
        if (amount !== 0) this.corrections.push({ ...claim, at, amount, column });
      }
      if (run) runs.set(key, { base: run.base, drift, last: claim, rows: sum.amount });
    }
    if (relation.span === 'running' && !relation.part)
      for (const { last, rows } of runs.values()) books.state(last, rows);
  }

  /** A column of balances with no amounts beside it: each step is a row's amount. */
  private recordSteps(column: Column): void {
    const { table, books } = this;
    const [balances, noteIn] = [new Map<string, number>(), noteReader(table)];
    for (const line of table.movements) {
      // Each coin may have a column, and the first stands for them all.
      const [first, ...coins] = line.figures.filter(
        (each) =>
          each.column === column ||
          (each.column.role === 'total' &&
            each.pool === column.pool &&
            each.column.of === column.of &&
            each.column.worth !== column.worth),
      );
      for (const figure of first?.column === column
        ? [{ ...first, exact: sumOf([first, ...coins].map(({ amount }) => amount)) }]
        : []) {
        for (const who of table.ownersOf(line, figure)) {
          const { pool } = figure;
          const [key, claim] = [`${who} ${pool}`, { ...this.claimOf(line, figure, who), who }];
          const before =
            balances.get(key) ??
            (this.opened.has(key) || books.held(claim).count > 0 ? books.held(claim).amount : undefined);
          const amount = minus(figure.exact, before ?? 0);
          if (before === undefined) this.openWith(claim);
          else if (amount !== 0)
            books.record({
              ...itemAt(table, line, column, who, { kind: 'note' }, noteIn(line)),
              content: { kind: 'move', pool, amount },
            });
          balances.set(key, figure.exact);
          books.state(claim, figure.exact);
        }
      }
    }
  }

  private checkFooter(at: number, line: Line, figure: Figure, ranges: readonly Range[]): void {
    const { books, table } = this;
    const { column, pool } = figure;
    const [who] = table.ownersOf(line, figure);
    const claim = this.claimOf(line, figure, who);
    if (
      column.role === 'tick' &&
      table.movements.filter(({ names }) => names.includes(column.of!)).length === figure.exact
    )
      return;
    const footings = footingsOf(sumsOf(table), line, figure, who, ranges);
    // The party's total may stand under any character.
    if (line.figures.length === 1 && column.of && !table.onlyCharacter && agrees(figure, sumsOf(table).of({ pool })))
      return;
    const bases = [
      this.bases.get(`${claim.who} ${pool}`) ?? 0,
      this.opened.has(`${claim.who} ${pool}`) ? 0 : books.held({ pool, who }).amount,
    ];
    const isBalance = ({ scope, range }: Footing): boolean => range[0] === 0 && !scope.part && !scope.column?.part;
    const withAll = (footing: Footing): Footing => ({
      ...footing,
      sum: shifted(
        footing.sum,
        footing.sign * this.corrected(claim, footing.range, (each) => !footing.scope.part || each.isOfFooter),
      ),
    });
    const candidates = footings.flatMap((footing) => {
      const own = [
        withAll(footing),
        ...(footing.scope.column && !this.corrected(claim, footing.range, (each) => each.isOfFooter) ? [footing] : []),
      ];
      const based =
        footing.range[0] === 0 && footing.scope.part !== 'spend'
          ? bases.filter(Boolean).map((base) => ({ ...own[0]!, sum: shifted(own[0]!.sum, base) }))
          : [];
      return footing.scope.column ? [...own, ...based] : [...based, ...own];
    });
    const ofFile = shifted(books.eventsIn(books.tables, { pool, who }), books.extra({ pool, who }));
    const found = candidates.find(({ sum }) => agrees(figure, sum));
    const isRight =
      found ?? (agrees(figure, ofFile) || books.carries(claim, footings.find(isBalance)?.sum ?? ofFile) !== undefined);
    if (isRight && found && !isBalance(found)) return;
    if (isRight) return books.state(claim, figure.exact);

    const [first = footings[0]!] = candidates.filter(({ sum }) => sum.count > 0);
    const alike = candidates.filter(
      ({ scope, sum }) => scope.part === first.scope.part && scope.column === first.scope.column && sum.count > 0,
    );
    const distance = ({ sum }: Footing): number => Math.abs(sum.amount - figure.exact);
    const nearest = alike.reduce((a, b) => (distance(b) < distance(a) ? b : a), first);
    const amount = books.differ(
      claim,
      nearest.sum.amount,
      books.parting(claim, nearest.sum.amount, [table]),
      nearest.sign,
    );
    if (amount !== 0)
      this.corrections.push({
        ...claim,
        at: Math.max(nearest.range[0], Math.min(at, nearest.range[1] - 1)),
        amount,
        column,
        isOfFooter: true,
      });
    if (isBalance(nearest)) books.state(claim, plus(nearest.sum.amount, amount));
  }
}
