// Which entries and events an amendment replaces.
import { refused } from '../../../common/errors.js';
import type { Entry, GameEvent } from '../../entry/entry.js';
import { AMEND, CORRECTIONS, TRANSFER } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import { correctable, placesOf } from '../targets.js';

export interface Choice {
  readonly seq: number;
  readonly whole?: boolean;
  /** Whose line is meant, where an amendment has put several in one entry's place. */
  readonly character?: string;
}

export interface Selection {
  /** Whether it is a whole command, rather than one character's line or one day. */
  readonly whole: boolean;
  readonly places: readonly Entry[];
  /** The live events there that are to be replaced, on the days where they now stand. */
  readonly events: readonly GameEvent[];
  /** Other characters' lines in the same place, which stay. */
  readonly others: readonly GameEvent[];
}

const holdsTransfer = ({ corrections }: Ledger, places: readonly Entry[]): boolean =>
  [...places, ...corrections.liveAt(places)].some(({ type }) => type === TRANSFER);

/** All the entries of the command that some belong to, and of the amendment that stands there. */
function wholeOf(ledger: Ledger, places: readonly Entry[]): Entry[] {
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

/** Of some live events, those of the line that is meant. */
function lineAmong(live: readonly GameEvent[], characters: readonly (string | undefined)[]): GameEvent[] {
  const meant = [...characters, live[0]?.character].find((id) => live.some(({ character }) => character === id));
  return live.filter(({ character }) => character === meant);
}

export function selectionAt(ledger: Ledger, choice: Choice): Selection {
  const named = correctable(ledger, choice.seq);
  const namedPlaces = placesOf(ledger, named);
  const whole = choice.whole === true || holdsTransfer(ledger, namedPlaces);
  const meant = whole ? wholeOf(ledger, namedPlaces) : namedPlaces;
  const live = ledger.corrections.liveAt(meant);
  mustBeLive(ledger, named, meant, live);

  const placed = (events: readonly GameEvent[]): GameEvent[] => events.map((event) => ledger.placed(event));
  const line = whole ? live : lineAmong(live, [choice.character, meant[0]!.character]);
  if (line.length === live.length) return { whole, places: meant, events: placed(live), others: [] };
  const places = meant.filter((place) => line.some(({ seq }) => seq === place.seq));
  const others = ledger.corrections.liveAt(places).filter((event) => !line.includes(event));
  return { whole, places, events: placed(line), others: placed(others) };
}
