// How a column of totals follows from the columns of amounts.
import { textIn } from '../files/grid.js';
import { byName } from './rows.js';
import { added, agrees, negated, NO_SUM, partOf, shifted, type Sum } from './sums.js';
import { columnFor, type Column, type Figure, type Line, type Owners, type Relation, type Table } from './table.js';

/** A relation is tried on about this many cells. */
const SAMPLE = 3_000;

/** One figure of a column of totals, and what the rows give for it. */
export interface Step {
  readonly line: Line;
  readonly figure: Figure;
  /** The same for the figures of one running total. */
  readonly key: string;
  /** If it is one character's. */
  readonly who?: string;
  /** With the sign that the figure is written in. */
  readonly sum: Sum;
  /** What the row itself adds. */
  readonly own: Sum;
}

export const isRunning = ({ span }: Relation): boolean => span === 'running' || span === 'before';

export const isMovement = ({ role }: Line): boolean => role === 'event' || role === 'opening';

export function* stepsOf(
  table: Table,
  lines: readonly Line[],
  column: Column,
  relation: Relation,
  ownersOf: Owners,
): Generator<Step> {
  const { span, sources, byCharacter, part } = relation;
  const isByPool = [...sources].some(({ pool }) => !pool);
  const [sourceOf] = new Set([...sources].map(({ of }) => of));
  const keyOf = (figure: Figure, who = ''): string => `${isByPool ? figure.pool : ''} ${who}`;
  const whoseOf = (line: Line, figure: Figure): readonly (string | undefined)[] =>
    byCharacter
      ? ownersOf(line, figure)
      : span === 'shares'
        ? ownersOf(line, figure).map(() => undefined)
        : [undefined];
  const enter = (sums: Map<string, Sum>, line: Line): Map<string, Sum> => {
    for (const figure of line.figures) {
      if (!sources.has(figure.column) || figure.isInvested || (part && partOf(figure.amount) !== part)) continue;
      const whose = whoseOf(line, figure);
      const share = figure.column.isSplit ? { ...figure, amount: figure.amount / whose.length } : figure;
      for (const key of whose.map((who) => keyOf(figure, who)))
        sums.set(key, added(span === 'each' ? NO_SUM : (sums.get(key) ?? NO_SUM), share));
    }
    return sums;
  };
  const when = (columnFor(table, 'session') ?? columnFor(table, 'date'))?.index;
  const sessions = new Map<string, Map<string, Sum>>();
  const sessionOf = new Map<Line, Map<string, Sum>>();
  let session = '';
  for (const line of span === 'session' ? lines.filter(isMovement) : []) {
    session = textIn(line.row, when) || session;
    sessions.set(session, enter(sessions.get(session) ?? new Map<string, Sum>(), line));
    sessionOf.set(line, sessions.get(session)!);
  }

  const running = new Map<string, Sum>();
  for (const line of relation.backwards ? lines.toReversed() : lines) {
    if (!isMovement(line)) continue;
    if (span === 'running') enter(running, line);
    for (const figure of line.figures) {
      if (figure.column !== column) continue;
      const [who] = byCharacter ? ownersOf(line, { ...figure, column: { ...column, of: column.of ?? sourceOf } }) : [];
      const key = keyOf(figure, who);
      const own = enter(new Map(), line).get(key) ?? NO_SUM;
      const sum = isRunning(relation) ? (running.get(key) ?? NO_SUM) : (sessionOf.get(line)?.get(key) ?? own);
      yield { line, figure, key, who, own, sum: part === 'spend' && figure.exact >= 0 ? negated(sum) : sum };
    }
    if (span === 'before') enter(running, line);
  }
}

export interface Fit {
  readonly relation: Relation;
  /** The figures that were tried, those that agree, and those of them that do not merely repeat one amount. */
  readonly tried: number;
  readonly agreeing: number;
  readonly telling: number;
  /** The first row that does not agree. */
  readonly miss?: Line;
}

