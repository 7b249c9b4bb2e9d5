// An import's summary, for a terminal.
import { counted, figure, listed } from '../common/words.js';
import type { Outcome } from '../import/importer.js';
import type { Form } from '../import/log.js';
import type { ClosingBalance, ImportSummary } from '../import/summary.js';
import { recordedDocument } from '../reports/changes/preview.js';
import { paragraph, table, when, type Block, type ColumnOf, type Document } from '../reports/document.js';

const MOST_SHOWN = 20;

const FORMS: Record<Form, string> = {
  long: 'A row per event',
  wide: 'A column per character',
  league: 'An Adventurers League Log export',
  commands: 'A list of commands',
  gcs: 'A GCS character',
  chummer: 'A Chummer 5 character',
};

const more = (count: number, shown: number, one: string, many?: string): Block[] =>
  when(count > shown, paragraph(`And ${counted(count - shown, `more ${one}`, many && `more ${many}`)}.`, 'muted'));

function closingBalances({ pools, balances }: ImportSummary): Block {
  const amounts = pools.map(({ id, name }): ColumnOf<ClosingBalance> => [name, (each) => each.pools[id], 'number']);
  const who: ColumnOf<ClosingBalance> = ['Character', ({ name, created }) => (created ? `${name} (new)` : name)];
  return table(balances, [who, ...amounts], 'Closing balances');
}

function amendments({ edits, counts }: ImportSummary, title: string): Block[] {
  const shown = table(
    edits.slice(0, MOST_SHOWN),
    [
      ['Row', ({ row }) => row, 'number'],
      ['Entry', ({ seq }) => seq, 'number'],
      ['Was', ({ was }) => was, 'prose'],
      ['Is', ({ is }) => is, 'prose'],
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

const EDITED = { amend: 'to be amended', skip: 'left as they were', add: 'added as new' };

export function accountOf({ summary, after, opening }: Outcome, edited: keyof typeof EDITED = 'amend'): Document {
  const { file, form, columns, counts, remarks } = summary;
  const mapping = columns.map(({ header, meaning }, index) => `${header || `#${index + 1}`}=${meaning}`).join(', ');
  const tally = [
    `${figure(counts.added)} new`,
    `${figure(counts.known)} already imported`,
    `${figure(counts.edited)} edited`,
  ];
  return {
    title: `Import of ${file}`,
    subtitle: `${FORMS[form!]}. Amounts and notes: ${listed(tally)}.`,
    blocks: [
      ...when(mapping, paragraph(`Columns: ${mapping}`, 'muted')),
      ...(opening.length > 0 ? recordedDocument(after, opening).blocks : []),
      ...more(counts.entries, opening.length, 'entry', 'entries'),
      ...amendments(summary, `Edited since the last import, ${EDITED[edited]}`),
      ...findings(summary),
      closingBalances(summary),
      ...remarks.map((remark) => paragraph(remark, 'warning')),
    ],
  };
}
