import { DaybookError } from '../../common/errors.js';
import type { Layout } from '../../ledger/system/layout.js';
import { section, type Block } from '../document.js';
import { AsOf, report, stampOf, type Stamped } from '../report.js';
import { legendOf } from './readings.js';
import { sheetBlocks } from './sheet.js';

export interface Blanks extends Stamped {
  readonly layout: Layout;
  readonly blanks: readonly { readonly title: string; readonly sheet: object }[];
}

const NAMES: Block = {
  kind: 'figures',
  title: 'Names',
  figures: ['Character', 'Player'].map((label) => ({ label, value: '' })),
};

export const blanks = report({
  name: 'blanks',
  summary: 'Partly filled sheets to print and hand round the table',
  query: AsOf,
  formats: ['text', 'json', 'md', 'html'],
  make(ledger): Blanks {
    const { system } = ledger;
    if (!system.blanks) throw new DaybookError('not-found', 'no-blanks', `${system.name} has no blank sheets.`);
    return { stamp: stampOf(ledger), layout: legendOf(ledger).layout, blanks: system.blanks(ledger.rules()) };
  },
  document: ({ blanks: all, layout }) => ({
    title: 'Blank sheets',
    blocks: all.map(({ title, sheet }) => section(title, [NAMES, ...sheetBlocks(sheet, layout, true)], 'sheet')),
  }),
});
