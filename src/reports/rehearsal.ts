import type { AnyCommand } from '../ledger/system/command.js';
import type { Ledger } from '../ledger/ledger.js';
import { DaybookError } from '../common/errors.js';
import { Recorder, type RequestContext } from '../ledger/commands/request/recorder.js';

export type Attempt =
  | { readonly after: Ledger; readonly rolled: boolean; readonly refusal?: never }
  | { readonly after?: never; readonly rolled?: never; readonly refusal: DaybookError };

/** Gives a command to a branch of the ledger, so that the very rules that would judge it do. */
export function attempt(ledger: Ledger, command: AnyCommand): Attempt {
  let rolled = false;
  // No clock and no chance, so that a rehearsal comes out the same each time.
  const requestContext: RequestContext = {
    actor: { name: 'GM', role: 'gm' },
    recordedAt: new Date(0).toISOString(),
    newId: () => 'rehearsal',
    roll() {
      rolled = true;
      return 1;
    },
  };
  try {
    return { after: new Recorder(ledger, requestContext).record(command).ledger, rolled };
  } catch (error) {
    if (error instanceof DaybookError) return { refusal: error };
    throw error;
  }
}
