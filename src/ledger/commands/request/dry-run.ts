import { DaybookError } from '../../../common/errors.js';
import { completed, type Task } from '../../../common/task.js';
import type { Ledger } from '../../ledger.js';
import type { RequestContext } from './entry-writer.js';
import { Recorder } from './recorder.js';

export type DryRun =
  | { readonly after: Ledger; readonly rolled: boolean; readonly refusal?: never }
  | { readonly after?: never; readonly rolled?: never; readonly refusal: DaybookError };

/** No clock and no chance, so that the same question gets the same answer each time. */
const HYPOTHETICAL: RequestContext = {
  actor: { name: 'GM', role: 'gm' },
  recordedAt: new Date(0).toISOString(),
  isHypothetical: true,
  newId: () => 'dry-run',
  roll: () => 1,
};

/** What a request would do, or why it would be refused. Nothing is stored. */
export function* dryRunning(ledger: Ledger, request: unknown, context = HYPOTHETICAL): Task<DryRun> {
  try {
    const { ledger: after, rolled } = yield* new Recorder(ledger, context).record(request);
    return { after, rolled };
  } catch (error) {
    if (error instanceof DaybookError) return { refusal: error };
    throw error;
  }
}

/** The same with no pause, for a request that is known to be short. */
export const dryRun = (...asked: Parameters<typeof dryRunning>): DryRun => completed(dryRunning(...asked));
