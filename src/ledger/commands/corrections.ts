import { malformed, refused } from '../../common/errors.js';
import { grouped } from '../../common/grouped.js';
import { LIMITS } from '../../common/limits.js';
import { entrySeq, Field, gameDay, listOf, Optional } from '../../common/shape/index.js';
import { counted, listed } from '../../common/words.js';
import type { Entry, GameEvent } from '../entry/entry.js';
import { AMEND, APPROVE, eventsIn, TRANSFER, type Listing, type Undoing } from '../entry/types.js';
import type { Ledger } from '../ledger.js';
import { CharacterCommand } from '../system/command.js';
import { campaignCommand } from './campaign-command.js';
import { correctable, Correction, placesOf, subjectOf } from './targets.js';

const numbered = (entries: readonly number[]): string =>
  entries.length > 6
    ? counted(entries.length, 'entry', 'entries')
    : `${entries.length > 1 ? 'entries' : 'entry'} ${listed(entries.map(String))}`;

const seqsOf = (entries: readonly GameEvent[]): number[] => [...new Set(entries.map(({ seq }) => seq))];

const countParts = ({ parts = [] }: Listing): number => parts.flatMap(({ indexes }) => indexes).length;

/** Names some live events: each by its entry if it stands there alone, and otherwise as a part of its amendment. */
function listingOf(ledger: Ledger, events: readonly GameEvent[]): Listing {
  const places = seqsOf(events).map((seq) => ledger.entry(seq)!);
  const byPlace = grouped(ledger.corrections.liveAt(places), ({ seq }) => seq);
  const isAlone = ({ seq }: GameEvent): boolean => byPlace.get(seq)!.length === 1;
  const inside = grouped(
    events.filter((event) => !isAlone(event)),
    ({ amendedBy }) => amendedBy!,
  );
  const parts = Array.from(inside, ([amendment, own]) => ({ amendment, indexes: own.map(({ index }) => index!) }));
  return { entries: seqsOf(events.filter(isAlone)), ...(parts.length > 0 && { parts }) };
}

/** An approval, and the entries of the commands that it carried out. */
function withApproved(ledger: Ledger, approval: Entry): Entry[] {
  let last = approval.seq;
  while (ledger.entry(last + 1)?.approvedBy !== undefined) last++;
  return ledger.entries(approval.seq - 1, last);
}

/** An entry, with those that cannot count without it, such as the other side of a transfer in its place. */
function withCompanions(ledger: Ledger, entry: Entry): Entry[] {
  if (entry.type === APPROVE) return withApproved(ledger, entry);
  if (entry.type === TRANSFER) return ledger.log.commandAround(entry);
  const amendment = ledger.corrections.amendmentOf(entry.seq);
  return amendment && eventsIn(amendment)[0]?.type === TRANSFER ? placesOf(ledger, amendment) : [entry];
}

class ListsEntries extends Correction {
  @Field(listOf(entrySeq(), { min: 1, max: LIMITS.entriesPerRequest }), 'The entries') entries!: number[];
}

class Void extends ListsEntries {
  @Optional(gameDay(), 'Only what they hold on this game day') day?: number;
  @Optional(gameDay(), 'With day, only what they hold from there up to this game day') lastDay?: number;
}

function liveOnDays(ledger: Ledger, entries: readonly Entry[], { day, lastDay = day, character }: Void): GameEvent[] {
  const events = ledger.corrections.liveAt(entries.flatMap((entry) => placesOf(ledger, entry))).filter((event) => {
    const placed = ledger.placed(event);
    return placed.day >= day! && placed.day <= lastDay! && event.character === (character ?? event.character);
  });
  if (events.length > 0) return events;
  throw refused('nothing-to-record', `Nothing that counts is on day ${day} in ${numbered(seqsOf(entries))}.`);
}

