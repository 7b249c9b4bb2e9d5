// Reads a table's rows, and gives each its role and its characters.
import { kindOf } from '../cells/kinds.js';
import { looksLikeName, phraseOf, poolIn, says, saysPlainly } from '../cells/phrases.js';
import { LIMITS } from '../../common/limits.js';
import { quoted, tooManyEntries } from '../errors.js';
import { letterOf, textIn } from '../files/grid.js';
import type { Reading } from '../log.js';
import { giveSigns } from './directions.js';
import { hasWordsForName, type Verdict } from './labelled-rows.js';
import { signsReader, type Signs } from './labels.js';
import { LineReader } from './lines.js';
import { ask, LEAVE_OUT, mapped, namesColumn, namesRow } from './mapping.js';
import type { Roster } from './names.js';
import { nameIn } from './owners.js';
import { roundAll } from './rounding.js';
import { RowJudge } from './rows.js';
import { columnFor, filledOf, holdsFigures, LINE_ROLES, spotOf, type FullRow, type Line, type Table } from './table.js';

const MOST_REMARKS = 30;

export const ROW_ANSWERS = [
  { value: 'total', label: 'A total: check it' },
  { value: 'event', label: 'An event: record it' },
  { value: 'opening', label: 'An opening balance' },
  LEAVE_OUT,
];

/** What names a row in `map`. In a turned table it is one of the file's columns. */
const keyOfRow = ({ turned }: Table, { number }: FullRow): string => (turned ? `#${number}` : `row ${number}`);

function byHand(reading: Reading, table: Table, row: FullRow): Line['role'] | undefined {
  if (!reading.options.map) return undefined;
  const isNamed = table.turned ? namesColumn(row.number - 1, textIn(row, 0)) : namesRow(row.number);
  const told = mapped(reading, table.grid.sheet, isNamed);
  const role = LINE_ROLES.find((each) => each === told);
  if (told !== undefined && !role)
    reading.errors.add(
      spotOf(table, row),
      `--map ${quoted(told)} is no meaning of a row. Use ${LINE_ROLES.join(', ')}.`,
      'map',
    );
  return role;
}

/** A label and a figure that do not follow the columns, as "Gold left:" and 12 under a log of xp. */
function isLoose(reading: Reading, table: Table, row: FullRow, { isPlaced }: Signs, roster: Roster): boolean {
  const [first, second, ...others] = isPlaced || table.turned ? [] : filledOf(row);
  if (first === undefined) return false;
  if (second === undefined) return /\p{L}.*[:=] *[-+]?\d/u.test(textIn(row, first));
  const { role, of } = table.columns[second] ?? {};
  if (role === 'amount' && !of) return false;
  if (kindOf(reading, row.cells[first]) !== 'text' || kindOf(reading, row.cells[second]) !== 'number') return false;
  const [label, column] = [phraseOf(reading, textIn(row, first)), table.columns[second]];
  const isKey = ['date', 'session', 'day'].includes(table.columns[first]?.role ?? '');
  if (column && ['character', 'date', 'session'].includes(column.role)) return isKey || label.text.endsWith(':');
  if (others.length > 0) return false;
  return column?.role === 'note'
    ? saysPlainly(label, 'pool', 'total', 'balance')
    : column?.of !== undefined && roster.has(label.name);
}

/** A row of words alone: a title between rows, or the players' names under their characters'. */
function isHeading(table: Table, { row, figures, names }: Line, { isPlaced }: Signs): boolean {
  if (figures.length > 0 || isPlaced) return false;
  const filled = filledOf(row);
  const isSkill = filled.some((index) => ['skill', 'purchase'].includes(table.columns[index]?.role ?? ''));
  const isBroken = filled.some(
    (index) => textIn(row, index).startsWith('#') && holdsFigures(table.columns[index] ?? { role: 'note' }),
  );
  return (
    !isBroken &&
    (filled.length === 1
      ? !isSkill || filled[0] === 0
      : names.length === 0 && !isSkill && !columnFor(table, 'character'))
  );
}

/** A label may name the pool of its row's one figure, and the character whose total it is. */
function applyLabel(
  reading: Reading,
  table: Table,
  line: Line,
  { label, wording, isInKey }: Signs,
  roster: Roster,
): void {
  if (label) line.label = label;
  if (!label || !wording || wording === 'hint') return;
  const named = poolIn(reading, label, false);
  for (const figure of line.figures)
    if (named && (!figure.column.pool || line.figures.length === 1)) figure.pool = named.pool;
  const isName = isInKey && textIn(line.row, columnFor(table, 'character')?.index) === label.text;
  if (roster.has(label.name) && label.name !== label.text)
    Object.assign(line, { names: [label.name], isForAll: false });
  else if (isName) Object.assign(line, { names: [], isForAll: false });
}

/** Gives a row with no name the name above it, or that of the table or of its heading. */
function namer(reading: Reading, table: Table, roster: Roster): (line: Line, next?: Line) => void {
  const { columns, owner } = table;
  const hasNames = columns.some(({ role, of }) => role === 'character' || of);
  let above: Pick<Line, 'names' | 'isForAll'> = { names: owner ? [owner] : [] };
  return (line, next) => {
    if (line.role === 'heading' && !hasNames) {
      const name = nameIn(reading, phraseOf(reading, textIn(line.row, filledOf(line.row)[0])));
      const hasOwnHeader = table.grid.sheet !== owner && (next?.row.number ?? 0) > line.row.number + 1;
      if (name && !reading.options.character && (roster.has(name) || (looksLikeName(name) && (!owner || hasOwnHeader))))
        above = { names: [name] };
    }
    if (line.role === 'ignore' || line.role === 'loose' || columnFor(table, 'tick')) return;
    const isNamed = line.names.length > 0 || line.isForAll;
    if (isNamed && line.role !== 'total') above = line;
    else if (!isNamed && (line.role !== 'total' || !hasNames))
      Object.assign(line, { names: above.names, isForAll: above.isForAll });
  };
}

