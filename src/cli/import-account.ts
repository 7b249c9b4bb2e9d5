// An import's summary, for a terminal.
import { counted, figure, listed } from '../common/words.js';
import type { Outcome } from '../import/importer.js';
import type { Form } from '../import/log.js';
import type { ClosingBalance, ImportSummary } from '../import/summary.js';
import { recordedDocument } from '../reports/changes/preview.js';
import { paragraph, table, when, type Block, type ColumnOf, type Document } from '../reports/document.js';

const MOST_SHOWN = 20;
const MOST_COLUMNS = 60;

const FORMS: Record<Form, string> = {
  long: 'A table',
  wide: 'A table',
  league: 'An Adventurers League Log export',
  commands: 'A list of commands',
  gcs: 'A GCS character',
  chummer: 'A Chummer 5 character',
};

const more = (count: number, shown: number, one: string, many?: string): Block[] =>
  when(count > shown, paragraph(`And ${counted(count - shown, `more ${one}`, many && `more ${many}`)}.`, 'muted'));

/** Each pool, and beside it the file's own figure if it has one. */
function closingBalances({ pools, balances }: ImportSummary, marksNew = true): Block {
  const amounts = pools.flatMap(({ id, name }): ColumnOf<ClosingBalance>[] => {
    const own: ColumnOf<ClosingBalance> = [name, (each) => each.pools[id], 'number'];
    return balances.some(({ stated }) => id in stated)
      ? [own, ['In the file', ({ stated }) => stated[id], 'number']]
      : [own];
  });
  const who: ColumnOf<ClosingBalance> = [
    'Character',
    ({ name, created }) => (created && marksNew ? `${name} (new)` : name),
  ];
  return table(balances, [who, ...amounts], 'Closing balances');
}

function amendments({ edits, counts }: ImportSummary, title: string): Block[] {
  const shown = table(
    edits.slice(0, MOST_SHOWN),
    [
      ['Row', ({ sheet, row }) => (sheet ? `${sheet} ${row}` : String(row))],
      ['Entry', ({ seq }) => seq, 'number'],
      ['Was', ({ was }) => was, 'prose'],
      ['Is', ({ is, action }) => (action === 'void' ? 'nothing: its entry is voided' : is), 'prose'],
    ],
    title,
  );
  return [...when(edits.length, shown), ...more(counts.edited, MOST_SHOWN, 'edit')];
}

function findings({ findings: raised, counts }: ImportSummary): Block[] {
  const shown = table(
    raised.slice(0, MOST_SHOWN),
    [
      ['Row', ({ row }) => row, 'number'],
      ['Finding', ({ message }) => message, 'prose'],
    ],
    'Findings',
  );
  return [...when(raised.length, shown), ...more(counts.findings, MOST_SHOWN, 'finding')];
}

/** What each tab and its columns are taken for. Tabs with the same columns give them once. */
function readings({ tabs }: ImportSummary): Block[] {
  const told = new Set<string>();
  return tabs.map(({ sheet, reading, columns }) => {
    const mapping = columns
      .filter(({ key }) => key)
      .slice(0, MOST_COLUMNS)
      .map(({ header, index, meaning }) => `${header || `#${index + 1}`}=${meaning}`)
      .join(', ');
    const parts = [sheet && `${sheet}:`, reading, mapping && !told.has(mapping) && `Columns: ${mapping}`];
    told.add(mapping);
    return paragraph(parts.filter(Boolean).join(' '), 'muted');
  });
}

export function auditOf(summary: ImportSummary): Document {
  const hasTotals =
    summary.tabs.some(({ rows }) => rows.some(({ cells }) => cells.some(({ fate }) => fate === 'checked'))) ||
    summary.balances.some(({ stated }) => Object.keys(stated).length > 0);
  return {
    title: `Audit of ${summary.file}`,
    subtitle: hasTotals
      ? 'Every total agrees with the rows.'
      : 'Every row can be read. The file has no totals to check them against.',
    blocks: [...readings(summary), closingBalances(summary, false)],
  };
}

const EDITED = { amend: 'to be amended', skip: 'left as they were', add: 'added as new' };

export function accountOf({ summary, after, opening }: Outcome, edited: keyof typeof EDITED = 'amend'): Document {
  const { file, form, counts, remarks, sameLog = '' } = summary;
  const tally = [
    `${figure(counts.added)} new`,
    `${figure(counts.known)} already imported`,
    `${figure(counts.edited)} edited`,
  ];
  return {
    title: `Import of ${file}`,
    subtitle: `${FORMS[form!]}. Amounts and notes: ${listed(tally)}.`,
    blocks: [
      ...when(sameLog, paragraph(sameLog, counts.edited > 0 ? 'warning' : 'muted')),
      ...readings(summary),
      ...(opening.length > 0 ? recordedDocument(after, opening).blocks : []),
      ...more(counts.entries, opening.length, 'entry', 'entries'),
      ...amendments(summary, `Edited since the last import, ${EDITED[edited]}`),
      ...findings(summary),
      closingBalances(summary),
      ...remarks.map((remark) => paragraph(remark, 'warning')),
    ],
  };
}
