// Single figures outside a table's rows, such as "Gold: 195" above a log.
import { plus } from '../../common/amounts.js';
import { markShownBy } from '../cells/amounts.js';
import { Figures } from '../cells/figures.js';
import { kindOf } from '../cells/kinds.js';
import { partIn, phraseOf, poolIn, says, saysPlainly, type Phrase } from '../cells/phrases.js';
import { quoted } from '../errors.js';
import { letterOf, textIn, type Cell } from '../files/grid.js';
import type { Reading } from '../log.js';
import { ask, LEAVE_OUT, mapped } from './mapping.js';
import { meaningFrom, poolChoices } from './meanings.js';
import type { Roster } from './names.js';
import { filledOf, holdsFigures, type FullRow, type LooseFigure, type Table } from './table.js';

const PAIR = /(\p{L}[^:=,;|·]*?) *[:=] *([-+−]?\p{Sc}?\d(?:[\d.,]*\d)?(?: ?[pgsc]p\b)?)(?![\d:/-])/gu;

/** "10 sp = 1 gp" explains the coins, and is nobody's balance. */
const RATE = /(?<![\p{L}\d] ?)\d[\d.,]* ?\p{L}+ *= *\d[\d.,]* ?\p{L}+/gu;

/** Whether a row above a header holds figures for the table's columns, as a row of totals there does. */
export function isAligned(reading: Reading, { columns, turned }: Table, row: FullRow, roster: Roster): boolean {
  const filled = filledOf(row);
  const numbers = filled.filter((index) => kindOf(reading, row.cells[index]) === 'number');
  const figured = numbers.filter((index) => columns[index] && holdsFigures(columns[index]));
  const hasOwnLabel = (index: number): boolean => {
    const label = phraseOf(reading, textIn(row, filled[filled.indexOf(index) - 1]));
    return (
      !numbers.includes(filled[filled.indexOf(index) - 1]!) &&
      label.text !== '' &&
      (numbers.length === 1
        ? !saysPlainly(label, 'total', 'opening') || says(label, 'pool')
        : index !== numbers[0] || roster.has(label.name))
    );
  };
  const isEvent = filled.some(
    (index) => kindOf(reading, row.cells[index]) === 'date' && columns[index]?.role === 'date',
  );
  return (
    !turned &&
    figured.length > 0 &&
    (isEvent ||
      (figured.length === numbers.length &&
        !numbers.some(hasOwnLabel) &&
        (filled.length > numbers.length || numbers.length > 1)))
  );
}

/** The words at a figure's left and above it, as far as they label it. */
function labelsOf(reading: Reading, rows: readonly FullRow[], at: number, index: number): Phrase[] {
  const row = rows[at]!;
  const isText = (each: FullRow | undefined, column: number | undefined): boolean =>
    kindOf(reading, each?.cells[column ?? -1]) === 'text';
  const before = filledOf(row).filter((each) => each < index);
  let top = at - 1;
  while (top >= 0 && kindOf(reading, rows[top]!.cells[index]) === 'number') top--;
  const isHeaded =
    isText(rows[top], index) &&
    filledOf(rows[top]!).every((each) => isText(rows[top], each) && !textIn(rows[top]!, each).endsWith(':'));
  const left = isText(row, before.at(-1)) ? phraseOf(reading, textIn(row, before.at(-1))) : undefined;
  const above = isHeaded ? phraseOf(reading, textIn(rows[top]!, index)) : undefined;
  if (
    left &&
    (left.text.endsWith(':') ||
      !above ||
      (left.isPlain && !above.isPlain && filledOf(rows[top]!).length < 3 && top === at - 1 && !says(left, 'pool')))
  )
    return [left];
  return [above, isText(row, before[0]) ? phraseOf(reading, textIn(row, before[0])) : undefined, left].filter(
    (phrase) => phrase !== undefined,
  );
}

