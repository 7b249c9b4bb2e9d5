import { CharacterCommand, Command } from '../system/command.js';
import { AMEND, CORRECTIONS, type Amendment, type Listing, type Undoing } from '../entry/types.js';
import type { Entry } from '../entry/entry.js';
import type { Ledger } from '../ledger.js';
import { LIMITS } from '../../common/limits.js';
import { refused } from '../../common/errors.js';
import { anyObject, characterId, entrySeq, Field, listOf, Optional } from '../../common/shape/index.js';
import { counted, listed } from '../../common/words.js';
import { mustExist, proceeding } from './proceeding.js';

function correctable(ledger: Ledger, seq: number): Entry {
  const entry = ledger.entry(seq);
  if (!entry) throw refused('unknown-entry', `There is no entry ${seq}: the last is ${ledger.head}.`);
  if (seq === 1) throw refused('first-entry', "The campaign's first entry cannot be corrected.");
  return entry;
}

/** The entry that an amendment, or an amendment of one, goes back to. */
function originalOf(ledger: Ledger, seq: number): Entry {
  const entry = correctable(ledger, seq);
  return entry.type === AMEND ? originalOf(ledger, (entry.data as Amendment).seq) : entry;
}

/** The first and last entries of the request that wrote an entry. */
export function requestAround(ledger: Ledger, seq: number): Undoing {
  const { request } = ledger.entry(seq)!;
  let [from, to] = [seq, seq];
  while (ledger.entry(from - 1)?.request === request) from--;
  while (ledger.entry(to + 1)?.request === request) to++;
  return { from, to };
}

/** The character whom all of the entries concern, if there is just one. */
function subjectOf(entries: readonly Pick<Entry, 'character'>[], named: string | undefined): string | undefined {
  const characters = new Set(entries.map(({ character }) => character));
  if (named !== undefined && !characters.has(named))
    throw refused('wrong-character', `That is no entry of "${named}".`);
  return characters.size === 1 ? entries[0]?.character : undefined;
}

const numbered = (entries: readonly number[]): string =>
  entries.length > 6
    ? counted(entries.length, 'entry', 'entries')
    : `${entries.length > 1 ? 'entries' : 'entry'} ${listed(entries.map(String))}`;

class Correction extends Command {
  @Optional(characterId(), 'As a safeguard, whose entry it must be') character?: string;
}

class ListsEntries extends Correction {
  @Field(listOf(entrySeq(), { min: 1, max: LIMITS.entriesPerRequest }), 'The entries') entries!: number[];
}

const voidEntries = proceeding<ListsEntries, Listing>({
  type: 'void',
  summary: 'Make entries count for nothing',
  role: 'gm',
  shape: ListsEntries,
  decide: ({ entries, character }, { ledger }) => ({
    character: subjectOf(
      entries.map((seq) => correctable(ledger, seq)),
      character,
    ),
    data: { entries },
  }),
  describe: ({ entries }) => `Voided ${numbered(entries)}`,
});

const waive = proceeding<ListsEntries, Listing>({
  type: 'waive',
  summary: 'Accept entries as they are, and drop their findings',
  role: 'gm',
  shape: ListsEntries,
  decide({ entries, character }, { ledger }) {
    const originals = entries.map((seq) => originalOf(ledger, seq));
    return { character: subjectOf(originals, character), data: { entries: originals.map(({ seq }) => seq) } };
  },
  describe: ({ entries }) => `Waived the findings on ${numbered(entries)}`,
});

export class Undo extends Correction {
  @Field(entrySeq(), 'Any entry of the request') seq!: number;
}

const undo = proceeding<Undo, Undoing>({
  type: 'undo',
  summary: 'Void a whole command, batch or import',
  role: 'player',
  shape: Undo,
  decide({ seq, character }, { ledger }) {
    const request = requestAround(ledger, correctable(ledger, seq).seq);
    return { character: subjectOf(ledger.entries(request.from - 1, request.to), character), data: request };
  },
  describe: ({ from, to }) => (from === to ? `Undid entry ${from}` : `Undid entries ${from} to ${to}`),
});

class Amend extends Correction {
  @Field(entrySeq(), 'The entry to replace') seq!: number;
  @Field(anyObject(), 'The command that should have been given') with!: object;
}

const amend = proceeding<Amend, Amendment>({
  type: 'amend',
  summary: 'Replace an entry with what it should have been',
  role: 'gm',
  shape: Amend,
  decide({ seq, character, with: command }, context) {
    const original = originalOf(context.ledger, seq);
    if (CORRECTIONS.has(original.type))
      throw refused('not-amendable', `Entry ${seq} is a correction. Void it instead.`);
    const voidedBy = context.ledger.standing.voided.get(seq) ?? context.ledger.standing.voided.get(original.seq);
    if (voidedBy) throw refused('not-amendable', `Entry ${seq} is void. To amend it, first void entry ${voidedBy}.`);
    const facts = context.inPlaceOf(original.seq, command);
    return { character: subjectOf([original, ...facts], character), data: { seq, facts } };
  },
  describe: ({ seq }) => `Amended entry ${seq}`,
});

const interruptTraining = proceeding<CharacterCommand, Listing>({
  type: 'interrupt-training',
  summary: "Void a character's training days from a day on (default: today)",
  role: 'gm',
  shape: CharacterCommand,
  decide({ character, day }, { ledger }) {
    mustExist(ledger, [character]);
    const from = day ?? ledger.almanac.today;
    const timeline = ledger.timeline(character);
    const days = timeline.events
      .slice(timeline.countThrough(from - 1))
      .filter(({ type }) => ledger.deciders.forType(type)?.decider.training);
    if (days.length === 0)
      throw refused('not-training', `${ledger.character(character)!.name} has no training from day ${from} on.`);
    return { character, day: from, data: { entries: [...new Set(days.map(({ seq }) => seq))] } };
  },
  describe: ({ entries }) => `Broke off training, with ${counted(entries.length, 'day')} to go`,
});

export const corrections = [interruptTraining, voidEntries, undo, amend, waive];
