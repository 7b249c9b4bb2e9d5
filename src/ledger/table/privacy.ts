// Private sheets. A player or viewer reads a ledger of their own, in which nothing is left of the others' entries but
// what their own sheets rest on. Every route and report then runs on it unchanged, and has nothing to give away.
import type { Task } from '../../common/task.js';
import type { Entry, GameEvent } from '../entry/entry.js';
import {
  AMEND,
  caughtUpTo,
  CORRECTIONS,
  eventsIn,
  isCreation,
  NOTE,
  PROPOSAL_TYPES,
  PROPOSE,
  TRANSFER,
  type Amendment,
  type Decision,
  type Transferred,
} from '../entry/types.js';
import type { Ledger } from '../ledger.js';
import type { AnyCommand } from '../system/command.js';
import { commandsIn } from './command-list.js';

type Shows = Ledger['log']['shows'];

/** Another's event keeps only what reaches beyond their sheet: that they exist, a transfer's direction, a new today. */
function blanked(
  event: GameEvent,
  { character = event.character, day }: Pick<GameEvent, 'character' | 'day'>,
): GameEvent {
  const { seq, type, data } = event;
  const kept = (rest: object): GameEvent => ({ seq, type, character, day: event.day, data: rest });
  if (isCreation(event)) return kept({});
  if (type === TRANSFER) return kept({ amount: Number((data as Transferred).amount) < 0 ? '-1' : '1' });
  const today = caughtUpTo(event);
  return today === undefined ? { seq, type: NOTE, character, day, data: {} } : kept({ today });
}

/** Everyone whom an entry's command is about. */
function subjectsOf(entry: Entry, ledger: Ledger): (string | undefined)[] {
  const { type, character, data } = entry;
  if (CORRECTIONS.has(type)) return ledger.corrections.eventsReachedBy([entry]).map((event) => event.character);
  if (PROPOSAL_TYPES.has(type)) {
    const proposal = type === PROPOSE ? entry : ledger.entry((data as Decision).seq)!;
    const askedFor = ({ character, to }: AnyCommand): unknown =>
      (ledger.log.isFund(character as string) && to) || character;
    return commandsIn(proposal).map(askedFor) as string[];
  }
  const isFund = character !== undefined && ledger.log.isFund(character);
  return isFund ? ledger.log.commandAround(entry).map((each) => each.character) : [character];
}

/** A correction still does its work, whoever it is about. */
function corrected({ type, day, data }: Entry, shows: Shows): unknown {
  if (type !== AMEND) return data;
  const events = (data as Amendment).events.map((event) =>
    event.character === undefined || shows(event.character) ? event : blanked(event, { day }),
  );
  return { ...(data as Amendment), events };
}

/** An entry as one reader gets it. One whose `character` they may not see is for their ledger's own use. */
export function filtered(entry: Entry, ledger: Ledger, shows: Shows): Entry {
  const { seq, type, character, day, recordedAt, request, command = seq, origin, hash } = entry;
  const subjects = subjectsOf(entry, ledger);
  const other = subjects.find((id) => id !== undefined && !shows(id));
  const isTheirs = (id: string | undefined): boolean => id === undefined || (shows(id) && !ledger.log.isFund(id));
  const isOpen = other === undefined || (!PROPOSAL_TYPES.has(type) && subjects.some(isTheirs));
  // What was typed is left out, since it tells what the others got.
  const { actor, actorId, approvedBy, planStep } = entry;
  const { note } = ledger.log.notesOf(entry);
  const withNotes =
    other === undefined || eventsIn(entry).some((event) => isTheirs(event.character)) ? entry.withNotes : undefined;
  const envelope = { recordedAt, request, command, hash };
  const words = isOpen
    ? { actor, actorId, approvedBy, note, withNotes, planStep, origin }
    : { actor: '', origin: origin && { file: '', row: 0, date: origin.date, session: origin.session } };

  if (CORRECTIONS.has(type))
    return {
      ...envelope,
      ...words,
      seq,
      type,
      day,
      character: isOpen ? character : other,
      data: corrected(entry, shows),
    };
  if (other !== undefined && (other === character || PROPOSAL_TYPES.has(type)))
    return { ...envelope, ...words, ...blanked(entry, { character: other, day }) };
  const { data, charged, overridden, session } = entry;
  return { ...envelope, ...words, seq, type, character, day, data, charged, overridden, session };
}

/** Most entries are blanked alike for all who may not see them, so the readers share one copy. */
const blanks = new WeakMap<Entry, Entry>();

function sharedOrFiltered(entry: Entry, whole: Ledger, shows: Shows): Entry {
  const { type, character } = entry;
  if (character === undefined || shows(character) || CORRECTIONS.has(type) || PROPOSAL_TYPES.has(type))
    return filtered(entry, whole, shows);
  const blank = blanks.get(entry) ?? filtered(entry, whole, shows);
  blanks.set(entry, blank);
  return blank;
}

/** Brings a reader's ledger up to the head of the whole one. It pauses only between requests. */
export function* filtering(whole: Ledger, into: Ledger): Task<Ledger> {
  while (into.head < whole.head) {
    const entry = whole.entry(into.head + 1)!;
    into.append(sharedOrFiltered(entry, whole, into.log.shows));
    if (whole.entry(entry.seq + 1)?.request !== entry.request) yield;
  }
  return into;
}

/** Whether a filtered entry is for its reader's eyes. */
export const isShown = ({ character }: Entry, shows: Shows): boolean => character === undefined || shows(character);
