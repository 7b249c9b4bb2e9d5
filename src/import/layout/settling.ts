// Settles each column of numbers by arithmetic, and asks about those that nothing explains.
import { looksLikeName, says } from '../cells/phrases.js';
import { quoted, type Choice } from '../errors.js';
import { letterOf } from '../files/grid.js';
import type { Reading } from '../log.js';
import { poolEnsured } from '../pools.js';
import { areSpendsApart, standsApart } from './comparing.js';
import { ask, keyOfColumn, LEAVE_OUT } from './mapping.js';
import { newPoolChoice, poolChoices } from './meanings.js';
import { bestFit, fitOf, isMovement, type Fit } from './relations.js';
import { roundAll } from './rounding.js';
import { columnFor, isSheet, spotOf, type Column, type Figure, type Line, type Table } from './table.js';

/** In a wider table, only the first and the last column of amounts are tried as totals with no word for it. */
const MOST_TRIED = 30;

class Settler {
  private readonly figures = new Map<Column, Figure[]>();
  private readonly asked = new Set<Column>();
  private readonly isWide: boolean;

  constructor(
    private readonly reading: Reading,
    private readonly table: Table,
  ) {
    for (const column of table.columns) this.figures.set(column, []);
    for (const line of table.lines)
      if (isMovement(line)) for (const figure of line.figures) this.figures.get(figure.column)!.push(figure);
    this.isWide = table.columns.some(({ role, of }) => role === 'amount' && of);
  }

  settle(): void {
    for (const column of this.having('unknown'))
      if (this.figures.get(column)!.length === 0) Object.assign(column, { role: 'ignore', why: 'It has no amounts.' });
    for (const column of this.having('amount').filter(({ pool }) => !pool)) this.findPool(column);
    this.findParts();
    const amounts = this.having('amount').filter(({ isByHand }) => !isByHand);
    const tried = (amounts.length > MOST_TRIED ? [amounts[0]!, amounts.at(-1)!] : amounts).toReversed();
    // A pot goes first: beside each one's share, it is their total.
    const isPot = ({ phrase }: Column): number => Number(says(phrase, 'pot'));
    for (const column of tried.toSorted((a, b) => isPot(b) - isPot(a))) this.doubt(column);
    for (const column of this.having('amount')) this.checkName(column);
    for (const column of this.having('unknown')) this.explain(column);
    for (const column of this.having('total'))
      if (!bestFit(this.table, column) || this.sumsGains(column)) this.standAlone(column);
    for (const column of [...this.having('total'), ...this.having('opening')])
      if (!column.relation) this.relate(column);
    for (const column of this.having('amount').filter(({ isByHand }) => !isByHand)) this.checkShared(column);
    roundAll(this.reading, this.table.lines);
  }

  private having(role: Column['role']): Column[] {
    return this.table.columns.filter((column) => column.role === role);
  }

  private ask(column: Column, question: string, answers: readonly Choice[], line?: Line): void {
    const { table } = this;
    this.asked.add(column);
    column.role = 'unknown';
    column.why = question;
    ask(
      this.reading,
      spotOf(table, line?.row ?? table.head.at(-1) ?? table.rows[0]!, column),
      question,
      keyOfColumn(table, column),
      [...answers, LEAVE_OUT],
    );
  }

  private setPool(column: Column, pool: string | undefined): void {
    if (!pool || column.pool === pool) return;
    column.pool = pool;
    for (const { figures } of this.table.lines)
      for (const figure of figures) if (figure.column === column) figure.pool = pool;
  }

  private takeAsTotal(column: Column, { relation }: Fit): void {
    const [source] = relation.sources;
    Object.assign(column, {
      role: relation.span === 'before' ? 'opening' : 'total',
      relation,
      why: undefined,
      of: relation.byCharacter ? source!.of : undefined,
    });
    this.setPool(column, source!.pool);
  }

