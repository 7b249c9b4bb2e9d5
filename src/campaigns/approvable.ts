import { LIMITS } from '../common/limits.js';
import type { Task } from '../common/task.js';
import { dryRunning } from '../ledger/commands/request/dry-run.js';
import type { Ledger } from '../ledger/ledger.js';
import { refusalOf, type ProposalRefusal } from './proposals.js';

export interface Approvable {
  /** These can be approved as one request. Any in neither list are too many for it. */
  readonly passing: readonly number[];
  readonly refused: readonly { readonly seq: number; readonly refusal: ProposalRefusal }[];
}

/**
 * Tries each proposal after those before it, as they may spend the same points.
 * @param fields those of each `approve`, such as an override
 */
export function* approvable(ledger: Ledger, seqs: readonly number[], fields: object = {}): Task<Approvable> {
  const passing: number[] = [];
  const refused: Approvable['refused'][number][] = [];
  const full = ledger.head + LIMITS.entriesPerRequest;
  let reached = ledger;
  for (const seq of seqs) {
    const { after = reached, refusal } = yield* dryRunning(reached, { type: 'approve', seq, ...fields });
    if (after.head > full) break;
    if (refusal) refused.push({ seq, refusal: refusalOf(refusal) });
    else passing.push(seq);
    reached = after;
  }
  return { passing, refused };
}
