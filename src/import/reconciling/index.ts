// The third step of an import: tables become what to record, and their totals are checked against it.
import { LIMITS } from '../../common/limits.js';
import { counted, listed } from '../../common/words.js';
import { orderShownBy, type DateHints } from '../cells/dates.js';
import { saysPlainly } from '../cells/phrases.js';
import { tooManyEntries } from '../errors.js';
import { show } from '../layout/showing.js';
import { isSheet, type Table } from '../layout/table.js';
import { inOrder, type Log, type Reading } from '../log.js';
import { Books } from './books.js';
import { checkClosings, closingsIn, looseClosingsIn } from './closings.js';
import { nameEveryone } from './everyone.js';
import { blanksOf, itemsOf, remarksOf } from './items.js';
import { logged, sortKeyOf, type Logged } from './logged.js';
import { prerequisitesFirst, purchasesIn } from './purchases.js';
import { Skills } from './skills.js';
import { summariesAmong } from './summaries.js';
import { TableCheck } from './table-check.js';

const isOfOpenings = (table: Table): boolean =>
  isSheet(table) && table.titles.some((title) => saysPlainly(title, 'opening'));

const datesIn = ({ columns }: Table): string[] =>
  columns.flatMap(({ role, profile }) => (role === 'date' || role === 'real-date' ? profile.cells.map(String) : []));

/** Opening balances first, then by first date, and tabs with none by the numbers in their names. */
function inTime(tables: readonly Logged[]): Logged[] {
  const numberOf = ({ grid }: Logged): number => Number(/\d+/.exec(grid.sheet ?? '')?.[0]);
  const areNumbered = tables.every((table) => !Number.isNaN(numberOf(table)));
  const startOf = ({ movements, times }: Logged): string =>
    movements.some(({ role, figures }) => role === 'event' && figures.some(({ column }) => column.role !== 'opening'))
      ? (movements.map((line) => sortKeyOf(times.get(line))).find((key) => key.trim()) ?? '~')
      : '';
  const starts = new Map(tables.map((table) => [table, startOf(table)]));
  const byStart = (a: Logged, b: Logged): number =>
    Number(starts.get(a)! > starts.get(b)!) - Number(starts.get(a)! < starts.get(b)!);
  return tables.toSorted((a, b) => byStart(a, b) || (areNumbered ? numberOf(a) - numberOf(b) : 0));
}

/** A row of all that was spent is a total if another table lists those spends. */
function takeSpendsAsTotals(reading: Reading, logs: readonly Logged[]): void {
  const books = new Books(reading, logs);
  for (const table of logs.length > 1 ? logs : []) {
    const others = logs.filter((other) => other !== table);
    for (const line of table.lines.filter(({ sumsSpends }) => sumsSpends)) {
      const isListed = line.figures.some((figure) =>
        table
          .ownersOf(line, figure)
          .some((who) => books.eventsIn(others, { pool: figure.pool, who, part: 'spend' }).count > 0),
      );
      if (isListed) line.role = 'total';
    }
  }
}

function checked(reading: Reading, logs: readonly Logged[], summaries: readonly Logged[]): Books {
  const books = new Books(reading, logs);
  // A total cannot be checked against rows that could not be read.
  const isSound = logs.every(({ isUnsound }) => !isUnsound);
  for (const table of summaries) new TableCheck(books, table).open();
  for (const table of logs) {
    const check = new TableCheck(books, table);
    if (!table.isUnsound) {
      check.open();
      check.checkColumns();
      check.checkFooters();
    }
    books.closed.push(table);
  }
  const sound = summaries.filter(({ isUnsound }) => !isUnsound);
  for (const table of sound) new TableCheck(new Books(reading, [table]), table).checkFooters();
  const closings = [
    ...logs.flatMap((table) => closingsIn(table, ({ role, sumsSpends }) => role === 'total' && sumsSpends)),
    ...sound.flatMap((table) => closingsIn(table)),
    ...[...logs, ...sound].flatMap((table) => looseClosingsIn(reading, table)),
  ];
  if (isSound) checkClosings(books, closings);
  return books;
}

