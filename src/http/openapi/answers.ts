// What each route answers. The build turns these types into the OpenAPI document's schemas.
import type { Caller } from '../../access/caller.js';
import type { Invitation } from '../../access/invitation.js';
import type { ProblemDocument } from '../../app/problem-document.js';
import type { RulesInFile } from '../../app/rules-file/reading.js';
import type { BackupFailure, BackupStatus } from '../../backups/backups.js';
import type { Loss } from '../../backups/losses.js';
import type { Recovery } from '../../backups/recovery.js';
import type { Additions } from '../../campaigns/additions.js';
import type { Approvable } from '../../campaigns/approvable.js';
import type { Recorded } from '../../campaigns/campaigns.js';
import type { CampaignListing } from '../../campaigns/directory.js';
import type { Proposal } from '../../campaigns/proposals.js';
import type { RecordedCommand } from '../../campaigns/recorded-command.js';
import type { Restored } from '../../campaigns/restore.js';
import type { Verdict } from '../../campaigns/verify.js';
import type { Overview, SystemDescription } from '../../campaigns/views.js';
import type { ImportSummary } from '../../import/summary.js';
import type { Preview } from '../../ledger/commands/request/preview.js';
import type { Entry } from '../../ledger/entry/entry.js';
import type { Finding } from '../../ledger/replay/finding-list.js';
import type { StartedSession } from '../../ledger/replay/sessions.js';
import type { Sheet } from '../../ledger/system/character.js';
import type { Role } from '../../ledger/system/command.js';
import type { FormulaResult, Vocabulary } from '../../ledger/system/editing.js';
import type { Fund } from '../../ledger/table/funds.js';
import type { Told } from '../../reports/changes/inbox.js';
import type { Outcome } from '../../reports/changes/outcome.js';
import type { FindingGroup } from '../../reports/findings/findings.js';
import type { Row } from '../../reports/history/row.js';
import type { ReportData } from '../../reports/registry.js';
import type { Format } from '../../reports/report.js';
import type { Prospect } from '../../reports/sheets/next.js';
import type { Template } from '../../templates/catalogue.js';

/** A campaign, and the caller's place in it. */
export interface Membership extends CampaignListing {
  readonly role: Role;
  readonly characters: readonly string[];
}

export interface IssuedInvitation extends Invitation {
  /** Shown this once. */
  readonly key: string;
  /** The sign-in link. */
  readonly url: string;
}

export interface PreviewWithOutcome extends Preview {
  /** The same changes with their labels, and the harms among them. */
  readonly outcome: readonly Outcome[];
  /** Whether the ledger rolled dice, which it will roll anew when the request is recorded. */
  readonly rolled: boolean;
  /** What a GM would have to approve first, if anything. Recording the request then makes a proposal. */
  readonly needsApproval?: string;
  /** What the history would say of the entries, or of the last 1,000. */
  readonly rows: readonly Row[];
  /** What the character named by `next` could do afterwards. */
  readonly prospects?: readonly Prospect[];
}

export interface ToldProposal extends Proposal, Told {}

export interface KeptBackups extends BackupStatus {
  readonly on: true;
  /** Shown to the owner only. */
  readonly folder?: string;
  readonly loss?: Loss;
}

export interface ImportAnswer extends ImportSummary {
  /** The first entries, as a history tells them. */
  readonly rows: readonly Row[];
}

export type ReportAnswers = { [Name in keyof ReportData as `${Name}-report`]: ReportData[Name] };

export interface Answers extends ReportAnswers {
  problem: ProblemDocument;
  health: { status: 'ok' };
  caller: Caller;
  systems: { systems: Pick<SystemDescription, 'id' | 'name' | 'summary'>[] };
  system: SystemDescription;
  templates: { templates: readonly Template[] };
  rules: object;
  'rules-schema': object;
  'rules-in-file': RulesInFile;
  vocabulary: Vocabulary;
  'formula-result': FormulaResult;
  campaigns: { campaigns: Membership[] };
  created: { id: string };
  demo: { id: string; entries: number };
  recorded: Recorded;
  preview: PreviewWithOutcome;
  additions: Additions;
  overview: Overview;
  /** Where sheets are private, `others` are those whose sheets the reader may not see. */
  party: { characters: Sheet[]; others: Pick<Sheet, 'id' | 'name' | 'status'>[] };
  funds: { funds: Fund[] };
  /** With a `limit`, `later` has the entries of those that are left out. */
  proposals: { proposals: ToldProposal[]; later?: number[] };
  approvable: Approvable;
  sheet: Sheet;
  entries: { entries: readonly Entry[] };
  entry: Entry;
  'recorded-command': RecordedCommand;
  sessions: { sessions: StartedSession[] };
  findings: { findings: Finding[]; groups: FindingGroup[] };
  reports: { reports: { name: string; summary: string; role: Role; formats: readonly Format[] }[] };
  invitations: { invitations: Invitation[] };
  invitation: Invitation;
  issued: IssuedInvitation;
  import: ImportAnswer;
  verdict: Verdict;
  restored: Restored;
  recovery: Recovery;
  backups: KeptBackups | { on: false; loss?: Loss };
  'backup-failures': { failures: BackupFailure[]; losses: Loss[] };
}
