// What an amendment replaces, and the command that stands there now.
import { refused } from '../../../common/errors.js';
import { fieldsOf } from '../../../common/shape/index.js';
import { eventsHeldBy } from '../../corrections/corrections.js';
import { commandOf, writtenAt, type Entry, type GameEvent, type Notes } from '../../entry/entry.js';
import { AMEND, CORRECTIONS, TRANSFER } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import { isDecider, type CommandHandler, type RequestScope } from '../campaign-command.js';
import { correctable, placesOf } from '../targets.js';
import { defined, recall, type Fields } from './recall.js';

export interface Choice {
  readonly seq: number;
  readonly whole?: boolean;
  /** Whose line is meant, where an amendment has put several in one entry's place. */
  readonly character?: string;
}

export interface Recorded {
  readonly whole: boolean;
  readonly places: readonly Entry[];
  /** The live events there that are to be replaced, on the days where they now stand. */
  readonly events: readonly GameEvent[];
  /** Other characters' lines in the same place, which stay. */
  readonly others: readonly GameEvent[];
  readonly handler: CommandHandler;
  /** What a form opens with. */
  readonly shown: Fields & Notes & { readonly session?: number };
  /** What an amendment keeps unless it names something else: what was typed, if that still says what stands. */
  readonly kept: Fields;
}

function placesMeant(ledger: Ledger, named: Entry, whole: boolean): Entry[] {
  const places = placesOf(ledger, named);
  if (!whole) return places;
  const amendment = ledger.corrections.amendmentOf(places[0]!.seq);
  const all = [...places, ...ledger.log.commandAround(places[0]!), ...(amendment ? placesOf(ledger, amendment) : [])];
  return [...new Set(all)].sort((a, b) => a.seq - b.seq);
}

function mustBeLive({ corrections }: Ledger, named: Entry, places: readonly Entry[], live: readonly GameEvent[]): void {
  if (CORRECTIONS.has(places[0]!.type))
    throw refused('not-amendable', `Entry ${named.seq} is a correction. Void it instead.`);
  const suspects = live.length === 0 ? [named, ...places] : named.type === AMEND ? [named] : [];
  const voidedBy = suspects.map(({ seq }) => corrections.voidedBy(seq)).find(Boolean);
  if (voidedBy)
    throw refused('not-amendable', `Entry ${named.seq} is void. To amend it, first void entry ${voidedBy}.`);
}

/** The latest amendment that covers all of some places, or else the entries of the command that wrote them. */
function commandIn(ledger: Ledger, places: readonly Entry[]): { writer: Entry; written: readonly GameEvent[] } {
  const amendments = new Set(places.flatMap(({ seq }) => ledger.corrections.amendmentOf(seq) ?? []));
  const amendment = [...amendments].find((each) => {
    const covered = new Set(placesOf(ledger, each));
    return places.every((place) => covered.has(place));
  });
  if (amendment) return { writer: amendment, written: eventsHeldBy(amendment) };
  const written = ledger.log.commandAround(places[0]!);
  return { writer: written[0]!, written };
}

/** Of some live events, those of the line that is meant. */
function lineAmong(live: readonly GameEvent[], characters: readonly (string | undefined)[]): GameEvent[] {
  const meant = [...characters, live[0]?.character].find((id) => live.some(({ character }) => character === id));
  return live.filter(({ character }) => character === meant);
}

export function recordedAt(ledger: Ledger, handlers: RequestScope['handlers'], choice: Choice): Recorded {
  const named = correctable(ledger, choice.seq);
  const isTransfer = (entries: readonly Entry[]): boolean =>
    [...entries, ...ledger.corrections.liveAt(entries)].some(({ type }) => type === TRANSFER);
  const whole = choice.whole === true || isTransfer(placesOf(ledger, named));
  const meant = placesMeant(ledger, named, whole);
  const live = ledger.corrections.liveAt(meant);
  mustBeLive(ledger, named, meant, live);
  const chosen = whole ? live : lineAmong(live, [choice.character, meant[0]!.character]);
  const places =
    chosen.length === live.length ? meant : meant.filter((place) => chosen.some(({ seq }) => seq === place.seq));
  const others = ledger.corrections.liveAt(places).filter((event) => !whole && !chosen.includes(event));

  const { writer, written } = commandIn(ledger, places);
  const { type } = (whole ? written[0] : chosen[0]) ?? places[0]!;
  const handler = handlers.get(commandOf(type))!;
  // A line that was replaced by another command still says whom the whole one was for.
  const asWritten = (event: GameEvent): GameEvent | [] =>
    event.type === type
      ? event
      : ([...written, ...places].find((each) => each.seq === event.seq && each.type === type) ?? []);
  const basis = [chosen.flatMap(asWritten), [places[0]!]]
    .find(({ length }) => length > 0)!
    .map((each) => ledger.placed(each));
  const isIntact =
    chosen.length === written.length && chosen.every((event, index) => writtenAt(event) === writtenAt(written[index]!));
  const given = writer.given !== undefined && (whole || isIntact) ? (JSON.parse(writer.given) as Fields) : undefined;

  const { day: typedDay, ...fields } = recall(ledger, handler, basis, given);
  const { seq, day, character, session } = basis[0]!;
  // An entry of format 1 does not say whether its day was named, but one before the clock was.
  const dayWasNamed =
    typedDay !== undefined || (!given && character !== undefined && day < ledger.clockOf(character, seq));
  const hasDay = fieldsOf(handler.shape).has('day');
  const decider = isDecider(handler) ? handler : undefined;
  const isOneDay = !whole && decider?.training === true;
  const { note, gmNote } = writer.withNotes ?? writer;
  const context = { note, gmNote, session: session && ledger.sessions.find(session)?.number };
  return {
    whole,
    places,
    events: chosen.map((event) => ledger.placed(event)),
    others: others.map((event) => ledger.placed(event)),
    handler,
    // An award or a transfer that names no day can have one for each character.
    shown: defined({ ...fields, ...context, day: hasDay && (dayWasNamed || !decider?.party) ? day : undefined }),
    kept: defined({
      ...(given && isIntact && !isOneDay ? given : fields),
      ...context,
      day: hasDay && (dayWasNamed || isOneDay) ? day : undefined,
    }),
  };
}
