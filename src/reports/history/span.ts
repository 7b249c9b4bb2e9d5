// Which days a selection can touch, so that a history need not replay the others.
import { eventsHeldBy } from '../../ledger/corrections/corrections.js';
import { commandOf, type Entry, type GameEvent } from '../../ledger/entry/entry.js';
import { AMEND } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Selection } from './filter.js';
import type { StepSource } from './step-source.js';

export interface Span {
  readonly first: number;
  readonly last: number;
}

const ALWAYS: Span = { first: 0, last: Infinity };

const spanning = (events: readonly { readonly day: number }[]): Span => ({
  first: events.reduce((first, { day }) => Math.min(first, day), Infinity),
  last: events.reduce((last, { day }) => Math.max(last, day), -1),
});

/** Some entries and the events that they hold, on the days where they now stand. */
const placedIn = (ledger: Ledger, entries: readonly Entry[]): GameEvent[] =>
  entries
    .flatMap((entry) => (entry.type === AMEND ? [entry, ...eventsHeldBy(entry)] : entry))
    .map((event) => ledger.placed(event));

/** What was recorded in it or counted to it later, and the days that passed until the next session. */
function ofSession(ledger: Ledger, session: number): Span {
  const { sessions, corrections, log } = ledger;
  const starts = ledger.campaignTimeline.sessionStarts.slice();
  const index = starts.findLastIndex(({ data }) => data.number === session);
  const [start, next] = [starts[index], starts[index + 1]];
  if (!start) return ALWAYS;
  const amendments = corrections.entries.slice().filter(({ type }) => type === AMEND);
  const elsewhere = placedIn(ledger, [...amendments, ...log.namingSessions.slice()]);
  return spanning([
    ...placedIn(ledger, ledger.entries(start.seq - 1, next ? next.seq - 1 : ledger.head)),
    ...elsewhere.filter((event) => sessions.numberOf(event) === session),
    next ?? { day: Infinity },
  ]);
}

function ofType(sources: readonly StepSource[], type: string): Span {
  const command = commandOf(type);
  if (command === 'calendar') return ALWAYS;
  const test = (event: GameEvent): boolean => event.type.startsWith(command) && commandOf(event.type) === command;
  return { first: 0, last: Math.max(...sources.map((source) => source.lastDayOf(test))) };
}

export function spanOf(ledger: Ledger, sources: readonly StepSource[], selection: Selection): Span {
  const { day, from = day ?? 0, to = day ?? Infinity, session, since, type } = selection;
  const spans = [
    { first: from, last: to },
    session === undefined ? ALWAYS : ofSession(ledger, session),
    since === undefined ? ALWAYS : spanning(placedIn(ledger, ledger.entries(since))),
    type ? ofType(sources, type) : ALWAYS,
  ];
  return { first: Math.max(...spans.map(({ first }) => first)), last: Math.min(...spans.map(({ last }) => last)) };
}