/** A row with numbers that is not recorded is named, unless it calls itself a total. */
function remarkOn(
  { remarks, layout }: Reading,
  table: Table,
  line: Line,
  { wording, label }: Signs,
  verdict: Verdict,
): void {
  const isUnworded = verdict === 'total' && (!wording || wording === 'hint');
  if (remarks.size >= MOST_REMARKS || !(isUnworded || wording === 'aside')) return;
  const { sheet, row, column } = spotOf(table, line.row);
  const place = `${table.turned ? `Column ${column}` : `Row ${row}`}${layout.sheets.length > 1 ? ` of ${sheet}` : ''}`;
  remarks.add(
    isUnworded
      ? `${place} is taken for a total by its sums, and is not recorded.`
      : `${place}, ${quoted(label!.text)}, is no event, and is left out.`,
  );
}

function takeRole(reading: Reading, table: Table, line: Line, { wording }: Signs, role: Line['role']): void {
  line.role = role;
  if (role === 'event' && wording === 'spend') {
    line.sumsSpends = !says(line.label!, 'outlay') || table.turned !== undefined;
    for (const figure of line.figures) figure.amount = -Math.abs(figure.amount);
  }
  if (role !== 'total') return;
  // A name that only a total has is its label.
  const isLabel = (name: string): boolean =>
    hasWordsForName(reading, line) || table.lines.every((other) => other.role === 'total' || other.names[0] !== name);
  const isOfAll =
    columnFor(table, 'character') &&
    (line.isForAll || (wording !== 'total' && !line.besideName && line.names.some(isLabel)));
  if (isOfAll || columnFor(table, 'tick')) Object.assign(line, { names: [], isForAll: false });
}

/** @param rows the table's own, after any of figures that stand above its header */
export async function readLines(
  reading: Reading,
  table: Table,
  rows: readonly FullRow[],
  roster: Roster,
): Promise<void> {
  const { lines } = table;
  const [reader, signsOf] = [new LineReader(reading, table, roster), signsReader(reading, table, roster)];
  const [signs, told]: [Signs[], Set<Line>] = [[], new Set()];
  // Totals may be among them, so only a count well past the limit ends the reading early.
  let amounts = 0;
  for (const row of rows) {
    const [own, chosen] = [signsOf(row), byHand(reading, table, row)];
    const unread =
      chosen ?? (own.wording === 'aside' ? 'ignore' : isLoose(reading, table, row, own, roster) ? 'loose' : undefined);
    const line: Line =
      unread === 'ignore' || unread === 'loose' ? { row, role: unread, figures: [], names: [] } : reader.read(row);
    if (chosen) told.add(Object.assign(line, { role: chosen }));
    else if (line.role === 'event' && isHeading(table, line, own)) line.role = 'heading';
    if (chosen !== 'event') applyLabel(reading, table, line, own, roster);
    amounts += line.figures.reduce(
      (count, { column, exact }) => count + Number(column.role === 'amount' && exact !== 0),
      0,
    );
    if (amounts > 1.5 * LIMITS.entriesPerImport) throw tooManyEntries(reading.file);
    lines.push(line);
    signs.push(own);
    await reading.pause();
  }
  const questions = giveSigns(
    reading,
    table,
    (at) => signs[at]!.wording === 'total' || (signs[at]!.isMisplaced && at > 0),
  );
  roundAll(reading, lines);

  const [judge, name] = [new RowJudge(reading, table, signs), namer(reading, table, roster)];
  const who = columnFor(table, 'character');
  for (const [at, line] of lines.entries()) {
    if (!who) name(line, lines[at + 1]);
    const verdict = line.role === 'event' && !told.has(line) ? judge.verdictOn(at) : line.role;
    const isAbove = !table.turned && line.row.number < (table.head[0]?.number ?? 0);
    if (verdict === 'unclear' || (isAbove && verdict === 'event' && !told.has(line))) {
      const place = table.turned ? `column ${letterOf(line.row.number - 1)}` : 'row';
      const question = isAbove
        ? `What is this row? It is above the header, which is in row ${table.head[0]!.number}.`
        : `Is this ${place} a total or an event? Its place and its sums do not settle it.`;
      ask(reading, spotOf(table, line.row, line.figures[0]?.column), question, keyOfRow(table, line.row), ROW_ANSWERS);
    }
    if (!told.has(line)) remarkOn(reading, table, line, signs[at]!, verdict);
    takeRole(reading, table, line, signs[at]!, verdict === 'unclear' ? 'ignore' : verdict);
    if (who) name(line);
    reader.checkWords(line);
    judge.settle(at, line);
    await reading.pause();
  }
  // Over "Spent" and "Left", a total may be what was earned.
  const isUnlike = (line: Line, other?: Line): boolean =>
    other?.role === 'total' && other.label?.text !== line.label?.text && other.names.join() === line.names.join();
  for (const [at, line] of lines.entries())
    if (line.role === 'total') line.mayBePart ||= isUnlike(line, lines[at + 1]) || isUnlike(line, lines[at - 1]);
  for (const question of questions) question();
}
