import { pipeline, type Readable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import split from 'split2';
import { DaybookError, tooLarge } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { isRecord } from '../common/shape/index.js';
import { figure } from '../common/words.js';
import { ledgerFrom } from '../ledger/commands/create-campaign.js';
import { breakIn } from '../ledger/entry/chain.js';
import { commandOf, type Entry } from '../ledger/entry/entry.js';
import { CORRECTIONS, entryType, type Amendment, type Listing, type Undoing } from '../ledger/entry/types.js';
import type { Ledger } from '../ledger/ledger.js';
import { checkRules } from '../ledger/rules/validity.js';
import type { RuleSystem } from '../ledger/system.js';
import { paced, pacer } from '../pacing/pacing.js';
import { replaying } from '../pacing/replaying.js';
import type { Campaigns } from './campaigns.js';
import { checkCampaignId } from './directory.js';
import { idempotencyOf } from './idempotency.js';
import { lacksHead, type Checking, type Head } from './verify.js';

const LONGEST_LINE = 4 * LIMITS.requestBytes;

const damaged = (detail: string, seq?: number): DaybookError =>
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

function entryOn(line: string, number: number, previous: Entry | undefined): Entry {
  const expected = (previous?.seq ?? 0) + 1;
  let entry: unknown;
  try {
    entry = JSON.parse(line);
  } catch {
    throw damaged(`line ${number} is not JSON`, expected);
  }
  if (!isEntry(entry)) throw damaged(`line ${number} is not a Daybook entry`, expected);
  const cause = breakIn(previous, entry);
  if (cause) throw damaged(`at line ${number}, ${cause}`, expected);
  if (!correctsOnlyEarlier(entry)) throw damaged(`entry ${expected} corrects no earlier entry`, expected);
  if (expected > LIMITS.entriesWithCorrections)
    throw tooLarge(`A campaign holds at most ${figure(LIMITS.entriesWithCorrections)} entries.`);
  return entry;
}

/** An export's entries, each checked against the one before it. */
export async function* entriesIn(source: Readable): AsyncGenerator<Entry> {
  const lines = split({ maxLength: LONGEST_LINE });
  // A failure of the source surfaces while `lines` is read.
  pipeline(source, new DecodeStream({ transportLayerEncodingLabel: 'utf-8' }), lines, () => {});
  const pause = pacer();
  let entry: Entry | undefined;
  let number = 0;
  for await (const line of lines as AsyncIterable<string>) {
    number++;
    if (line.trim() === '') continue;
    yield (entry = entryOn(line, number, entry));
    await pause();
  }
}

async function ledgerIn(
  systems: readonly RuleSystem[],
  source: Readable,
  { head, progress }: Checking,
): Promise<Ledger> {
  let ledger: Ledger | undefined;
  for await (const entry of entriesIn(source)) {
    if (ledger) ledger.append(entry);
    else ledger = ledgerFrom(systems, entry);
    progress?.(entry.seq);
  }
  if (!ledger) throw damaged('it holds no entries');
  if (head !== undefined && !ledger.entries().some(({ hash }) => hash === head.toLowerCase()))
    throw damaged(lacksHead(head));
  return ledger;
}

/** Reads an export whole, checks its chain and replays it. */
export async function readExport(
  systems: readonly RuleSystem[],
  source: Readable,
  checking: Checking = {},
): Promise<Ledger> {
  try {
    const ledger = await ledgerIn(systems, source, checking);
    checkRules(ledger.system, ledger.rules());
    for (const character of (await paced(replaying(ledger))).characters()) ledger.sheet(character);
    return ledger;
  } catch (error) {
    if (error instanceof DaybookError)
      throw error.kind === 'unavailable' ? new DaybookError('refused', error.code, error.message) : error;
    if (source.errored === error && (error as NodeJS.ErrnoException).syscall) throw error;
    throw damaged(`it cannot be replayed (${(error as Error).message})`);
  }
}

/** Takes an export into the store, whole or not at all, and never over an existing campaign. */
export async function restore(
  campaigns: Campaigns,
  source: Readable,
  { as, idempotencyKey, ...checking }: Checking & { as?: string; idempotencyKey?: string } = {},
): Promise<{ id: string } & Head> {
  const ledger = await readExport(campaigns.systems, source, checking);
  const id = as ?? ledger.created.id;
  checkCampaignId(id, 'as');
  await campaigns.directory.publish(id, ledger.storedEntries(), idempotencyOf(idempotencyKey, [id, ledger.hash]));
  return { id, seq: ledger.head, hash: ledger.hash };
}