export function fitOf(table: Table, column: Column, relation: Relation): Fit {
  const count = Math.max(12, Math.floor(SAMPLE / table.columns.length));
  const lines = relation.backwards ? table.lines.slice(-count) : table.lines.slice(0, count);
  const previous = new Map<string, { drift: number; amount: number }>();
  let [tried, agreeing, telling] = [0, 0, 0];
  let miss: Line | undefined;
  for (const { line, figure, key, sum } of stepsOf(table, lines, column, relation, byName)) {
    // After a wrong figure or an opening balance, the next may still follow from it.
    const last = isRunning(relation) ? previous.get(key) : undefined;
    const follows = last !== undefined && agrees(figure, shifted(sum, last.drift));
    const isRight = agrees(figure, sum);
    tried++;
    if (!isRight && !follows) miss ??= line;
    agreeing += Number(isRight || follows);
    telling += Number(
      (isRight && sum.count > 1 && last?.amount !== sum.amount) || (!isRight && follows && last.amount !== sum.amount),
    );
    previous.set(key, { drift: figure.exact - sum.amount, amount: sum.amount });
  }
  return { relation, tried, agreeing, telling, miss };
}

/** The sets of columns that a column could be worked out from, the likeliest first. */
function sourcesFor({ columns }: Table, column: Column): Column[][] {
  const all = columns.filter(
    (each) =>
      each !== column &&
      each.role === 'amount' &&
      (!column.pool || !each.pool || each.pool === column.pool) &&
      (!column.of || column.role === 'amount' || each.of === column.of),
  );
  const near =
    column.role === 'opening'
      ? (all.find(({ index }) => index > column.index) ?? all.at(-1))
      : (all.findLast(({ index }) => index < column.index) ?? all[0]);
  if (!near) return [];
  const pools = [...new Set([near, ...all].map(({ pool }) => pool))];
  const byPool = pools.map((pool) => all.filter((each) => each.pool === pool));
  const theirs = byPool[0]!.filter(({ of }) => of === near.of);
  const isOneOfMany = columns.some(
    (other) => other !== column && other.role === column.role && other.header === column.header,
  );
  const sets = [
    ...(isOneOfMany ? [theirs] : []),
    ...byPool,
    theirs,
    byPool[0]!.filter(({ worth }) => worth === column.worth),
    [near],
  ];
  return [
    ...new Map(sets.filter((set) => set.length > 0).map((set) => [set.map(({ index }) => index).join(), set])).values(),
  ];
}

function relationsFor(table: Table, column: Column): Relation[] {
  const hasNames = table.columns.some(({ role }) => role === 'character' || role === 'tick');
  return sourcesFor(table, column).flatMap((set) => {
    const sources = new Set(set);
    const isOfOne = new Set(set.map(({ of }) => of)).size === 1;
    const spans =
      column.role === 'opening'
        ? (['before'] as const)
        : column.role === 'total'
          ? (['running'] as const)
          : (['running', 'before'] as const);
    const parts = column.part ? [column.part, undefined] : [undefined, 'gain' as const];
    const running = parts.flatMap((part) =>
      spans.flatMap((span) =>
        (isOfOne ? (hasNames ? [true, false] : [true]) : [false]).flatMap((byCharacter) =>
          [false, true].map((backwards): Relation => ({ span, sources, byCharacter, part, backwards })),
        ),
      ),
    );
    const others =
      column.role === 'opening'
        ? []
        : [
            ...(set.length > 1 ? ['row' as const] : []),
            ...(hasNames ? (['session', 'shares'] as const) : []),
            ...(isOfOne ? [] : ['each' as const]),
          ];
    // What was "given out" to several characters is the sum of their gains.
    const rowParts = column.part !== 'spend' ? [undefined] : isOfOne ? [column.part] : [column.part, undefined];
    const inRow = others.flatMap((span) =>
      rowParts.map((part): Relation => ({ span, sources, byCharacter: isOfOne && span === 'row', part })),
    );
    return isOfOne ? [...running, ...inRow] : [...inRow, ...running];
  });
}

/** Nothing, if the table has no amounts that the column could follow from. */
export const bestFit = (table: Table, column: Column): Fit | undefined =>
  relationsFor(table, column)
    .map((relation) => fitOf(table, column, relation))
    .reduce<Fit | undefined>((best, fit) => (!best || fit.agreeing > best.agreeing ? fit : best), undefined);
