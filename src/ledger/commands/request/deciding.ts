import type { Draft } from '../../system/decider.js';
import type { Character } from '../../system/character.js';
import { ownFields } from '../../system/command.js';
import { mustExist, type Clerk } from '../proceeding.js';
import { CREATE_CHARACTER } from '../../entry/types.js';
import { entryType, type GameEvent } from '../../entry/entry.js';
import type { Ledger } from '../../ledger.js';
import { LIMITS } from '../../../common/limits.js';
import { refused } from '../../../common/errors.js';
import { unknownIn } from '../../rules/references.js';
import { isDecider } from '../deciders.js';
import { figure } from '../../../common/words.js';
import { checkDay, pastLimit, refusal } from './judging.js';
import type { Order } from './reading.js';

export type Unplaced = Omit<GameEvent, 'seq'>;

/** Where a command is decided: at the end of the record, or in the place of the entry that it amends. */
export interface Place extends Pick<Clerk, 'ledger' | 'replacing' | 'roll' | 'inPlaceOf'> {
  readonly session: number;
}

function clerkAt(place: Place, { character, day }: Order['command']): Clerk {
  const seq = place.replacing?.seq;
  return {
    get ledger() {
      return place.ledger;
    },
    replacing: place.replacing,
    session: place.session,
    rules: place.ledger.rulebook.of(character).forEntry(seq ?? Infinity),
    day: day ?? (character === undefined ? place.ledger.almanac.today : place.ledger.clockOf(character)),
    dayIsNamed: day !== undefined,
    roll: (sides) => place.roll(sides),
    inPlaceOf: (target, command) => place.inPlaceOf(target, command),
    clockOf: (id) => place.ledger.clockOf(id),
    on(when, id = character!): Character {
      checkDay(when);
      const found = place.ledger.timeline(id).on(when, seq).character;
      if (found) return found;
      mustExist(place.ledger, [id]);
      throw refused('unknown-character', `There is no character "${id}" yet on day ${when}.`);
    },
  };
}

function checkRoomFor(ledger: Ledger, character: string): void {
  if (ledger.exists(character)) throw refused('character-exists', `There is already a character "${character}".`);
  if (ledger.characters().length >= LIMITS.characters)
    throw pastLimit(`A campaign holds at most ${figure(LIMITS.characters)} characters.`);
}

function draftsOf({ handler, command }: Order, context: Clerk): Iterable<Draft<unknown>> {
  if (!isDecider(handler))
    return [{ day: command.day ?? context.ledger.almanac.today, ...handler.decide(command, context) }];
  const { ledger } = context;
  const type = entryType(handler.type);
  if (type === CREATE_CHARACTER) checkRoomFor(ledger, command.character!);
  else mustExist(ledger, [command.character]);
  const unknown = unknownIn(ledger.system, ledger.deciders.forType(type)!.references, command, context.rules);
  if (unknown) throw refusal([unknown]);
  return handler.decide?.(command, context) ?? [{ data: ownFields(command) }];
}

/** The facts that a command makes. The caller places each before it asks for the next. */
export function* factsOf(order: Order, place: Place): Generator<Unplaced> {
  const context = clerkAt(place, order.command);
  const type = entryType(order.handler.type);
  let made = 0;
  for (const draft of draftsOf(order, context)) {
    const character = isDecider(order.handler) ? (draft.character ?? order.command.character) : draft.character;
    const elsewhere =
      character !== undefined && character !== order.command.character && order.command.day === undefined;
    const day = draft.day ?? (elsewhere ? place.ledger.clockOf(character) : context.day);
    checkDay(day);
    made++;
    // Through JSON, so that what is replayed now is what a store gives back later.
    yield {
      type,
      ...(character !== undefined && { character }),
      day,
      data: JSON.parse(JSON.stringify(draft.data)) as unknown,
    };
  }
  if (made === 0) throw refused('nothing-to-record', `${order.handler.type} has nothing to record.`);
}
