import { Problem } from '../ledger/problem.js';
import { noSuch } from '../ledger/words.js';
import { findings, type Findings } from './findings/findings.js';
import { history, type History } from './history/history.js';
import { series, type Series } from './party/series.js';
import type { AsOf, Report } from './report.js';
import { blanks, type Blanks } from './sheets/blanks.js';
import { party, type Party } from './sheets/party.js';
import { sheet, type SheetReport } from './sheets/sheet.js';

/** Each report's data by its name, from which the API's schemas are made. */
export interface ReportData {
  sheet: SheetReport;
  party: Party;
  blanks: Blanks;
  history: History;
  findings: Findings;
  series: Series;
}

const BY_NAME: { readonly [Name in keyof ReportData]: Report<AsOf, ReportData[Name]> } = {
  sheet,
  party,
  blanks,
  history,
  findings,
  series,
};

export const reports: readonly Report[] = Object.values(BY_NAME);

export function reportNamed(name: string): Report {
  const found = reports.find((report) => report.name === name);
  if (found) return found;
  throw new Problem('not-found', 'unknown-report', noSuch('report', name, Object.keys(BY_NAME)));
}