  /** "Spent" beside "Gold" is gold. Beside both "XP" and "Gold" it could be either. */
  private findPool(column: Column): void {
    const { reading, table } = this;
    const [own, other] = new Set(this.figures.get(column)!.map(({ pool }) => pool));
    if (other || !own) return;
    const hasSkills = Boolean(columnFor(table, 'skill') ?? columnFor(table, 'purchase'));
    const isSaid =
      own !== table.pool || column.of || column.isByHand || reading.options.pool || columnFor(table, 'pool');
    const beside = table.columns.filter(
      ({ role, phrase, pool }) => ['amount', 'total'].includes(role) && pool && says(phrase, 'pool', 'loot'),
    );
    const [named = own, rival] = isSaid ? [] : new Set(beside.map(({ pool }) => pool));
    const isPrice =
      /cost|price|paid/i.test(column.header) &&
      beside.length > 0 &&
      !isSaid &&
      named !== reading.ledger.system.purse.money &&
      !hasSkills &&
      !columnFor(table, 'total');
    const next = table.columns[column.index - 1];
    if (!rival && !isPrice) this.setPool(column, named);
    else if (rival && next?.role === 'amount' && next.part === 'gain' && column.part === 'spend')
      this.setPool(column, next.pool);
    else if (rival && hasSkills && column.part === 'spend' && columnFor(table, 'skill'))
      this.setPool(column, table.pool);
    else this.ask(column, 'The header names no pool.', poolChoices(reading, { part: column.part }));
  }

  /** Columns that add up to a named one are amounts of its pool, whatever their headers. */
  private findParts(): void {
    const unknown = this.having('unknown').filter(({ why }) => !why);
    for (const column of unknown.length > 0 && !this.isWide
      ? [...this.having('total'), ...this.having('amount')]
      : []) {
      const known = this.having('amount').filter(
        (each) => each !== column && (!column.pool || each.pool === column.pool),
      );
      const fit = fitOf(this.table, column, {
        span: 'row',
        sources: new Set([...known, ...unknown]),
        byCharacter: true,
      });
      const without = fitOf(this.table, column, { span: 'row', sources: new Set(known), byCharacter: true });
      if (fit.telling === 0 || fit.agreeing * 2 < fit.tried || fit.agreeing <= without.agreeing) continue;
      for (const part of unknown)
        this.setPool(Object.assign(part, { role: 'amount' }), column.pool ?? known[0]?.pool ?? this.table.pool);
      return this.takeAsTotal(column, fit);
    }
  }