function describe(reading: Reading, tables: readonly Logged[], summaries: ReadonlySet<Logged>): void {
  const { layout, tabs, remarks } = reading;
  const isWide = ({ columns }: Table): boolean => columns.some(({ of }) => of);
  for (const table of tables) {
    const account = tabs.find(({ grid }) => grid === table.grid)!;
    const shape = table.turned ? 'a column per session' : isWide(table) ? 'a column per character' : 'a row per event';
    const sentence = summaries.has(table)
      ? 'A summary, which is checked against the logs.'
      : `${table.owner ? `${table.owner}'s log` : 'A log'}, with ${shape}.`;
    if (!account.reading.includes(sentence)) account.reading = `${account.reading} ${sentence}`.trim();
    show(reading, account, table, summaries.has(table));
  }
  const first = tables.find((table) => !summaries.has(table));
  layout.form = first && isWide(first) ? 'wide' : 'long';
  const shown = tabs.find(({ grid }) => grid === first?.grid)?.columns ?? [];
  const samplesOf = (index: number): string[] =>
    (first?.turned ? [] : (first?.columns[index]?.profile.cells ?? []))
      .slice(0, 3)
      .map((cell) => String(cell).slice(0, 60));
  layout.columns = shown.map(({ index, header, meaning }) => ({ header, meaning, samples: samplesOf(index) }));
  const left = tabs.filter(({ isLeftOut }) => isLeftOut).map(({ grid }) => grid.sheet ?? '');
  if (left.length > 0) remarks.add(`Left out as no log: ${listed(left)}.`);
  const fine = tables.flatMap(({ movements }) =>
    movements.flatMap(({ figures }) =>
      figures.filter(
        ({ column, exact, amount }) => column.role === 'amount' && Math.abs(Math.abs(exact) - Math.abs(amount)) > 1e-7,
      ),
    ),
  );
  if (fine.length > 0)
    remarks.add(
      `${counted(fine.length, 'amount is', 'amounts are')} rounded to the pool's decimals, as ${fine[0]!.exact} is to ${Math.abs(fine[0]!.amount) * Math.sign(fine[0]!.exact)}.`,
    );
}

export async function reconcile(reading: Reading, tables: readonly Table[]): Promise<Log> {
  const hints: DateHints = { order: orderShownBy(tables.length > 1 ? tables.flatMap(datesIn) : []) };
  const all: Logged[] = [];
  for (const table of tables.filter(isOfOpenings))
    for (const line of table.lines) if (line.role === 'event') line.role = 'opening';
  for (const table of tables) all.push(await logged(reading, table, hints));
  const dated = all.filter((table) => all.length === 1 || !isSheet(table) || isOfOpenings(table) || all.every(isSheet));
  nameEveryone(
    reading,
    inTime(all.filter((table) => dated.includes(table) || table.lines.some(({ isForAll }) => isForAll))),
    () => all.flatMap((table) => itemsOf(reading, table)),
  );

  const summaries = summariesAmong(reading, all);
  const logs = inTime(all.filter((table) => !summaries.has(table)));
  const skills = new Skills(reading);
  const purchases = logs.map((table) => purchasesIn(reading, table, skills));
  takeSpendsAsTotals(reading, logs);
  // Purchases have changed what counts, and a copy of a table has no sums yet.
  const books = checked(
    reading,
    logs.map((table) => ({ ...table })),
    [...summaries],
  );
  describe(reading, all, summaries);

  const events = logs.flatMap((table, at) => [...itemsOf(reading, table, purchases[at]), ...remarksOf(reading, table)]);
  if (events.length > LIMITS.entriesPerImport) throw tooManyEntries(reading.file);
  return {
    items: [
      ...books.openings,
      ...prerequisitesFirst(inOrder([...events, ...books.differences], reading.ledger.campaign.today)),
    ],
    stated: books.stated,
    *blanks() {
      for (const table of logs) yield* blanksOf(reading, table);
    },
  };
}
