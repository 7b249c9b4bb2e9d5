// From a command to its events.
import { pastLimit, privateSheet, refused } from '../../../common/errors.js';
import { LIMITS } from '../../../common/limits.js';
import { figure, noSuch } from '../../../common/words.js';
import type { GameEvent } from '../../entry/entry.js';
import { CREATE_CHARACTER, CREATE_FUND, entryType } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import { unknownIn } from '../../rules/references.js';
import type { Character } from '../../system/character.js';
import { ownFields } from '../../system/command.js';
import { isDecider, type CampaignContext, type CampaignDraft, type RequestScope } from '../campaign-command.js';
import type { Party } from '../shared/context.js';
import type { CreateFund } from '../shared/money.js';
import { checkDay, refusal } from './check.js';
import type { ReadCommand } from './read.js';

/** An event that has yet to get its `seq`. */
export type Decided = Omit<GameEvent, 'seq'> & CampaignDraft<unknown>;

/** Where a command is decided: at the end of the record, or in the place of the entries that it amends. */
export interface Place {
  readonly ledger: Ledger;
  /** The first and last of those entries. At the end of the record, both are `Infinity`. */
  readonly first: number;
  readonly last: number;
  readonly recordedAt: string;
  readonly replacing: readonly GameEvent[];
  readonly reroll: boolean;
}

const isFund = (ledger: Ledger, id: string | undefined): boolean =>
  id !== undefined && ledger.log.isFund(id) && ledger.isHolder(id);

function mustExist(ledger: Ledger, characters: Iterable<string | undefined>): void {
  for (const character of characters) {
    if (character === undefined || ledger.exists(character)) continue;
    if (isFund(ledger, character))
      throw refused('unknown-character', `"${character}" is a fund, which holds only money.`);
    throw refused('unknown-character', noSuch('character', character, ledger.characters()));
  }
}

function holderOn({ ledger, last }: Place, day: number, id: string): Character {
  checkDay(day);
  const found = ledger.timeline(id).on(day, last).character;
  if (found) return found;
  if (!ledger.isHolder(id)) mustExist(ledger, [id]);
  throw refused('unknown-character', `There is no character "${id}" yet on day ${day}.`);
}

function partyAt(place: Place, session: number | undefined): Party {
  const { ledger, first, recordedAt } = place;
  const clockOf = (id: string): number => ledger.clockOf(id, first);
  const memberAt = (id: string): Character | undefined =>
    (first === Infinity ? ledger.timeline(id).end() : ledger.timeline(id).on(clockOf(id), first - 1)).character;
  return {
    today: ledger.campaignTimeline.stateBefore(first).today,
    clockOf,
    rulesOf: (id) => ledger.rules(id),
    mustExist: (characters) => mustExist(ledger, characters),
    isFund: (id) => isFund(ledger, id),
    nameOn: (day, id) => holderOn(place, day, id).name,
    members: () => ledger.characterIds().flatMap((id) => memberAt(id) ?? []),
    attendance: () =>
      (session === undefined ? ledger.sessions.begunOnDayOf(first, recordedAt) : ledger.sessions.find(session))
        ?.present,
  };
}

function contextAt(place: Place, { handler, command }: ReadCommand, scope: RequestScope): CampaignContext {
  const { ledger, first, replacing, reroll } = place;
  const { character, day, session } = command;
  const party = partyAt(place, session);
  const dayFor = (id: string): number =>
    day ?? replacing.find((each) => each.character === id)?.day ?? party.clockOf(id);
  const history = ledger.rulebook.of(character);
  return {
    ledger,
    scope,
    party,
    rules: first === Infinity ? history.latest : history.asRecorded(first),
    day: isDecider(handler) && character !== undefined ? dayFor(character) : (day ?? replacing[0]?.day ?? party.today),
    dayIsNamed: day !== undefined,
    dayFor,
    get session() {
      return session ?? ledger.sessions.at(first)?.number ?? 0;
    },
    replacing: replacing.filter(({ type }) => type === entryType(handler.type)),
    reroll,
    roll: scope.roll,
    on(when, id = character!): Character {
      if (!scope.mayRead(id)) throw privateSheet(id);
      if (ledger.log.isFund(id)) mustExist(ledger, [id]);
      return holderOn(place, when, id);
    },
  };
}

/** An id stays a character's or a fund's even when its creation is voided, as that can be undone. */
function checkRoomFor(ledger: Ledger, id: string, asFund: boolean): void {
  const { log } = ledger;
  if (ledger.isHolder(id) || (log.has(id) && log.isFund(id) !== asFund)) {
    const holder = log.isFund(id) ? 'fund' : 'character';
    throw refused(`${holder}-exists`, `There is already a ${holder} "${id}".`);
  }
  const count = (): number => ledger.holderIds().filter((each) => ledger.isHolder(each)).length;
  if (log.creations.length >= LIMITS.characters && count() >= LIMITS.characters)
    throw pastLimit(`A campaign holds at most ${figure(LIMITS.characters)} characters and funds.`);
}

function draftsOf({ handler, command }: ReadCommand, context: CampaignContext): Iterable<CampaignDraft<unknown>> {
  const { ledger } = context;
  if (command.session !== undefined && !ledger.sessions.find(command.session))
    throw refused('unknown-session', `There is no game session ${command.session}.`);
  if (!isDecider(handler)) return [handler.decide(command, context)];
  const type = entryType(handler.type);
  if (type === CREATE_CHARACTER) checkRoomFor(ledger, command.character!, false);
  else if (type === CREATE_FUND) checkRoomFor(ledger, (command as CreateFund).fund, true);
  else if (!(handler.takesFunds && isFund(ledger, command.character))) mustExist(ledger, [command.character]);
  const unknown = unknownIn(ledger.system, ledger.deciders.forType(type)!.references, command, context.rules);
  if (unknown) throw refusal([unknown]);
  return handler.decide?.(command, context) ?? [{ data: ownFields(command) }];
}

/** The events that a command makes. The caller puts each in its place before it asks for the next. */
export function* decide(read: ReadCommand, place: Place, scope: RequestScope): Generator<Decided> {
  const { handler, command } = read;
  const context = contextAt(place, read, scope);
  let made = 0;
  for (const draft of draftsOf(read, context)) {
    const character = isDecider(handler) ? (draft.character ?? command.character) : draft.character;
    const isAnother = isDecider(handler) && character !== command.character;
    const day = draft.day ?? (isAnother ? context.dayFor(character!) : context.day);
    checkDay(day);
    made++;
    yield { type: entryType(handler.type), ...draft, character, day, session: command.session };
  }
  if (made === 0) throw refused('nothing-to-record', `${handler.type} has nothing to record.`);
}
