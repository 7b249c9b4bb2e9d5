// Which proposals are open, and how the others were answered.
import type { Entry, GameEvent } from '../entry/entry.js';
import { PROPOSE, type Decision } from '../entry/types.js';
import type { Ledger } from '../ledger.js';
import type { AnyCommand } from '../system/command.js';
import { commandsIn } from './command-list.js';

/** The live decisions that were made after an entry. */
export const decisionsAfter = ({ campaignTimeline: { decisions } }: Ledger, seq: number): GameEvent<Decision>[] =>
  decisions.slice(decisions.countWhile((event) => event.seq <= seq));

export const decisionsOn = (ledger: Ledger, proposal: number): GameEvent[] =>
  decisionsAfter(ledger, proposal).filter(({ data }) => data.seq === proposal);

/** Oldest first. */
export function openProposals(ledger: Ledger): Entry[] {
  const decided = new Set(decisionsAfter(ledger, 0).map(({ data }) => data.seq));
  return ledger.campaignTimeline.proposalsAndPlans
    .slice()
    .filter(({ type, seq }) => type === PROPOSE && !decided.has(seq))
    .map(({ seq }) => ledger.entry(seq)!);
}

/** The commands as they were sent, notes and all. */
export const proposedIn = (proposal: Entry): AnyCommand[] =>
  commandsIn(proposal).map((command, index) => {
    const note = proposal.commandNotes?.[index];
    return note ? { ...command, note } : command;
  });

export const isBy = ({ actor, actorId }: Entry, { id, name }: { id?: string; name: string }): boolean =>
  actorId === id && actor === name;
