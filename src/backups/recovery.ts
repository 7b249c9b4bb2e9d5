import type { Campaigns } from '../campaigns/campaigns.js';
import { lengthOf, pagesUpToDamage } from '../campaigns/pages.js';
import { readExport } from '../campaigns/restore.js';
import type { Head } from '../campaigns/verify.js';
import { LIMITS } from '../common/limits.js';
import { counted, figure } from '../common/words.js';
import { breakIn } from '../ledger/entry/chain.js';
import type { Entry } from '../ledger/entry/entry.js';
import { pacer } from '../pacing/pacing.js';
import { isDamagedEntry } from '../store/records.js';
import { retryIfMoved } from '../store/retry.js';
import type { Loss, Losses } from './losses.js';

export interface Recovered extends Head {
  readonly campaign: string;
  /** The campaign that now holds the entries. */
  readonly id: string;
  readonly detail: string;
}

export interface Recovery {
  readonly recovered: readonly Recovered[];
  /** Those that are left. */
  readonly losses: readonly Loss[];
}

type Outcome = Pick<Recovered, 'id' | 'detail'> & { readonly entries: readonly Entry[] };

const INVITE = 'Invite its players again.';

const sizeOf = ({ length }: readonly Entry[]): string => counted(length, 'entry', 'entries');

const LONGEST_STEM = LIMITS.idLength - '-recovered-99'.length;

async function freeIdFor({ directory }: Campaigns, campaign: string): Promise<string> {
  const taken = new Set(await directory.ids());
  const stem = `${campaign.slice(0, LONGEST_STEM).replace(/-$/, '')}-recovered`;
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  return id;
}

async function bringBack({ directory }: Campaigns, id: string, entries: readonly Entry[]): Promise<Outcome> {
  await directory.publish(id, entries);
  return { id, entries, detail: `"${id}" is back, with ${sizeOf(entries)}. ${INVITE}` };
}

/** Appends what the campaign lacks, unless it has gone another way since. */
async function catchUp(campaigns: Campaigns, campaign: string, entries: readonly Entry[]): Promise<Outcome> {
  const { store, directory } = campaigns;
  const stream = await directory.streamOf(campaign);
  const head = await lengthOf(store, stream);
  const shared = Math.min(head, entries.length);
  const [last] = await store.read<Entry>(stream, shared - 1, 1);
  if (last?.hash === entries[shared - 1]!.hash) {
    const lacking = entries.slice(head);
    await store.append(stream, head, lacking);
    return {
      id: campaign,
      entries,
      detail: `"${campaign}" has ${sizeOf(lacking)} back, of ${figure(entries.length)}.`,
    };
  }
  const id = await freeIdFor(campaigns, campaign);
  await directory.publish(id, entries);
  const detail = `"${campaign}" has entries that its backup lacks, and stays as it is. The backup is now "${id}", with ${sizeOf(entries)}.`;
  return { id, entries, detail };
}

/** `known`, and then the stored entries that follow it soundly. */
async function extended({ store }: Campaigns, stream: string, known: readonly Entry[]): Promise<Entry[]> {
  const entries = [...known];
  // The damaged entry may be of the same request as those just before it, and a request counts whole or not at all.
  const wholeRequests = (): Entry[] => {
    const lastWhole = entries.findLastIndex(({ request }) => request !== entries.at(-1)!.request);
    return entries.slice(0, Math.max(lastWhole + 1, known.length, 1));
  };
  try {
    for await (const page of pagesUpToDamage<Entry>(store, stream, known.length)) {
      for (const entry of page) {
        if (breakIn(entries.at(-1), entry)) return wholeRequests();
        entries.push(entry);
      }
    }
    return entries;
  } catch (error) {
    if (!isDamagedEntry(error)) throw error;
    return wholeRequests();
  }
}

/** A server that read the campaign before it was damaged still has all of it. */
async function remembered(campaigns: Campaigns, campaign: string): Promise<readonly Entry[]> {
  const entries = campaigns.inMemory(campaign)?.storedEntries() ?? [];
  const pause = pacer();
  for (const [index, entry] of entries.entries()) {
    if (breakIn(entries[index - 1], entry)) return [];
    await pause();
  }
  return entries;
}

async function replace(campaigns: Campaigns, campaign: string, backedUp: readonly Entry[]): Promise<Outcome> {
  const { store, directory } = campaigns;
  const [stream, inMemory] = [await directory.streamOf(campaign), await remembered(campaigns, campaign)];
  campaigns.forget(campaign);
  const entries = await extended(campaigns, stream, inMemory.length > backedUp.length ? inMemory : backedUp);
  const id = await freeIdFor(campaigns, campaign);
  await directory.publish(id, entries, { succeeds: campaign });
  const isWhole = (await lengthOf(store, stream)) <= entries.length;
  const lost = isWhole ? 'Nothing is lost.' : `What came after entry ${entries.length} must be recorded again.`;
  return { id, entries, detail: `"${campaign}" is recovered as "${id}", with ${sizeOf(entries)}. ${lost} ${INVITE}` };
}

async function recoverFrom({ campaigns, folder }: Losses, { campaign, kind, backup }: Loss): Promise<Recovered> {
  const backedUp =
    folder && backup ? (await readExport(campaigns.systems, folder.read(backup))).ledger.storedEntries() : [];
  const mend = { missing: bringBack, behind: catchUp, damaged: replace }[kind];
  const { id, entries, detail } = await retryIfMoved(() => mend(campaigns, campaign, backedUp));
  const { seq, hash } = entries.at(-1)!;
  return { campaign, id, seq, hash, detail };
}

/** Brings back what the store has lost of one campaign, or of all. No stored entry is changed or removed. */
export function recover(losses: Losses, only?: string): Promise<Recovery> {
  const { directory } = losses.campaigns;
  const isMeant = (campaign: string): boolean => only === undefined || campaign === only;
  const found = async (): Promise<Loss[]> => (await losses.all()).filter(({ campaign }) => isMeant(campaign));
  return losses.turn.runExclusive(async () => {
    for (const id of (await directory.ids()).filter(isMeant)) await losses.verify(id);
    const before = await found();
    if (only !== undefined && before.length === 0) await directory.streamOf(only);
    const recovered: Recovered[] = [];
    for (const loss of before) if (loss.recoverable) recovered.push(await recoverFrom(losses, loss));
    return { recovered, losses: (await found()).filter(({ recoveredAs }) => !recoveredAs) };
  });
}
