// The command that stands where an amendment is to go.
import { fieldsOf } from '../../../common/shape/index.js';
import { eventsHeldBy } from '../../corrections/corrections.js';
import { commandOf, writtenAt, type Entry, type GameEvent, type Notes } from '../../entry/entry.js';
import type { Ledger } from '../../ledger.js';
import { isDecider, type CommandHandler, type RequestScope } from '../campaign-command.js';
import { placesOf } from '../targets.js';
import { defined, recall, type Fields } from './recall.js';
import { selectionAt, type Choice, type Selection } from './selection.js';

export interface Recorded extends Selection {
  readonly handler: CommandHandler;
  /** What a form opens with. */
  readonly shown: Fields & Notes & { readonly session?: number };
  /** What an amendment keeps unless it names something else: what was typed, if that still says what stands. */
  readonly kept: Fields;
}

interface Written {
  /** The entry that holds the command's notes and what was typed. */
  readonly writer: Entry;
  readonly events: readonly GameEvent[];
}

/** The latest amendment that covers all of some places, or else the command that first wrote them. */
function writtenIn(ledger: Ledger, places: readonly Entry[]): Written {
  const amendments = new Set(places.flatMap(({ seq }) => ledger.corrections.amendmentOf(seq) ?? []));
  const amendment = [...amendments].find((each) => {
    const covered = new Set(placesOf(ledger, each));
    return places.every((place) => covered.has(place));
  });
  if (amendment) return { writer: amendment, events: eventsHeldBy(amendment) };
  const entries = ledger.log.commandAround(places[0]!);
  return { writer: entries[0]!, events: entries };
}

/** The events from which a command's fields are read. A line that another command replaced counts as it was written. */
function basisOf(ledger: Ledger, { places, events }: Selection, written: Written, type: string): GameEvent[] {
  const asWritten = ({ seq }: GameEvent): GameEvent | [] => {
    const original = [...written.events, ...places].find((each) => each.seq === seq && each.type === type);
    return original ? ledger.placed(original) : [];
  };
  const basis = events.flatMap((event) => (event.type === type ? event : asWritten(event)));
  return basis.length > 0 ? basis : [ledger.placed(places[0]!)];
}

const areSame = (these: readonly GameEvent[], those: readonly GameEvent[]): boolean =>
  these.length === those.length && these.every((event, index) => writtenAt(event) === writtenAt(those[index]!));

/** An entry of format 1 does not say whether its day was named, but one before the character's clock was. */
const isBackdated = (ledger: Ledger, { seq, day, character }: GameEvent): boolean =>
  character !== undefined && day < ledger.clockOf(character, seq);

export function recordedAt(ledger: Ledger, handlers: RequestScope['handlers'], choice: Choice): Recorded {
  const selection = selectionAt(ledger, choice);
  const { whole, places, events } = selection;
  const written = writtenIn(ledger, places);
  const { writer } = written;
  const { type } = (whole ? written.events[0] : events[0]) ?? places[0]!;
  const handler = handlers.get(commandOf(type))!;
  const { party, training } = isDecider(handler) ? handler : {};

  const isIntact = areSame(events, written.events);
  const given = writer.given !== undefined && (whole || isIntact) ? (JSON.parse(writer.given) as Fields) : undefined;
  const basis = basisOf(ledger, selection, written, type);
  const first = basis[0]!;
  const { day: typedDay, ...fields } = recall(ledger, handler, basis, given);

  const day = fieldsOf(handler.shape).has('day') ? first.day : undefined;
  const dayWasNamed = typedDay !== undefined || (!given && isBackdated(ledger, first));
  const isOneDay = !whole && training === true;
  const { note, gmNote } = writer.withNotes ?? writer;
  const context = { note, gmNote, session: first.session && ledger.sessions.find(first.session)?.number };
  return {
    ...selection,
    handler,
    // An award or a transfer that names no day can have one for each character.
    shown: defined({ ...fields, ...context, day: dayWasNamed || !party ? day : undefined }),
    kept: defined({
      ...(given && isIntact && !isOneDay ? given : fields),
      ...context,
      day: dayWasNamed || isOneDay ? day : undefined,
    }),
  };
}
