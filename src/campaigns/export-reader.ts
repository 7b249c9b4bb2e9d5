import { pipeline, type Readable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import split from 'split2';
import { DaybookError, tooLarge } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { isRecord } from '../common/shape/index.js';
import { figure } from '../common/words.js';
import { breakIn } from '../ledger/entry/chain.js';
import { commandOf, type Entry } from '../ledger/entry/entry.js';
import { CORRECTIONS, entryType, type Amendment, type Listing, type Undoing } from '../ledger/entry/types.js';
import { pacer } from '../pacing/pacing.js';
import type { FirstLine } from './export.js';

const LONGEST_LINE = 4 * LIMITS.requestBytes;

export const damagedExport = (detail: string, seq?: number): DaybookError =>
  new DaybookError('malformed', 'damaged-export', `The export is damaged: ${detail}. Nothing was restored.`, { seq });

/** A sound hash shows that a line is unchanged, not that Daybook wrote it. */
function isEntry(value: unknown): value is Entry {
  if (!isRecord(value) || !isRecord(value.data) || !Number.isInteger(value.day)) return false;
  const isText = (field: unknown): boolean => typeof field === 'string';
  const optional = [value.character, value.note, value.gmNote, value.actorId].filter((field) => field !== undefined);
  return [value.type, value.recordedAt, value.actor, value.request, value.hash, ...optional].every(isText);
}

/** Of any version. */
function correctsOnlyEarlier({ seq, type, data }: Entry): boolean {
  if (!CORRECTIONS.has(entryType(commandOf(type)))) return true;
  const {
    from,
    to,
    seq: amended,
    replaces = [],
    entries = [],
    parts = [],
  } = data as Partial<Undoing & Amendment & Listing>;
  const named = [from, to, amended, ...replaces, ...entries, ...parts.map(({ amendment }) => amendment)];
  return named.every((target) => target === undefined || (Number.isInteger(target) && target > 1 && target < seq));
}

function parsed(line: string, number: number, seq: number): FirstLine {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    throw damagedExport(`line ${number} is not JSON`, seq);
  }
  if (!isEntry(value)) throw damagedExport(`line ${number} is not a Daybook entry`, seq);
  return value;
}

function checkFollows(previous: Entry | undefined, entry: Entry, number: number): void {
  const expected = (previous?.seq ?? 0) + 1;
  const cause = breakIn(previous, entry);
  if (cause) throw damagedExport(`at line ${number}, ${cause}`, expected);
  if (!correctsOnlyEarlier(entry)) throw damagedExport(`entry ${expected} corrects no earlier entry`, expected);
  if (expected > LIMITS.entriesWithCorrections)
    throw tooLarge(`A campaign holds at most ${figure(LIMITS.entriesWithCorrections)} entries.`);
}

/** An export's entries, each checked against the one before it, and the last against the length that it states. */
export class ExportReader {
  /** Known once the first entry has been read. */
  statedLength: number | undefined;

  constructor(private readonly source: Readable) {}

  async *[Symbol.asyncIterator](): AsyncGenerator<Entry> {
    const lines = split({ maxLength: LONGEST_LINE });
    // A failure of the source surfaces while `lines` is read.
    pipeline(this.source, new DecodeStream({ transportLayerEncodingLabel: 'utf-8' }), lines, () => {});
    const pause = pacer();
    let last: Entry | undefined;
    let number = 0;
    for await (const line of lines as AsyncIterable<string>) {
      number++;
      if (line.trim() === '') continue;
      const entry = last ? parsed(line, number, last.seq + 1) : this.first(parsed(line, number, 1));
      checkFollows(last, entry, number);
      yield (last = entry);
      await pause();
    }
    this.checkEnd(last?.seq ?? 0);
  }

  private first({ exportLength, ...entry }: FirstLine): Entry {
    if (exportLength !== undefined && !Number.isInteger(exportLength))
      throw damagedExport('its exportLength is not a whole number', 1);
    this.statedLength = exportLength;
    return entry;
  }

  private checkEnd(length: number): void {
    const { statedLength: stated = length } = this;
    if (length < stated)
      throw damagedExport(`it was cut short, and holds ${figure(length)} of its ${figure(stated)} entries`, length + 1);
    if (length > stated) throw damagedExport(`it goes on after its last entry, which is ${stated}`, stated + 1);
  }
}
