import { pipeline, type Readable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import split from 'split2';
import { breakIn } from '../ledger/chain.js';
import { CORRECTIONS, UNDO, type Undoing } from '../ledger/entry-types.js';
import type { Entry } from '../ledger/entry.js';
import { ledgerFrom } from '../ledger/founding.js';
import type { Ledger } from '../ledger/ledger.js';
import { LIMITS } from '../ledger/limits.js';
import { malformed, Problem } from '../ledger/problem.js';
import { checkRules } from '../ledger/rules/validity.js';
import { isId, isRecord } from '../ledger/shape/index.js';
import { targetsOf } from '../ledger/standing.js';
import type { RuleSystem } from '../ledger/system.js';
import { figure } from '../ledger/words.js';
import type { EventStore } from '../store/event-store.js';
import { isDamagedEntry } from '../store/records.js';
import type { Campaigns } from './campaigns.js';
import { PAGE, pacer, pagesOf, replayed } from './pacing.js';

export interface Head {
  readonly seq: number;
  readonly hash: string;
}

export type Verdict =
  ({ readonly sound: true } & Head) | { readonly sound: false; readonly seq: number; readonly reason: string };

export interface Checking {
  /** A hash noted earlier, which must be in the chain. */
  readonly head?: string;
  /** Hears how many entries are done. */
  readonly progress?: (entries: number) => void;
}

const LONGEST_LINE = 4 * LIMITS.requestBytes;

const damaged = (detail: string, seq?: number): Problem =>
  new Problem('malformed', 'damaged-export', `The export is damaged: ${detail}. Nothing was restored.`, { seq });

const lacksHead = (head: string): string =>
  `no entry has the hash ${head.slice(0, 64)}, so the chain was cut or rewritten`;

/** JSON Lines, a page at a time, as stored. */
export async function* exported(
  campaigns: Campaigns,
  id: string,
  progress?: Checking['progress'],
): AsyncGenerator<string> {
  for await (const page of pagesOf<Entry>(campaigns.store, await campaigns.directory.streamOf(id))) {
    yield page.map((entry) => `${JSON.stringify(entry)}\n`).join('');
    progress?.(page.at(-1)!.seq);
  }
}

/** A damaged row fails its whole page, so the entries before it are then read one by one. */
async function* pagesUpToDamage(store: EventStore, stream: string): AsyncGenerator<Entry[]> {
  let after = 0;
  try {
    for await (const page of pagesOf<Entry>(store, stream)) {
      yield page;
      after += page.length;
    }
  } catch (error) {
    if (!isDamagedEntry(error)) throw error;
    for (const end = after + PAGE; after < end; after++) yield await store.read<Entry>(stream, after, 1);
    throw error;
  }
}

/** Checks the chain in the store itself, not in memory. */
export async function verify(campaigns: Campaigns, id: string, { head, progress }: Checking = {}): Promise<Verdict> {
  let last: Head | undefined;
  let seen = head === undefined;
  const stream = await campaigns.directory.streamOf(id);
  const next = (): number => (last?.seq ?? 0) + 1;
  const unsound = (reason: string): Verdict => ({ sound: false, seq: next(), reason });
  try {
    for await (const page of pagesUpToDamage(campaigns.store, stream)) {
      for (const entry of page) {
        const fault = breakIn(last, entry);
        if (fault) return unsound(fault);
        seen ||= entry.hash === head?.toLowerCase();
        last = entry;
      }
      progress?.(last!.seq);
    }
  } catch (error) {
    if (!isDamagedEntry(error)) throw error;
    return unsound(`entry ${next()} cannot be read`);
  }
  if (!last) return unsound('entry 1 is missing');
  return seen ? { sound: true, seq: last.seq, hash: last.hash } : unsound(lacksHead(head!));
}

/** A sound hash shows that a line is unchanged, not that Daybook wrote it. */
function isEntry(value: unknown): value is Entry {
  if (!isRecord(value) || !isRecord(value.data) || !Number.isInteger(value.day)) return false;
  const isText = (field: unknown): boolean => typeof field === 'string';
  const optional = [value.character, value.note, value.gmNote, value.actorId].filter((field) => field !== undefined);
  return [value.type, value.recordedAt, value.actor, value.request, value.hash, ...optional].every(isText);
}

function correctsOnlyEarlier(entry: Entry): boolean {
  const { from, to } = entry.data as Undoing;
  return (entry.type === UNDO ? [from, to] : targetsOf(entry)).every((seq) => seq > 1 && seq < entry.seq);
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
  const fault = breakIn(previous, entry);
  if (fault) throw damaged(`at line ${number}, ${fault}`, expected);
  if (CORRECTIONS.has(entry.type) && !correctsOnlyEarlier(entry))
    throw damaged(`entry ${expected} corrects no earlier entry`, expected);
  if (expected > LIMITS.entries)
    throw new Problem('too-large', 'limit', `A campaign holds at most ${figure(LIMITS.entries)} entries.`);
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
    if (ledger) ledger.absorb(entry);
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
    for (const character of (await replayed(ledger)).characters()) ledger.sheet(character);
    return ledger;
  } catch (error) {
    if (error instanceof Problem)
      throw error.kind === 'unavailable' ? new Problem('refused', error.code, error.message) : error;
    if (source.errored === error && (error as NodeJS.ErrnoException).syscall) throw error;
    throw damaged(`it cannot be replayed (${(error as Error).message})`);
  }
}

/** Takes an export into the store, whole or not at all, and never over an existing campaign. */
export async function restore(
  campaigns: Campaigns,
  source: Readable,
  { as, ...checking }: Checking & { as?: string } = {},
): Promise<{ id: string } & Head> {
  const ledger = await readExport(campaigns.systems, source, checking);
  const id = as ?? ledger.founding.id;
  if (!isId(id)) throw malformed("A campaign's id must be lower-case words joined by hyphens.", 'as');
  await campaigns.directory.publish(id, ledger.entries());
  return { id, seq: ledger.head, hash: ledger.hash };
}
