// What is left of a character's plan. A step leaves it by being recorded or proposed, and comes back if that is undone.
import { isDeepStrictEqual } from 'node:util';
import type { Entry, GameEvent } from '../entry/entry.js';
import type { Ledger } from '../ledger.js';
import type { AnyCommand } from '../system/command.js';
import { commandsIn, withoutNote } from './command-list.js';
import { openProposals } from './proposals.js';

const planOf = (ledger: Ledger, character: string): GameEvent | undefined =>
  ledger.campaignTimeline.plans.findLast((event) => event.character === character);

/** By their places in the plan. */
function unrecorded(ledger: Ledger, plan: GameEvent): Map<number, AnyCommand> {
  const steps = new Map(commandsIn(plan).entries());
  for (const { seq } of ledger.liveEvents(plan.character!, plan.seq)) {
    const { planStep } = ledger.entry(seq)!;
    if (planStep?.plan === plan.seq) steps.delete(planStep.index);
  }
  return steps;
}

function indexIn(steps: Iterable<[number, AnyCommand]>, command: AnyCommand): number | undefined {
  const plain: unknown = JSON.parse(JSON.stringify(withoutNote(command)));
  return [...steps].find(([, step]) => isDeepStrictEqual(step, plain))?.[0];
}

/**
 * The step that a command would carry out, if any.
 * @param askedAt the entry at which it was asked for: a later plan is about other things
 */
export function stepTakenBy(ledger: Ledger, command: AnyCommand, askedAt: number): Entry['planStep'] {
  const plan = typeof command.character === 'string' ? planOf(ledger, command.character) : undefined;
  if (!plan || plan.seq > askedAt || indexIn(commandsIn(plan).entries(), command) === undefined) return undefined;
  const index = indexIn(unrecorded(ledger, plan), command);
  return index === undefined ? undefined : { plan: plan.seq, index };
}

/** The commands that are neither recorded nor waiting for the GM, in order. */
export function plannedFor(ledger: Ledger, character: string): AnyCommand[] {
  ledger.mustShow(character);
  const plan = planOf(ledger, character);
  if (!plan) return [];
  const steps = unrecorded(ledger, plan);
  const waiting = openProposals(ledger).filter(({ seq }) => seq > plan.seq);
  for (const command of waiting.flatMap(commandsIn)) steps.delete(indexIn(steps, command) ?? -1);
  return [...steps.values()];
}