  /** A column that passes for amounts may be worked out from the others, or repeat one. */
  private doubt(column: Column): void {
    const { reading, table } = this;
    const { phrase, header, of } = column;
    const own = this.figures.get(column)!;
    if (own.length === 0 || (of && reading.names.knows(of) && of === header)) return;
    const fit = bestFit(table, column);
    const { tried = 0, agreeing = 0, telling = 0 } = fit ?? {};
    const answers = [
      ...poolChoices(reading, { role: 'total' }),
      ...poolChoices(reading, { of, part: column.part }),
    ].filter(({ value }) => value.startsWith(column.pool ?? ''));
    if (this.isWide && !of)
      return fit && agreeing * 2 >= tried
        ? this.takeAsTotal(column, fit)
        : this.ask(
            column,
            'Whose amounts are these? The other columns each name a character.',
            poolChoices(reading, { role: 'total' }),
          );
    if (of === header && standsApart(reading, table, column, this.figures))
      return this.ask(column, `Is ${quoted(header)} a character? Its numbers are unlike the others'.`, [
        ...poolChoices(reading, { of }),
        { value: 'note', label: 'Part of the note' },
      ]);
    const beside = this.having('amount').filter(
      (other) => other !== column && other.of === of && other.pool === column.pool && other.worth === column.worth,
    );
    const mayBeSpends =
      !column.part &&
      phrase.isPlain &&
      !says(phrase, 'source', 'amount') &&
      beside.length === 1 &&
      says(beside[0]!.phrase, 'pool') &&
      beside[0]!.part === 'gain' &&
      beside[0]!.index < column.index;
    if (mayBeSpends && agreeing < Math.max(1, tried - 1))
      return this.ask(column, `The column ${quoted(beside[0]!.header)} has the gains. What are these?`, [
        ...poolChoices(reading, { of, part: 'spend' }).filter(({ value }) => value.startsWith(column.pool ?? '')),
        ...answers,
      ]);
    if (mayBeSpends && fit) return this.takeAsTotal(column, fit);
    if (!fit) return;
    // Beside both gains and spends, a third column is worked out from them.
    const isThird =
      !column.part && !says(phrase, 'source') && new Set(beside.flatMap(({ part }) => part ?? [])).size > 1;
    if (isThird)
      return agreeing * 2 >= tried
        ? this.takeAsTotal(column, fit)
        : this.ask(column, 'Is this column a total, or amounts of its own?', answers, fit.miss);
    const twin = [...fit.relation.sources].find(
      (other) =>
        (other.index < column.index || (!phrase.isPlain && other.phrase.isPlain)) &&
        other.of === of &&
        other.pool === column.pool &&
        other.part === column.part &&
        other.worth === column.worth,
    );
    const isName = of === header && looksLikeName(header) && !twin;
    const isSelfSum =
      fit.relation.span === 'each' ||
      (fit.relation.span === 'session' && (phrase.isPlain || !twin) && !says(phrase, 'pot'));
    const needed = isName || (phrase.isPlain && !says(phrase, 'pot')) ? (fit.relation.span === 'row' ? 2 : 3) : 1;
    if (!isSelfSum && telling >= needed && agreeing >= tried * (telling > 1 ? 0.6 : 1))
      return this.takeAsTotal(column, fit);
    const isLast = column === this.having('amount').at(-1);
    const isOneOfTheirs = of && column.part && beside.length > 0;
    const isLikely =
      !isSelfSum &&
      !isOneOfTheirs &&
      telling > 0 &&
      tried > 1 &&
      agreeing === tried - 1 &&
      (isLast || !isName) &&
      (fit.relation.span === 'row' || needed === 1);
    if (isLikely)
      return this.ask(
        column,
        'Is this column a total, or amounts of its own? Its other figures are sums, and this one is not.',
        answers,
        fit.miss,
      );
    if (!isSelfSum && telling > 0 && tried > 1 && agreeing === tried && isLast && (fit.relation.span === 'row' || !of))
      return this.ask(
        column,
        'Is this column a total, or amounts of its own? Its figures are sums of the others.',
        answers,
      );
    const isBare = (each: Column): boolean =>
      each.phrase.isPlain && !says(each.phrase, 'source', 'aside', 'note', 'number');
    const others = twin ? this.figures.get(twin)! : [];
    const mayRun =
      own.length >= others.length &&
      own.length > 1 &&
      (own[0]!.exact === others[0]?.exact || own.every(({ exact }, at) => exact >= (others[at]?.exact ?? Infinity)));
    if (!twin || twin.isByHand) return;
    const mayRepeat = isBare(column) && isBare(twin) && !areSpendsApart(table, column, twin);
    if (mayRepeat || (!phrase.isPlain && !of && mayRun))
      this.ask(
        column,
        `The column ${quoted(twin.header)} holds the same pool. Is this one a total, or more amounts?`,
        answers,
        phrase.isPlain ? undefined : fit.miss,
      );
  }

  /** "Handed out", beside columns that are plain names, may be a label and not what one Handed spent. */
  private checkName(column: Column): void {
    const { of, header, part, isByHand } = column;
    if (!of || !part || isByHand || this.reading.names.knows(of)) return;
    if (this.table.columns.some((other) => other !== column && other.of && (other.of === of || other.part))) return;
    if (this.having('amount').length < 2) return;
    this.ask(column, `Is ${quoted(header)} a total, or the amounts of a character ${quoted(of)}?`, [
      ...poolChoices(this.reading, { role: 'total' }),
      ...poolChoices(this.reading, { of, part }),
    ]);
  }

