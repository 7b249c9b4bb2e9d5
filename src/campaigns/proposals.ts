// The open proposals, each as it would go now.
import type { DaybookError } from '../common/errors.js';
import { dryRunning } from '../ledger/commands/request/dry-run.js';
import type { Actor } from '../ledger/commands/request/permissions.js';
import { changesBetween, type SheetChange } from '../ledger/commands/request/preview.js';
import type { Entry } from '../ledger/entry/entry.js';
import type { Ledger } from '../ledger/ledger.js';
import type { AnyCommand } from '../ledger/system/command.js';
import { proposedIn } from '../ledger/table/proposals.js';
import { paced, pacer } from '../pacing/pacing.js';
import type { Campaigns } from './campaigns.js';
import { proposalsFor } from './views.js';

export interface ProposalRefusal {
  readonly code: string;
  readonly detail: string;
  readonly overridable: boolean;
}

export interface Proposal {
  readonly seq: number;
  readonly actor: string;
  readonly recordedAt: string;
  readonly note?: string;
  readonly commands: readonly AnyCommand[];
  /** Either this, or a `refusal`. */
  readonly changes?: readonly SheetChange[];
  readonly refusal?: ProposalRefusal;
  /** Whether dice decide. They are rolled at the approval, so `changes` shows them at their lowest. */
  readonly rolled?: boolean;
}

export interface Previewed {
  readonly proposal: Proposal;
  /** As the reader may see them. `after` has the approval in it, unless it is refused and the reader cannot override that. */
  readonly before: Ledger;
  readonly after?: Ledger;
}

export const refusalOf = ({ code, message, details }: DaybookError): ProposalRefusal => ({
  code,
  detail: message,
  overridable: details.overridable === true,
});

function asked(ledger: Ledger, entry: Entry): Proposal {
  const { seq, actor, recordedAt } = entry;
  const { note } = ledger.redactions.notesOf(entry, entry);
  return { seq, actor, recordedAt, note, commands: proposedIn(entry) };
}

/** Oldest first. A GM gets everyone's, and a player their own. One that is not `wanted` is passed over untried. */
export async function* previewedProposals(
  campaigns: Campaigns,
  id: string,
  reader: Actor,
  wanted: (proposal: Proposal, ledger: Ledger) => boolean = () => true,
): AsyncGenerator<Previewed> {
  const ledger = (await campaigns.read(id)).branch();
  const before = await campaigns.readAs(id, reader, ledger);
  const pause = pacer();
  for (const entry of proposalsFor(ledger, reader)) {
    await pause();
    const proposal = asked(ledger, entry);
    // A player may have lost a character since.
    if (!proposal.commands.every(({ character }) => before.log.shows(character as string))) continue;
    if (!wanted(proposal, before)) continue;
    const run = await paced(dryRunning(ledger, { type: 'approve', seq: entry.seq }));
    if (run.refusal) {
      const refusal = refusalOf(run.refusal);
      const overriding = { type: 'approve', seq: entry.seq, override: true, note: 'Allowed' };
      const forced =
        reader.role === 'gm' && refusal.overridable ? await paced(dryRunning(ledger, overriding)) : undefined;
      yield { proposal: { ...proposal, refusal, rolled: forced?.rolled }, before, after: forced?.after };
    } else {
      const after = await campaigns.readAs(id, reader, run.after);
      yield { proposal: { ...proposal, changes: changesBetween(before, after), rolled: run.rolled }, before, after };
    }
  }
}
