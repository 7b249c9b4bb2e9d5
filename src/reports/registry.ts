import { DaybookError } from '../common/errors.js';
import { noSuch } from '../common/words.js';
import { compare, since, type Comparison, type Since } from './changes/compare.js';
import { chronicle, workbook, type Chronicle } from './chronicle.js';
import { explain, type Explanation } from './explain/explain.js';
import { findings, type Findings } from './findings/findings.js';
import { history, type History } from './history/history.js';
import { downtime, type Downtime } from './party/downtime.js';
import { fairness, type Fairness } from './party/fairness.js';
import { recap, type Recap } from './party/recap.js';
import { series, type Series } from './party/series.js';
import { plan, type Plan } from './plans/plan.js';
import type { AsOf, Report } from './report.js';
import { handouts, type Handouts } from './rules/handouts.js';
import { rebalance, type Rebalance } from './rules/rebalance.js';
import { ruleChanges, type RuleChanges } from './rules/rule-changes.js';
import { blanks, type Blanks } from './sheets/blanks.js';
import { next, type Prospects } from './sheets/next.js';
import { party, type PartyReport } from './sheets/party.js';
import { sheet, type SheetReport, type Sheets } from './sheets/sheet.js';

/** Each report's data by its name, from which the API's schemas are made. */
export interface ReportData {
  sheet: SheetReport | Sheets;
  party: PartyReport;
  blanks: Blanks;
  history: History;
  explain: Explanation;
  compare: Comparison;
  since: Since;
  next: Prospects;
  plan: Plan;
  findings: Findings;
  rebalance: Rebalance;
  handouts: Handouts;
  'rule-changes': RuleChanges;
  recap: Recap;
  fairness: Fairness;
  downtime: Downtime;
  series: Series;
  chronicle: Chronicle;
  workbook: Chronicle;
}

const BY_NAME: { readonly [Name in keyof ReportData]: Report<AsOf, ReportData[Name]> } = {
  sheet,
  party,
  blanks,
  history,
  explain,
  compare,
  since,
  next,
  plan,
  findings,
  rebalance,
  handouts,
  'rule-changes': ruleChanges,
  recap,
  fairness,
  downtime,
  series,
  chronicle,
  workbook,
};

export const reports: readonly Report[] = Object.values(BY_NAME);

export function reportNamed(name: string): Report {
  const found = reports.find((report) => report.name === name);
  if (found) return found;
  throw new DaybookError('not-found', 'unknown-report', noSuch('report', name, Object.keys(BY_NAME)));
}