/** "GP: 14" and "SP: 6" are one figure. */
function keep({ loose }: Table, figure: LooseFigure): void {
  const isCoins = ({ label }: LooseFigure): boolean => says(label, 'coin') && partIn(label) === partIn(figure.label);
  const at = loose.findIndex(
    (other) =>
      other.name === figure.name &&
      other.role === figure.role &&
      other.pool === figure.pool &&
      isCoins(other) &&
      isCoins(figure) &&
      other.label.poolWord !== figure.label.poolWord,
  );
  if (at < 0) loose.push(figure);
  else
    loose[at] = {
      ...loose[at]!,
      exact: plus(loose[at]!.exact, figure.exact),
      places: Math.max(loose[at]!.places, figure.places),
    };
}

/** Gives the table its loose figures, and tells the fate of each. */
export function readLoose(
  reading: Reading,
  table: Table,
  rows: readonly FullRow[],
  roster: Roster,
  tell: (row: number, index: number, why?: string) => void,
): void {
  const { sheet, delimiter } = table.grid;
  const take = (row: number, index: number, cell: Cell, labels: readonly Phrase[], isProse: boolean): void => {
    const [key, spot] = [`${letterOf(index)}${row}`, { sheet, row, column: letterOf(index), index }];
    const told = mapped(reading, sheet, (name) => name === key);
    const meaning = told === undefined ? undefined : meaningFrom(reading, told);
    const name = meaning?.of ?? labels.map((label) => label.name).find((each) => roster.has(each));
    const about = labels.filter(
      (label) =>
        label.isPlain ||
        roster.has(label.name) ||
        (says(label, 'pool', 'aside', 'level', 'derived') && label === labels[0]),
    );
    const label = {
      ...(about[0] ?? phraseOf(reading, '')),
      senses: new Set(about.flatMap(({ senses }) => [...senses])),
    };
    const named = about.map((each) => poolIn(reading, each)).find(Boolean);
    const isAmount =
      (named !== undefined ||
        (!says(label, 'pool') &&
          (name !== undefined || says(label, 'total', 'balance', 'opening', 'gain', 'spend')))) &&
      !says(label, 'derived', 'level') &&
      (named !== undefined || !says(label, 'aside', 'date', 'session'));
    const isAside =
      says(label, 'aside', 'level', 'derived', 'date', 'day', 'session', 'index', 'player', 'period', 'log') ||
      (labels.length === 0 && /^(19|20)\d\d$/.test(String(cell)));
    if (meaning ? meaning.role === 'ignore' : !isAmount && (isAside || isProse))
      return tell(row, index, meaning ? 'You said so.' : 'Its label means no amount.');
    if (!meaning && !isAmount) {
      const answers = [
        LEAVE_OUT,
        ...poolChoices(reading, { role: 'total' }),
        ...poolChoices(reading, { role: 'opening' }),
      ];
      return ask(
        reading,
        spot,
        `What is the ${String(cell)}${labels[0] ? ` beside ${quoted(labels[0].text)}` : ''}?`,
        key,
        answers,
      );
    }
    const [only, other] = new Set(table.columns.filter(({ role }) => role === 'amount').map(({ pool }) => pool));
    const usual = meaning?.pool
      ? { pool: meaning.pool }
      : (named ?? { pool: (other ? undefined : only) ?? table.pool, isAssumed: true });
    const mark = reading.options.decimal ?? markShownBy([cell]);
    const role = (meaning ? meaning.role !== 'total' : says(label, 'opening')) ? 'opening' : 'total';
    for (const quantity of new Figures(reading, mark, delimiter === ';' ? undefined : 'point').read(
      cell,
      usual,
      spot,
    ) ?? [])
      keep(table, { ...quantity, spot, role, label, name: name ?? table.owner });
    tell(row, index);
  };

  for (const [at, row] of rows.entries()) {
    for (const index of filledOf(row)) {
      const cell = row.cells[index]!;
      if (kindOf(reading, cell) === 'number' && !row.isProse)
        take(row.number, index, cell, labelsOf(reading, rows, at, index), false);
      else if (typeof cell === 'string' && cell.length < 500)
        for (const [, label, number] of cell.replace(RATE, '').matchAll(PAIR))
          take(
            row.number,
            index,
            number!,
            [phraseOf(reading, label!.trim())].filter((each) => each.isPlain || roster.has(each.name)),
            true,
          );
    }
  }
}