const voidEntries = campaignCommand<Void, Listing>({
  type: 'void',
  summary: 'Make entries count for nothing',
  role: 'gm',
  shape: Void,
  decide(command, { ledger, party }) {
    if (command.lastDay !== undefined && command.day === undefined) throw malformed('void: lastDay needs day.', 'day');
    const named = command.entries.map((seq) => correctable(ledger, seq));
    const events = command.day === undefined ? [] : liveOnDays(ledger, named, command);
    // A transfer cannot be voided in part, so its entries go whole.
    const [sides, others] = [true, false].map((side) => events.filter(({ type }) => (type === TRANSFER) === side));
    const { entries, parts } = listingOf(ledger, others!);
    const whole = (events.length > 0 ? [...entries, ...seqsOf(sides!)] : command.entries).flatMap((seq) =>
      withCompanions(ledger, ledger.entry(seq)!),
    );
    const live = ledger.corrections.liveAt(whole.filter(({ type }) => type !== AMEND));
    const character = subjectOf([...whole, ...live, ...events], command.character);
    return { character, day: party.today, data: { entries: seqsOf(whole), parts } };
  },
  describe({ entries, parts = [] }) {
    const inside = parts.map(({ amendment }) => `part of entry ${amendment}`);
    return `Voided ${listed([...(entries.length > 0 ? [numbered(entries)] : []), ...inside])}`;
  },
});

const waive = campaignCommand<ListsEntries, Listing>({
  type: 'waive',
  summary: 'Accept entries as they are, and drop their findings',
  role: 'gm',
  shape: ListsEntries,
  decide({ entries, character }, { ledger }) {
    const places = entries.flatMap((seq) => placesOf(ledger, correctable(ledger, seq)));
    return { character: subjectOf(places, character), data: { entries: seqsOf(places) } };
  },
  describe: ({ entries }) => `Waived the findings on ${numbered(entries)}`,
});

const redact = campaignCommand<ListsEntries, Listing>({
  type: 'redact',
  summary: "Make entries' notes into GM's notes, which players cannot read",
  role: 'gm',
  shape: ListsEntries,
  decide({ entries, character }, { ledger }) {
    const named = entries.map((seq) => correctable(ledger, seq));
    if (!named.some((entry) => ledger.log.notesOf(entry).note ?? entry.withNotes?.note))
      throw refused('nothing-to-record', `There is no note for players on ${numbered(entries)}.`);
    return { character: subjectOf(named, character), data: { entries } };
  },
  describe: ({ entries }) => `Hid the note on ${numbered(entries)} from the players`,
});

export class Undo extends Correction {
  @Field(entrySeq(), 'Any entry of the request') seq!: number;
}

const undo = campaignCommand<Undo, Undoing>({
  type: 'undo',
  summary: 'Void a whole command, batch or import',
  role: 'player',
  shape: Undo,
  decide({ seq, character }, { ledger }) {
    const request = ledger.log.requestAround(correctable(ledger, seq));
    return { character: subjectOf(request, character), data: { from: request[0]!.seq, to: request.at(-1)!.seq } };
  },
  describe: ({ from, to }) => (from === to ? `Undid entry ${from}` : `Undid entries ${from} to ${to}`),
});

const interruptTraining = campaignCommand<CharacterCommand, Listing>({
  type: 'interrupt-training',
  summary: "Void a character's training days from a day on (default: today)",
  role: 'gm',
  shape: CharacterCommand,
  decide({ character }, { ledger, party, day }) {
    party.mustExist([character]);
    const timeline = ledger.timeline(character);
    const days = timeline.events
      .slice(timeline.countThrough(day - 1))
      .filter((each) => ledger.deciders.isTraining(each));
    if (days.length === 0)
      throw refused('not-training', `${ledger.character(character)!.name} has no training from day ${day} on.`);
    return { character, data: listingOf(ledger, days) };
  },
  describe: (days) => `Broke off training, with ${counted(days.entries.length + countParts(days), 'day')} to go`,
});

export const corrections = [interruptTraining, voidEntries, undo, waive, redact];
