import { breakIn } from '../ledger/entry/chain.js';
import type { Entry } from '../ledger/entry/entry.js';
import { isDamagedEntry } from '../store/records.js';
import type { Campaigns } from './campaigns.js';
import { pagesUpToDamage } from './pages.js';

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

export const lacksHead = (head: string): string =>
  `no entry has the hash ${head.slice(0, 64)}, so the chain was cut or rewritten`;

/** Checks the chain in the store itself, not in memory. */
export async function verify(campaigns: Campaigns, id: string, { head, progress }: Checking = {}): Promise<Verdict> {
  let last: Head | undefined;
  let seen = head === undefined;
  const stream = await campaigns.directory.streamOf(id);
  const next = (): number => (last?.seq ?? 0) + 1;
  const unsound = (reason: string): Verdict => ({ sound: false, seq: next(), reason });
  try {
    for await (const page of pagesUpToDamage<Entry>(campaigns.store, stream)) {
      for (const entry of page) {
        const cause = breakIn(last, entry);
        if (cause) return unsound(cause);
        seen ||= entry.hash === head?.toLowerCase();
        last = entry;
      }
      progress?.(last!.seq);
    }
  } catch (error) {
    if (!isDamagedEntry(error)) throw error;
    return unsound(`entry ${next()} is damaged or missing`);
  }
  if (!last) return unsound('entry 1 is missing');
  return seen ? { sound: true, seq: last.seq, hash: last.hash } : unsound(lacksHead(head!));
}
