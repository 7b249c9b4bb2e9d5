import { LIMITS } from '../../common/limits.js';
import { tooManyEntries } from '../errors.js';
import { textIn, type Row } from '../files/grid.js';
import { inOrder, type Item, type Log, type Reading, type RowContent, type When } from '../log.js';
import { defaultPool } from '../pools.js';
import { columnFor, holdsAmounts, spotOf, type AmountColumn, type Table } from '../tables/columns.js';
import { talliedRows } from '../tables/rows.js';
import { Skills } from '../tables/skills.js';
import { sessionIn, timesOf } from '../tables/times.js';
import type { Sum, Tallied } from '../tables/totals.js';

function noteReader(table: Table): (row: Row) => string | undefined {
  const columns = table.columns.filter(({ meaning }) => meaning === 'note').sort((a, b) => a.rank - b.rank);
  const session = columnFor(table, 'session');
  return (row) =>
    [sessionIn(textIn(row, session?.index)).title, ...columns.map(({ index }) => textIn(row, index))]
      .filter(Boolean)
      .join('; ')
      .replace(/\r\n?/g, '\n')
      .normalize('NFC') || undefined;
}

/** A column of spends lists them as positive numbers, unless all of its numbers are negative already. */
function signer(rows: readonly Tallied[]): (sum: Sum) => Sum {
  const turned = new Set<AmountColumn>();
  for (const { sums } of rows)
    for (const { column, amount } of sums) if (column.meaning.spent && amount > 0) turned.add(column);
  return (sum) => (turned.has(sum.column) ? { ...sum, amount: -sum.amount } : sum);
}

/** A row per event, or a row per game session with a column per character. */
export async function readTable(reading: Reading, table: Table): Promise<Log> {
  const { names, file, ledger } = reading;
  const amounts = table.columns.filter(holdsAmounts);
  reading.layout.form ??= amounts.some(({ meaning }) => meaning.of) ? 'wide' : 'long';
  const rows = await talliedRows(reading, table);
  if (rows.length > LIMITS.entriesPerImport) throw tooManyEntries(file);
  const times = await timesOf(
    reading,
    table,
    rows.map(({ row }) => row),
  );
  const [noteIn, signed, skills] = [noteReader(table), signer(rows), new Skills(reading, table)];
  const skillColumn = columnFor(table, 'skill');

  const ownerOf = (column: AmountColumn, { row, character }: Tallied): string | undefined =>
    column.meaning.of ? names.idOf(column.meaning.of, spotOf(row, column)) : character;
  const itemOf = (row: Row, when: When, character: string, content: RowContent, column?: string): Item => ({
    row: row.number,
    column,
    character,
    note: noteIn(row),
    content,
    ...when,
  });

  const items: Item[] = [];
  for (const [index, tallied] of rows.entries()) {
    const { row, character } = tallied;
    const sums = tallied.sums.map(signed);
    const { content, rest } = character ? skills.take(row, character, sums) : { content: undefined, rest: sums };
    const moving = rest.filter(({ amount }) => amount !== 0);
    for (const { column, pool, amount } of moving) {
      const owner = ownerOf(column, tallied);
      if (owner)
        items.push(itemOf(row, times[index]!, owner, { kind: 'move', pool, amount }, spotOf(row, column).column));
    }
    if (character && content) items.push(itemOf(row, times[index]!, character, content, skillColumn?.header));
    else if (character && moving.length === 0 && noteIn(row))
      items.push(itemOf(row, times[index]!, character, { kind: 'note' }));
    if (items.length > LIMITS.entriesPerImport) throw tooManyEntries(file);
    await reading.pause();
  }

  return {
    items: skills.prerequisitesFirst(inOrder(items, ledger.campaign.today)),
    *blanks() {
      const open = amounts.filter(({ meaning }) => !meaning.of || names.knows(meaning.of));
      for (const [index, tallied] of rows.entries()) {
        for (const column of open) {
          if (tallied.sums.some((sum) => sum.column === column && sum.amount !== 0)) continue;
          const [owner, pool = defaultPool(reading)] = [ownerOf(column, tallied), column.meaning.pool];
          if (owner) yield itemOf(tallied.row, times[index]!, owner, { kind: 'move', pool, amount: 0 }, column.header);
        }
      }
    },
  };
}
