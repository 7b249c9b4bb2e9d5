// What a table's rows record.
import { isBlank } from '../cells/amounts.js';
import { rounded } from '../cells/figures.js';
import { says } from '../cells/phrases.js';
import { sessionIn } from '../cells/times.js';
import { textIn } from '../files/grid.js';
import { isThing } from '../layout/lines.js';
import { holdsFigures, spotOf, type Column, type Line } from '../layout/table.js';
import type { Item, Reading, RowContent } from '../log.js';
import { decimalsOf } from '../pools.js';
import type { Logged } from './logged.js';
import type { Purchase } from './purchases.js';

/** Text columns are never dropped: they join the note, with titles first. */
export function noteReader({ columns }: Logged): (line: Line, bought?: Purchase) => string | undefined {
  const isWorded = ({ role, profile }: Column): boolean => role !== 'direction' || new Set(profile.cells).size > 2;
  const worded = columns.filter(
    (column) => ['note', 'direction', 'skill', 'purchase', 'level'].includes(column.role) && isWorded(column),
  );
  const isTitle = ({ phrase }: Column): number => Number(says(phrase, 'title'));
  worded.sort((a, b) => isTitle(b) - isTitle(a));
  const session = columns.find(({ role }) => role === 'session');
  const figured = columns.filter(holdsFigures);
  const loot = figured.filter(({ phrase }) => says(phrase, 'loot'));
  return ({ row }, bought) => {
    const own = worded.filter(
      (column) => !bought || (column.role !== 'level' && (column !== bought.column || column.role !== 'skill')),
    );
    const merged = row.copies
      ? figured.filter(
          ({ index }) => row.copies!.has(index + 1) && !row.copies!.has(index) && !/\d/.test(textIn(row, index)),
        )
      : [];
    const texts = [...own, ...merged, ...loot.filter((column) => isThing(column, row.cells[column.index] ?? ''))].map(
      ({ index }) => (row.copies?.has(index) ? '' : textIn(row, index)),
    );
    const note = [sessionIn(textIn(row, session?.index)).title, ...texts].filter((text) => !isBlank(text)).join('; ');
    return note.replace(/\r\n?/g, '\n').normalize('NFC') || undefined;
  };
}

export function itemAt(
  table: Logged,
  line: Line,
  at: Column | undefined,
  character: string,
  content: RowContent,
  note?: string,
): Item {
  const { sheet, row, column, index } = spotOf(table, line.row, at);
  const { day, date, time, session } = table.times.get(line) ?? {};
  return { sheet, row, column, index, day, date, time, session, character, note, content };
}

export function itemsOf(reading: Reading, table: Logged, purchases: ReadonlyMap<Line, Purchase> = new Map()): Item[] {
  const items: Item[] = [];
  const noteIn = noteReader(table);
  for (const line of table.movements) {
    const bought = purchases.get(line);
    const [note, before] = [noteIn(line, bought), items.length];
    const people = table.people.get(line) ?? [];
    for (const figure of line.role === 'event' ? line.figures : []) {
      const { column, pool } = figure;
      if (column.role !== 'amount' || figure.amount === 0 || figure === bought?.paying) continue;
      const whose = table.ownersOf(line, figure);
      const amount = column.isSplit ? rounded(figure.amount / whose.length, decimalsOf(reading, pool)) : figure.amount;
      for (const who of whose) items.push(itemAt(table, line, column, who, { kind: 'move', pool, amount }, note));
    }
    const buyers = bought?.paying ? table.ownersOf(line, bought.paying) : people;
    if (bought) for (const who of buyers) items.push(itemAt(table, line, bought.column, who, bought.content, note));
    else if (note && items.length === before && line.role === 'event')
      for (const who of people) items.push(itemAt(table, line, undefined, who, { kind: 'note' }, note));
  }
  return items;
}

/** Words in a character's own column, in a row that has no amounts: their class, or a remark. */
export function remarksOf({ names }: Reading, table: Logged): Item[] {
  return table.lines
    .filter(({ role, row }) => role === 'heading' && !row.copies)
    .flatMap((line) =>
      table.columns.flatMap((column) => {
        const [label, text] = [textIn(line.row, 0), textIn(line.row, column.index)];
        const who =
          column.of &&
          column.index > 0 &&
          /\p{L}{2}/u.test(text) &&
          label &&
          names.idOf(column.of, spotOf(table, line.row, column));
        return who ? [itemAt(table, line, column, who, { kind: 'note' }, `${label}: ${text}`)] : [];
      }),
    );
}

/** Each empty amount as a movement of 0. */
export function* blanksOf({ names }: Reading, table: Logged): Generator<Item> {
  const open = table.columns.filter(
    ({ role, of }) => (role === 'amount' || role === 'tick') && (!of || names.knows(of)),
  );
  const noteIn = noteReader(table);
  for (const line of table.movements) {
    for (const column of open) {
      if (line.figures.some((figure) => figure.column === column && figure.amount !== 0)) continue;
      const whose = column.of ? [names.idOf(column.of, {})!] : (table.people.get(line) ?? []);
      const pools =
        column.role !== 'tick'
          ? [column.pool ?? table.pool]
          : line.names.includes(column.of!)
            ? []
            : line.figures.map(({ pool }) => pool);
      for (const who of whose)
        for (const pool of pools)
          yield itemAt(table, line, column, who, { kind: 'move', pool, amount: 0 }, noteIn(line));
    }
  }
}
