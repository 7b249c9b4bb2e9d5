// A table with its characters' ids and its rows' dates.
import { isBlank } from '../cells/amounts.js';
import { readDates, type DateCell, type DateHints } from '../cells/dates.js';
import { datesOf, gameDay, sessionIn } from '../cells/times.js';
import { DITTOS } from '../cells/vocabulary.js';
import { textIn } from '../files/grid.js';
import { isMovement } from '../layout/relations.js';
import { columnFor, filledOf, spotOf, type Column, type Line, type Owners, type Table } from '../layout/table.js';
import type { Reading, When } from '../log.js';

export interface Logged extends Table {
  /** The rows that record something, oldest first if the file has them newest first. */
  readonly movements: readonly Line[];
  readonly times: ReadonlyMap<Line, When>;
  /** The ids of each row's characters. */
  readonly people: Map<Line, readonly string[]>;
  readonly ownersOf: Owners;
  /** The places of the rows that are opening balances. */
  readonly openingRows: readonly number[];
  /** If all of its amounts are one character's. */
  readonly onlyCharacter?: string;
}

const EMPTY: DateCell = { text: '', spot: {} };

/** An empty date or session is the one above, which may stand in a row of its own. */
function cellsOf(table: Table, column: Column | undefined, fills = true): DateCell[] {
  let above = EMPTY;
  return table.lines.flatMap((line) => {
    const text = textIn(line.row, column?.index);
    const isLabel = line.label?.text === text && (line.role === 'opening' || line.sumsSpends !== undefined);
    const isOwn =
      isMovement(line) &&
      !isBlank(text) &&
      !DITTOS.has(text.toLowerCase()) &&
      !isLabel &&
      !line.row.copies?.has(column!.index);
    if (isOwn || !fills) above = isOwn ? { text, spot: spotOf(table, line.row, column) } : EMPTY;
    return isMovement(line) ? [above] : [];
  });
}

function sessionsOf(table: Table): (number | undefined)[] {
  const column = columnFor(table, 'session');
  const ofTab = table.titles
    .map(({ text }) => (/^\p{L}/u.test(text) ? sessionIn(text).session : undefined))
    .find((session) => session !== undefined);
  let session = column ? undefined : ofTab;
  return table.lines.flatMap((line) => {
    const isHeading = line.role === 'heading';
    const text = textIn(line.row, isHeading ? filledOf(line.row)[0] : column?.index);
    if (isHeading) session = sessionIn(text).session ?? session;
    else if (isMovement(line) && !isBlank(text) && !DITTOS.has(text)) session = sessionIn(text).session;
    return isMovement(line) ? [session] : [];
  });
}

async function timesOf(reading: Reading, table: Table, hints: DateHints): Promise<When[]> {
  const [day, date, realDate] = (['day', 'date', 'real-date'] as const).map((role) => columnFor(table, role));
  const titled = table.titles.map(({ text }) => /\b(?:19|20)\d\d\b/.exec(text)?.[0]).find(Boolean);
  const isOfTab = reading.layout.sheets.length > 1 && table.grid.sheet?.includes(titled ?? '\0');
  hints.year = titled && (isOfTab || !reading.options.year) ? Number(titled) : undefined;
  const dates = date ? await datesOf(reading, cellsOf(table, date), hints) : [];
  const moments = realDate ? await readDates(cellsOf(table, realDate), reading, hints) : [];
  const days = day ? cellsOf(table, day, false).map((cell) => gameDay(reading, cell)) : [];
  return sessionsOf(table).map((session, at) => {
    const { date: real, time } = moments[at] ?? dates[at] ?? {};
    return { day: days[at] ?? dates[at]?.day, date: real, time, session };
  });
}

/** A text that sorts as times do. */
export const sortKeyOf = ({ day, date = '', session }: When = {}): string =>
  `${String(day ?? '').padStart(7)} ${date.padStart(10)} ${String(session ?? '').padStart(7)}`;

function isNewestFirst(table: Table, times: readonly When[]): boolean {
  const keys = times.map(sortKeyOf).filter((key) => key.trim());
  const falls = keys.every((key, at) => at === 0 || key <= keys[at - 1]!) && keys[0] !== keys.at(-1);
  return falls || table.columns.some(({ relation }) => relation?.backwards);
}

export async function logged(reading: Reading, table: Table, hints: DateHints): Promise<Logged> {
  const { names } = reading;
  const lines = table.lines.filter(isMovement);
  const times = await timesOf(reading, table, hints);
  const who = columnFor(table, 'character');
  const people = new Map<Line, readonly string[]>();
  const ids = new Map<readonly string[], readonly string[]>();
  const idsOf = ({ names: written, row }: Line): readonly string[] => {
    if (!ids.has(written))
      ids.set(written, [...new Set(written.flatMap((name) => names.idOf(name, spotOf(table, row, who)) ?? []))]);
    return ids.get(written)!;
  };
  for (const line of table.lines) {
    const saysSomething = line.figures.length > 0 || (line.role === 'event' && filledOf(line.row).length > 1);
    if (saysSomething) people.set(line, idsOf(line));
  }
  const ownersOf: Owners = (line, { column }) =>
    column.of ? [names.idOf(column.of, spotOf(table, line.row, column)) ?? []].flat() : (people.get(line) ?? []);
  const movements = isNewestFirst(table, times) ? lines.toReversed() : lines;
  const openingRows = table.lines.flatMap(({ role }, at) => (role === 'opening' ? at : []));
  const all = new Set<string>();
  for (const line of lines)
    for (const figure of line.figures) for (const id of line.isForAll ? ['', '*'] : ownersOf(line, figure)) all.add(id);
  const onlyCharacter = all.size === 1 ? [...all][0] : undefined;
  return {
    ...table,
    openingRows,
    onlyCharacter,
    movements,
    times: new Map(lines.map((line, at) => [line, times[at]!])),
    people,
    ownersOf,
  };
}
