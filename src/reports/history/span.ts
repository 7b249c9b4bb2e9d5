// Which days a selection can touch, so that a history need not replay the others.
import { AMEND, type Amendment } from '../../ledger/entry/types.js';
import { commandOf, type Entry, type GameEvent } from '../../ledger/entry/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import { lastImportedSession } from '../../ledger/point.js';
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

const written = (entry: Entry): readonly Omit<GameEvent, 'seq'>[] =>
  entry.type === AMEND ? [entry, ...(entry.data as Amendment).facts] : [entry];

/** Its entries, wherever amendments have put them, and the days that passed until the next session. */
function ofSession(ledger: Ledger, session: number): Span {
  const { annals, standing } = ledger;
  const [start, next] = [annals.sessions.at(session - 1), annals.sessions.at(session)];
  if (!start || session <= lastImportedSession(ledger)) return ALWAYS;
  const entries = ledger.entries(start.seq - 1, next ? next.seq - 1 : ledger.head);
  return spanning([...entries, ...entries.flatMap((entry) => standing.factsFor(entry)), next ?? { day: Infinity }]);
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
    since === undefined ? ALWAYS : spanning(ledger.entries(since).flatMap(written)),
    type ? ofType(sources, type) : ALWAYS,
  ];
  return { first: Math.max(...spans.map(({ first }) => first)), last: Math.min(...spans.map(({ last }) => last)) };
}
