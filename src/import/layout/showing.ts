// A table as the preview shows it.
import type { ShownColumn, TabAccount, Treatment } from '../account.js';
import { isNothing } from '../cells/amounts.js';
import { letterOf, textIn } from '../files/grid.js';
import type { Reading } from '../log.js';
import { keyIn } from './mapping.js';
import { labelOf, newPoolChoice, poolChoices, spelledMeaning } from './meanings.js';
import { ROW_ANSWERS } from './roles.js';
import { filledOf, holdsFigures, type Column, type Line, type Relation, type Table } from './table.js';

const SPANS: Record<Relation['span'], string> = {
  running: 'The sum of the rows up to this one.',
  before: 'The sum of the rows before this one.',
  row: "The sum of the row's amounts.",
  session: "The sum of the session's rows.",
  shares: "The sum of the row's shares.",
  each: "Each character's share.",
};

function treatmentOf(line: Line, column: Column, isSummary: boolean): Treatment {
  const isNumber = holdsFigures(column) || line.figures.some((figure) => figure.column === column);
  if (line.role === 'ignore') return { fate: 'left-out', why: 'The row holds no amounts of its own.' };
  if (column.role === 'ignore' || column.role === 'unknown')
    return { fate: 'left-out', why: column.why ?? 'You said so.' };
  if (line.role === 'heading' || line.role === 'loose') return { fate: 'heading' };
  if (isNumber && isNothing(line.row.cells[column.index])) return { fate: 'left-out', why: 'It stands for no amount.' };
  if (line.role === 'total' || isSummary)
    return isNumber
      ? { fate: 'checked', why: isSummary ? 'What the other tables add up to.' : 'The sum of the rows.' }
      : { fate: 'heading' };
  return column.relation ? { fate: 'checked', why: SPANS[column.relation.span] } : { fate: 'recorded' };
}

function shownColumns(reading: Reading, table: Table): ShownColumn[] {
  const keyOf = (index: number): string => keyIn(reading, table.grid.sheet, `#${index + 1}`);
  if (table.turned)
    return table.lines.map(({ row, role }) => {
      const index = row.number - 1;
      const { value, label } = ROW_ANSWERS.find((answer) => answer.value === role) ?? ROW_ANSWERS.at(-1)!;
      return {
        index,
        header: textIn(row, 0) || letterOf(index),
        key: keyOf(index),
        meaning: value,
        label,
        meanings: ROW_ANSWERS,
      };
    });
  const used = table.columns.filter(({ header, profile }) => header || profile.kind !== 'empty');
  return used.map((column) => {
    const { index, header, of } = column;
    const meanings = header ? [...newPoolChoice(reading, header), ...poolChoices(reading, { of: of ?? header })] : [];
    return {
      index,
      header,
      key: keyOf(index),
      meaning: spelledMeaning(reading, column),
      label: labelOf(reading, column),
      meanings,
    };
  });
}

export function show(reading: Reading, account: TabAccount, table: Table, isSummary: boolean): void {
  const { turned, lines, columns, head } = table;
  const taken = new Set(account.columns.map(({ index }) => index));
  account.columns.push(...shownColumns(reading, table).filter(({ index }) => !taken.has(index)));
  const byNumber = new Map(lines.map((line) => [line.row.number, line]));
  account.explain((row, index) => {
    const [number, at] = turned ? [index + 1, turned.indexOf(row)] : [row, index];
    const [line, column] = [byNumber.get(number), columns[at]];
    if (line && column && filledOf(line.row).includes(at)) return treatmentOf(line, column, isSummary);
    return head.some((header) => header.number === number && header.cells[at]) ? { fate: 'heading' } : undefined;
  });
}
