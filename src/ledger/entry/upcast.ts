// The first stage of the pipeline. Stored entries never change, so old ones are brought up to date as they are read.
import { isDeepStrictEqual } from 'node:util';
import type { Entry, GameEvent } from './entry.js';
import type { Log } from './log.js';
import { AMEND, INTERRUPT_TRAINING, START_SESSION, TRANSFER, VOID, type Transferred } from './types.js';

/** What an upcaster may know: the entries before its own, already upcast. */
export interface UpcastContext {
  readonly log: Log;
  /** The number that a game session started now would get. */
  nextSession(): number;
  deciderOf(type: string): { readonly training?: boolean; readonly party?: boolean } | undefined;
}

type Upcaster = (entry: Entry, context: UpcastContext) => Partial<Entry>;

const numbered = ({ data }: GameEvent, number: number): Partial<Entry> => ({
  type: START_SESSION,
  data: { ...(data as object), number },
});

/** Version 1 replaced one entry, and its own notes served as the replacement's. */
const amendment: Upcaster = (entry, context) => {
  const { seq, facts } = entry.data as { seq: number; facts: GameEvent[] };
  const original = context.log.originalOf(context.log.at(seq)!);
  const number = (): number =>
    original.type === START_SESSION ? (original.data as { number: number }).number : context.nextSession();
  const events = facts.map((event) => ({
    ...event,
    ...(event.type === 'start-session.v1' && numbered(event, number())),
    seq: original.seq,
  }));
  const { note = original.note, gmNote = original.gmNote } = entry;
  return { type: AMEND, data: { seq, replaces: [original.seq], events }, withNotes: { note, gmNote } };
};

const UPCASTERS = new Map<string, Upcaster>([
  ['start-session.v1', (entry, context) => numbered(entry, entry.origin?.session ?? context.nextSession())],
  ['amend.v1', amendment],
  // Version 2 only adds `parts`.
  ['void.v1', () => ({ type: VOID })],
  ['interrupt-training.v1', () => ({ type: INTERRUPT_TRAINING })],
]);

/** The last day of training may add a die to the data of the days before it. */
const isNextDay = (previous: Entry, { character, day, data }: Entry): boolean =>
  character === previous.character &&
  day === previous.day + 1 &&
  Object.entries(previous.data as object).every(([field, value]) =>
    isDeepStrictEqual(value, (data as Record<string, unknown>)[field]),
  );

/** Entries of format 1 do not say which command wrote them, so it is told from the entry before. */
function continuesCommand(previous: Entry, entry: Entry, context: UpcastContext): boolean {
  if (entry.type !== previous.type || entry.request !== previous.request) return false;
  if (entry.note !== previous.note || entry.gmNote !== previous.gmNote) return false;
  if (entry.origin?.row !== previous.origin?.row) return false;
  if (entry.type === TRANSFER) return Number((entry.data as Transferred).amount) > 0;
  const { training = false, party } = context.deciderOf(entry.type) ?? {};
  if (!party) return training && isNextDay(previous, entry);
  return context.log.commandAround(previous).every(({ character }) => character !== entry.character);
}

function changesTo(stored: Entry, context: UpcastContext): Partial<Entry> | undefined {
  if (stored.command !== undefined) return undefined;
  const previous = context.log.at(stored.seq - 1);
  return previous && continuesCommand(previous, stored, context)
    ? { command: previous.command ?? previous.seq }
    : UPCASTERS.get(stored.type)?.(stored, context);
}

const STORED = Symbol('stored');

/** The entry in its newest version: the same object, unless something had to change. */
export function upcast(stored: Entry, context: UpcastContext): Entry {
  const changes = changesTo(stored, context);
  return changes ? Object.assign({ [STORED]: stored }, stored, changes) : stored;
}

/** The entry as it was stored and hashed. */
export const asStored = (entry: Entry & { readonly [STORED]?: Entry }): Entry => entry[STORED] ?? entry;
