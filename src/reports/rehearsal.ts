import type { AnyCommand } from '../ledger/command.js';
import type { Ledger } from '../ledger/ledger.js';
import { Problem } from '../ledger/problem.js';
import { Recorder, type Occasion } from '../ledger/recording/recorder.js';

/** No clock and no chance, so that a rehearsal comes out the same each time. */
const OCCASION: Occasion = {
  actor: { name: 'GM', role: 'gm' },
  recordedAt: new Date(0).toISOString(),
  newId: () => 'rehearsal',
  roll: () => 1,
};

export type Attempt =
  { readonly after: Ledger; readonly refusal?: never } | { readonly after?: never; readonly refusal: Problem };

/** Gives a command to a branch of the ledger, so that the very rules that would judge it do. */
export function attempt(ledger: Ledger, command: AnyCommand): Attempt {
  try {
    return { after: new Recorder(ledger, OCCASION).record(command).ledger };
  } catch (error) {
    if (error instanceof Problem) return { refusal: error };
    throw error;
  }
}