  private explain(column: Column): void {
    const { reading, table } = this;
    const { header, index, why } = column;
    if (this.asked.has(column)) return;
    const fit = why ? undefined : bestFit(table, column);
    if (fit && fit.telling > 0 && fit.agreeing * 2 >= fit.tried && (fit.telling > 1 || fit.agreeing === fit.tried))
      return this.takeAsTotal(column, fit);
    const word = column.phrase.poolWord ?? (column.phrase.name || header);
    const pool = reading.options.character && table.owner && header ? poolEnsured(reading, word) : undefined;
    if (pool) return this.setPool(Object.assign(column, { role: 'amount', why: undefined }), pool);
    const theirs = (this.isWide || column.of) && header ? poolChoices(reading, { of: column.of ?? header }) : [];
    const question = `${why ? `${why} ` : ''}What are the numbers ${header ? `under ${quoted(header)}` : `in column ${letterOf(index)}`}?`;
    this.ask(column, question, [
      ...theirs,
      ...newPoolChoice(reading, word),
      ...poolChoices(reading, { part: column.part }),
      { value: 'note', label: 'Part of the note' },
    ]);
  }

  /** On a sheet of "Total", "Spent" and "Left", the total is what was earned. */
  private sumsGains(column: Column): boolean {
    const isTheirs = (each: Column): boolean =>
      each.of === column.of && (!each.pool || !column.pool || each.pool === column.pool);
    return (
      !says(column.phrase, 'balance', 'closing') &&
      isSheet(this.table) &&
      this.having('amount')
        .filter(isTheirs)
        .every(({ part }) => (part === 'spend') !== (column.part === 'spend'))
    );
  }

  /** A column of totals with no amounts to follow from is the amounts, or else balances whose steps are. */
  private standAlone(column: Column): void {
    const { reading, table } = this;
    const own = this.figures.get(column)!;
    const pool = column.pool ?? own[0]?.pool;
    if (column.isByHand || own.length === 0 || says(column.phrase, 'balance', 'closing')) return;
    const rises = own.every(({ exact }, at) => exact >= (own[at - 1]?.exact ?? 0));
    const isOneRun = table.lines.every(({ names }) => names.join() === table.lines[0]!.names.join());
    if (isSheet(table) || columnFor(table, 'tick') || (isOneRun && !rises && !says(column.phrase, 'pool')))
      return this.setPool(Object.assign(column, { role: 'amount' }), pool);
    const answers = [
      { value: `${pool}${column.of ? `-of:${column.of}` : ''}`, label: "Each row's own amount" },
      { value: `${pool}-total${column.of ? `-of:${column.of}` : ''}`, label: 'The balance after each row' },
    ];
    if (reading.layout.sheets.length < 2 || !table.titles.some((title) => says(title, 'summary', 'total')))
      this.ask(column, "Is this each row's own amount, or the balance after it?", answers);
  }

  private relate(column: Column): void {
    const fit = bestFit(this.table, column);
    const { role } = column;
    if (fit) this.takeAsTotal(column, fit);
    column.role = role;
  }

  /** "XP to split" is divided among a row's characters. "Party XP" may be, or be what each gets. */
  private checkShared(column: Column): void {
    const { phrase, pool = this.table.pool } = column;
    const isShared =
      says(phrase, 'pot', 'total') &&
      this.table.lines.some((line) => line.role === 'event' && (line.names.length > 1 || line.isForAll));
    if (isShared && says(phrase, 'pot') && !says(phrase, 'everyone')) column.isSplit = true;
    else if (isShared)
      this.ask(column, 'Does each character get this amount, or is it divided among them?', [
        { value: pool, label: 'Each gets it' },
        { value: `${pool}-split`, label: 'It is divided' },
      ]);
  }
}

export const settleColumns = (reading: Reading, table: Table): void => new Settler(reading, table).settle();
