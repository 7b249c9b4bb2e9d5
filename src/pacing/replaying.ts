import type { Task } from '../common/task.js';
import type { Ledger } from '../ledger/ledger.js';

const EVENTS_AT_ONCE = 4_096;

/** Replays whatever a ledger has yet to, for everyone or for one character, so that reading it is then quick. */
export function* replaying(ledger: Ledger, only?: string): Task<Ledger> {
  for (const character of only === undefined ? ledger.holderIds() : [only]) {
    // Asked for anew each time, as a ledger that is no branch may move on meanwhile.
    while (!ledger.timeline(character).advance(EVENTS_AT_ONCE)) yield;
    yield;
  }
  return ledger;
}
