import { malformed } from '../../../common/errors.js';
import { anyObject, entrySeq, Field, flag, Optional } from '../../../common/shape/index.js';
import type { GameEvent } from '../../entry/entry.js';
import { AMEND, CORRECTIONS, entryType, playedBy, type Amendment } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import { campaignCommand, isDecider, type CampaignDraft, type RequestScope } from '../campaign-command.js';
import { checkCampaign } from '../request/check-campaign.js';
import { check } from '../request/check.js';
import { handlerFor } from '../request/read.js';
import { Correction, placesOf, subjectOf } from '../targets.js';
import { changesOnlyNotes, merged } from './merge.js';
import { givenFor, type Fields } from './recall.js';
import { recordedAt, type Recorded } from './recorded.js';
import { Replacing } from './replacing.js';

class Amend extends Correction {
  @Field(entrySeq(), 'The entry to replace') seq!: number;
  @Field(anyObject(), 'What should have been given. A field that it leaves out is kept, and a null clears one')
  with!: Fields;
  @Optional(flag(), 'Replace every entry of the command that wrote it') whole?: boolean;
  @Optional(flag(), 'Roll its dice again') reroll?: boolean;
}

function recordedFor(ledger: Ledger, handlers: RequestScope['handlers'], command: Amend): Recorded {
  const { seq, whole, with: changes, character = changes.character as string | undefined } = command;
  const recorded = recordedAt(ledger, handlers, { seq, whole, character });
  const handler = handlerFor(handlers, { type: changes.type ?? recorded.handler.type });
  if (CORRECTIONS.has(entryType(handler.type))) throw malformed('amend: with cannot be a correction.', 'with.type');
  const mustBeWhole = isDecider(handler) && handler.party === true;
  return mustBeWhole && !recorded.whole ? recordedAt(ledger, handlers, { seq, whole: true }) : recorded;
}

/** Checks an amendment's events as replay will find them, after every later rule change has repriced them. */
function checkedInPlace(ledger: Ledger, amendment: Amendment, recorded: Recorded, scope: RequestScope): Amendment {
  const amended = ledger.branch();
  const seq = ledger.head + 1;
  const entry = { ...recorded.places[0]!, seq, command: seq, type: AMEND, data: amendment, origin: undefined };
  checkCampaign(ledger.rulebook, amended, amended.append(entry));
  const setAside = recorded.events.flatMap(({ overridden = [] }) => overridden);
  const events = [...amendment.events];
  const isNew = ({ amendedBy, index }: GameEvent): boolean => amendedBy === seq && index! >= recorded.others.length;
  for (const character of new Set(events.flatMap((event) => playedBy(event) ?? []))) {
    const timeline = amended.timeline(character);
    const all = timeline.events.slice();
    const first = Math.max(0, all.findIndex(isNew));
    const replay = timeline.after(first);
    for (const event of all.slice(first, all.findLastIndex(isNew) + 1)) {
      if (!isNew(event)) replay.play(event);
      else events[event.index!] = { ...events[event.index!]!, ...check(replay, event, scope.strictness, setAside) };
    }
  }
  return { ...amendment, events };
}

/** An amendment that builds on another must go when that one is voided. */
function baseOf(ledger: Ledger, seq: number, { places, others }: Recorded): number {
  const named = ledger.entry(seq)!;
  const covered = new Set(placesOf(ledger, named));
  const isWithin = named.type !== AMEND || places.every((place) => covered.has(place));
  return others[0]?.amendedBy ?? (isWithin ? named.seq : places[0]!.seq);
}

/** An event without what tells where it was read from. */
function withoutSource({ seq, type, character, day, data, charged, overridden, session }: GameEvent): GameEvent {
  return { seq, type, character, day, data, charged, overridden, session };
}

function changesIn({ with: { override, ...changes }, session }: Amend, { handler }: Recorded): Fields {
  const named = Object.entries({ session, ...changes }).filter(([, value]) => value !== undefined);
  return { type: handler.type, ...Object.fromEntries(named) };
}

/** The old events as they stand, whatever has happened since. Those of the command's own type come first. */
function unchanged({ events, handler }: Recorded): GameEvent[] {
  const isOther = ({ type }: GameEvent): number => Number(type !== entryType(handler.type));
  return events.toSorted((a, b) => isOther(a) - isOther(b)).map(withoutSource);
}

interface Amending {
  /** The entry that was named. */
  readonly seq: number;
  readonly character?: string;
  readonly changes: Fields;
  /** Otherwise the old events stand, and only the notes change. */
  readonly decidesAgain: boolean;
  readonly reroll?: boolean;
}

/** The amendment that makes some changes to a recorded command. */
export function amendmentOf(
  ledger: Ledger,
  recorded: Recorded,
  { seq, character, changes, decidesAgain, reroll }: Amending,
  scope: RequestScope,
): CampaignDraft<Amendment> {
  const { places, others } = recorded;
  const inner = merged(scope.handlers, recorded, changes);
  const events = decidesAgain
    ? new Replacing(ledger, places).decide([inner], { ...recorded, reroll }, scope)
    : unchanged(recorded);
  const amendment: Amendment = {
    seq: baseOf(ledger, seq, recorded),
    replaces: places.map((place) => place.seq),
    events: [...others.map(withoutSource), ...events],
  };
  const data = decidesAgain ? checkedInPlace(ledger, amendment, recorded, scope) : amendment;
  return {
    character: subjectOf([...places, ...recorded.events, ...data.events], character),
    data,
    given: others.length > 0 ? undefined : givenFor(ledger, inner, data.events[0]!),
    withNotes: { note: inner.command.note, gmNote: inner.command.gmNote },
  };
}

export const amend = campaignCommand<Amend, Amendment>({
  type: 'amend',
  summary: 'Replace an entry, or a whole command, with what it should have been',
  role: 'gm',
  shape: Amend,
  decide(command, { ledger, scope }) {
    const { seq, character, reroll, override } = command;
    const recorded = recordedFor(ledger, scope.handlers, command);
    const changes = changesIn(command, recorded);
    const stands = !reroll && !override && recorded.events.length > 0 && changesOnlyNotes(recorded, changes);
    return amendmentOf(ledger, recorded, { seq, character, changes, decidesAgain: !stands, reroll }, scope);
  },
  describe: ({ seq, replaces }) =>
    replaces.length > 1 ? `Amended entries ${replaces[0]} to ${replaces.at(-1)}` : `Amended entry ${seq}`,
});
